"""What is kept of a run."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from game.level.model import Level
from game.sim.command import Command
from game.sim.jelly.state import Jelly
from game.sim.tuning import Tuning

FULL_SPEED = 100  # per cent
STEPS = 64  # to a tile, and to a turn; poses are whole numbers of these, so they pack small
MELT_STEPS = 8
GONE = -1  # in place of the melt, between a death and the return


class Pose(NamedTuple):
    x: int
    y: int
    melt: int
    tilt: int  # of its own up

    @classmethod
    def of(cls, jelly: Jelly) -> "Pose":
        x, y = (round(value * STEPS) for value in jelly.centre)
        melt = round(jelly.melt * MELT_STEPS) if jelly.alive else GONE
        return cls(x, y, melt, round(jelly.right.angle / math.tau * STEPS))


class Split(NamedTuple):
    x: int  # the checkpoint's cell, or its planet's place in the level file
    y: int
    tick: int


@dataclass(frozen=True)
class Ghost:
    """Where the jelly was after each tick. It needs no physics, so it outlives changes to them."""

    poses: tuple[Pose, ...]
    splits: tuple[Split, ...]

    @property
    def ticks(self) -> int:
        return len(self.poses)

    def split_at(self, x: int, y: int) -> int | None:
        return next((split.tick for split in self.splits if (split.x, split.y) == (x, y)), None)


@dataclass(frozen=True)
class Replay:
    level: Level
    tuning: Tuning
    commands: tuple[Command, ...]
    ghost: Ghost
    slowest: int = FULL_SPEED  # the lowest game speed at which any of it was played

    @property
    def assisted(self) -> bool:
        return is_assisted(any(command.shield for command in self.commands), self.slowest)


def is_assisted(shield: bool, speed: int) -> bool:
    return shield or speed < FULL_SPEED
