"""The ways to die."""

import math

import pymunk
from pymunk import Vec2d

from game.level.grid import Cell
from game.sim.jelly.senses import room_between
from game.sim.jelly.state import Jelly
from game.sim.planets.planet import PlanetInPlay
from game.sim.world import World

_SPIKES = Cell.SPIKES.value


def is_doomed(world: World, jelly: Jelly) -> bool:
    fell = world.level.has_down and jelly.centre.y < -world.tuning.rules.pit_depth * jelly.scale
    hurt = _is_spiked(world, jelly) or _is_hurt_by_planet(world, jelly)
    harmed = hurt and not jelly.shielded
    return fell or harmed or _is_crushed(world, jelly) or _is_lost(world, jelly)


def _is_spiked(world: World, jelly: Jelly) -> bool:
    grid, rules = world.level.grid, world.tuning.rules
    cells = math.ceil(rules.spike_range * jelly.scale)
    column, row = math.floor(jelly.centre.x), math.floor(jelly.centre.y)
    left, right = max(0, column - cells), max(0, column + cells + 1)
    for y in range(max(0, row - cells), min(grid.height, row + cells + 1)):
        x = left - 1
        while (x := grid.rows[y].find(_SPIKES, x + 1, right)) >= 0:
            rootward = Vec2d(*grid.root_of(x, y)) * (0.5 - rules.spike_heart)
            heart = Vec2d(x + 0.5, y + 0.5) + rootward
            if jelly.body.gap_to(heart) < rules.spike_reach:
                return True
    return False


def _is_hurt_by_planet(world: World, jelly: Jelly) -> bool:
    if not world.sky.awake:
        return False
    felt = [surface.body for surface in jelly.surfaces]
    return any(_is_hurt_by(world, jelly, each) for each in world.sky.awake if each.body in felt)


def _is_hurt_by(world: World, jelly: Jelly, planet: PlanetInPlay) -> bool:
    body, up, rules = jelly.body, planet.up_at(jelly.centre), world.tuning.rules
    if planet.spec.surface == "sun":
        return body.gap_to(planet.centre) < planet.radius + rules.sun_reach
    for middle, half in planet.spiked_arcs():
        inner = max(0.0, half - 0.5 / planet.radius)
        angle = middle + max(-inner, min(inner, math.remainder(up.angle - middle, math.tau)))
        heart = planet.centre + Vec2d(planet.radius + rules.spike_heart, 0.0).rotated(angle)
        if body.gap_to(heart) < rules.spike_reach:
            return True
    return False


def _is_crushed(world: World, jelly: Jelly) -> bool:
    if len(jelly.surfaces) < 2:
        return False
    unyielding = [s for s in jelly.surfaces if s.body.body_type != pymunk.Body.DYNAMIC]
    return room_between(world, unyielding) < world.tuning.rules.crushing_room * jelly.scale


def _is_lost(world: World, jelly: Jelly) -> bool:
    """Drifting out of every field, or circling with no way down."""
    tuning = world.tuning.orbit
    if not world.sky.planets and world.level.has_down:
        return False
    steering = bool(world.sky.growing)
    held = jelly.support or jelly.wet or (world.level.has_down and jelly.planet is None)
    jelly.lost_ticks = 0 if held else jelly.lost_ticks + (not steering)
    adrift = not held and jelly.gravity.length < tuning.least_pull and jelly.planet is None
    jelly.drift_ticks = jelly.drift_ticks + 1 if adrift else 0
    return jelly.lost_ticks > tuning.circling_ticks or jelly.drift_ticks > tuning.drift_ticks
