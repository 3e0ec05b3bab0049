"""What is kept of a run."""

import functools
import math
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from pymunk import Vec2d

from game.level.model import Level
from game.replay.names import plain_name
from game.replay.rows import most_players
from game.sim.command import Row
from game.sim.jelly.player import HERO
from game.sim.jelly.state import Jelly, Role
from game.sim.tuning import Tuning

FULL_SPEED = 100  # per cent
STEPS = 64  # to a tile, and to a turn; poses are whole numbers of these, so they pack small
MELT_STEPS = 8
SHAPE_STEPS = 16  # to a tile of width or height
# In place of the melt, while a player is out of play.
GONE = -1  # between a death and the return
IN_BUBBLE = -2
ABOARD = -3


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
    player: int = 1

    @classmethod
    def of(cls, jelly: Jelly, tuning: Tuning) -> "Pose":
        x, y = (round(value * STEPS) for value in jelly.centre)
        melt, tilt = _melt_of(jelly), round(jelly.right.angle / math.tau * STEPS)
        if not tuning.has_kin:
            return cls(x, y, melt, tilt)
        body = jelly.body
        lines = (body.ring.dot(axis).tolist() for axis in (jelly.right, jelly.up))
        spans = (max(line) - min(line) + 2 * body.bead_radius for line in lines)
        width, height = (round(span * SHAPE_STEPS) for span in spans)
        return cls(
            x, y, melt, tilt, jelly.size, jelly.members[0], width, height, jelly.player.number
        )

    @property
    def place(self) -> Vec2d:
        return Vec2d(self.x, self.y) / STEPS


def _melt_of(jelly: Jelly) -> int:
    if jelly.is_gone:
        return GONE
    if jelly.role is Role.LEADING and jelly.is_floating:
        return IN_BUBBLE
    if jelly.role is Role.LEADING and jelly.player.is_aboard:
        return ABOARD
    return round(jelly.melt * MELT_STEPS)


Crowds = Mapping[int, tuple[Pose, ...]]  # by tick: all the other pieces, by player and member


class Split(NamedTuple):
    x: int  # the checkpoint's cell, or its planet's place in the level file
    y: int
    tick: int


@dataclass(frozen=True)
class Ghost:
    """Where everyone was after each tick. It needs no physics, so it outlives changes to them."""

    poses: tuple[Pose, ...]  # the leader's, of the first player who was there
    splits: tuple[Split, ...]  # its times at the flags
    crowds: Crowds = field(default_factory=dict)  # only for the ticks when it was not alone
    name: str = field(default="", compare=False)  # the player's, which is no part of the run

    @property
    def ticks(self) -> int:
        return len(self.poses)

    def everyone_after(self, tick: int) -> tuple[Pose, ...]:
        """By player, each with its leader first. Before and after the run, they keep still."""
        tick = max(1, min(self.ticks, tick))
        return self.poses[tick - 1], *self.crowds.get(tick, ())

    def pieces_after(self, tick: int, player: int = 1) -> dict[int, Pose]:
        """By member. There are none while the player is away."""
        return {pose.member: pose for pose in self.everyone_after(tick) if pose.player == player}

    def split_at(self, x: int, y: int) -> int | None:
        return next((split.tick for split in self.splits if (split.x, split.y) == (x, y)), None)


@dataclass(frozen=True)
class Replay:
    level: Level
    tuning: Tuning
    rows: tuple[Row, ...]  # all of one width
    ghost: Ghost
    slowest: int = FULL_SPEED  # the lowest game speed at which any of it was played

    def signed(self, name: str) -> "Replay":
        return replace(self, ghost=replace(self.ghost, name=plain_name(name)))

    @property
    def assisted(self) -> bool:
        return is_assisted(any(each.shield for row in self.rows for each in row), self.slowest)

    @functools.cached_property
    def players(self) -> int:
        """The most who played at once, which is what its time is compared by."""
        return most_players(self.rows)


def is_assisted(shield: bool, speed: int) -> bool:
    return shield or speed < FULL_SPEED
