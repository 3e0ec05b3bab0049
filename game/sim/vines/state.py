"""A vine in play, a jelly's hold on one, and all of a world's vines."""

from dataclasses import dataclass, replace

import numpy as np
from pymunk import Body, Vec2d

from game.level.grid import Point
from game.level.things import Vine
from game.sim.softbody.body import ZERO
from game.sim.toys.stance import Stance
from game.sim.toys.toy import TrackedToy
from game.sim.toys.tracks import Track
from game.sim.tuning import TICK
from game.sim.vines.rope import Rope


class VineToy(TrackedToy[Vine]):
    """It has no bodies in the engine. Its `stance` goes with whatever carries it."""

    def __init__(self, spec: Vine, rope: Rope, track: Track, platform: Body | None) -> None:
        super().__init__(spec, (2 * rope.length, 2 * rope.length), [], track)
        self.rope, self.platform, self.is_carried = rope, platform, bool(platform or track.carrier)
        self.box = rope.box  # left, bottom, right and top
        self.is_laid = False  # it is fitted to the ground when a jelly first comes in sight
        self.is_buried = False  # so deep that it never moves
        self.is_resting = False
        self.still_ticks = self.calm_ticks = 0  # in a row: hardly moving, and left alone
        self.surroundings = 0.0  # a sum over what was near when it came to rest
        self.moved_at = self.rustled_at = -100  # ticks

    @property
    def root(self) -> Vec2d:
        return self.rope.knots[0].place

    @property
    def tip(self) -> Vec2d:
        return self.rope.knots[-1].place

    def stance_at(self, tick: int) -> Stance:
        """At the end of that tick, which for one on a platform must be the latest."""
        if self.platform:
            return self.stance.moved_to(self.platform.position)
        return self.track.at(0.0, tick)

    def velocity_at(self, point: Vec2d, tick: int) -> Vec2d:
        """Of one of its ends, during that tick."""
        if self.platform:
            return Vec2d(*self.platform.velocity)
        if not self.is_carried:
            return ZERO
        return (
            self.stance_at(tick).at(*self.stance.resolve(point - self.stance.origin)) - point
        ) / TICK

    def rouse(self) -> None:
        self.is_resting, self.still_ticks, self.calm_ticks = False, 0, 0


@dataclass(eq=False)
class Grip:
    vine: VineToy
    along: float  # tiles from the root
    pivot: Vec2d  # what it swings from: the root, or a corner that the vine is bent round
    lag: Vec2d  # from its hand to the vine, which takes a moment to come
    far_pivot: Vec2d | None = None  # the same toward the far end, if that is tied
    speed: float = 0.0  # tiles/s along the vine
    slack: tuple[float, float] = (0.0, 0.0)  # tiles, toward the root and the far end; or stretch
    load: Vec2d = ZERO  # tiles/s^2 that the vine bears
    creak: float = 0.0  # at 1, it is heard
    ticks_since: int = 0  # it was let go
    leap_way: float | None = None  # if it has leapt off: 1 is to the right
    landing: Vec2d | None = None  # what it is hauling itself onto, from the end of the vine

    def moved_by(self, offset: Vec2d) -> "Grip":
        """For a piece of its jelly that starts so far away."""
        rope = self.vine.rope
        way = rope.point_at(self.along + rope.link) - rope.point_at(self.along - rope.link)
        along = self.along + offset.dot(way.normalized())
        return replace(self, along=max(rope.link, min(along, rope.length - rope.link)))


class Vines:
    """With the box round each, so that any number at rest cost one look at an array."""

    def __init__(self) -> None:
        self.all: list[VineToy] = []
        self.carried: list[VineToy] = []
        self.in_sight: list[VineToy] = []
        self._rows: dict[VineToy, int] = {}
        self._boxes = np.zeros((4, 0))  # left, bottom, and the negatives of right and top

    def add(self, vine: VineToy) -> None:
        self._rows[vine] = len(self.all)
        self.all.append(vine)
        self.carried += [vine] * vine.is_carried
        self._boxes = np.append(self._boxes, np.zeros((4, 1)), 1)
        self.note_moved(vine)

    def note_moved(self, vine: VineToy) -> None:
        left, bottom, right, top = vine.box = vine.rope.box
        self._boxes[:, self._rows[vine]] = left, bottom, -right, -top

    def near(self, point: Point, reach: float) -> list[VineToy]:
        """Those that are not paused, and whose boxes are within reach."""
        if not self.all:
            return []
        x, y = point
        bounds = np.array(((x + reach,), (y + reach,), (reach - x,), (reach - y,)))
        rows = np.logical_and.reduce(self._boxes < bounds).nonzero()[0].tolist()
        return [vine for row in rows if (vine := self.all[row]).awake and not vine.is_buried]
