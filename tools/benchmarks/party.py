"""Four players beside one. All are in play: close together, or nearly as far apart as may be."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from statistics import fmean

from pymunk import Vec2d

from game.level.catalogue import campaign_level
from game.level.grid import Point
from game.level.model import Level
from game.sim import command
from game.sim.build import build_world
from game.sim.jelly.state import Jelly
from game.sim.party.berths import line_up
from game.sim.party.front import choose_front
from game.sim.rules.spawning import spawn
from game.sim.step import step
from game.sim.world import World
from tools.benchmarks import scenes
from tools.benchmarks.table import Row
from tools.benchmarks.ticks import timed

LAP = 48  # ticks to and fro
_STRIDE = 0.6  # tiles each way from its place, past which a player turns round
SIDES = "close together", "far apart"
# In a level of each world, four places where a player can pace in safety.
PLACES: dict[str, list[Point]] = {
    "meadow-3": [(86, 45), (76, 42), (63, 40), (50, 47)],
    "jungle-2": [(42, 21), (31, 19), (11, 33), (6, 33)],
    "lagoon-2": [(91, 24), (76, 24), (62, 25), (53, 27)],
    "grotto-5": [(86, 138), (74, 128), (61, 138), (50, 130)],
    "orbit-3": [(70, 5.4), (51, 17.4), (51, -4.5), (33, 2.9)],
}
_BARE_FLOOR: list[Point] = [(49, 8), (36, 8), (24, 8), (11, 8)]


class Pacers:
    """A driver. Everyone runs to and fro and jumps, each in their own time."""

    def __init__(self, world: World, places: Sequence[Point]) -> None:
        """Those for whom there is no place stand beside the others."""
        self._world, self._in_play = world, []
        for leader, place in zip(world.leaders, places, strict=False):
            spawn(world, leader, Vec2d(*place))
        for leader in world.leaders[len(places) :]:
            leader.respawn_wait = 1  # or the next would line up beside it, where it was
        choose_front(world)
        for leader in world.leaders[len(places) :]:
            line_up(world, leader)
        self._homes = {leader: leader.centre for leader in world.leaders}

    def commands(self) -> command.Row:
        self._in_play += [leader.alive for leader in self._homes]
        return tuple(map(self._command_for, self._homes))

    @property
    def in_play(self) -> float:
        """The share of their time so far."""
        return fmean(self._in_play)

    def _command_for(self, leader: Jelly) -> command.Command:
        tick = (self._world.tick + 5 * leader.player.number) % LAP
        past_home = (leader.centre - self._homes[leader]).dot(leader.right)
        way = math.copysign(1, (_STRIDE if tick < LAP / 2 else -_STRIDE) - past_home)
        return command.Command(x=way, jump=tick < 6, shield=True)


def casts(places: list[Point]) -> Iterator[list[tuple[int, list[Point]]]]:
    """How many play and where: one, and then each of `SIDES`. The one tries every place."""
    for place in places:
        yield [(1, [place]), (len(places), [place]), (len(places), places)]


def check_in_play(name: str, shares: list[float]) -> None:
    """A bubble costs less than a player, and would flatter the figure."""
    assert fmean(shares) > 0.95, f"they were in play for only {fmean(shares):.0%} of {name}"


def party_tick() -> Iterator[Row]:
    yield from _ticks_in("bare floor", scenes.playpen(1, False), _BARE_FLOOR)
    for name, places in PLACES.items():
        yield from _ticks_in(name, campaign_level(name), places)


def _ticks_in(name: str, level: Level, places: list[Point]) -> Iterator[Row]:
    """The mean tick, after a lap in which things settle."""
    times, shares = [], []
    for cast in casts(places):
        worlds = [build_world(level, players=count) for count, _ in cast]
        drivers = [Pacers(world, at) for world, (_, at) in zip(worlds, cast, strict=True)]
        times += [list(map(_half_lap, worlds, drivers)) for _ in range(8)][2:]
        shares += [driver.in_play for driver in drivers[1:]]
    check_in_play(name, shares)
    one, *fours = map(fmean, zip(*times, strict=True))
    for side, four in zip(SIDES, fours, strict=True):
        yield Row(f"Tick of four {side}, {name}", four, "one", one, 3)


def _half_lap(world: World, driver: Pacers) -> float:
    return fmean(timed(partial(step, world, *driver.commands())) for _ in range(LAP // 2))
