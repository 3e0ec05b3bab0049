"""Looks for dead ends. The autopilot is interrupted again and again: the jelly is put somewhere
near, and fools about. Then it presses Retry, and must still get on, and in the end win.

`tools.find_traps` makes many such runs, and a test a few.
"""

import math
from collections import Counter
from dataclasses import dataclass, replace

from pymunk import Vec2d

from game.level.seeds import Dice
from game.pilot.autopilot import Autopilot
from game.pilot.bookmarks import SHIFTS
from game.sim.command import IDLE, Command
from game.sim.jelly.senses import clearance
from game.sim.rules.spawning import spawn
from game.sim.run import Run
from game.sim.tuning import TICK_RATE

_LAPSES_AT_A_FLAG = 2
_CALM, _FOOLING = (0.5, 16.0), (2.0, 8.0)  # seconds
_HOP, _HIGHEST_HOP = 12.0, 4.0  # tiles; no higher than a jump, or it would skip a puzzle
_BERTH = 1.2  # tiles short of a wall, at size 1
_TRIES = 6  # from one flag. A route is not written to be joined there, so some are bound to fail
_BURSTING = 40  # ticks
_FORMING = 2 * TICK_RATE  # ticks, by when a Retry must have worked


@dataclass
class Search:
    lapses: int = 0
    trap: str = ""


def search(level, seed):
    """Odd seeds follow the route for stars."""
    return _Searcher(level, seed).play()


class _Searcher:
    def __init__(self, level, seed):
        self._run, self._dice = Run(level), Dice("traps", level.name, seed)
        self._world, self._for_stars = self._run.world, bool(seed % 2)
        self._pilot = Autopilot(self._world, self._for_stars)
        self._legs = {None: 0}  # the pilot's, as it took each flag
        self._taken_in_pieces = set()  # flags; a Retry makes the jelly whole
        self._lapses, self._failures = Counter(), Counter()  # by flag

    def play(self):
        trap = ""
        while not (trap or self._run.won):
            flag = self._world.progress.checkpoint
            may_lapse = self._lapses[flag] < _LAPSES_AT_A_FLAG
            if self._follow_route(self._dice.between(*_CALM) if may_lapse else math.inf):
                self._lapses[self._world.progress.checkpoint] += 1
                self._fool_about()
            elif not self._run.won:
                self._failures[self._world.progress.checkpoint] += 1
            trap = "" if self._run.won else self._retry()
        return Search(self._lapses.total(), trap)

    def _follow_route(self, seconds):
        """Whether it was still on its way when the time was up."""
        world, pilot = self._world, self._pilot
        end, deaths = world.tick + seconds * TICK_RATE, world.progress.deaths
        may_skip = True  # a leg may aim for a block that has been broken since
        while not (self._run.won or world.progress.deaths > deaths):
            if pilot.gave_up and not may_skip:
                return False
            if pilot.gave_up:
                pilot.gave_up = may_skip = False
                pilot.take_up(pilot.leg + 1)
            if world.tick > end:
                return True
            self._run.step(pilot.command())
            if world.progress.checkpoint not in self._legs:
                self._legs[world.progress.checkpoint] = pilot.leg
                if world.leader.size == 1 < len(world.pieces_of(world.leader.player)):
                    self._taken_in_pieces.add(world.progress.checkpoint)
                end = min(end, world.tick + self._dice.between(*_CALM) * TICK_RATE)
        return False

    def _fool_about(self):
        dice, world = self._dice, self._world
        if world.leader.alive and not world.leader.hold and dice.chance(0.6):
            spawn(world, world.leader, self._place_in_sight())
        end = world.tick + dice.between(*_FOOLING) * TICK_RATE
        while world.tick < end and not self._run.won:
            held = Command(
                x=dice.pick((-1, -1, 0, 1, 1)),
                y=dice.pick((-1, 0, 0, 1)),
                **{button: dice.chance(0.25) for button in ("stick", "melt", "grow", "shrink")},
            )
            tapped = replace(held, jump=dice.chance(0.6), split=dice.chance(0.25))
            for command, most in ((tapped, 24), (held, 60)):
                for _ in range(dice.roll(2, most)):
                    self._run.step(command)

    def _place_in_sight(self):
        jelly, way = self._world.leader, Vec2d(1, 0).rotated(self._dice.between(0, math.tau))
        reach = min(_HOP, _HIGHEST_HOP / max(0.01, way.dot(jelly.up)))
        room = clearance(self._world, jelly, jelly.centre, way, reach)
        return jelly.centre + way * max(0.0, room - _BERTH * jelly.scale)

    def _retry(self):
        """Returns what is wrong, if anything."""
        world, where = self._world, self._world.leader.centre
        if not world.leader.is_gone:
            self._run.step(Command(retry=True))
        deaths = world.progress.deaths
        for _ in range(self._dice.roll(_FORMING, 2 * _FORMING)):  # and moving things vary
            self._run.step(IDLE)
        flag, (x, y) = world.progress.checkpoint, world.leader.centre
        at = f"the flag at {x:.0f}, {y:.0f}, with size {world.leader.size}"
        if world.leader.is_gone or world.progress.deaths > deaths:
            return f"no safe return to {at}"
        if self._failures[flag] >= _TRIES:
            return f"no way on from {at}; the last try ended at {where.x:.0f}, {where.y:.0f}"
        for tick in range(_BURSTING if flag in self._taken_in_pieces else 0):
            self._run.step(Command(split=tick < 3))
        self._pilot = Autopilot(world, self._for_stars)
        self._pilot.take_up(self._leg_to_join(flag))
        return ""

    def _leg_to_join(self, flag):
        """That in which the flag was taken; or, if that fails, those before and after it."""
        route, here = self._pilot.route, self._world.leader.centre
        nearest = min(range(len(route)), key=lambda n: (here - (route[n].x, route[n].y)).length)
        shift = SHIFTS[self._failures[flag]]
        return max(0, min(len(route) - 1, self._legs.setdefault(flag, nearest) + shift))
