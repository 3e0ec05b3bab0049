"""What is kept of a run."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from pymunk import Vec2d

from game.level.model import Level
from game.replay.names import plain_name
from game.sim.command import Command
from game.sim.jelly.player import HERO
from game.sim.jelly.state import Jelly
from game.sim.tuning import Tuning

FULL_SPEED = 100  # per cent
STEPS = 64  # to a tile, and to a turn; poses are whole numbers of these, so they pack small
MELT_STEPS = 8
SHAPE_STEPS = 16  # to a tile of width or height
GONE = -1  # in place of the melt, between a death and the return


class Pose(NamedTuple):
    x: int
    y: int
    melt: int
    tilt: int  # of its own up
    # The first release's body has none of these, and leaves them at their defaults.
    size: int = 1
    member: int = HERO  # the one who wears its face, which tells a piece from the others
    width: int = 0  # to the skin, across its own up
    height: int = 0

    @classmethod
    def of(cls, jelly: Jelly, tuning: Tuning) -> "Pose":
        x, y = (round(value * STEPS) for value in jelly.centre)
        melt = GONE if jelly.is_gone else round(jelly.melt * MELT_STEPS)
        tilt = round(jelly.right.angle / math.tau * STEPS)
        if not tuning.has_kin:
            return cls(x, y, melt, tilt)
        body = jelly.body
        lines = (body.ring.dot(axis).tolist() for axis in (jelly.right, jelly.up))
        spans = (max(line) - min(line) + 2 * body.bead_radius for line in lines)
        width, height = (round(span * SHAPE_STEPS) for span in spans)
        return cls(x, y, melt, tilt, jelly.size, jelly.members[0], width, height)

    @property
    def place(self) -> Vec2d:
        return Vec2d(self.x, self.y) / STEPS


Crowds = Mapping[int, tuple[Pose, ...]]  # by tick: the pieces besides the leader, by member


class Split(NamedTuple):
    x: int  # the checkpoint's cell, or its planet's place in the level file
    y: int
    tick: int


@dataclass(frozen=True)
class Ghost:
    """Where the jelly was after each tick. It needs no physics, so it outlives changes to them."""

    poses: tuple[Pose, ...]  # the leader's
    splits: tuple[Split, ...]  # its times at the flags
    crowds: Crowds = field(default_factory=dict)  # only for the ticks when it was in pieces
    name: str = field(default="", compare=False)  # the player's, which is no part of the run

    @property
    def ticks(self) -> int:
        return len(self.poses)

    def pieces_after(self, tick: int) -> dict[int, Pose]:
        """By member, with the leader first. Before and after the run, it keeps still."""
        tick = max(1, min(self.ticks, tick))
        return {pose.member: pose for pose in (self.poses[tick - 1], *self.crowds.get(tick, ()))}

    def split_at(self, x: int, y: int) -> int | None:
        return next((split.tick for split in self.splits if (split.x, split.y) == (x, y)), None)


@dataclass(frozen=True)
class Replay:
    level: Level
    tuning: Tuning
    commands: tuple[Command, ...]
    ghost: Ghost
    slowest: int = FULL_SPEED  # the lowest game speed at which any of it was played

    def signed(self, name: str) -> "Replay":
        return replace(self, ghost=replace(self.ghost, name=plain_name(name)))

    @property
    def assisted(self) -> bool:
        return is_assisted(any(command.shield for command in self.commands), self.slowest)


def is_assisted(shield: bool, speed: int) -> bool:
    return shield or speed < FULL_SPEED
