"""The levels that are measured."""

import dataclasses
import math
import random

from game.level.generator.generate import generate
from game.level.generator.hills import rolling_hills
from game.level.grid import Cell, Grid
from game.level.limits import MAX_TEXT
from game.level.model import Level, Recipe
from game.level.seeds import Dice
from game.level.things import Belt, Checkpoint, Planet, Sign
from game.sim.rules.forming import standing_in
from game.sim.tuning import TODAY

SHORT, LONG = 300, 3000  # tiles
SETTLING_TICKS = 180  # every rock in a level, however far off, is simulated until it comes to rest
_ADVICE = "roll over the hill and {jump} then hold {stick} to climb past every wall"


def seeded(world: str, number: int = 0, length: int = SHORT) -> Level:
    return generate(Recipe(f"bench {number}", world, length=length))


def stretch(world: str, length: int, number: int, count: int) -> Level:
    """One of `count` seeded levels, each begun at a checkpoint further along than the last.

    Levels open gently, so the first minute alone would flatter a long one.
    """
    level, height = seeded(world, number, length), TODAY.rules.standing_height
    flags = [tuple(standing_in(level, spot, height)) for spot in level.grid.find(Cell.CHECKPOINT)]
    flags += [(flag.x, flag.y) for flag in level.all(Checkpoint)]
    start = sorted(flags)[len(flags) * number // count]
    reached = min(level.route, key=lambda hint: math.dist((hint.x, hint.y), start))
    rest = level.route[level.route.index(reached) + 1 :]
    return dataclasses.replace(level, start=start, route=rest)


def hills(length: int, share: float) -> Level:
    """Curved hills, begun that far along. Every 300 tiles are alike, so that any two compare."""
    dice = Dice("bench hills")
    heights = [dice.between(9, 14) for _ in range(SHORT // 10)] * (length // SHORT)
    shapes = tuple(rolling_hills([*heights, heights[0]], spacing=10))
    x = length * share // SHORT * SHORT + SHORT * share * 0.7 + 5
    grid = Grid(("." * length,))
    return Level("Hills", "meadow", grid, start=(x, 16), goal=(length - 2, 30), shapes=shapes)


def pools(count: int, width: int) -> Level:
    """Pools in a row, with the jelly standing on the bank before them."""
    water = "#" * 10 + ("~" * width + "#") * count
    rows = "#" * len(water), water, water, "..S".ljust(len(water) - 1, ".") + "G"
    return Level("Pools", "meadow", Grid(rows))


def dam_break() -> Level:
    """A wall of water runs along a shelf and falls into a pool, in view of a jelly in a nook."""
    rows = ["#" * 34] * 3 + ["#" * 19 + "~" * 13 + "##"] * 2 + ["#" * 19 + "." * 13 + "##"] * 2
    rows += ["#" * 14 + "....#" + "." * 13 + "##"] * 2 + ["#" * 19 + "." * 13 + "##"]
    rows += ["##" + "~" * 8 + "." * 22 + "##"] * 6
    grid, places = Grid(tuple(rows)), {"start": (16.5, 8.0), "goal": (33.0, 40.0)}
    return Level("Dam break", "meadow", grid, water_as_drawn=True, **places)


def playpen(size: int, is_flooded: bool) -> Level:
    """A bare floor or a pool, so that nearly all of a tick is the jellies'."""
    middle = "#" + ("~" if is_flooded else "#") * 58 + "#"
    rows = "#" * 60, *[middle] * 6, "S".center(60, "."), *["." * 60] * 20, "G".ljust(60, ".")
    return Level("Playpen", "meadow", Grid(rows), size=size)


def signs(count: int) -> Level:
    """A bare floor, under a heap of the longest signs. They all differ, and all are in view."""
    chance = random.Random(count)
    words = _ADVICE.split()
    texts = (" ".join(chance.choices(words, k=MAX_TEXT))[:MAX_TEXT] for _ in range(count))
    heap = (Sign(chance.uniform(1, 31), chance.uniform(-2, 15), text) for text in texts)
    rows = "#" * 60, "#" * 60, "....S".ljust(59, ".") + "G"
    return Level("Signs", "meadow", Grid(rows), tuple(heap))


def swarm() -> Level:
    """1,000 bodies round 8 planets. Every planet pulls them all, and none is paused."""
    places = [(x, y) for y in (0, 60, 120, 180) for x in (0, 60)]
    planets = [Planet(x, y, 4) for x, y in places]
    belts = [Belt(x, y, radius=8, width=4, count=125) for x, y in places]
    return Level("Swarm", "orbit", Grid(()), (*planets, *belts), start=(0, 4.9), goal=(0, 999))
