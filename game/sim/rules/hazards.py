"""The ways to die."""

import math
from collections.abc import Callable
from functools import partial

from pymunk import Vec2d

from game.level.grid import Cell
from game.level.ground.seats import spike_seat
from game.sim.jelly.senses import sore_gap
from game.sim.jelly.state import Jelly
from game.sim.planets.planet import PlanetInPlay
from game.sim.rules.crushing import is_crushed
from game.sim.rules.dying import doom, harm
from game.sim.world import World

Gap = Callable[[Vec2d], float]  # from a body's skin to a point

_SPIKES = Cell.SPIKES.value


def meet_hazards(world: World, jelly: Jelly) -> None:
    fell = world.level.has_down and jelly.centre.y < -world.tuning.rules.pit_depth * jelly.scale
    felt = [surface.body for surface in jelly.surfaces] if world.sky.awake else []
    planets = [planet for planet in world.sky.awake if planet.body in felt]
    if fell or is_crushed(world, jelly) or _is_lost(world, jelly):
        doom(world, jelly)
    elif jelly.span:
        return  # a bridge lies over spikes unharmed
    elif is_harmful(world, jelly.centre, jelly.scale, partial(sore_gap, world, jelly), planets):
        harm(world, jelly)


def is_harmful(
    world: World, centre: Vec2d, scale: float, gap_to: Gap, planets: list[PlanetInPlay]
) -> bool:
    """Whether spikes, or any of these planets, would hurt a body there."""
    by_planet = (_is_hurt_by(world, centre, gap_to, planet) for planet in planets)
    return _is_spiked(world, centre, scale, gap_to) or any(by_planet)


def _is_spiked(world: World, centre: Vec2d, scale: float, gap_to: Gap) -> bool:
    grid, rules = world.level.grid, world.tuning.rules
    cells = math.ceil(rules.spike_range * scale) + bool(
        world.level.shapes
    )  # a seat may be off its cell
    column, row = math.floor(centre.x), math.floor(centre.y)
    left, right = max(0, column - cells), max(0, column + cells + 1)
    for y in range(max(0, row - cells), min(grid.height, row + cells + 1)):
        x = left - 1
        while (x := grid.rows[y].find(_SPIKES, x + 1, right)) >= 0:
            foot, up = spike_seat(world.level.terrain, (x, y))
            middle = foot + Vec2d(*up) * 0.5
            heart = middle - Vec2d(*up) * (0.5 - rules.spike_heart)
            if gap_to(heart) < rules.spike_reach:
                return True
    return False


def _is_hurt_by(world: World, centre: Vec2d, gap_to: Gap, planet: PlanetInPlay) -> bool:
    up, rules = planet.up_at(centre), world.tuning.rules
    if planet.spec.surface == "sun":
        return gap_to(planet.centre) < planet.radius + rules.sun_reach
    for middle, half in planet.spiked_arcs():
        inner = max(0.0, half - 0.5 / planet.radius)
        angle = middle + max(-inner, min(inner, math.remainder(up.angle - middle, math.tau)))
        heart = planet.centre + Vec2d(planet.radius + rules.spike_heart, 0.0).rotated(angle)
        if gap_to(heart) < rules.spike_reach:
            return True
    return False


def _is_lost(world: World, jelly: Jelly) -> bool:
    """Drifting out of every field, or circling with no way down."""
    tuning = world.tuning.orbit
    if not world.sky.attractors and world.level.has_down:
        return False
    steering = bool(world.sky.growing)
    held = jelly.is_held_up or jelly.wet or (world.level.has_down and not jelly.planet)
    jelly.lost_ticks = 0 if held else jelly.lost_ticks + (not steering)
    adrift = not held and jelly.gravity.length < tuning.least_pull and jelly.planet is None
    jelly.drift_ticks = jelly.drift_ticks + 1 if adrift else 0
    return jelly.lost_ticks > tuning.circling_ticks or jelly.drift_ticks > tuning.drift_ticks
