"""Where in its route a pilot goes on from, after a return to a flag."""

import itertools
from collections import Counter
from typing import NamedTuple

import shapely

from game.level.things import Hint
from game.pilot.legs.kin import split
from game.pilot.steering import Commands
from game.sim.command import IDLE
from game.sim.jelly.state import Jelly
from game.sim.planets.flags import Flag
from game.sim.rules.forming import respawn_point
from game.sim.world import World

# Legs on from the one in which a flag was taken, at each return. That one may have been all but
# over, or may need the run-up of the one before.
SHIFTS = 0, 1, 0, -1, 2, -2
_PAUSE = 11  # ticks longer at each return, so that moving things are met elsewhere
_BY_FLAG = 4.0  # tiles; a leg that comes this near goes past it


class _Mark(NamedTuple):
    leg: int
    is_in_pieces: bool


class Bookmarks:
    """One for each flag, from when it was first taken, since that is how the level is put back."""

    def __init__(self, world: World, jelly: Jelly, route: list[Hint]) -> None:
        self._world, self._jelly, self._route = world, jelly, route
        self._marks = {world.progress.checkpoint: _Mark(0, False)}
        self._returns: Counter[Flag | None] = Counter()
        self._deaths = world.progress.deaths

    def note(self, leg: int) -> None:
        """It is told the pilot's leg, each tick."""
        world, jelly, flag = self._world, self._jelly, self._world.progress.checkpoint
        if flag not in self._marks:
            is_elsewhere = world.level.players > 1 and flag not in jelly.flags_at_hand
            is_in_pieces = jelly.size == 1 and len(world.pieces_of(jelly.player)) > 1
            self._marks[flag] = _Mark(self._leg_by_flag(leg) if is_elsewhere else leg, is_in_pieces)
        self._returns[flag] += world.progress.deaths - self._deaths
        self._deaths = world.progress.deaths

    @property
    def leg(self) -> int:
        """Partners never shift, or one might slip past a meeting."""
        shift = SHIFTS[self._failures % len(SHIFTS)] if self._world.level.players == 1 else 0
        return max(0, min(len(self._route) - 1, self._mark.leg + shift))

    def get_ready(self) -> Commands:
        yield from [IDLE] * (_PAUSE * self._failures)
        if self._mark.is_in_pieces:
            yield from split(self._world, self._jelly, self._route[self.leg])

    @property
    def _mark(self) -> _Mark:
        return self._marks[self._world.progress.checkpoint]

    @property
    def _failures(self) -> int:
        """To go on from this flag, after a return to it."""
        return max(0, self._returns[self._world.progress.checkpoint] - 1)

    def _leg_by_flag(self, first: int) -> int:
        """A partner has taken the flag, while this pilot may be some legs short of it."""
        flag = shapely.Point(respawn_point(self._world, self._jelly))
        ends = {leg: (hint.x, hint.y) for leg, hint in enumerate(self._route) if hint.do != "meet"}
        lines = itertools.pairwise([self._world.progress.start, *ends.values()])
        gaps = {
            leg: max(_BY_FLAG, flag.distance(shapely.LineString(line)))
            for leg, line in zip(ends, lines, strict=True)
            if leg >= first
        }
        return min(gaps, key=gaps.__getitem__, default=first)
