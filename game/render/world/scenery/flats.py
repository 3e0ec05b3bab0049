"""Scenery with no horizon: cut-out sheets that repeat both ways, like the flats of a stage."""

import itertools
import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import shapely

from game.level.ground import regions
from game.level.ground.regions import Region
from game.render.colours import Colour
from game.render.gfx import mesh
from game.render.gfx.canvas import Canvas
from game.render.gfx.gpu import BLENDED, OPAQUE, STAMP, Shading, SortedTriangles, StaticMesh
from game.render.gfx.mesh import Vertices
from game.render.gfx.stamps import Stamp, stamp_vertices
from game.render.world.frame import Frame
from game.render.world.scenery.layer import held_in_view

WIDE, TALL = 64.0, 36.0  # tiles, after which a flat repeats
_SEEN = 19.0  # tiles built past each edge: over half of the diagonal, for a view may be turned
_BAND = 6.0  # tiles; what is above or below the view is skipped in bands of this height
_ROUGHNESS = 0.025  # tiles by which a curve may be cut short


class Wash(NamedTuple):
    """All of a flat that is in one colour. No shape has a hole."""

    colour: Colour
    shapes: list[Region]
    is_smoothed: bool = False  # which doubles its cost, and only shows against a different colour
    is_garnish: bool = False


class Flat(NamedTuple):
    parallax: float  # share of the camera's motion
    washes: list[Wash]  # from the back
    stamps: Sequence[Stamp] = ()  # in front of those


class HungFlat:
    """One that is ready to draw."""

    def __init__(self, canvas: Canvas, flat: Flat) -> None:
        self._parallax = flat.parallax
        self._meshes: list[StaticMesh] = []
        for wash in flat.washes:
            for vertices, shading in _painted(wash):
                self._add(canvas, vertices, shading, wash.is_garnish)
        vertices, margin = stamp_vertices(canvas.regions, flat.stamps)
        self._add(canvas, vertices, STAMP, True, margin)

    def draw(self, frame: Frame, height: float) -> None:
        """So many of its tiles fill the screen's height."""
        share = 0.0 if frame.style.reduced_motion else self._parallax
        with held_in_view(frame, frame.view.x * share % WIDE, frame.view.y * share % TALL, height):
            for part in self._meshes:
                frame.canvas.static(part)

    def _add(
        self, canvas: Canvas, vertices: Vertices, how: Shading, is_garnish: bool, margin: float = 0
    ) -> None:
        if len(vertices):
            part = StaticMesh(canvas.ctx, mesh.NO_VERTICES, how)
            part.hold([SortedTriangles(_repeated(vertices), margin, _BAND)])
            part.is_garnish, part.is_detail = is_garnish, how is STAMP
            self._meshes.append(part)


def _painted(wash: Wash) -> Iterator[tuple[Vertices, Shading]]:
    whole = shapely.union_all(shapely.simplify(wash.shapes, _ROUGHNESS))
    filling = mesh.rail(regions.triangles(whole).reshape(-1, 2), wash.colour)
    yield filling, OPAQUE if math.isclose(wash.colour[3], 1) else BLENDED
    if wash.is_smoothed:
        edges = (mesh.rail(loop, wash.colour) for loop in regions.outlines(whole))
        yield mesh.join(map(mesh.softened, edges)), BLENDED


def _repeated(vertices: Vertices) -> Vertices:
    """With as much of its neighbours as can be seen, so that it wraps round unnoticed."""
    triangles, parts = vertices.reshape(-1, 3, vertices.shape[1]), []
    low, high = triangles[..., :2].min(axis=1), triangles[..., :2].max(axis=1)
    for shift in np.array(list(itertools.product((-WIDE, 0, WIDE), (-2 * TALL, -TALL, 0, TALL)))):
        shows = (high + shift + _SEEN > 0) & (low + shift - _SEEN < (WIDE, TALL))
        part = triangles[shows.all(axis=1)]
        part[..., :2] += shift
        parts.append(part.reshape(-1, vertices.shape[1]))
    return mesh.join(parts)
