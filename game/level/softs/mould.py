"""Where a soft body's beads lie at rest, and which of them are held.

The beads are set in from the outline by their own radius, so that the skin is where it was drawn.
Where the body meets the ground at a pin it is rooted: that whole stretch is held, and runs on into
the ground with no step. Any other ground that it overlaps is cut from it.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import shapely

from game.level.ground import regions
from game.level.ground.curves import Floats
from game.level.ground.regions import Region
from game.level.model import Level
from game.level.softs.soft import Soft
from game.level.things import Planet

_THICKEST_BEAD, _THINNEST_BEAD = 0.35, 0.2  # radii; a fast jelly would pass a thinner one
_LEAST_HOLLOW = 0.3  # tiles from one skin's beads to the other's, or a bend would cross them
_CONTACT = 0.1  # tiles; ground this near touches it
_ROOT = 0.75  # tiles from a pin's skin, within which ground that it touches is a root
_SUNK = 0.2  # tiles; how far under the ground a root's beads lie, besides their radius
_KEPT = 0.96  # share of its area that the skin must still cover when the beads are set in
_DIGITS = 5  # so that a run does not depend on the geometry library's last bits


class Mould(NamedTuple):
    ring: Floats  # the beads' centres, counter-clockwise
    bead_radius: float
    held: tuple[int, ...]  # as places in the ring
    area: float  # to the skin


def ground_near(level: Level, soft: Soft) -> Region:
    """The terrain, the walls at the sides of the map, and the round planets as they begin."""
    left, bottom, right, top = box = regions.widened(soft.polygon.bounds, 2.0)
    discs = [
        shapely.Point(planet.x, planet.y).buffer(planet.radius, 32)
        for planet in level.all(Planet)
        if left - planet.radius < planet.x < right + planet.radius
        and bottom - planet.radius < planet.y < top + planet.radius
    ]
    sides = ((left, min(right, 0)), (max(left, level.grid.width), right)) if level.has_down else ()
    walls = [shapely.box(start, bottom, end, top) for start, end in sides if start < end]
    return shapely.union_all([level.terrain.within(box), *walls, *discs])


def mould_of(soft: Soft, ground: Region = regions.NOWHERE) -> Mould:
    body = _largest(soft.polygon.difference(ground)) or soft.polygon
    pins = [_nearest_on(soft.polygon.exterior, shapely.Point(pin)) for pin in soft.pins]
    roots = _roots(body, ground, pins)
    thickness = round(2 * body.area / body.length, _DIGITS)  # of a strip; half that of a disc
    spacing = round(body.length / soft.beads, _DIGITS)
    radius = max(_THINNEST_BEAD, min(_THICKEST_BEAD, thickness / 4, spacing * 0.45))
    path = _set_in(body, roots, min(radius, (thickness - _LEAST_HOLLOW) / 2))
    ring = _spaced(path, soft.beads, pins[0] if pins else None)
    beads = shapely.points(ring)
    held = {int(shapely.distance(beads, pin).round(_DIGITS).argmin()) for pin in pins}
    held.update(np.flatnonzero(shapely.dwithin(beads, roots, radius + _CONTACT)).tolist())
    area = shapely.Polygon(ring).buffer(radius).difference(roots).area
    return Mould(ring, radius, tuple(sorted(held)), round(area, 3))


def _roots(body: shapely.Polygon, ground: Region, pins: Sequence[shapely.Point]) -> Region:
    """The ground that it grows from, to a little depth."""
    touched = regions.pieces(body.buffer(_CONTACT).intersection(ground))
    rooted = [part for part in touched if any(part.dwithin(pin, _ROOT) for pin in pins)]
    return shapely.union_all(rooted).buffer(1.5).intersection(ground) if rooted else regions.NOWHERE


def _set_in(body: shapely.Polygon, roots: Region, depth: float) -> shapely.LinearRing:
    """By less, or even set out, if that would lose a thin limb or part it at a neck."""
    whole, blunting = body.buffer(_CONTACT).union(roots).buffer(-_CONTACT), _LEAST_HOLLOW / 2.5
    least = _KEPT * body.area
    for tried in (depth, depth / 2, 0.0):
        inner = whole.buffer(-min(tried, depth)).intersection(body.buffer(max(0, depth) + _SUNK))
        kept = _largest(inner.buffer(-blunting).buffer(blunting))
        if kept and kept.buffer(max(0.0, tried) + _CONTACT).intersection(body).area > least:
            return kept.exterior
    return shapely.Polygon(body.buffer(_LEAST_HOLLOW / 2).exterior).exterior


def _spaced(path: shapely.LinearRing, count: int, pin: shapely.Point | None) -> Floats:
    """Evenly, from the pin or else from under the body, so that a mirrored one is alike."""
    path = path if path.is_ccw else path.reverse()
    left, bottom, right, top = path.bounds
    start = path.project(pin or shapely.Point((left + right) / 2 + 1e-4, bottom - top + bottom))
    places = (start + np.arange(count) * (path.length / count)) % path.length
    ring: Floats = shapely.get_coordinates(shapely.line_interpolate_point(path, places))
    return ring.round(_DIGITS) + 0.0


def _nearest_on(path: shapely.LinearRing, point: shapely.Point) -> shapely.Point:
    return path.interpolate(path.project(point))


def _largest(region: Region) -> shapely.Polygon | None:
    return max(regions.pieces(region), key=lambda piece: piece.area, default=None)
