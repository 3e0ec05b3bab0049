"""Sprites that are placed once and then move by themselves, at no cost to a frame's Python."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

import numpy as np

from game.render.colours import WHITE, Colour
from game.render.gfx.atlas import Region
from game.render.gfx.canvas import Canvas
from game.render.gfx.gpu import STAMP, StaticMesh
from game.render.gfx.mesh import NO_VERTICES, Vertices

_CORNERS = np.array([(0, 0), (1, 0), (0, 1), (1, 0), (1, 1), (0, 1)])


class Stamp(NamedTuple):
    name: str
    x: float
    y: float
    height: float
    tint: Colour = WHITE
    angle: float = 0.0
    stretch: float = 1.0  # negative mirrors it
    pivot: float = 0.5  # how far up the sprite its point is: 0 for something that stands
    sway: float = 0.0  # 1 is a blade of grass
    spin: float = 0.0  # radians/s
    roam: float = 0.0  # tiles that it wanders to each side, turning to face its way
    twinkle: float = 0.0  # share by which it dims
    phase: float = 0.0


def stamped(canvas: Canvas, stamps: Iterable[Stamp]) -> StaticMesh:
    vertices, margin = stamp_vertices(canvas.regions, stamps)
    return StaticMesh(canvas.ctx, vertices, STAMP, margin)


def stamp_vertices(atlas: Mapping[str, Region], stamps: Iterable[Stamp]) -> tuple[Vertices, float]:
    """And the farthest that the shader may move one of them."""
    if not (placed := list(stamps)):
        return NO_VERTICES, 0.0
    regions = [atlas[stamp.name] for stamp in placed]
    rows = [(s.x, s.y, s.height, *s[5:8], r.aspect) for s, r in zip(placed, regions, strict=True)]
    x, y, height, angle, stretch, pivot, aspect = np.reshape(rows, (-1, 7)).T[:, :, None]
    left, top, right, bottom = np.reshape([r.corners for r in regions], (-1, 4)).T[:, :, None]
    across = (_CORNERS[:, 0] - 0.5) * height * aspect * stretch
    up = (_CORNERS[:, 1] - pivot) * height

    vertices = np.empty((len(placed), 6, 15), np.float32)
    vertices[..., 0], vertices[..., 1] = x, y
    vertices[..., 2] = across * np.cos(angle) - up * np.sin(angle)
    vertices[..., 3] = across * np.sin(angle) + up * np.cos(angle)
    vertices[..., 4] = left + (right - left) * _CORNERS[:, 0]
    vertices[..., 5] = bottom + (top - bottom) * _CORNERS[:, 1]
    vertices[..., 6:] = np.reshape([(*s.tint, *s[8:]) for s in placed], (-1, 1, 9))
    margin = float((np.hypot(across, up) + vertices[..., 12]).max(initial=0))
    return vertices.reshape(-1, 15), margin
