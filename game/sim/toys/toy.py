"""What every toy has in common. A kind that needs to remember anything adds its own fields."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import Generic, TypeVar

import arcade
import pymunk
from pymunk import Vec2d

from game.level.grid import Point
from game.level.things import Thing
from game.sim.toys.stance import Stance, Zone
from game.sim.toys.tracks import Track

Spec_co = TypeVar("Spec_co", bound=Thing, covariant=True)


class Mobility(Enum):
    ANCHORED = auto()  # it stays about where it was put
    MOORED = auto()  # its body can end up anywhere, and may be paused in motion
    FREE = auto()  # the same, but it is not paused until it has come to rest


class Toy(arcade.Sprite, Generic[Spec_co]):
    """A sprite as big as the toy, in tiles. If it has one body, the engine keeps it on that."""

    acts_from_afar = False  # it is updated whenever it is awake, however far off the jellies are
    is_wall = False  # a jelly never forms on the far side of it from its flag
    # The fields that a return to a flag puts back, along with its bodies; see `rules.keeping`.
    kept: tuple[str, ...] = ()

    def __init__(
        self,
        spec: Spec_co,
        size: Point,
        bodies: Sequence[pymunk.Body],
        mobility: Mobility = Mobility.ANCHORED,
        stance: Stance | None = None,
    ) -> None:
        super().__init__(center_x=spec.x, center_y=spec.y)
        self.size = size
        self.spec, self.bodies, self.mobility = spec, bodies, mobility
        # Its own axes. Those of one that is driven go with it.
        self.stance = stance or Stance(Vec2d(spec.x, spec.y))
        self.rows: list[int] = []  # of those bodies in the engine
        self.awake = True  # see `dormancy`

    @property
    def body(self) -> pymunk.Body:
        return self.bodies[0]

    @property
    def row(self) -> int:
        return self.rows[0]

    def sweep(self, tick: int) -> list[Zone]:
        """All the room in which it hurts, shoves or throws."""
        return []

    def haunts(self) -> list[Point]:
        """Places that mark out where it is to be found, unless it is loose."""
        return [(self.spec.x, self.spec.y), *(body.position for body in self.bodies)]

    def zone_at(self, stance: Stance) -> Zone:
        return stance.zone((self.width, self.height), [stance.origin])

    def halt(self) -> None:
        """It is no longer being updated, so a body that it drives must not sail on for ever."""
        for body in self.bodies:
            if body.body_type == pymunk.Body.KINEMATIC:
                body.velocity, body.angular_velocity = (0.0, 0.0), 0.0


class TrackedToy(Toy[Spec_co]):
    """One that belongs on a track, which a planet may carry far from where the level puts it."""

    def __init__(
        self,
        spec: Spec_co,
        size: Point,
        bodies: Sequence[pymunk.Body],
        track: Track,
        mobility: Mobility = Mobility.ANCHORED,
    ) -> None:
        super().__init__(spec, size, bodies, mobility, track.at(track.length / 2, 0))
        self.track, self.acts_from_afar = track, track.carrier is not None

    def haunts(self) -> list[Point]:
        if not (planet := self.track.carrier):
            return super().haunts()
        (x, y), reach = planet.spec.hub, planet.spec.orbit_radius + planet.spec.largest
        return [(x - reach, y - reach), (x + reach, y + reach)]
