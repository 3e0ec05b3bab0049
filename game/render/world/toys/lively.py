"""Toys that react to the jelly: mushrooms, blocks and beetles."""

import itertools
import math

from game.render.colours import CREAM, HAZARD, rgb
from game.render.world.creatures.brush import Brush
from game.render.world.creatures.face import draw_stars, recoil
from game.render.world.frame import Frame
from game.render.world.pen import Pen
from game.sim.toys.beetle import BeetleToy
from game.sim.toys.block import BlockToy
from game.sim.toys.mushroom import SIZE, MushroomToy
from game.sim.tuning import TICK

_EMBER = rgb("ffc98a", 0.75)


def draw_mushroom(frame: Frame, toy: MushroomToy) -> None:
    squash = 1 - 0.4 * _recoil(frame, toy.bounced_at) + 0.025 * math.sin(frame.idle_time * 4)
    height = 1.3 * squash
    y = (height - SIZE[1]) / 2 - 0.05
    Pen.on_body(frame, toy.row).sprite("mushroom", 0, y, height, stretch=squash**-1.4)


def draw_block(frame: Frame, toy: BlockToy) -> None:
    """As bricks of about two tiles, so that its cracks are never stretched."""
    spec, pen = toy.spec, Pen(frame, toy.stance)
    if not toy.is_broken:
        columns, rows = (max(1, round(side / 2)) for side in (spec.width, spec.height))
        width, height = spec.width / columns, spec.height / rows
        for column, row in itertools.product(range(columns), range(rows)):
            x, y = width * (column + (1 - columns) / 2), height * (row + (1 - rows) / 2)
            pen.sprite("block", x, y, height * 1.02, stretch=width / height)


def draw_beetle(frame: Frame, toy: BeetleToy) -> None:
    pen = Pen.on_body(frame, toy.row)
    # It glows like a firefly. By day that is lost in the light, and in the dark it shows its shape.
    pen.disc(0, 0.05, 1.15, _EMBER, blur=0.75)
    for leg in (-1, 0, 1):
        stride = 0.16 * math.sin(frame.time * 14 + leg * 2.1)
        for width, colour in ((0.2, CREAM), (0.12, HAZARD)):
            pen.line((leg * 0.35, -0.2), (leg * 0.45 + stride, -0.5), width, colour)
    squash = 1 - 0.45 * _recoil(frame, toy.stomped_at)
    rock = 0.05 * math.sin(frame.time * 14)
    pen.sprite("beetle", 0, 0.15, 1.1 * squash, stretch=toy.facing / squash, angle=rock)
    if toy.is_dazed(frame.world.tick):
        draw_stars(frame, Brush.on_body(frame, toy.row).moved(0.8j, scale=0.85))


def _recoil(frame: Frame, hit_at: int | None) -> float:
    if hit_at is None:
        return 0.0
    return recoil((frame.world.tick - hit_at + frame.blend) * TICK)
