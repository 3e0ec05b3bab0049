"""Levels whose water runs, and ways to measure it."""

import random
from dataclasses import replace

import numpy as np

from game.level.grid import Grid
from game.level.ground.shapes import Shape
from game.level.machines import Gate
from game.level.model import Level
from game.level.waterways.layout import waterways_of
from game.sim.build import build_world
from game.sim.tuning import TODAY
from game.sim.water.flow.stream import Stream
from tests.scenes import level_from


def flooded(picture, **fields):
    """A world whose water begins as it is drawn."""
    return build_world(level_from(picture, water_as_drawn=True, **fields))


def stream_of(level):
    """With no world round it, which is far quicker."""
    return Stream(level, waterways_of(level), TODAY.flow)


def stream_from(picture, **fields):
    return stream_of(level_from(picture, water_as_drawn=True, **fields))


def run(stream, seconds):
    """A whole number of tenths."""
    for tick in range(1, round(seconds * 60) + 1):
        stream.step(tick)
    return stream


def settle(stream, most=120):
    """Returns how many seconds that took."""
    for seconds in range(1, most + 1):
        if not run(stream, 1).sleep.reaches:
            return seconds
    raise AssertionError(f"still moving after {most} s")


def level_at(stream, x, y):
    """Of the water in the air at a point; None if it is dry."""
    flow = stream.flow
    column = flow.network.column_at(np.array([x + 0.0]), np.array([y + 0.0]))[0]
    return flow.head[column] if flow.volume[column] > flow.tuning.dry else None


def volume_in(stream, left, bottom, right, top):
    network = stream.flow.network
    is_in = (left <= network.x) & (network.x < right)
    return stream.flow.volume[is_in & (bottom <= network.floor) & (network.floor < top)].sum()


def worst_step(stream):
    """Between two wet columns that an open pipe joins well under water."""
    flow, network = stream.flow, stream.flow.network
    start, end = flow.head[network.start], flow.head[network.end]
    is_joined = (np.maximum(start, end) > network.sill + 0.1) & (flow.opening > 0)
    giver = np.where(start > end, network.start, network.end)
    return np.abs(start - end)[is_joined & (flow.volume[giver] > 0)].max(initial=0.0)


def random_cave(seed, width=32, height=20):
    """Shut in at the bottom, with ramps, blobs of water, and maybe curves and gates."""
    dice = random.Random(seed)
    cells = np.full((height, width), ".")
    for mark, count, most in ("#", dice.randint(4, 30), 7), ("~", dice.randint(1, 6), 9):
        for _ in range(count):
            x, y = dice.randrange(width), dice.randrange(height)
            patch = cells[y : y + dice.randint(2, most), x : x + dice.randint(1, most)]
            patch[patch == "."] = mark
    for _ in range(dice.choice((0, 10, 80))):
        cells[dice.randrange(height), dice.randrange(width)] = dice.choice("##/\\")
    cells[0], cells[-1, 0] = "#", "~"

    def blob():
        x, y, reach = dice.uniform(0, width), dice.uniform(2, height), dice.uniform(2, 6)
        turns = np.linspace(0, 2 * np.pi, 6, endpoint=False)
        radii = [dice.uniform(0.4, 1) * reach for _ in turns]
        points = np.round(np.array((x + radii * np.cos(turns), y + radii * np.sin(turns))).T, 2)
        return Shape(tuple(map(tuple, points.tolist())), smooth=dice.random() < 0.7)

    def gate():
        size = dice.choice(((1, 5), (4, 1), (0.5, 3)))
        place = dice.uniform(2, width - 2), dice.uniform(2, height - 2)
        return Gate(*place, *size, when=("a",), angle=dice.choice((None, None, 30)))

    level = Level("Cave", "meadow", Grid(tuple(map("".join, cells))), water_as_drawn=True)
    shapes = tuple(blob() for _ in range(dice.choice((0, 0, 4))))
    gates = tuple(gate() for _ in range(dice.choice((0, 3))))
    return replace(level, shapes=shapes, things=gates, start=(1, height + 3), goal=(3, height + 30))
