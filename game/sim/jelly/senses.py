"""What a jelly feels round it at the start of a tick."""

import itertools
import math

from pymunk import Body, PointQueryInfo, Vec2d

from game.sim.jelly import soft_footing
from game.sim.jelly.state import Jelly, Surface
from game.sim.physics.belts import riding_velocity
from game.sim.physics.edges import GroundEdge
from game.sim.physics.materials import Material
from game.sim.softbody.body import ZERO
from game.sim.tuning import TICK
from game.sim.tuning.moves import SenseTuning
from game.sim.world import World

_MOST_STRETCH = 2.6  # times a ring's resting radius; its links allow no more
_UNDER_SURFACE = 0.1  # tiles; far enough into the ground to be sure of the cell


def feel_crowds(world: World) -> None:
    """Speed that one jelly is bumped into by another is not kept, or a crowd would string out."""
    tuning = world.tuning.kin
    for jelly in world.jellies:
        jelly.jostled_ticks = max(0, jelly.jostled_ticks - 1)
    living = (jelly for jelly in world.jellies if jelly.alive)
    discs = [(jelly, *jelly.centre, jelly.body.tuning.radius) for jelly in living]
    for (a, x, y, radius), (b, its_x, its_y, its_radius) in itertools.combinations(discs, 2):
        reach = (radius + its_radius) * tuning.elbow
        if abs(x - its_x) < reach and abs(y - its_y) < reach:
            a.jostled_ticks = b.jostled_ticks = tuning.jostle_ticks


def feel_surroundings(world: World, jelly: Jelly) -> None:
    tuning = world.tuning.senses
    reach = tuning.reach * jelly.scale
    farthest = reach + jelly.velocity.length * TICK
    hits = world.physics.space.point_query(jelly.centre, farthest, jelly.footholds)
    jelly.surfaces = _surfaces_of(world, jelly, jelly.centre, hits)
    tips = (hit for hit in hits if isinstance(hit.shape, GroundEdge) and hit.shape.is_tip)
    jelly.is_by_tip = bool(jelly.planet or jelly.stuck) and any(tips)  # or else it flies off them
    jelly.is_by_tip |= jelly.stuck and any(map(_is_soft_tip, jelly.surfaces))
    jelly.is_at_brink = jelly.stuck and _is_at_brink(world, jelly)
    jelly.ground_below = _has_ground_within(world, jelly, tuning.slope_depth * jelly.scale, reach)


def _is_at_brink(world: World, jelly: Jelly) -> bool:
    """Whether either of its sides is past the end of what it clings to."""
    if not jelly.surfaces or (surface := jelly.surfaces[0]).patch:
        return False
    if jelly.size == 1 and surface.body is world.physics.ground:  # a tile is thick enough for it
        return False
    radius = jelly.body.tuning.radius
    aside, depth = surface.forward * radius, surface.distance + radius
    starts = jelly.centre + aside, jelly.centre - aside
    return any(clearance(world, jelly, at, -surface.normal, depth) == depth for at in starts)


def _is_soft_tip(surface: Surface) -> bool:
    return surface.patch is not None and surface.patch.bead in surface.patch.soft.flesh.tips


def _has_ground_within(world: World, jelly: Jelly, depth: float, reach: float) -> bool:
    """Straight under its centre. In the air and on the flat, that needs no query."""
    if not jelly.surfaces or (nearest := jelly.surfaces[0]).distance >= depth:
        return False
    return (
        nearest.normal == jelly.up
        or clearance(world, jelly, jelly.centre, jelly.down, reach) < depth
    )


def clearance(world: World, jelly: Jelly, start: Vec2d, direction: Vec2d, most: float) -> float:
    """The distance in a direction to the first thing that is solid to the jelly, up to `most`."""
    end = start + direction * most
    hit = world.physics.space.segment_query_first(start, end, 0.0, jelly.footholds)
    return most * hit.alpha if hit else most


def room_at(world: World, jelly: Jelly, place: Vec2d, most: float) -> float:
    """The same in any direction."""
    if world.softs.hold(place):
        return 0.0
    nearest = world.physics.space.point_query_nearest(place, most, jelly.footholds)
    return nearest.distance if nearest else most


def sore_gap(world: World, jelly: Jelly, point: Vec2d) -> float:
    """From something harmful to the skin. A splat or a stretch that nobody chose does not count."""
    beyond = (point - jelly.centre).length - world.tuning.rules.sore_reach * jelly.scale
    return max(jelly.body.gap_to(point), beyond)


def is_touching(jelly: Jelly, other: Jelly, gap: float) -> bool:
    """Whether their skins are that near."""
    (x, y), (other_x, other_y) = jelly.centre, other.centre
    reach = (jelly.body.ring_radius + other.body.ring_radius) * _MOST_STRETCH
    is_near = abs(x - other_x) < reach and abs(y - other_y) < reach
    return is_near and jelly.body.gap_between(other.body) < gap


def surfaces_near(world: World, jelly: Jelly, centre: Vec2d, reach: float) -> list[Surface]:
    """One entry for each distinct floor, wall or ceiling in reach, nearest first."""
    hits = world.physics.space.point_query(centre, reach, jelly.footholds)
    return _surfaces_of(world, jelly, centre, hits)


def _surfaces_of(
    world: World, jelly: Jelly, centre: Vec2d, hits: list[PointQueryInfo]
) -> list[Surface]:
    body, terrain, tuning = jelly.body, world.level.terrain, world.tuning.senses
    found: list[Surface] = []
    patches = world.softs.patches
    hits = sorted(hits, key=lambda hit: (hit.distance, hit.point))
    for shape, point, distance, normal in (
        soft_footing.smoothed(world, jelly, hits) if patches else hits
    ):
        if shape is None or math.isnan(point.x):  # the centre is on its edge
            continue
        edge = shape if isinstance(shape, GroundEdge) else None
        bend = edge.bend_facing(centre) if edge else 1.0
        if bend is None or (edge and _is_curve_felt(found, normal, tuning)):
            continue
        if found and any(
            (point - near.point).dot(near.normal) < tuning.buried_depth for near in found
        ):
            continue
        is_ground = shape.body is world.physics.ground
        velocity = ZERO if is_ground else riding_velocity(shape.body, centre, normal)
        slick = shape.filter.categories == Material.SLICK
        if patch := patches.get(shape):
            velocity, slick = soft_footing.feel_of(world, jelly, patch, normal)
        elif is_ground:  # one strip can hold both kinds of ground
            x, y = point.x - normal.x * _UNDER_SURFACE, point.y - normal.y * _UNDER_SURFACE
            slick |= terrain.is_slick(x, y)
        elif _is_pebble(world, jelly, shape.body):
            # If the jelly could ride what it is pushing, each would speed the other up for ever.
            velocity, slick = normal * velocity.dot(normal), True
        elif is_light(world, jelly, shape.body):
            slick |= (velocity - shape.body.velocity).length > tuning.fastest_shove
        gap = body.gap_to(point)
        if gap > tuning.touching:  # a long body meets a slope with its tip, not the nearest point
            tip = body.leading_bead(-normal)
            gap = min(gap, shape.point_query(tip).distance - body.bead_radius)
        surface = Surface(
            point, normal, distance, gap, velocity, shape.body, slick, edge, bend, patch
        )
        found.append(surface)
    return found


def _is_curve_felt(nearer: list[Surface], normal: Vec2d, tuning: SenseTuning) -> bool:
    return any(near.edge and near.normal.dot(normal) > tuning.same_curve for near in nearer)


def room_between(world: World, surfaces: list[Surface]) -> float:
    """The width of the tightest gap between any two of them; infinite in the open."""
    if len(surfaces) < 2:
        return math.inf
    opposed = world.tuning.senses.opposed
    pairs = ((a, b) for a in surfaces for b in surfaces if a.normal.dot(b.normal) < opposed)
    return min((a.distance + b.distance for a, b in pairs), default=math.inf)


def is_light(world: World, jelly: Jelly, body: Body) -> bool:
    """Loose, and not heavy enough to push off from."""
    is_loose = body in world.loose.by_body
    return is_loose and body.mass < world.tuning.senses.light_mass * jelly.body.mass


def _is_pebble(world: World, jelly: Jelly, body: Body) -> bool:
    """Loose, lighter than the jelly, and hardly bigger."""
    is_lighter = body.body_type == Body.DYNAMIC and body.mass < jelly.body.mass
    inertia = world.tuning.senses.pebble_inertia * jelly.scale * jelly.scale
    return is_lighter and body.moment < inertia * body.mass and not body.constraints
