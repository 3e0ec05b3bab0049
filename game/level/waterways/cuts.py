"""Where a column must be cut in two, since it may have water above and air below."""

import math
from collections.abc import Sequence

import numpy as np

from game.level.ground.curves import Floats
from game.level.machines import Gate, slab_of
from game.level.things import Block
from game.level.waterways.network import Network
from game.level.waterways.soundings import Air, Found, sound
from game.level.waterways.spans import TALLEST, Indices, ranges

Barrier = Gate | Block
Places = tuple[Indices, Floats]  # tiles and heights

SEAL = 0.2  # tiles; a barrier that leaves no more than this is watertight
FALL = 1.25  # tiles; water falls through the air down a greater drop, and runs down a lesser
_WIDEST_HOLE = 3  # tiles; water pours down the sides of a wider one, and leaves its middle dry


def cut_at(air: Air, places: Places) -> Air:
    return air._replace(middles=air.middles.cut(*places, SEAL))


def cut_at_barriers(air: Air, shadows: Sequence[tuple[Found, Found]]) -> Air:
    """So that each pipe is wholly in a barrier, or wholly out of it."""
    cut = []
    for spans, found in zip(air, zip(*shadows, strict=True), strict=False):
        line, low, high = (np.concatenate(part) for part in zip(*found, strict=True))
        cut.append(spans.cut(np.tile(line, 2), np.append(low, high), SEAL))
    return Air(*cut) if cut else air


def shadow_of(barrier: Barrier) -> tuple[Found, Found]:
    """What it takes up of the middles of tiles, and of the crossings between them."""
    slab = slab_of(barrier)
    tiles = np.arange(math.floor(slab.bounds[0]) - 1, math.ceil(slab.bounds[2]))
    return sound(slab, tiles, 0.0), sound(slab, tiles, 1.0)


def pipes_under(network: Network, shadow: tuple[Found, Found]) -> Indices:
    """Those that a barrier shuts: the hatches in its middles, and the crossings in it."""
    pipes = []
    for half, (tiles, low, high) in enumerate(shadow):
        base = (2 * tiles + half) * TALLEST
        firsts = network.pipe_middles.searchsorted(base + low - SEAL)
        lasts = network.pipe_middles.searchsorted(base + high + SEAL)
        pipes.append(ranges(firsts, lasts - firsts))
    return np.concatenate(pipes)


def holes_in(network: Network) -> Places:
    """Across the top of each narrow hole in a floor, so that water can stand over it."""
    tiles, heights = [], []
    for way, beyond in (1, network.end), (-1, network.start):
        is_ledge = ~network.is_hatch & (network.floor[beyond] < network.sill - FALL)
        first, sill = network.x[beyond[is_ledge]], network.sill[is_ledge]
        across = first[:, None] + way * np.arange(_WIDEST_HOLE + 1)
        _, is_air = network.air.middles.at(across.ravel(), (sill - 0.5).repeat(across.shape[1]))
        is_open = np.logical_and.accumulate(is_air.reshape(across.shape), axis=1)
        rows, steps = (is_open & ~is_open[:, -1:]).nonzero()
        tiles.append(across[rows, steps])
        heights.append(sill[rows])
    return np.concatenate(tiles), np.concatenate(heights)
