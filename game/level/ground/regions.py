"""Plain operations on regions of the plane, which shapely holds as polygons."""

from collections.abc import Iterator

import numpy as np
import shapely

from game.level.ground.curves import Floats

Region = shapely.geometry.base.BaseGeometry
Box = tuple[float, float, float, float]  # left, bottom, right and top

NOWHERE: Region = shapely.Polygon()
_FIRST_GROWTH, _FEW_CORNERS = 0.05, 200  # tiles, and corners


def widened(box: Box, margin: float) -> Box:
    return box[0] - margin, box[1] - margin, box[2] + margin, box[3] + margin


def pieces(region: Region) -> list[shapely.Polygon]:
    """Its connected parts, without any stray lines or points that clipping has left."""
    parts = shapely.get_parts(region).tolist()
    return [part for part in parts if isinstance(part, shapely.Polygon) and not part.is_empty]


def clipped(region: Region, box: Box) -> Region:
    return shapely.MultiPolygon(pieces(region.intersection(shapely.box(*box))))


def offset(region: Region, distance: float) -> Region:
    """Grown or, by a negative distance, shrunk. Its corners stay sharp."""
    with np.errstate(divide="ignore", invalid="ignore"):  # raised by some mitres, harmlessly
        return region.buffer(distance, join_style="mitre")


def grown(region: Region, distance: float) -> Region:
    """With round corners.

    A ragged one grows by stages, each of which fills the gaps between its finest teeth. At one go
    every tooth would cross every other, which can take gigabytes.
    """
    done = 0.0
    while done < distance:
        step = max(_FIRST_GROWTH, 2 * done)
        if shapely.get_num_coordinates(region) < _FEW_CORNERS or done + step > distance:
            return region.buffer(distance - done)
        region, done = region.buffer(step), done + step
    return region


def outlines(region: Region) -> Iterator[Floats]:
    """The corners of each closed boundary, walked with the region on the left."""
    for ring in shapely.get_rings(shapely.orient_polygons(np.array(pieces(region), object))):
        yield shapely.get_coordinates(ring)[:-1]


def triangles(region: Region) -> Floats:
    """That fill it, by triangle, corner and axis."""
    cut_up = shapely.constrained_delaunay_triangles(shapely.MultiPolygon(pieces(region)))
    corners: Floats = shapely.get_coordinates(cut_up).reshape(-1, 4, 2)[:, :3]
    return corners
