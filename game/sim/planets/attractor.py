"""What the moves and the rules ask of a planet, whatever its shape."""

from abc import ABC, abstractmethod

import pymunk
from pymunk import Vec2d

from game.level.grid import Point


class Attractor(ABC):
    body: pymunk.Body
    radius: float  # or half of its longer side

    @property
    def centre(self) -> Vec2d:
        position: Vec2d = self.body.position
        return position

    @property
    @abstractmethod
    def place(self) -> Point:
        """Where the level puts it."""

    @property
    @abstractmethod
    def surface_pull(self) -> float: ...

    @property
    @abstractmethod
    def ocean(self) -> float:
        """Its depth."""

    @property
    @abstractmethod
    def is_bounded(self) -> bool:
        """Its field ends somewhere, and shuts out the pull of the ground."""

    @abstractmethod
    def height_of(self, point: Vec2d) -> float: ...

    @abstractmethod
    def up_at(self, point: Vec2d) -> Vec2d: ...

    @abstractmethod
    def pull_on(self, point: Vec2d) -> float: ...

    @abstractmethod
    def pull_above(self, point: Vec2d, rise: float) -> float:
        """That much higher, or at the edge of its field if that comes first."""

    @abstractmethod
    def field_left(self, point: Vec2d) -> float:
        """How much higher its field reaches."""

    @abstractmethod
    def tether(self, point: Vec2d, velocity: Vec2d) -> Vec2d:
        """The extra pull that keeps sideways motion at the same height."""
