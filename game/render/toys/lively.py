"""Toys that react to the jelly: mushrooms, blocks and beetles."""

import math

from game.level.things import Beetle, Block, Mushroom, Thing
from game.render.colours import GOLD, HAZARD
from game.render.frame import Frame
from game.sim.toys import beetle
from game.sim.toys.toy import Toy
from game.sim.tuning import TICK


def draw_mushroom(frame: Frame, toy: Toy[Mushroom]) -> None:
    squash = 1 - 0.4 * _recoil(frame, toy) + 0.025 * math.sin(frame.time * 4)
    height = 1.3 * squash
    frame.canvas.sprite(
        "mushroom", toy.spec.x, toy.spec.y + height / 2 - 0.05, height, stretch=squash**-1.4
    )


def draw_block(frame: Frame, toy: Toy[Block]) -> None:
    spec = toy.spec
    if toy.since is None:
        frame.canvas.sprite(
            "block", spec.x, spec.y, spec.height * 1.02, stretch=spec.width / spec.height
        )


def draw_beetle(frame: Frame, toy: Toy[Beetle]) -> None:
    (x, y), _ = frame.pose(toy.rows[0])
    facing = math.copysign(1, toy.bodies[0].velocity.x)
    for leg in (-1, 0, 1):
        stride = 0.16 * math.sin(frame.time * 14 + leg * 2.1)
        frame.canvas.line(
            (x + leg * 0.35, y - 0.2), (x + leg * 0.45 + stride, y - 0.52), 0.12, HAZARD
        )
    squash = 1 - 0.45 * _recoil(frame, toy)
    rock = 0.05 * math.sin(frame.time * 14)
    frame.canvas.sprite("beetle", x, y + 0.15, 1.1 * squash, stretch=facing / squash, angle=rock)
    if beetle.is_dazed(frame.world, toy):
        for star in range(3):
            turn = frame.time * 6 + star * math.tau / 3
            frame.canvas.disc(x + 0.6 * math.cos(turn), y + 1 + 0.12 * math.sin(turn), 0.11, GOLD)


def _recoil(frame: Frame, toy: Toy[Thing]) -> float:
    """From 1 at the moment of a hit, through a few wobbles, to 0."""
    if toy.since is None:
        return 0.0
    seconds = (frame.world.tick - toy.since + frame.blend) * TICK
    return math.exp(-seconds * 6) * math.cos(seconds * 26)
