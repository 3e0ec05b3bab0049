"""The simulation with no window, in CPU time. The two sides of a ratio take turns."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from statistics import fmean, median

import numpy as np

from game.level.ground.shores import PER_TILE
from game.level.model import Level
from game.pilot.autopilot import Autopilot
from game.sim.build import build_world
from game.sim.command import IDLE, Command
from game.sim.softs.sleep import unsettle
from game.sim.step import step
from game.sim.tuning import SUBSTEP, SUBSTEPS
from game.sim.water.splashes import move_water
from game.sim.world import World
from tools.benchmarks import scenes, soft_scenes
from tools.benchmarks.baselines import SpriteJelly, SpriteSwarm
from tools.benchmarks.table import Row

_TURN = 30  # ticks; long enough to refill the caches, and short enough to share any noise


def timed(work: Callable[[], object], times: int = 1) -> float:
    """CPU seconds for each call."""
    started = time.thread_time()
    for _ in range(times):
        work()
    return (time.thread_time() - started) / times


class Piloted:
    """A level played by the autopilot, whose own thinking is left out of the time."""

    def __init__(self, level: Level) -> None:
        self.world = build_world(level)
        self._pilot = Autopilot(self.world)

    @property
    def is_over(self) -> bool:
        return self.world.progress.won or self._pilot.gave_up

    def turn(self) -> list[float]:
        commands = (self._pilot.command() for _ in range(_TURN))
        return [timed(lambda now=command: step(self.world, now)) for command in commands]


def tick() -> Iterator[Row]:
    """The mean tick of two whole meadow levels."""
    ours, theirs = [], []
    for number in range(2):
        level, baseline = Piloted(scenes.seeded("meadow", number)), SpriteJelly(speed=10.0)
        while not level.is_over:
            ours += level.turn()
            theirs.append(timed(baseline.tick, _TURN // 4))
    yield Row("Tick of a seeded meadow level", fmean(ours), "add_sprite jelly", fmean(theirs), 0.5)


def kin() -> Iterator[Row]:
    """The mean tick of half a minute's running to and fro and jumping."""
    turns = [Command(x=way, jump=jump) for way in (1, -1, -1, 1) for jump in (False, True, False)]
    for place, is_flooded in (("on land", False), ("in water", True)):
        worlds = [build_world(scenes.playpen(size, is_flooded)) for size in (1, 8, 8)]
        for command in (Command(split=True), *[IDLE] * _TURN):
            step(worlds[-1], command)
        times = [[timed(partial(step, w, command), _TURN) for w in worlds] for command in turns * 5]
        assert [len(world.jellies) for world in worlds] == [1, 1, 8]
        one, whole, pieces = np.mean(times, axis=0).tolist()
        yield Row(f"Tick at size 8, {place}", whole, "size 1", one, 1.5)
        yield Row(f"Tick with eight pieces, {place}", pieces, "one", one, 4)


def softs() -> Iterator[Row]:
    """The mean tick of running to and fro and jumping. The awake ones are never let sleep."""
    turns = [Command(x=way, jump=jump) for way in (1, -1, -1, 1) for jump in (False, True, False)]
    levels = soft_scenes.alone(), soft_scenes.twelve(), soft_scenes.five_hundred()
    worlds = [build_world(level) for level in levels]
    for world in worlds:
        timed(partial(step, world, IDLE), scenes.SETTLING_TICKS * 2)

    def turn(world: World, command: Command) -> float:
        for soft in world.softs if world is worlds[1] else ():
            unsettle(world, soft)
        return timed(partial(step, world, command), _TURN // 2)

    halves = (command for command in turns * 5 for _ in range(2))
    times = [[turn(world, command) for world in worlds] for command in halves]
    assert [len(world.softs.awake) for world in worlds] == [0, 12, 0]
    alone, awake, asleep = np.mean(times, axis=0).tolist()
    yield Row("Tick with 12 awake soft bodies of 30 beads", awake, "the jelly alone", alone, 5)
    yield Row("Tick with 500 asleep or far away", asleep, "the jelly alone", alone, 1.1)


def long_tick(world: str) -> Iterator[Row]:
    """The median tick of five seconds' play in each of ten levels of each length, once settled."""
    times: dict[int, list[float]] = {scenes.SHORT: [], scenes.LONG: []}
    for number in range(10):
        levels = {length: Piloted(scenes.stretch(world, length, number, 10)) for length in times}
        for level in levels.values():
            for _ in range(scenes.SETTLING_TICKS):
                step(level.world, IDLE)
        for _ in range(300 // _TURN):
            for length, level in levels.items():
                times[length] += [] if level.is_over else level.turn()
    short, long = map(median, times.values())
    yield Row(f"Tick at length {scenes.LONG}, {world}", long, f"length {scenes.SHORT}", short, 1.2)


def curved_tick() -> Iterator[Row]:
    """The mean tick over ten stretches of each length, with the ground that it builds."""
    times: dict[int, list[float]] = {scenes.SHORT: [], scenes.LONG: []}
    for number in range(10):
        levels = {length: Piloted(scenes.hills(length, number / 10)) for length in times}
        for _ in range(420 // _TURN):
            for length, level in levels.items():
                times[length] += level.turn()
    short, long = map(fmean, times.values())
    yield Row(f"Tick on {scenes.LONG} tiles of curved hills", long, str(scenes.SHORT), short, 1.2)


def generate(world: str) -> Iterator[Row]:
    """The median of nine seeds."""
    long, short = (
        median(timed(partial(scenes.seeded, world, number, length)) for number in range(9))
        for length in (scenes.LONG, scenes.SHORT)
    )
    yield Row(f"Making a seeded level, {world}", short, "a noticeable wait", 0.1, 1)
    yield Row(f"Making one of length {scenes.LONG}, {world}", long, "ten of 300", short * 10, 1.5)


def water() -> Iterator[Row]:
    wide, narrow = (build_world(scenes.pools(1, columns // PER_TILE)) for columns in (1000, 100))
    many, none = (build_world(scenes.pools(count, 25)) for count in (100, 0))

    def rippling(world: World) -> float:
        pool = world.water.pools[0]
        pool.columns.dent(50, 5, 0.1)
        world.water.note_stirred(pool)
        return timed(lambda: move_water(world), _TURN)

    def whole_tick(world: World) -> float:
        return timed(lambda: step(world, IDLE), _TURN)

    turns = [
        (rippling(wide), rippling(narrow), whole_tick(many), whole_tick(none)) for _ in range(40)
    ]
    medians = np.median(turns, axis=0).tolist()
    yield Row("Step of a 1,000-column pool", medians[0], "100 columns", medians[1], 2)
    yield Row("Tick with 100 calm pools", medians[2], "no pools", medians[3], 1.05)


def orbit() -> Iterator[Row]:
    world = build_world(scenes.swarm())
    sprites, turns = SpriteSwarm(world), []
    for _ in range(20):
        timed(lambda: step(world, IDLE), 2)  # refills the caches after the sprites' turn
        turns.append((timed(lambda: step(world, IDLE), 8), _bare_tick(world), timed(sprites.tick)))
    assert len(world.physics.live) > 1000, "some of the swarm was paused"
    ours, bare, looped = np.median(turns, axis=0).tolist()
    measure = "Tick of 1,000 bodies round 8 planets"
    yield Row(measure, ours, "add_sprite and a loop", looped, 1 / 25)
    yield Row(measure, ours, "bare space.step", bare, 4)


def _bare_tick(world: World) -> float:
    """Both substeps of the world's own space, with its contacts. The bodies are then put back."""
    physics = world.physics
    physics.space.step(SUBSTEP)
    seconds = timed(lambda: physics.space.step(SUBSTEP), 2 * SUBSTEPS) * SUBSTEPS
    for body in physics.space.bodies:
        x, y, body.angle, vx, vy, body.angular_velocity = physics.state[physics.row(body)].tolist()
        body.position, body.velocity = (x, y), (vx, vy)
    return seconds
