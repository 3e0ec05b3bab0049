"""A sheet of scenery that repeats sideways, and slides by more slowly the farther off it is."""

import math
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager
from dataclasses import dataclass

import numpy as np

from game.level.seeds import Dice
from game.render.colours import Colour
from game.render.gfx import mesh
from game.render.gfx.canvas import Canvas
from game.render.gfx.gpu import BOXES, StaticMesh
from game.render.gfx.mesh import Vertices
from game.render.gfx.stamps import Stamp, stamped
from game.render.world.frame import Frame
from game.sim.physics.engine import Floats

PERIOD = 96.0  # tiles
OVERLAP = 40.0  # built past each end of a period: over half of the widest view
SPAN = np.arange(-OVERLAP, PERIOD + OVERLAP + 0.1, 0.5)
DEPTHS = -60.0  # lower than any view reaches
_COARSE = 8  # points of a ridge to one box of the body under it


@dataclass(frozen=True)
class Layer:
    meshes: list[StaticMesh]
    parallax: float  # share of the camera's sideways motion
    wind: float = 0.0  # tiles/s
    hides_below: float = -math.inf  # it is opaque under this height
    rich_extra: StaticMesh | None = None  # drawn first, and only with rich effects

    def draw(self, frame: Frame, y: float, height: float) -> None:
        """With `y` at the middle of a view of this height."""
        with held_in_view(frame, middle_of(frame, self.parallax, self.wind), y, height):
            if self.rich_extra and frame.style.shows_rich_effects:
                frame.canvas.static(self.rich_extra)
            for part in self.meshes:
                frame.canvas.static(part)


def middle_of(frame: Frame, parallax: float, wind: float = 0.0) -> float:
    """The place along a layer that is at the middle of the screen."""
    travel = 0.0 if frame.style.reduced_motion else frame.view.x
    return (travel * parallax + frame.idle_time * wind) % PERIOD


def held_in_view(frame: Frame, x: float, y: float, height: float) -> AbstractContextManager[None]:
    """Draw in units that put a point at the middle of the screen, and a height up all of it."""
    scale = frame.view.height / height
    return frame.canvas.placed(frame.view.x - x * scale, frame.view.y - y * scale, scale=scale)


def ridge(dice: Dice, height: float, *waves: tuple[int, float]) -> Floats:
    """A skyline over `SPAN`. Each wave is about how often it comes in a period, and its size."""
    line = np.full_like(SPAN, height)
    for count, size in waves:
        turns = (count + dice.roll(0, 1 + count // 6)) / PERIOD
        line += size * np.sin(SPAN * math.tau * turns + dice.between(0, math.tau))
    return line


def hill(
    canvas: Canvas,
    line: Floats,
    colour: Colour,
    base: float = DEPTHS,
    trim: Iterable[Vertices] = (),
) -> list[StaticMesh]:
    """The land under a skyline. Tall thin triangles are slow in software, so most is wide boxes."""
    shelves = np.minimum(line[:-1], line[1:]).reshape(-1, _COARSE).min(axis=1)
    edges = SPAN[::_COARSE]
    body = mesh.boxes(np.stack((edges[:-1], shelves * 0 + base, edges[1:], shelves), 1), colour)
    floor = np.repeat(shelves, _COARSE)
    xs = np.stack((SPAN[:-1], SPAN[1:], SPAN[:-1], SPAN[1:], SPAN[1:], SPAN[:-1]), axis=1)
    ys = np.stack((floor, floor, line[:-1], floor, line[1:], line[:-1]), axis=1)
    crown = mesh.rail(np.stack((xs.ravel(), ys.ravel()), axis=1), colour)
    top = along(line, colour)
    edge = mesh.between(top, mesh.feather(top, (0, 1.2)))
    parts = [StaticMesh(canvas.ctx, body, BOXES), StaticMesh(canvas.ctx, mesh.join((crown, edge)))]
    return parts + [StaticMesh(canvas.ctx, part) for part in trim]


def along(line: Floats, colour: Colour) -> Vertices:
    return mesh.rail(np.stack((SPAN, line), axis=1), colour)


def spaced(dice: Dice, count: int) -> Iterator[float]:
    """Places along a period, irregular but never bunched."""
    return ((index + dice.between(0, 0.75)) * PERIOD / count for index in range(count))


def height_at(line: Floats, x: float) -> float:
    return float(np.interp(x, SPAN, line))


def repeated(canvas: Canvas, stamps: Iterable[Stamp]) -> StaticMesh:
    """With copies a period to each side, so that the layer wraps round unseen."""
    copies = (s._replace(x=s.x + shift) for s in stamps for shift in (-PERIOD, 0, PERIOD))
    return stamped(canvas, (copy for copy in copies if SPAN[0] < copy.x < SPAN[-1]))


def repeated_shapes(canvas: Canvas, shapes: Iterable[Vertices]) -> StaticMesh:
    whole = mesh.join(shapes)
    shifts = np.zeros((3, 8), np.float32)
    shifts[:, 0] = -PERIOD, 0, PERIOD
    return StaticMesh(canvas.ctx, mesh.join(whole + shift for shift in shifts))
