"""What pulls on every free body, and which way a jelly takes for down."""

import math
from collections.abc import Iterable

import numpy as np
from pymunk import Vec2d

from game.sim.jelly.state import DOWN, Jelly
from game.sim.physics.engine import Indices
from game.sim.physics.sums import ordered_sum, total
from game.sim.planets.planet import PlanetInPlay
from game.sim.world import World


def ground_pull(world: World, felt: Iterable[PlanetInPlay]) -> float:
    """The pull of the ground on something that feels these planets; a `field` shuts it out."""
    shut_out = not world.level.has_down or any(planet.spec.field < math.inf for planet in felt)
    return 0.0 if shut_out else world.tuning.moves.gravity


def field_at(world: World, point: Vec2d) -> Vec2d:
    return _feel(world, point)[1]


def pull_bodies(world: World) -> None:
    physics, sky = world.physics, world.sky
    shut_out = _pull_to_planets(world) if sky.awake else None
    if world.level.has_down:
        falling = physics.state[:, 4] > -world.tuning.orbit.fastest_loose_fall
        if shut_out is not None:
            falling[shut_out] = False
        physics.substep_acceleration[:, 1] -= world.tuning.moves.gravity * falling


def _pull_to_planets(world: World) -> Indices | None:
    """Returns the rows of the bodies that no longer feel the ground, if there is any."""
    physics, sky = world.physics, world.sky
    places = physics.predicted_positions(physics.live)
    # A soft body is pulled as one point, or the edge of a field would tear at it.
    rows, centres = world.soft_bodies.predicted_centres()
    places[:, physics.places_in_live(rows)] = centres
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


def find_down(world: World, jelly: Jelly) -> None:
    pulls, jelly.gravity = _feel(world, jelly.centre)
    home, home_pull = _home(world, jelly, pulls)
    if home is not jelly.planet:
        jelly.planet, jelly.hopping, jelly.leap = home, False, None
    if home:
        jelly.turn_to(-home.up_at(jelly.centre))
        all_pulls = ground_pull(world, pulls) + ordered_sum(pulls.values())
        jelly.hopping &= home_pull >= world.tuning.orbit.home_lead * (all_pulls - home_pull)
        riding = home.body.velocity_at_world_point(jelly.centre)
        jelly.carried_velocity = riding if jelly.hopping else home.body.velocity
    elif world.level.has_down:
        jelly.turn_to(DOWN)
        jelly.hopping = True


def _home(
    world: World, jelly: Jelly, pulls: dict[PlanetInPlay, float]
) -> tuple[PlanetInPlay | None, float]:
    """The planet that it is landing on, or else the one that pulls hardest."""

    def claim(entry: tuple[PlanetInPlay, float]) -> tuple[bool, float, float]:
        planet, pull = entry
        height = planet.height_of(jelly.centre) - planet.spec.ocean
        landing = height < world.tuning.orbit.landing_height * jelly.scale
        return landing, float(planet is jelly.planet) if landing else pull, -height

    felt = [entry for entry in pulls.items() if entry[1] > world.tuning.orbit.least_pull]
    if not felt:
        return None, 0.0
    best = max(felt, key=claim) if len(felt) > 1 else felt[0]
    ground = ground_pull(world, pulls)
    return best if best[1] > ground or claim(best)[0] else (None, 0.0)


def _feel(world: World, point: Vec2d) -> tuple[dict[PlanetInPlay, float], Vec2d]:
    """The pull of each planet that reaches a point, and the sum of those and the ground's."""
    sky, pulls, ways = world.sky, {}, []
    if sky.awake:
        centres = world.physics.state.take(sky.rows, 0)[:, :2].tolist()
        for planet, (x, y) in zip(sky.awake, centres, strict=True):
            dx, dy = x - point.x, y - point.y
            if (distance := math.sqrt(dx * dx + dy * dy)) <= planet.spec.field:
                pulls[planet] = planet.pull_at(distance)
                ways.append((dx / distance, dy / distance) if distance else DOWN)
    x, y = 0.0, -ground_pull(world, pulls)
    for (dx, dy), pull in zip(ways, pulls.values(), strict=True):
        x, y = x + dx * pull, y + dy * pull
    return pulls, Vec2d(x, y)
