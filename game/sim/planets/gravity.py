"""What pulls on every free body, and which way a jelly takes for down."""

import math
from collections.abc import Iterable

import numpy as np
from pymunk import Vec2d

from game.sim.jelly.state import DOWN, Jelly
from game.sim.physics.engine import Floats, Indices
from game.sim.physics.sums import ordered_sum, total
from game.sim.planets.attractor import Attractor
from game.sim.planets.shaped import ShapedPlanet
from game.sim.world import World

_BRIDGE_LEAD = 0.3  # tiles by which a bridge may be farther than its bank, and still count


def ground_pull(world: World, felt: Iterable[Attractor]) -> float:
    """The pull of the ground on something that feels these planets; a `field` shuts it out."""
    shut_out = not world.level.has_down or any(planet.is_bounded for planet in felt)
    return 0.0 if shut_out else world.tuning.moves.gravity


def field_at(world: World, point: Vec2d) -> Vec2d:
    return _feel(world, point)[1]


def down_at(world: World, point: Vec2d) -> Vec2d | None:
    """What a jelly that came there would take for down. A neighbour's pull does not tilt it."""
    home, _ = _home(world, point, _feel(world, point)[0])
    return -home.up_at(point) if home else DOWN if world.level.has_down else None


def pull_bodies(world: World) -> None:
    physics, sky = world.physics, world.sky
    shut_out: list[Indices | None] = []  # rows that do not feel the ground
    if sky.awake or sky.shaped_fields:
        places = physics.predicted_positions(physics.live)
        # A soft body is pulled as one point, or the edge of a field would tear at it.
        rows, centres = world.soft_bodies.predicted_centres()
        places[:, physics.places_in_live(rows)] = centres
        if sky.awake:
            shut_out.append(_pull_to_planets(world, places))
        if sky.shaped_fields:
            pulls, are_pulled = sky.shaped_fields.pull_all(
                places, _heights_over_round(world, places)
            )
            physics.accelerate_live(pulls)
            shut_out.append(physics.live.compress(are_pulled))
    if world.level.has_down:
        falling = physics.state[:, 4] > -world.tuning.orbit.fastest_loose_fall
        for pulled in shut_out:
            if pulled is not None:
                falling[pulled] = False
        physics.substep_acceleration[:, 1] -= world.tuning.moves.gravity * falling


def _pull_to_planets(world: World, places: Floats) -> Indices | None:
    """Returns the rows of the bodies that no longer feel the ground, if there is any."""
    physics, sky = world.physics, world.sky
    # For x and for y, a row for each planet and a column for each body.
    offsets = physics.predicted_positions(sky.rows)[:, :, None] - places[:, None, :]
    squares = np.square(offsets)
    squared, pull = squares[0], squares[1]  # the second is only room to work in
    squared += pull
    np.maximum(squared, sky.radius_squared, out=squared)
    np.sqrt(squared, out=pull)
    pull *= np.where(sky.falls_off, squared, sky.radius_squared) if sky.has_even_pull else squared
    np.divide(sky.strength, pull, out=pull)  # for each tile of offset
    inside = squared <= sky.field_squared if sky.has_bounded_field else None
    if inside is not None:
        pull *= inside
    offsets *= pull
    physics.accelerate_live(total(offsets, 1))
    if inside is None or not world.level.has_down:
        return None
    return physics.live.compress((inside & np.isfinite(sky.field_squared)).any(axis=0))


def _heights_over_round(world: World, places: Floats) -> Floats:
    """Of each place, above the nearest round planet that reaches it."""
    sky = world.sky
    if not sky.awake:
        return np.full(places.shape[1], math.inf)
    dx, dy = world.physics.predicted_positions(sky.rows)[:, :, None] - places[:, None, :]
    squared = dx * dx + dy * dy
    heights = np.sqrt(squared) - np.sqrt(sky.radius_squared)
    nearest: Floats = np.where(squared <= sky.field_squared, heights, math.inf).min(axis=0)
    return nearest


def find_down(world: World, jelly: Jelly) -> None:
    pulls, jelly.gravity = _feel(world, jelly.centre)
    home, home_pull = _home(world, jelly.centre, pulls, jelly)
    was_home = home is jelly.planet
    if not was_home:
        jelly.planet, jelly.hopping, jelly.leap = home, False, None
    if home:
        if bridge := _bridge_under(world, jelly, home):
            _pull_to(jelly, bridge.down, home)
            jelly.turn_to(bridge.down)
        elif isinstance(home, ShapedPlanet) and was_home:
            _turn_with_surface(world, jelly, home)
        else:
            jelly.turn_to(-home.up_at(jelly.centre))
        all_pulls = ground_pull(world, pulls) + ordered_sum(pulls.values())
        jelly.hopping &= home_pull >= world.tuning.orbit.home_lead * (all_pulls - home_pull)
        riding = home.body.velocity_at_world_point(jelly.centre)
        jelly.carried_velocity = riding if jelly.hopping else home.body.velocity
    elif world.level.has_down:
        jelly.turn_to(DOWN)
        jelly.hopping = True


def _turn_with_surface(world: World, jelly: Jelly, home: ShapedPlanet) -> None:
    """Never at a jerk, and never away from a floor because the ceiling is as near."""
    tuning, slope = world.tuning.orbit, home.slope_at(jelly.centre)
    sureness = slope.length / tuning.sure_slope
    if jelly.support and (sureness < 1 or slope.dot(jelly.support.normal) < 0):
        slope = slope * sureness * (sureness < 1) + jelly.support.normal
    wanted = -slope.normalized() if slope.length else jelly.down
    if (wanted - jelly.down).length > tuning.fastest_turn:
        way = math.copysign(tuning.fastest_turn, wanted.dot(jelly.right))
        wanted = (jelly.down + jelly.right * way).normalized()
    jelly.turn_to(wanted)
    if jelly.support:
        _pull_to(jelly, wanted, home)


def _pull_to(jelly: Jelly, down: Vec2d, home: Attractor) -> None:
    felt = down * home.surface_pull
    jelly.plan.even_acceleration += felt - jelly.gravity
    jelly.gravity = felt


def _bridge_under(world: World, jelly: Jelly, home: Attractor) -> Jelly | None:
    """It is ground while it lasts. Otherwise, down would turn at its bank and go over the edge."""
    for span in world.spans:
        start, end = span.ends
        (way, length), offset = (end - start).normalized_and_length(), jelly.centre - start
        is_over = 0 < offset.dot(way) < length and offset.dot(span.jelly.up) > 0
        if is_over and abs(offset.cross(way)) < home.height_of(jelly.centre) + _BRIDGE_LEAD:
            return span.jelly
    return None


def _home(
    world: World, point: Vec2d, pulls: dict[Attractor, float], jelly: Jelly | None = None
) -> tuple[Attractor | None, float]:
    """The planet that it is landing on, or else the one that pulls hardest."""
    scale, last = (jelly.scale, jelly.planet) if jelly else (1.0, None)

    def claim(entry: tuple[Attractor, float]) -> tuple[bool, float, float]:
        planet, pull = entry
        height = planet.height_of(point) - planet.ocean
        landing = height < world.tuning.orbit.landing_height * scale
        return landing, float(planet is last) if landing else pull, -height

    felt = [entry for entry in pulls.items() if entry[1] > world.tuning.orbit.least_pull]
    if not felt:
        return None, 0.0
    best = max(felt, key=claim) if len(felt) > 1 else felt[0]
    ground = ground_pull(world, pulls)
    return best if best[1] > ground or claim(best)[0] else (None, 0.0)


def _feel(world: World, point: Vec2d) -> tuple[dict[Attractor, float], Vec2d]:
    """The pull of each planet that reaches a point, and the sum of those and the ground's."""
    sky, ways = world.sky, []
    pulls: dict[Attractor, float] = {}
    if sky.awake:
        centres = world.physics.state.take(sky.rows, 0)[:, :2].tolist()
        for planet, (x, y) in zip(sky.awake, centres, strict=True):
            dx, dy = x - point.x, y - point.y
            if (distance := math.sqrt(dx * dx + dy * dy)) <= planet.spec.field:
                pulls[planet] = planet.pull_at(distance)
                ways.append((dx / distance, dy / distance) if distance else DOWN)
    if sky.shaped_fields:
        rival = min((planet.height_of(point) for planet in pulls), default=math.inf)
        if felt := sky.shaped_fields.feel(point.x, point.y, rival):
            shaped, _, vector = felt
            pulls[shaped] = shaped.surface_pull
            ways.append(vector / shaped.surface_pull)
    x, y = 0.0, -ground_pull(world, pulls)
    for (dx, dy), pull in zip(ways, pulls.values(), strict=True):
        x, y = x + dx * pull, y + dy * pull
    return pulls, Vec2d(x, y)
