"""Gems, stars, checkpoints and the goal."""

import numpy as np
from pymunk import Vec2d

from game.level.grid import Spot, abreast
from game.level.ground.seats import foot_of
from game.level.ground.terrain import Terrain
from game.sim.events import EventKind
from game.sim.jelly.senses import clearance
from game.sim.jelly.state import Jelly, Role
from game.sim.kin.roll_call import note_who_is_here
from game.sim.machines.gates import is_gate_between
from game.sim.party.launch import arrive
from game.sim.planets.flags import Flag, SurfaceFlag
from game.sim.planets.planet import PlanetInPlay
from game.sim.rules.forming import respawn_point, standing_in
from game.sim.rules.hazards import meet_hazards
from game.sim.rules.keeping import keep
from game.sim.world import World

_FLAG_MIDDLE = 0.5  # tiles over its foot


def apply_rules(world: World, jelly: Jelly) -> None:
    """Any of a player's jellies takes prizes. Only its leader raises flags, and boards."""
    if jelly.role is not Role.LOST:
        _collect_gems(world, jelly)
        _collect_stars(world, jelly)
    if jelly.role is Role.LEADING:
        _pass_checkpoints(world, jelly)
    if jelly.role is Role.LEADING and _is_at_goal(world, jelly):
        arrive(world, jelly)
    else:
        meet_hazards(world, jelly)


def _is_at_goal(world: World, jelly: Jelly) -> bool:
    offset, reach = world.progress.goal - jelly.centre, world.tuning.rules.goal_reach
    distance = offset.length
    if distance >= reach * jelly.scale or not world.is_goal_open:
        return False
    if distance < reach:
        return not is_gate_between(world, jelly.centre, world.progress.goal)
    way = distance - reach / 2  # a big one could reach through a wall
    return clearance(world, jelly, jelly.centre, offset / distance, way) == way


def _collect_gems(world: World, jelly: Jelly) -> None:
    progress, reach = world.progress, world.tuning.rules.gem_reach
    near = world.tuning.rules.gem_range * jelly.scale
    for place in abreast(progress.gems, jelly.centre.x, near):
        if abs(place[1] - jelly.centre.y) < near and place not in progress.gems_taken:
            gem = Vec2d(*place)
            if jelly.body.gap_to(gem) < reach or (gem - jelly.centre).length < reach:
                progress.gems_taken.add(place)
                world.emit(EventKind.GEM, jelly, gem)


def _collect_stars(world: World, jelly: Jelly) -> None:
    progress, near = world.progress, world.tuning.rules.star_range * jelly.scale
    for index, (x, y) in enumerate(progress.stars):
        is_near = abs(x - jelly.centre.x) < near and index not in progress.stars_taken
        if is_near and jelly.body.gap_to(Vec2d(x, y)) < world.tuning.rules.star_reach:
            progress.stars_taken.add(index)
            world.emit(EventKind.STAR, jelly, Vec2d(x, y))


def _is_over(terrain: Terrain, flag: Spot, y: float, most: float) -> bool:
    """Whether a height is no more than this far above a flag, with no ground between."""
    x, foot = foot_of(terrain, flag)
    if not 0 <= y - foot < most:
        return False
    if not terrain.shapes:
        return not any(terrain.grid.is_solid(flag[0], row) for row in range(flag[1], int(y) + 1))
    heights = np.arange(foot + 0.25, y, 0.25)
    return not terrain.are_inside(np.full_like(heights, x), heights).any()


def _is_passing(world: World, jelly: Jelly, flag: SurfaceFlag, reach: float, most: float) -> bool:
    """The same in the flag's own axes, and only while its planet is down."""
    offset = jelly.centre - flag.foot
    if jelly.support and jelly.support.soft and offset.length < most:  # its dent may be deep
        return abs(offset.cross(flag.up)) <= reach and jelly.up.dot(flag.up) > 0
    if abs(offset.cross(flag.up)) > reach or not 0 <= offset.dot(flag.up) < most:
        return False
    way = flag.up * reach / 2 - offset
    is_clear = clearance(world, jelly, jelly.centre, way.normalized(), way.length) == way.length
    return is_clear and jelly.up.dot(flag.up) > 0


def _pass_checkpoints(world: World, jelly: Jelly) -> None:
    progress, rules = world.progress, world.tuning.rules
    reach, height = rules.checkpoint_reach * jelly.scale, rules.checkpoint_height + jelly.scale - 1
    passing: list[Flag] = [
        (x, y)
        for x, y in abreast(progress.checkpoints, jelly.centre.x - 0.5, reach)
        if _is_over(world.level.terrain, (x, y), jelly.centre.y, height)
        and not is_gate_between(world, jelly.centre, standing_in(world.level, (x, y), _FLAG_MIDDLE))
    ]
    planet, has_landed = jelly.planet, jelly.support or jelly.wet
    if isinstance(planet, PlanetInPlay) and planet.flag_angle is not None and has_landed:
        passing.append(planet)
    near = abreast(world.sky.flags, jelly.centre.x, height + reach, SurfaceFlag.x_of)
    passing += [flag for flag in near if _is_passing(world, jelly, flag, reach, height)]
    # Only on arriving, or two jellies that stood at two flags would take turns for ever.
    has_arrived, jelly.flags_at_hand = passing != jelly.flags_at_hand, passing
    if not (passing and has_arrived):
        return
    if jelly is not world.front and progress.raised_flags.issuperset(passing):
        return  # a straggler must not undo what a friend has gained
    for player in world.players:
        note_who_is_here(world, player, is_again=progress.checkpoint in passing)
    if progress.checkpoint not in passing:
        progress.checkpoint = passing[0]
        progress.reached_at_flag = progress.course.distance_to(jelly.centre, progress.reached)
        progress.raised_flags.update(passing)
        keep(world)
        world.emit(EventKind.CHECKPOINT, jelly, respawn_point(world, jelly))
