"""The ways to die."""

import math

import pymunk
from pymunk import Vec2d

from game.level.grid import Cell
from game.sim.jelly.senses import room_between
from game.sim.planets.planet import Planet
from game.sim.world import World

_PIT_DEPTH = 1.5  # tiles under the map, by which the jelly is out of sight
# Spikes hurt only near a point low among them, so a graze that looks like a miss is one.
_SPIKE_HEART = 0.22  # above their root
_SPIKE_REACH = 0.3


def is_doomed(world: World) -> bool:
    jelly = world.jelly
    fell = world.level.has_down and jelly.centre.y < -_PIT_DEPTH
    felt = [surface.body for surface in jelly.surfaces]
    near = [planet for planet in world.sky.awake if planet.body in felt]
    hurt = _is_spiked(world) or any(_is_hurt_by(world, planet) for planet in near)
    return fell or (hurt and not world.shielded) or _is_crushed(world) or _is_lost(world)


def _is_spiked(world: World) -> bool:
    grid, spikes = world.level.grid, Cell.SPIKES.value
    column, row = math.floor(world.jelly.centre.x), math.floor(world.jelly.centre.y)
    left, right = max(0, column - 2), max(0, column + 3)
    for y in range(max(0, row - 2), min(grid.height, row + 3)):
        x = left - 1
        while (x := grid.rows[y].find(spikes, x + 1, right)) >= 0:
            heart = Vec2d(x + 0.5, y + 0.5) + Vec2d(*grid.root_of(x, y)) * (0.5 - _SPIKE_HEART)
            if world.jelly.body.gap_to(heart) < _SPIKE_REACH:
                return True
    return False


def _is_hurt_by(world: World, planet: Planet) -> bool:
    body, up = world.jelly.body, planet.up_at(world.jelly.centre)
    if planet.spec.surface == "sun":
        return body.gap_to(planet.centre) < planet.radius + 0.15
    for middle, half in planet.spiked_arcs():
        inner = max(0.0, half - 0.5 / planet.radius)
        angle = middle + max(-inner, min(inner, math.remainder(up.angle - middle, math.tau)))
        heart = planet.centre + Vec2d(planet.radius + _SPIKE_HEART, 0.0).rotated(angle)
        if body.gap_to(heart) < _SPIKE_REACH:
            return True
    return False


def _is_crushed(world: World) -> bool:
    unyielding = [s for s in world.jelly.surfaces if s.body.body_type != pymunk.Body.DYNAMIC]
    return room_between(unyielding) < world.tuning.body.crushing_room


def _is_lost(world: World) -> bool:
    """Drifting out of every field, or circling with no way down."""
    jelly, progress, tuning = world.jelly, world.progress, world.tuning.orbit
    if not world.sky.planets and world.level.has_down:
        return False
    steering = bool(world.sky.growing)
    held = jelly.support or jelly.wet or (world.level.has_down and jelly.planet is None)
    progress.lost_ticks = 0 if held else progress.lost_ticks + (not steering)
    adrift = not held and jelly.gravity.length < tuning.least_pull and jelly.planet is None
    progress.drift_ticks = progress.drift_ticks + 1 if adrift else 0
    return progress.lost_ticks > tuning.circling_ticks or progress.drift_ticks > tuning.drift_ticks
