"""Small pictures made of ovals and lines, kept as arrays, and drawn many at a time.

Points are complex numbers, which Python works ten times as fast as a `Vec2d`.
"""

import cmath
import itertools
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.render.colours import Colour
from game.render.gfx.canvas import Canvas
from game.render.gfx.mesh import Floats

Sketch = Floats  # a row for each stroke, as `Pencil` writes it


class Oval(NamedTuple):
    """Where the unit circle of a sketch goes: its centre, and the ends of its two axes."""

    centre: complex
    right: complex
    up: complex

    @classmethod
    def round(cls, centre: complex, radius: float, angle: float = 0.0) -> "Oval":
        right = cmath.rect(radius, angle)
        return cls(centre, right, right * 1j)

    def along(self, way: complex) -> complex:
        return self.right * way.real + self.up * way.imag

    def at(self, point: complex) -> complex:
        return self.centre + self.along(point)

    def part(self, centre: complex, wide: float, tall: float) -> "Oval":
        """Another, given in this one's units."""
        return Oval(self.at(centre), self.right * wide, self.up * tall)

    def turned(self, angle: float) -> "Oval":
        """The same outline, with its contents turned inside it."""
        turn = cmath.rect(1.0, angle)
        return Oval(self.centre, self.along(turn), self.along(turn * 1j))


class Pencil:
    """Makes a sketch. A stroke's `roving` is how far it moves with the gaze."""

    def __init__(self) -> None:
        self._rows: list[tuple[float, ...]] = []

    def oval(
        self,
        at: complex,
        width: float,
        height: float,
        colour: Colour,
        *,
        angle: float = 0.0,
        roving: float = 0.0,
        outline: float = 0.0,
        blur: float = 0.0,
    ) -> None:
        arm = cmath.rect(width / 2, angle)
        shape = at.real, at.imag, arm.real, arm.imag, height / 2
        self._rows.append((*shape, 0, roving, outline, blur, *colour))

    def line(self, points: list[complex], width: float, colour: Colour) -> None:
        for start, end in itertools.pairwise(points):
            at, arm = (start + end) / 2, (end - start) / 2
            self._rows.append(
                (at.real, at.imag, arm.real, arm.imag, width / 2, 1, 0, 0, 0, *colour)
            )

    def sketch(self) -> Sketch:
        return np.array(self._rows, float)


def outlined(sketch: Sketch, width: float, colour: Colour) -> Sketch:
    """Over a fatter copy of itself, which shows as one line round the whole."""
    under = sketch.copy()
    is_oval = under[:, 5] == 0
    under[is_oval, 2:4] *= 1 + width / np.hypot(*under[is_oval, 2:4].T)[:, None]
    under[:, 4] += width
    under[:, 9:] = colour
    return np.concatenate((under, sketch))


class Page:
    """Sketches, each in its oval, that are all placed in one go and are one draw."""

    def __init__(self) -> None:
        self._sketches: list[Sketch] = []
        self._places: list[tuple[complex, ...]] = []

    def add(self, sketch: Sketch, oval: Oval, gaze: complex = 0j) -> None:
        self._sketches.append(sketch)
        self._places.append((*oval, gaze))

    def draw(self, canvas: Canvas) -> None:
        if self._sketches:
            canvas.shapes(self.shapes())

    def shapes(self) -> NDArray[np.float32]:
        """As `Canvas.shapes` takes them."""
        strokes = np.concatenate(self._sketches)
        counts = [len(sketch) for sketch in self._sketches]
        centre, right, up, gaze = np.array(self._places, complex).repeat(counts, axis=0).T
        x, y, arm_x, arm_y, girth, is_line, roving, outline, blur = strokes[:, :9].T
        at = centre + right * (x + gaze.real * roving) + up * (y + gaze.imag * roving)
        arm = right * arm_x + up * arm_y
        length, area = np.abs(arm) + 1e-9, np.abs((right.conj() * up).imag)
        size = np.sqrt(area)
        # An oval is squashed with the sketch. A line keeps its weight, so that it stays legible.
        girth = girth * np.where(is_line, size, area * np.hypot(arm_x, arm_y) / length)
        rows = np.empty((len(strokes), 12), np.float32)
        rows[:, 0], rows[:, 1] = at.real, at.imag
        rows[:, 2], rows[:, 3] = length + girth * is_line, girth + 1e-6
        rows[:, 4], rows[:, 5] = np.where(is_line, girth, -1.0), np.arctan2(arm.imag, arm.real)
        rows[:, 6], rows[:, 7], rows[:, 8:] = outline * size, blur * size, strokes[:, 9:]
        return rows
