"""Gems, stars, checkpoints, retries and the goal."""

import bisect
import operator
from typing import TypeVar

from pymunk import Vec2d

from game.level.grid import Point, Spot
from game.sim.command import Command
from game.sim.events import EventKind
from game.sim.planets.planet import Planet
from game.sim.rules.hazards import is_doomed
from game.sim.rules.spawning import kill, respawn_point, spawn
from game.sim.world import World

Place = TypeVar("Place", Spot, Point)
_X = operator.itemgetter(0)


def apply_rules(world: World) -> None:
    progress = world.progress
    _collect_gems(world)
    _collect_stars(world)
    _pass_checkpoints(world)
    at_goal = (world.jelly.centre - progress.goal).length < world.tuning.rules.goal_reach
    if at_goal and not progress.shut_targets:
        progress.finish_tick = world.tick
        world.emit(EventKind.WIN, progress.goal)
    elif is_doomed(world):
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


def _collect_gems(world: World) -> None:
    jelly, progress, reach = world.jelly, world.progress, world.tuning.rules.gem_reach
    for place in _beside(progress.gems, jelly.centre.x, 2.0):
        if abs(place[1] - jelly.centre.y) < 2 and place not in progress.taken:
            gem = Vec2d(*place)
            if jelly.body.gap_to(gem) < reach or (gem - jelly.centre).length < reach:
                progress.taken.add(place)
                world.emit(EventKind.GEM, gem)


def _collect_stars(world: World) -> None:
    jelly, progress = world.jelly, world.progress
    for index, (x, y) in enumerate(progress.stars):
        is_near = abs(x - jelly.centre.x) < 3 and index not in progress.stars_taken
        if is_near and jelly.body.gap_to(Vec2d(x, y)) < world.tuning.rules.star_reach:
            progress.stars_taken.add(index)
            world.emit(EventKind.STAR, Vec2d(x, y))


def _pass_checkpoints(world: World) -> None:
    progress, rules, jelly = world.progress, world.tuning.rules, world.jelly
    passing: list[Spot | Planet] = [
        (x, y)
        for x, y in _beside(progress.checkpoints, jelly.centre.x - 0.5, rules.checkpoint_reach)
        if 0 <= jelly.centre.y - y < rules.checkpoint_height
        and not any(world.level.grid.is_solid(x, row) for row in range(y, int(jelly.centre.y) + 1))
    ]
    if jelly.planet and jelly.planet.flag_angle is not None and (jelly.support or jelly.wet):
        passing.append(jelly.planet)
    if passing and progress.checkpoint not in passing:
        progress.checkpoint = passing[0]
        world.emit(EventKind.CHECKPOINT, respawn_point(world))


def _beside(places: list[Place], x: float, reach: float) -> list[Place]:
    return places[
        bisect.bisect(places, x - reach, key=_X) : bisect.bisect(places, x + reach, key=_X)
    ]
