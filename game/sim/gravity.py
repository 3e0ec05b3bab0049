"""What pulls on every free body, and which way the jelly takes for down."""

import math
from collections.abc import Iterable

import numpy as np
from pymunk import Vec2d

from game.sim.jelly import DOWN
from game.sim.physics import Indices, total
from game.sim.planet import Planet
from game.sim.tuning import SUBSTEP, TICK
from game.sim.world import World

HOME_LEAD = 2.0  # a hop lasts while its planet pulls this many times harder than all the rest
_LANDING_HEIGHT = 1.3  # tiles; a planet this near is down, even if another pulls harder
_FASTEST_LOOSE_FALL = 45.0  # tiles/s; any faster could pass through a floor


def ground_pull(world: World, felt: Iterable[Planet]) -> float:
    """The pull of the ground on something that feels these planets; a `field` shuts it out."""
    shut_out = not world.level.has_down or any(planet.spec.field < math.inf for planet in felt)
    return 0.0 if shut_out else world.tuning.moves.gravity


def field_at(world: World, point: Vec2d) -> Vec2d:
    return _summed(world, _pulls_on(world, point), point)


def pull_bodies(world: World) -> None:
    physics, sky = world.physics, world.sky
    shut_out = _pull_to_planets(world) if sky.awake else None
    if world.level.has_down:
        falling = physics.velocity[:, 1] > -_FASTEST_LOOSE_FALL
        if shut_out is not None:
            falling[shut_out] = False
        physics.acceleration[:, 1] -= world.tuning.moves.gravity * falling


def _pull_to_planets(world: World) -> Indices | None:
    """Returns the rows of the bodies that no longer feel the ground, if there is any."""
    physics, sky, jelly = world.physics, world.sky, world.jelly.body
    places = physics.heading_to(physics.live)
    x, y = places[0].copy(), places[1].copy()
    # The jelly is pulled as one point, or the edge of a field would tear at it.
    centre, velocity = jelly.motion()
    x[jelly.rows], y[jelly.rows] = centre.x + velocity.x * SUBSTEP, centre.y + velocity.y * SUBSTEP
    centres = physics.heading_to(sky.rows)[:, :, None]
    # A row for each planet and a column for each body.
    dx, dy = centres[0] - x, centres[1] - y
    squared = dx * dx
    squared += dy * dy
    np.maximum(squared, sky.radius_squared, out=squared)
    pull = np.sqrt(squared)
    pull *= np.where(sky.falls_off, squared, sky.radius_squared) if sky.any_even else squared
    np.divide(sky.strength, pull, out=pull)  # for each tile of dx and dy
    inside = squared <= sky.field_squared
    pull *= inside
    dx *= pull
    dy *= pull
    physics.acceleration[:, 0][physics.live] += total(dx)
    physics.acceleration[:, 1][physics.live] += total(dy)
    if not world.level.has_down:
        return None
    return physics.live.compress((inside & np.isfinite(sky.field_squared)).any(axis=0))


def find_down(world: World) -> None:
    jelly = world.jelly
    pulls = _pulls_on(world, jelly.centre)
    jelly.gravity = _summed(world, pulls, jelly.centre)
    home, home_pull = _home(world, pulls)
    all_pulls = ground_pull(world, dict(pulls)) + sum(pull for _, pull in pulls)
    if home is not jelly.planet:
        jelly.planet, jelly.hopping, jelly.leap = home, False, None
    if home:
        jelly.down = -home.up_at(jelly.centre)
        jelly.hopping &= home_pull >= HOME_LEAD * (all_pulls - home_pull)
        riding = home.body.velocity_at_world_point(jelly.centre)
        jelly.frame = riding if jelly.hopping else home.body.velocity
    elif world.level.has_down:
        jelly.down, jelly.hopping = DOWN, True


def limit_fall(world: World) -> None:
    jelly, moves = world.jelly, world.tuning.moves
    weight = jelly.gravity.length * (moves.melted_weight if jelly.melt else 1.0)
    excess = jelly.velocity.dot(jelly.down) + weight * TICK - moves.top_fall_speed
    if excess > 0:
        jelly.pull += jelly.up * min(excess / TICK, 2 * weight)


def _home(world: World, pulls: list[tuple[Planet, float]]) -> tuple[Planet | None, float]:
    """The planet that it is landing on, or else the one that pulls hardest."""

    def claim(entry: tuple[Planet, float]) -> tuple[bool, float, float]:
        planet, pull = entry
        height = planet.height_of(world.jelly.centre) - planet.spec.ocean
        landing = height < _LANDING_HEIGHT
        return landing, float(planet is world.jelly.planet) if landing else pull, -height

    felt = [entry for entry in pulls if entry[1] > world.tuning.orbit.least_pull]
    if not felt:
        return None, 0.0
    best = max(felt, key=claim) if len(felt) > 1 else felt[0]
    ground = ground_pull(world, dict(pulls))
    return best if best[1] > ground or claim(best)[0] else (None, 0.0)


def _summed(world: World, pulls: list[tuple[Planet, float]], point: Vec2d) -> Vec2d:
    x, y = 0.0, -ground_pull(world, dict(pulls))
    for planet, pull in pulls:
        up = planet.up_at(point)
        x, y = x - up.x * pull, y - up.y * pull
    return Vec2d(x, y)


def _pulls_on(world: World, point: Vec2d) -> list[tuple[Planet, float]]:
    sky = world.sky
    if not sky.awake:
        return []
    state = world.physics.state.take(sky.rows, 0)
    dx, dy = state[:, 0] - point.x, state[:, 1] - point.y
    squared = dx * dx + dy * dy
    inside = (squared <= sky.field_squared[:, 0]).nonzero()[0].tolist()
    return [(sky.awake[i], sky.awake[i].pull_at(math.sqrt(squared[i]))) for i in inside]
