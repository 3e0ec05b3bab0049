"""Frames, loads and restarts in the real window, on the software renderer."""

import contextlib
import functools
import itertools
from collections.abc import Iterator
from statistics import fmean, median, quantiles

from game.level.catalogue import campaign, campaign_level
from game.level.model import Level
from game.sim.tuning import TICK
from tools.benchmarks import party, scenes
from tools.benchmarks.launching import bare_window
from tools.benchmarks.remote import Remote
from tools.benchmarks.table import Row
from tools.benchmarks.windows import Jellynaut, Tutorial

_TURN = 60  # frames
_LONGEST_RUN = 3 * 60 * 60  # frames; a run that has not ended by then is stuck


@functools.cache
def _survey(world: str) -> dict[str, tuple[Level, float, float]]:
    """The world's campaign and one seeded level, each with its frame and its restart."""
    levels = {name: level for name, level in campaign().items() if level.world == world}
    levels[f"seeded {world}"] = scenes.seeded(world)
    with Remote(Jellynaut) as game:
        return {name: (level, *game.survey(level)) for name, level in levels.items()}


def frame(world: str) -> Iterator[Row]:
    name, (level, _, _) = max(_survey(world).items(), key=lambda entry: entry[1][1])
    yield from whole_run(name, level)


def whole_run(name: str, level: Level, most: int = _LONGEST_RUN) -> Iterator[Row]:
    """In a fresh process, so that the first splash, death and sound are really the first."""
    ours, theirs = [], []
    with Remote(Tutorial) as tutorial, Remote(Jellynaut) as game:
        game.start(level)
        while len(ours) < most and (turn := game.frames(_TURN)):
            ours += turn
            theirs += tutorial.frames(_TURN // 6)[1:]
            if len(ours) == _TURN:
                game.die()
        memory, name = game.memory(), name if game.has_won() else f"{name} (not finished)"
    usual, slow = median(ours), quantiles(ours, n=100)[-1]
    yield Row(f"Median frame, {name}", usual, "arcade's tutorial", median(theirs), 1.5)
    yield Row(f"99th-percentile frame, {name}", slow, "its median", usual, 2)
    yield Row(f"99th-percentile frame, {name}", slow, "60 frames a second", TICK, 1)
    yield Row(f"Memory in play, {name}", memory, "bare arcade window", bare_window()[1], 1.5, "MB")


def restart(world: str) -> Iterator[Row]:
    """Of the level where it takes the most frames."""
    name, (_, usual, seconds) = max(_survey(world).items(), key=lambda e: e[1][2] / e[1][1])
    yield Row(f"Restart, {name}", seconds, "its median frame", usual, 6)


def long_frame(world: str) -> Iterator[Row]:
    """90 frames of play in each of four levels of each length. Memory is for the first load."""
    frames: tuple[list[float], ...] = [], []
    loads: tuple[list[tuple[float, int]], ...] = [], []
    with Remote(Jellynaut) as long_game, Remote(Jellynaut) as short_game:
        sides = list(enumerate(((long_game, scenes.LONG), (short_game, scenes.SHORT))))
        for number in range(4):
            for side, (game, length) in sides:
                level = functools.partial(scenes.stretch, world, length, number, 4)
                loads[side].append(game.load(level))
                game.skip(scenes.SETTLING_TICKS)
            for _ in range(3):
                for side, (game, _) in sides:
                    frames[side].extend(game.frames(_TURN // 2))
    where, beside = f"at length {scenes.LONG}, {world}", f"length {scenes.SHORT}"
    yield Row(f"Frame {where}", median(frames[0]), beside, median(frames[1]), 1.2)
    long, short = (median(seconds for seconds, _ in side) for side in loads)
    yield Row(f"Load time {where}", long, beside, short, 10)
    long, short = (side[0][1] for side in loads)
    yield Row(f"Added memory {where}", long, beside, short, 10, "MB")


def curved_frame() -> Iterator[Row]:
    """The mean frame over four stretches of each length, with the land that it builds."""
    frames: dict[int, list[float]] = {scenes.SHORT: [], scenes.LONG: []}
    with Remote(Jellynaut) as short_game, Remote(Jellynaut) as long_game:
        games = {scenes.SHORT: short_game, scenes.LONG: long_game}
        for number in range(4):
            for length, game in games.items():
                game.load(functools.partial(scenes.hills, length, number / 4))
                game.skip(_TURN)
            for _ in range(12):
                for length, game in games.items():
                    frames[length] += game.frames(_TURN // 2)
    short, long = map(fmean, frames.values())
    yield Row(f"Frame on {scenes.LONG} tiles of curved hills", long, str(scenes.SHORT), short, 1.2)


def signs() -> Iterator[Row]:
    full: list[float] = []
    empty: list[float] = []
    with Remote(Jellynaut) as full_game, Remote(Jellynaut) as empty_game:
        full_game.stand_in(scenes.signs(100))
        empty_game.stand_in(scenes.signs(0))
        for _ in range(20):
            full += full_game.frames(_TURN // 4)
            empty += empty_game.frames(_TURN // 4)
    assert len(full) == len(empty) == 5 * _TURN, "play was cut short"
    yield Row("Frame with 100 long signs in view", median(full), "no signs", median(empty), 2)


def flood_frame() -> Iterator[Row]:
    """The first two and a half seconds, four times over, beside that level once it is still."""
    flooding: list[float] = []
    resting: list[float] = []
    with Remote(Jellynaut) as flood, Remote(Jellynaut) as calm:
        calm.watch(scenes.dam_break())
        calm.skip(60 * _TURN)
        for _ in range(4):
            flood.watch(scenes.dam_break())
            for _ in range(10):
                flooding += flood.frames(_TURN // 4)
                resting += calm.frames(_TURN // 4)
        assert calm.tick() > 60 * _TURN > flood.tick() > 2 * _TURN, "the water did not run"
    yield Row("Frame of a dam break and a fall", median(flooding), "at rest", median(resting), 1.3)


def party_frame() -> Iterator[Row]:
    """The median frame at each of four places, averaged. Far apart, the view is at its widest."""
    with contextlib.ExitStack() as stack:
        games = [stack.enter_context(Remote(Jellynaut)) for _ in ("one", *party.SIDES)]
        for name, places in party.PLACES.items():
            medians, shares = [], []
            for cast in party.casts(places):
                for game, (count, at) in zip(games, cast, strict=True):
                    game.pace(name, count, at)
                games[-1].pull_right_back()
                turns = [[game.frames(party.LAP // 6) for game in games] for _ in range(5)][1:]
                sides = zip(*turns, strict=True)
                medians.append([median(itertools.chain(*side)) for side in sides])
                shares += [game.share_in_play() for game in games[1:]]
            party.check_in_play(name, shares)
            one, *fours = map(fmean, zip(*medians, strict=True))
            for side, four in zip(party.SIDES, fours, strict=True):
                yield Row(f"Frame of four {side}, {name}", four, "one", one, 1.3)


def world_map() -> Iterator[Row]:
    """As a player who comes back finds it: every level is finished, and none is loaded."""
    with Remote(Jellynaut) as game:
        opening = game.open_map()
        rolling, resting = game.cross_map(150)
    with Remote(Jellynaut) as game:
        start, _ = game.load(functools.partial(campaign_level, "jungle-2"))
    yield Row("First opening of the world map", opening, "starting jungle-2", start, 1)
    for name, frames in ("rolling", rolling), ("at rest", resting):
        yield Row(f"Slowest frame on the map, {name}", max(frames), "median", median(frames), 2)


def paused() -> Iterator[Row]:
    with Remote(Jellynaut) as game:
        game.load(functools.partial(scenes.seeded, "lagoon"))
        game.frames(_TURN)
        yield Row("CPU time in a paused second", game.paused_cpu(), "that second", 1.0, 0.02)
