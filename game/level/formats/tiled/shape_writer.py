"""A level's shapes as Tiled's polygons."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import shapely

from game.level.formats.tiled.exact_values import as_position, as_property, corrections
from game.level.formats.tiled.meanings import CURVE, SHAPE
from game.level.formats.tiled.object_shapes import TILE, numbered, rounded
from game.level.formats.tiled.parsing.node import Table
from game.level.grid import Point
from game.level.ground.shapes import Shape
from game.level.limits import MAX_SHAPE_POINTS

_PREVIEW_POINTS = 6_000  # in all of a map's curves together, so that the fullest level still fits
_STRAYS = 0.04, 0.1, 0.25, 0.6, 1.5  # tiles between a preview and its curve; the first that fits


class Polygon(NamedTuple):
    keys: Table  # of its object
    properties: Table


def polygon_of(shape: Shape, top_left: Point) -> Polygon:
    """Through its own points, which are what there is to edit."""
    keys, places = _placed(shape.points, top_left)
    true: Table = {"smooth": shape.smooth, "corners": ", ".join(map(str, shape.corners))}
    true |= {"surface": shape.surface, "cut": shape.cut, "field": shape.field}
    given = {key: as_property(value) for key, value in true.items()}
    exact = corrections(numbered(places) | given, numbered(shape.points) | true)
    noun = "cut" if shape.cut else "planet" if shape.field else SHAPE
    name = "smooth " * shape.smooth + "slick " * (shape.surface == "slick") + noun
    return Polygon({"name": name, "type": SHAPE, **keys}, given | exact)


def previews_of(shapes: Sequence[Shape], top_left: Point) -> Iterator[Table]:
    """Tiled joins points with straight lines, so each curve is also drawn, only to be seen."""
    curves = np.array([shape.polygon.exterior for shape in shapes if shape.smooth], object)
    for stray in _STRAYS:
        lines = shapely.simplify(curves, stray, preserve_topology=False)
        if shapely.get_num_coordinates(lines).sum() <= _PREVIEW_POINTS:
            break
    room = _PREVIEW_POINTS
    for line in lines:
        points = line.coords[:-1]
        if 3 <= len(points) <= min(room, MAX_SHAPE_POINTS):
            room -= len(points)
            yield {"name": "", "type": CURVE, **_placed(points, top_left)[0]}


def _placed(points: Sequence[Point], top_left: Point) -> tuple[Table, list[Point]]:
    """An object's keys, and the points that the reader will find from them."""
    left, top = top_left
    pixels = [((x - left) * TILE, (top - y) * TILE) for x, y in points]
    x, y = map(as_position, pixels[0])
    offsets = [(as_position(across - x), as_position(down - y)) for across, down in pixels]
    places = [
        (rounded(left + (x + dx) / TILE), rounded(top - (y + dy) / TILE)) for dx, dy in offsets
    ]
    keys = {"x": x, "y": y, "width": 0, "height": 0, "rotation": 0, "visible": True}
    return {**keys, "polygon": [{"x": dx, "y": dy} for dx, dy in offsets]}, places
