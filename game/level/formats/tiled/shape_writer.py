"""A level's shapes and soft bodies as Tiled's polygons."""

import dataclasses
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import shapely

from game.level.formats.tiled.exact_values import as_position, as_property, corrections
from game.level.formats.tiled.meanings import CURVE, SHAPE
from game.level.formats.tiled.object_shapes import TILE, numbered, rounded
from game.level.formats.tiled.parsing.node import Table
from game.level.formats.versions import word_for
from game.level.grid import Point
from game.level.ground.shapes import Outlined, Shape
from game.level.limits import MAX_SHAPE_POINTS
from game.level.softs.soft import Soft

_DRAWN = "points", "pins"
_PREVIEW_POINTS = 6_000  # in all of a map's curves together, so that the fullest level still fits
_STRAYS = 0.04, 0.1, 0.25, 0.6, 1.5  # tiles between a preview and its curve; the first that fits


class Polygon(NamedTuple):
    keys: Table  # of its object
    properties: Table


def polygon_of(outlined: Outlined, top_left: Point) -> Polygon:
    """Through its own points, which are what there is to edit."""
    keys, places = _placed(outlined.points, top_left)
    # Every key is written, even as a blank, so that Tiled shows all that can be changed.
    values = {field.name: getattr(outlined, field.name) for field in dataclasses.fields(outlined)}
    true: Table = {k: "" if v is None else v for k, v in values.items() if k not in _DRAWN}
    true["corners"] = ", ".join(map(str, outlined.corners))
    given = {key: as_property(value) for key, value in true.items()}
    exact = corrections(numbered(places) | given, numbered(outlined.points) | true)
    return Polygon({"name": _name_of(outlined), "type": word_for(outlined), **keys}, given | exact)


def _name_of(outlined: Outlined) -> str:
    match outlined:
        case Shape(smooth=smooth, surface=surface, cut=cut, field=field):
            noun = "cut" if cut else "planet" if field else SHAPE
            return "smooth " * smooth + f"{surface} " * (surface != "rock") + noun
        case Soft():
            return f"soft {outlined.shown_as}"
    return ""


def previews_of(outlines: Sequence[Outlined], top_left: Point) -> Iterator[Table]:
    """Tiled joins points with straight lines, so each curve is also drawn, only to be seen."""
    curves = np.array([each.polygon.exterior for each in outlines if each.smooth], object)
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
