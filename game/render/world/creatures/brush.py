"""Drawing in axes that turn, mirror and squash. Points are complex numbers, as in a sketch."""

import cmath
import itertools
import math
from collections.abc import Sequence
from typing import NamedTuple, Protocol

from game.level.grid import Point
from game.render.colours import Colour
from game.render.ui.faces.sketch import Oval
from game.render.world.frame import Frame
from game.sim.toys.stance import Stance


class Lump(NamedTuple):
    """An oval that is part of a body."""

    at: complex
    width: float
    height: float
    angle: float = 0.0


class Paper(Protocol):
    """The canvas, or a map picture."""

    def oval(
        self, x: float, y: float, width: float, height: float, colour: Colour, angle: float = 0.0
    ) -> None: ...

    def disc(
        self, x: float, y: float, radius: float, colour: Colour, outline: float = 0, blur: float = 0
    ) -> None: ...

    def line(self, start: Point, end: Point, width: float, colour: Colour) -> None: ...


class Brush(NamedTuple):
    canvas: Paper
    axes: Oval

    @classmethod
    def on_body(cls, frame: Frame, row: int) -> "Brush":
        centre, angle = frame.pose(row)
        return cls(frame.canvas, Oval.round(complex(*centre), 1.0, angle))

    @classmethod
    def at(cls, frame: Frame, stance: Stance) -> "Brush":
        return cls(frame.canvas, Oval.round(complex(*stance.origin), 1.0, stance.angle))

    @classmethod
    def of_world(cls, frame: Frame) -> "Brush":
        return cls(frame.canvas, Oval.round(0j, 1.0))

    def moved(self, to: complex, angle: float = 0.0, scale: float = 1.0) -> "Brush":
        return Brush(self.canvas, self.axes.part(to, scale, scale).turned(angle))

    def mirrored(self, facing: float) -> "Brush":
        """Its x runs the other way, if `facing` is negative."""
        return Brush(self.canvas, self.axes.part(0j, math.copysign(1, facing), 1))

    def squashed(self, tallness: float, about: float = 0.0) -> "Brush":
        """With its area kept, and the height `about` left where it is."""
        return Brush(
            self.canvas, self.axes.part(1j * about * (1 - tallness), 1 / tallness, tallness)
        )

    def local(self, point: complex) -> complex:
        """A point of the world, in its own axes."""
        centre, right, up = self.axes
        offset, area = point - centre, (right.conjugate() * up).imag
        return complex((offset.conjugate() * up).imag, (right.conjugate() * offset).imag) / area

    def oval(
        self, at: complex, width: float, height: float, colour: Colour, angle: float = 0.0
    ) -> None:
        arm = self.axes.along(cmath.rect(1.0, angle))
        place, length = self.axes.at(at), abs(arm)
        size = width * length, height * self._area / length
        self.canvas.oval(place.real, place.imag, *size, colour, cmath.phase(arm))

    def disc(self, at: complex, radius: float, colour: Colour, blur: float = 0.0) -> None:
        """It stays round in a squash."""
        place = self.axes.at(at)
        self.canvas.disc(place.real, place.imag, radius * math.sqrt(self._area), colour, blur=blur)

    def line(self, points: Sequence[complex], width: float, colour: Colour) -> None:
        places = [(place.real, place.imag) for place in map(self.axes.at, points)]
        for start, end in itertools.pairwise(places):
            self.canvas.line(start, end, width * math.sqrt(self._area), colour)

    def limb(
        self,
        points: Sequence[complex],
        widths: tuple[float, float],
        colour: Colour,
        grown: float = 0.0,
    ) -> None:
        """A line that tapers from root to tip. For a rim, draw it grown in that colour first."""
        (root, tip), last = widths, max(1, len(points) - 2)
        for number, ends in enumerate(itertools.pairwise(points)):
            self.line(ends, root + (tip - root) * number / last + 2 * grown, colour)

    def chevron(self, at: complex, way: complex, colour: Colour, rim: Colour) -> None:
        """An arrow's head, as long as `way`, with its point at `at`."""
        points = [at - way * (1 + 1.1j), at, at - way * (1 - 1.1j)]
        self.line(points, abs(way) * 0.95, rim)
        self.line(points, abs(way) * 0.55, colour)

    def lumps(self, lumps: Sequence[Lump], colour: Colour, grown: float = 0.0) -> None:
        """To give them one rim, draw them grown in its colour first."""
        for at, width, height, angle in lumps:
            self.oval(at, width + 2 * grown, height + 2 * grown, colour, angle)

    @property
    def _area(self) -> float:
        return abs((self.axes.right.conjugate() * self.axes.up).imag)
