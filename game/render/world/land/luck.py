"""Chance that follows from place alone, so that it is the same in whatever order land is built."""

from collections.abc import Sequence
from typing import TypeVar

import numpy as np

from game.level.seeds import Dice
from game.render.gfx.mesh import Floats

T = TypeVar("T")

_PER_TILE = 7.3  # places that are told apart; no point of the land's lattices is at a boundary


def luck_at(places: Floats, count: int, *name: str) -> Floats:
    """A row of numbers from 0 to 1 for each place, mixed as SplitMix64 mixes its own."""
    x, y = np.floor(places * _PER_TILE + 0.137).astype(np.int64).view(np.uint64).T[:, :, None]
    bits = np.arange(count, dtype=np.uint64) + np.uint64(Dice(*name).roll(0, 2**40))
    bits = (bits + (x << np.uint64(8)) + (y << np.uint64(36))) * np.uint64(0x9E3779B97F4A7C15)
    for shift, factor in (30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB):
        bits = (bits ^ bits >> np.uint64(shift)) * np.uint64(factor)
    numbers: Floats = (bits >> np.uint64(11)) / 2.0**53
    return numbers


def picked(options: Sequence[T], luck: float) -> T:
    return options[int(luck * len(options))]


def between(low: float, high: float, luck: float) -> float:
    return low + (high - low) * luck
