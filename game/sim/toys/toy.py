"""What every toy has in common. A kind that needs to remember anything adds its own fields."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import Generic, TypeVar

import arcade
import pymunk

from game.level.grid import Point
from game.level.things import Thing

Spec_co = TypeVar("Spec_co", bound=Thing, covariant=True)


class Mobility(Enum):
    ANCHORED = auto()  # it stays about where it was put
    MOORED = auto()  # its body can end up anywhere, and may be paused in motion
    FREE = auto()  # the same, but it is not paused until it has come to rest


class Toy(arcade.Sprite, Generic[Spec_co]):
    """A sprite as big as the toy, in tiles. If it has one body, the engine keeps it on that."""

    acts_from_afar = False  # it is updated whenever it is awake, however far off the jellies are
    is_wall = False  # a jelly never forms on the far side of it from its flag
    sweep: pymunk.BB | None = None  # all the room in which it hurts, shoves or throws

    def __init__(
        self,
        spec: Spec_co,
        size: Point,
        bodies: Sequence[pymunk.Body],
        mobility: Mobility = Mobility.ANCHORED,
    ) -> None:
        super().__init__(center_x=spec.x, center_y=spec.y)
        self.size = size
        self.spec, self.bodies, self.mobility = spec, bodies, mobility
        self.rows: list[int] = []  # of those bodies in the engine
        self.awake = True  # see `dormancy`

    @property
    def body(self) -> pymunk.Body:
        return self.bodies[0]

    @property
    def row(self) -> int:
        return self.rows[0]

    def box_at(self, place: Point) -> pymunk.BB:
        (x, y), across, up = place, self.width / 2, self.height / 2
        return pymunk.BB(x - across, y - up, x + across, y + up)

    def halt(self) -> None:
        """It is no longer being updated, so a body that it drives must not sail on for ever."""
        for body in self.bodies:
            if body.body_type == pymunk.Body.KINEMATIC:
                body.velocity = 0.0, 0.0
