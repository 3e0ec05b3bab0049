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
_BLUNTING = 0.12  # tiles; the radius of the ring's sharpest turn
_SAME_PIN = 0.12  # tiles along the ring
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
    pins = [_nearest_on(body.exterior, shapely.Point(pin)) for pin in soft.pins]
    roots = _roots(body, ground, pins)
    thickness = round(2 * body.area / body.length, _DIGITS)  # of a strip; half that of a disc
    spacing = round(body.length / soft.beads, _DIGITS)
    radius = max(_THINNEST_BEAD, min(_THICKEST_BEAD, thickness / 4, spacing * 0.45))
    inner = _set_in(body, roots, min(radius, (thickness - _LEAST_HOLLOW) / 2))
    ring, held = _spaced(_reaching(inner, pins, radius, roots), soft.beads, pins)
    beads = shapely.points(ring)
    held.update(np.flatnonzero(shapely.dwithin(beads, roots, radius + _CONTACT)).tolist())
    area = shapely.Polygon(ring).buffer(radius).difference(roots).area
    return Mould(ring, radius, tuple(sorted(held)), round(area, 3))


def _roots(body: shapely.Polygon, ground: Region, pins: Sequence[shapely.Point]) -> Region:
    """The ground that it grows from, to a little depth."""
    touched = regions.pieces(body.buffer(_CONTACT).intersection(ground))
    rooted = [part for part in touched if any(part.dwithin(pin, _ROOT) for pin in pins)]
    return shapely.union_all(rooted).buffer(1.5).intersection(ground) if rooted else regions.NOWHERE


def _set_in(body: shapely.Polygon, roots: Region, depth: float) -> shapely.Polygon:
    """By less, or even set out, if that would lose a thin limb or part it at a neck."""
    whole = body.buffer(_CONTACT).union(roots).buffer(-_CONTACT)
    least = _KEPT * body.area
    for tried in (depth, depth / 2, 0.0):
        inner = whole.buffer(-min(tried, depth)).intersection(body.buffer(max(0, depth) + _SUNK))
        kept = _largest(inner.buffer(-_BLUNTING).buffer(_BLUNTING))
        if kept and kept.buffer(max(0.0, tried) + _CONTACT).intersection(body).area > least:
            return kept
    return shapely.Polygon(body.buffer(_LEAST_HOLLOW / 2).exterior)


def _reaching(
    inner: shapely.Polygon, pins: Sequence[shapely.Point], radius: float, roots: Region
) -> shapely.LinearRing:
    """With a spur out to each pin on a sharp corner, which setting it in has cut off."""
    spurs = []
    for pin in (pin for pin in pins if not roots.dwithin(pin, _ROOT)):
        way = shapely.shortest_line(inner, pin)
        if (length := way.length - radius - _BLUNTING) > _CONTACT:
            tip = way.interpolate(length).buffer(_BLUNTING)
            foot = inner.intersection(way.interpolate(0).buffer(2 * radius))
            spurs.append(tip.union(foot).convex_hull)
    path = (_largest(shapely.union_all([inner, *spurs])) or inner).exterior
    return path if path.is_ccw else path.reverse()


def _spaced(
    path: shapely.LinearRing, count: int, pins: Sequence[shapely.Point]
) -> tuple[Floats, set[int]]:
    """Evenly, but with a bead of its own right at each pin. Also returns which those are.

    With no pins it starts from under the body, so that a mirrored one is alike.
    """
    left, bottom, right, top = path.bounds
    under = shapely.Point((left + right) / 2 + 1e-4, 2 * bottom - top)
    start, length = path.project(pins[0] if pins else under), path.length
    beads, distances = [0], [0.0]
    for distance in sorted(round((path.project(pin) - start) % length, _DIGITS) for pin in pins):
        bead = min(count - 1, max(beads[-1] + 1, round(distance / length * count)))
        if bead > beads[-1] and distances[-1] + _SAME_PIN < distance < length - _SAME_PIN:
            beads.append(bead)
            distances.append(distance)
    places = (start + np.interp(np.arange(count), [*beads, count], [*distances, length])) % length
    ring: Floats = shapely.get_coordinates(shapely.line_interpolate_point(path, places))
    return ring.round(_DIGITS) + 0.0, set(beads if pins else ())


def _nearest_on(path: shapely.LinearRing, point: shapely.Point) -> shapely.Point:
    return path.interpolate(path.project(point))


def _largest(region: Region) -> shapely.Polygon | None:
    return max(regions.pieces(region), key=lambda piece: piece.area, default=None)
