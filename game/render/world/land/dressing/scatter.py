"""Spreads things evenly over some cells."""

from collections.abc import Iterator

import numpy as np

from game.render.world.land.luck import luck_at
from game.render.world.land.masks import Mask, Window
from game.render.world.land.plot import Plot


def scattered(
    plot: Plot, window: Window, mask: Mask, name: str, spacing: int, chance: float, gap: int = 1
) -> Iterator[tuple[int, int, list[float]]]:
    """Some of a window's cells, each with its luck: at most one in each square of a size."""
    if not mask.any():
        return
    xs, ys = (range(a - a % spacing, b, spacing) for a, b in (window[::2], window[1::2]))
    squares = np.stack(np.meshgrid(xs, ys), axis=2).reshape(-1, 2)
    luck = luck_at(squares, 10, name, plot.survey.level.name)
    spots = squares + (luck[:, 8:] * (spacing - gap)).astype(int)  # so that no two touch
    kept = (luck[:, 7] < chance) & window.holds(spots)
    kept[kept] = window.sample(mask, spots[kept])
    for (x, y), numbers in zip(spots[kept].tolist(), luck[kept].tolist(), strict=True):
        yield x, y, numbers
