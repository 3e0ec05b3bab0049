"""What rests on a plate, directly or on top of something else.

It is judged from outlines, and not from the engine's forces. Those wobble with a jelly, leap at a
landing, and are not there at all for what is paused.
"""

from collections.abc import Collection, Iterator
from typing import NamedTuple

import numpy as np
import pymunk
import shapely
from pymunk import Vec2d

from game.level.softs.soft import AIR
from game.sim.jelly.state import Jelly
from game.sim.physics.engine import Floats
from game.sim.physics.loose import LooseBody
from game.sim.softs.state import SoftInPlay
from game.sim.toys.stance import Stance
from game.sim.world import World

Rider = Jelly | LooseBody | SoftInPlay

_TOUCHING = 0.15  # tiles
_STILL_TOUCHING = 0.45  # for what was there at the last weighing, so that a wobble changes nothing
_ABOUT_TO_LAND = 0.6  # at the start, for what was put just over it
_PILE = 16.0  # tiles from a plate, within which all that it bears lies
_BEARING = 0.4  # share of a jelly's width
_SOLE = 0.4  # tiles; the part of a thing that can stand on another
_FLANK = 0.15  # tiles off each side of that, so that what it only leans against is left out
_DISC = shapely.get_coordinates(shapely.Point(0, 0).buffer(1, quad_segs=8)).round(6)


class _Load(NamedTuple):
    rider: Rider
    corners: Floats  # in the plate's axes
    bounds: list[float]  # of those: left, bottom, right and top
    bearing: Floats  # the same, of the part that can press a plate
    rounding: float  # from those out to its surface
    gap: float  # within which it rests on something

    def lies_on(self, pad: shapely.LineString) -> bool:
        return bool(pad.distance(shapely.polygons(self.bearing)) < self.rounding + self.gap)

    def rests_on(self, other: "_Load") -> bool:
        """One that is stuck to a friend is borne by them, on whichever side it hangs."""
        is_borne = isinstance(self.rider, Jelly) and self.rider.bearer is other.rider
        return is_borne or self.stands_on(other)

    def stands_on(self, other: "_Load") -> bool:
        left, bottom, right, _ = self.bounds
        its_left, its_bottom, its_right, its_top = other.bounds
        drop = self.rounding + other.rounding + self.gap
        is_beside = its_left > right or its_right < left
        if is_beside or its_bottom > bottom + _SOLE or its_top < bottom - drop:
            return False  # as for most pairs in a crowd, and far quicker than what follows
        flank = min(_FLANK, (right - left) / 4)
        box = left + flank, bottom - 1, right - flank, bottom + _SOLE
        sole = shapely.get_coordinates(shapely.clip_by_rect(_hull_of(self.corners), *box))
        under = _hull_of(np.concatenate((sole, sole - (0, drop))))
        return bool(under.intersects(_hull_of(other.corners)))


def riders_of(
    world: World, stance: Stance, pad: shapely.LineString, before: Collection[Rider]
) -> list[Rider]:
    """`pad` is in those axes, and `before` is the last answer."""
    others = []
    for rider, outline, rounding in _outlines_near(world, stance.origin):
        corners = _in_axes(stance, outline)
        bearing = _in_axes(stance, _middle_part(rider)) if isinstance(rider, Jelly) else corners
        gap = _STILL_TOUCHING if rider in before else _TOUCHING if world.tick else _ABOUT_TO_LAND
        bounds = corners.min(axis=0).tolist() + corners.max(axis=0).tolist()
        others.append(_Load(rider, corners, bounds, bearing, rounding, gap))
    pile = [load for load in others if load.lies_on(pad)]
    for lower in pile:  # which grows
        others = [load for load in others if all(load is not each for each in pile)]
        pile += [load for load in others if load.rests_on(lower)]
    return [load.rider for load in pile]


def weight_of(world: World, rider: Rider) -> float:
    """In sizes of jelly, less the water that it displaces."""
    if isinstance(rider, Jelly):  # all or nothing, since a player cannot judge a part of it
        lift = rider.immersion.area if rider.immersion else 0.0
        return rider.size if rider.melted or lift < rider.body.mass else 0.0
    if isinstance(rider, LooseBody):
        centre, area, mass = rider.body.position, rider.hull.area, rider.body.mass
        bounds = next(iter(rider.body.shapes)).bb
        height = min(bounds.top - bounds.bottom, bounds.right - bounds.left)
    else:
        centre, area, height = rider.centre, rider.mould.area, np.ptp(rider.ring, axis=0).min()
        mass = area * rider.spec.stuff.density * (rider.spec.stuff.density > AIR)
    depths = (pool.depth_at(centre)[0] for pool in world.water.pools_near(centre, height))
    wet = max(0.0, min(1.0, 0.5 + max(depths, default=-height) / height))
    body = world.tuning.body
    return float(max(0.0, mass - area * wet) / (body.ring_mass + body.core_mass))


def _outlines_near(world: World, place: Vec2d) -> Iterator[tuple[Rider, Floats, float]]:
    """Each with a row of xs and one of ys, and how far outside those its surface lies."""
    for jelly in (*world.jellies, *world.paused_kin):
        is_resting = (jelly.support and jelly.is_held_up and not jelly.span) or not world.tick
        if is_resting and jelly.alive and (jelly.centre - place).length < _PILE:
            yield jelly, jelly.body.ring.T, jelly.body.bead_radius
    if (loose := world.loose.all).bodies:
        offsets = abs(world.physics.position[loose.rows] - tuple(place))
        for each in loose.where(offsets.max(axis=1) < _PILE):
            yield each, *_outline_of(each)
    for soft in world.softs.near(place, _PILE) if world.softs.all else ():
        if soft.is_loose:
            yield soft, soft.ring.T, soft.mould.bead_radius


def _outline_of(loose: LooseBody) -> tuple[Floats, float]:
    body, (shape,) = loose.body, loose.body.shapes
    if isinstance(shape, pymunk.Poly):
        return np.array([body.local_to_world(at) for at in shape.get_vertices()]).T, shape.radius
    return (_DISC * loose.hull.radius + tuple(body.position)).T, 0.0


def _middle_part(jelly: Jelly) -> Floats:
    """Its outline, less the flanks, which bulge past what it stands on. A puddle has none."""
    along = jelly.support.forward if jelly.support else jelly.right
    x, y = (jelly.body.ring - tuple(jelly.centre)).T
    excess = (x * along.x + y * along.y) * (1 - _BEARING) * (1 - jelly.melt)
    narrowed: Floats = jelly.body.ring.T - np.array((excess * along.x, excess * along.y))
    return narrowed


def _in_axes(stance: Stance, outline: Floats) -> Floats:
    (x, y), origin = outline, stance.origin
    return np.stack(stance.resolve((x - origin.x, y - origin.y)), axis=1)


def _hull_of(points: Floats) -> shapely.geometry.base.BaseGeometry:
    return shapely.LineString(points).convex_hull
