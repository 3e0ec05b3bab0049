"""Seeded abuse of the jelly. `tools.stress` runs many trials, and the tests run a few."""

import math
from dataclasses import dataclass

import numpy as np

from game.level.seeds import Dice
from game.sim.command import Command
from game.sim.step import step
from game.sim.tuning import TODAY
from tests.scenes import RIGHT, area_of, hold, is_crossed, plain, throw, world_from

ROOM = r"""
    ##############################
    #..............#.............#
    #..............#.............#
    #....##........#.....###.....#
    #....##..............#.......#
    #....................#....#..#
    #..........###...............#
    #.........../#.........../\..#
    #####.####.........#.#########
    #..........S.......#.........#
    #.......................####.#
    ###..##........./#\..........#
    ##############################
"""
OPEN_SPOTS = [(3, 7), (9, 9.5), (12, 10), (17.5, 8), (18, 10), (13.5, 3), (24, 7.5), (8, 6.5)]
CORNERS = [(5, 8), (7, 8), (7, 10), (11, 7), (14, 7), (15, 9), (21, 7), (21, 10), (19, 5)]
CORNERS += [(5, 5), (6, 5), (10, 5), (20, 5), (21, 5), (26, 6), (26, 7), (1, 5), (17, 2)]
TIGHT_SPOTS = [(5.5, 6.2), (20.5, 6.2), (22, 2), (2.5, 3)]
LONGEST_FAULT = 5  # ticks for which the outline may be crossed, or a bead in the ground


@dataclass
class Damage:
    crossed_ticks: int = 0  # the longest run of them
    buried_ticks: int = 0  # the longest run with a bead deep in the ground
    escaped: bool = False
    not_a_number: bool = False
    area_error: float = 0.0  # once it has been let go in the open

    @property
    def failed(self):
        tangled = self.crossed_ticks > LONGEST_FAULT or self.area_error > 0.05
        return tangled or self.buried_ticks > LONGEST_FAULT or self.escaped or self.not_a_number


def mashing(dice, ticks, melt_share=0.3):
    commands = []
    while len(commands) < ticks:
        held = Command(
            x=dice.pick((-1, -1, 0, 1, 1)),
            y=dice.pick((-1, 0, 0, 1)),
            jump=dice.chance(0.4),
            stick=dice.chance(0.3),
            melt=dice.chance(melt_share),
        )
        commands += [held] * dice.roll(1, dice.pick((4, 30)))
    return commands


def trial(seed, tuning=TODAY):
    """A throw at a corner, a squeeze or button mashing, by turns."""
    dice = Dice("stress", seed)
    world = world_from(ROOM, tuning=tuning)
    resting_area = area_of(world)
    if seed % 3 == 0:
        start, corner = dice.pick(OPEN_SPOTS), dice.pick(CORNERS)
        aim = np.subtract(corner, start) + dice.between(-0.4, 0.4)
        throw(world, start, aim / math.hypot(*aim) * dice.pick((50, dice.between(15, 50))))
        commands = [Command(melt=dice.chance(0.3))] * 40 + mashing(dice, 60)
    elif seed % 3 == 1:
        throw(world, dice.pick(TIGHT_SPOTS))
        commands = [Command(x=dice.pick((0, 1)), melt=True)] * 40 + mashing(dice, 260, 0.6)
    else:
        throw(world, dice.pick(OPEN_SPOTS))
        commands = mashing(dice, 400)
    damage = endure(world, commands)

    # Carried to the open as it is, so that any tangle comes along.
    shift = (13.0 - world.leader.centre.x, 2.6 - world.leader.centre.y)
    for part in world.leader.body.parts:
        part.body.position += shift
        part.body.velocity = (0, 0)
    world.physics.read()
    world.soft_bodies.measure()
    hold(world, Command(), 100)
    damage.area_error = abs(area_of(world) / resting_area - 1)
    return damage


def long_run(seconds, tuning=TODAY):
    world = plain(width=seconds * 10 + 60, tuning=tuning)
    resting_area = area_of(world)
    damage = endure(world, [RIGHT] * (seconds * 60) + [Command()] * 100)
    damage.area_error = abs(area_of(world) / resting_area - 1)
    damage.escaped |= world.leader.centre.x < seconds * 9.9
    return damage


def endure(world, commands):
    damage, crossed, buried = Damage(), 0, 0
    grid = world.level.grid
    for command in commands:
        step(world, command)
        ring = world.leader.body.ring
        if not np.isfinite(ring).all():
            damage.not_a_number = True
            break
        crossed = crossed + 1 if is_crossed(world) else 0
        inside = world.leader.alive and any(grid.is_inside_ground(x, y) for x, y in ring.tolist())
        buried = buried + 1 if inside else 0
        damage.crossed_ticks = max(damage.crossed_ticks, crossed)
        damage.buried_ticks = max(damage.buried_ticks, buried)
        x, y = world.leader.centre
        damage.escaped |= not (0 < x < grid.width and 0 < y < 13)
    return damage
