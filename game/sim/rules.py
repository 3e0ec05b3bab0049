"""Gems, checkpoints, hazards and the goal."""

import bisect
import math
from collections.abc import Iterator

from pymunk import Vec2d

from game.level.grid import Cell, Spot
from game.sim.command import Command
from game.sim.events import EventKind
from game.sim.spawning import kill, spawn, standing_in
from game.sim.world import World

_PIT_DEPTH = 1.5  # tiles under the map, by which the jelly is out of sight
# Spikes hurt only near a point low in their cell, so a graze that looks like a miss is one.
_SPIKE_HEART = 0.28  # from the cell's centre toward the spikes' root
_SPIKE_REACH = 0.3


def apply_rules(world: World) -> None:
    _collect_gems(world)
    _pass_checkpoints(world)
    if (world.jelly.centre - world.progress.goal).length < world.tuning.rules.goal_reach:
        world.progress.finish_tick = world.tick
        world.emit(EventKind.WIN, world.progress.goal)
    elif world.jelly.centre.y < -_PIT_DEPTH or _is_spiked(world):
        kill(world)


def retry_and_respawn(world: World, command: Command) -> None:
    progress = world.progress
    progress.retry_held = progress.retry_held + 1 if command.retry else 0
    if progress.retry_held == world.tuning.rules.restart_ticks:
        world.emit(EventKind.RESTART, world.jelly.centre)
    if not world.alive:
        progress.respawn_wait -= 1
        if world.alive:
            spawn(world)
            world.emit(EventKind.RESPAWN, world.jelly.centre)
    elif progress.retry_held == 1:
        kill(world)


def _cells_near(world: World, cell: Cell) -> Iterator[Spot]:
    left, bottom = math.floor(world.jelly.centre.x) - 2, math.floor(world.jelly.centre.y) - 2
    rows = world.level.grid.rows
    for y in range(max(0, bottom), min(len(rows), bottom + 5)):
        x = max(0, left) - 1
        while (x := rows[y].find(cell, x + 1, left + 5)) >= 0:
            yield x, y


def _collect_gems(world: World) -> None:
    jelly, reach = world.jelly, world.tuning.rules.gem_reach
    for spot in _cells_near(world, Cell.GEM):
        gem = Vec2d(0.5, 0.5) + spot
        if spot in world.progress.gems and (
            jelly.body.gap_to(gem) < reach or (gem - jelly.centre).length < reach
        ):
            world.progress.gems.remove(spot)
            world.emit(EventKind.GEM, gem)


def _pass_checkpoints(world: World) -> None:
    progress, rules, centre = world.progress, world.tuning.rules, world.jelly.centre
    first = bisect.bisect_left(progress.checkpoints, (centre.x - 0.5 - rules.checkpoint_reach,))
    last = bisect.bisect_left(progress.checkpoints, (centre.x - 0.5 + rules.checkpoint_reach,))
    passing = [
        (x, y)
        for x, y in progress.checkpoints[first:last]
        if 0 <= centre.y - y < rules.checkpoint_height
        and not any(world.level.grid.is_solid(x, row) for row in range(y, int(centre.y) + 1))
    ]
    if passing and progress.checkpoint not in passing:
        progress.checkpoint = passing[0]
        progress.respawn = standing_in(passing[0])
        world.emit(EventKind.CHECKPOINT, progress.respawn)


def _is_spiked(world: World) -> bool:
    grid = world.level.grid
    for x, y in _cells_near(world, Cell.SPIKES):
        heart = Vec2d(x + 0.5, y + 0.5) + Vec2d(*grid.root_of(x, y)) * _SPIKE_HEART
        if world.jelly.body.gap_to(heart) < _SPIKE_REACH:
            return True
    return False
