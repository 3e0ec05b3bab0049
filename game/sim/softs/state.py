"""A world's soft things.

One that is awake has a body. One that sleeps has none, and is a *cast*: still colliders in the
shape that it was left in, which cost nothing, and which whatever rests on it can go on resting on.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
import pymunk
from pymunk import Vec2d

from game.level.ground.regions import Box
from game.level.softs.mould import Mould
from game.level.softs.soft import AIR, Soft
from game.sim.physics.engine import BatchedPhysicsEngine, Flags, Floats
from game.sim.physics.sums import total
from game.sim.softbody import knots
from game.sim.softbody.body import ZERO, Anchor
from game.sim.softbody.outline import Outline
from game.sim.softbody.plated import Flesh, PlatedBody, tangents_of
from game.sim.softbody.plated_batch import PlatedBodies
from game.sim.water.pools import Pool

_STRAY = 6.0  # tiles that an awake one may have gone since its box was taken


@dataclass(eq=False)
class SoftInPlay:
    spec: Soft
    mould: Mould
    flesh: Flesh
    outline: Outline  # round the middle of its beads; a creature may change it
    anchor: Anchor | None  # it is weightless while it has one
    motion: Floats  # x, y, vx and vy of each bead, when it last fell asleep
    number: int = 0  # its place among the world's
    body: PlatedBody | None = None
    shapes: list[pymunk.Shape] = field(default_factory=list)  # its plates, or its cast

    burrows: bool = False  # it meets jellies, and goes through all else
    is_as_made: bool = True  # it has not woken since it was put in its place
    is_waiting: bool = False  # anchored only until a jelly touches it
    touched_at: int = -1_000  # the last tick in which one did
    squelched_at: int = -1_000
    returned_at: int = -1_000  # the last tick in which it was put back from somewhere else
    rolled: float = 0.0  # radians since it came to a stop
    torn_ticks: int = 0  # see `repairs`
    wet: dict[Pool, float] = field(default_factory=dict)  # share of its area
    still_ticks: int = 0  # these four are `sleep`'s
    unshifted_ticks: int = 0
    still_ring: Floats = field(init=False)
    shifted_ring: Floats = field(init=False)
    ring_before: Floats = field(init=False)  # at the last look for `repairs`

    @property
    def is_awake(self) -> bool:
        return self.body is not None

    @property
    def is_free(self) -> bool:
        """It has weight, though it may hang from a pin."""
        return self.anchor is None

    @property
    def is_loose(self) -> bool:
        return self.anchor is None and not self.mould.held

    @property
    def is_buoyant(self) -> bool:
        """In air, as a balloon is. It may still be waiting."""
        return (
            self.is_loose or (self.is_waiting and not self.mould.held)
        ) and self.spec.stuff.density < AIR

    @property
    def rows(self) -> slice | None:
        return self.body.rows if self.body else None

    @property
    def ring(self) -> Floats:
        """The beads' centres, counter-clockwise."""
        return self.body.ring if self.body else self.motion[:, :2]

    @property
    def skin(self) -> Floats:
        """The same, out at the surface."""
        return skin_of(self.ring, self.mould.bead_radius)

    @property
    def centre(self) -> Vec2d:
        return self.body.centre if self.body else middle_of(self.ring)

    @property
    def velocity(self) -> Vec2d:
        """Of the whole, without its wobble."""
        if self.anchor:
            return self.anchor.velocity
        return self.body.velocity if self.body else ZERO

    @property
    def mass(self) -> float:
        return self.flesh.tuning.ring_mass

    def holds(self, point: Vec2d) -> bool:
        (x, y), ring, reach = point, self.ring, self.mould.bead_radius
        (left, bottom), (right, top) = ring.min(axis=0) - reach, ring.max(axis=0) + reach
        is_near = left < x < right and bottom < y < top
        return bool(is_near and knots.enclosed(self.skin, np.array([point])).item())


class Patch(NamedTuple):
    """A place on a soft thing's skin."""

    soft: SoftInPlay
    bead: int


class Softs:
    def __init__(self, physics: BatchedPhysicsEngine) -> None:
        self.bodies = PlatedBodies(physics)
        self.all: list[SoftInPlay] = []
        self.of_level: list[SoftInPlay] = []  # in the file's order, without the creatures'
        self.awake: list[SoftInPlay] = []  # in the order of `bodies`
        self.watched: list[SoftInPlay] = []  # those that a machine may feel, from however far off
        self.next_review = 0  # a tick; see `sleep`
        self.patches: dict[pymunk.Shape, Patch] = {}
        # For all of them. The left, bottom, right and top of each are as at the last review.
        self.boxes: Floats = np.zeros((0, 4))
        self.are_unsettled: Flags = np.zeros(0, bool)  # it would move, if it were awake

    def __iter__(self) -> Iterator[SoftInPlay]:
        return iter(self.all)

    def within(self, box: Box) -> list[SoftInPlay]:
        """All that may reach into it."""
        left, bottom, right, top = self.boxes.T
        gaps = np.maximum.reduce((left - box[2], box[0] - right, bottom - box[3], box[1] - top))
        gaps[[soft.number for soft in self.awake]] -= _STRAY
        return [self.all[index] for index in (gaps < 0).nonzero()[0].tolist()]

    def near(self, point: Vec2d, reach: float) -> list[SoftInPlay]:
        x, y = point
        return self.within((x - reach, y - reach, x + reach, y + reach))

    def hold(self, point: Vec2d) -> bool:
        """Whether it is inside any. They are hollow, so the engine cannot tell."""
        near = self.near(point, 0.0) if self.all else ()
        return any(soft.holds(point) for soft in near)


def skin_of(ring: Floats, bead_radius: float) -> Floats:
    x, y = tangents_of(ring.T) * bead_radius
    skin: Floats = ring + np.stack((y, -x), axis=1)
    return skin


def middle_of(ring: Floats) -> Vec2d:
    return Vec2d(*(total(ring, 0) / len(ring)).tolist())
