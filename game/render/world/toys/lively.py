"""Toys that react to the jelly: mushrooms, blocks and beetles."""

import itertools
import math

from game.render.colours import CREAM, GOLD, HAZARD, rgb
from game.render.world.frame import Frame
from game.sim.toys.beetle import BeetleToy
from game.sim.toys.block import BlockToy
from game.sim.toys.mushroom import MushroomToy
from game.sim.tuning import TICK

_EMBER = rgb("ffc98a", 0.75)


def draw_mushroom(frame: Frame, toy: MushroomToy) -> None:
    squash = 1 - 0.4 * _recoil(frame, toy.bounced_at) + 0.025 * math.sin(frame.idle_time * 4)
    height = 1.3 * squash
    y = toy.spec.y + height / 2 - 0.05
    frame.canvas.sprite("mushroom", toy.spec.x, y, height, stretch=squash**-1.4)


def draw_block(frame: Frame, toy: BlockToy) -> None:
    """As bricks of about two tiles, so that its cracks are never stretched."""
    spec = toy.spec
    if not toy.is_broken:
        columns, rows = (max(1, round(side / 2)) for side in (spec.width, spec.height))
        width, height = spec.width / columns, spec.height / rows
        for column, row in itertools.product(range(columns), range(rows)):
            x = spec.x + width * (column + (1 - columns) / 2)
            y = spec.y + height * (row + (1 - rows) / 2)
            frame.canvas.sprite("block", x, y, height * 1.02, stretch=width / height)


def draw_beetle(frame: Frame, toy: BeetleToy) -> None:
    (x, y), _ = frame.pose(toy.row)
    facing = math.copysign(1, toy.body.velocity.x)
    # It glows like a firefly. By day that is lost in the light, and in the dark it shows its shape.
    frame.canvas.disc(x, y + 0.05, 1.15, _EMBER, blur=0.75)
    for leg in (-1, 0, 1):
        stride = 0.16 * math.sin(frame.time * 14 + leg * 2.1)
        hip, foot = (x + leg * 0.35, y - 0.2), (x + leg * 0.45 + stride, y - 0.5)
        for width, colour in ((0.2, CREAM), (0.12, HAZARD)):
            frame.canvas.line(hip, foot, width, colour)
    squash = 1 - 0.45 * _recoil(frame, toy.stomped_at)
    rock = 0.05 * math.sin(frame.time * 14)
    frame.canvas.sprite("beetle", x, y + 0.15, 1.1 * squash, stretch=facing / squash, angle=rock)
    if toy.is_dazed(frame.world.tick):
        for star in range(3):
            turn = frame.time * 6 + star * math.tau / 3
            frame.canvas.disc(x + 0.6 * math.cos(turn), y + 1 + 0.12 * math.sin(turn), 0.11, GOLD)


def _recoil(frame: Frame, hit_at: int | None) -> float:
    """From 1 at the moment of a hit, through a few wobbles, to 0."""
    if hit_at is None:
        return 0.0
    seconds = (frame.world.tick - hit_at + frame.blend) * TICK
    return math.exp(-seconds * 6) * math.cos(seconds * 26)
