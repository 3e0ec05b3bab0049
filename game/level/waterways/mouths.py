"""The column that each spout or drain opens into."""

from collections.abc import Sequence

import numpy as np

from game.level.ground.curves import Floats
from game.level.machines import Drain, Spout
from game.level.waterways.network import Network
from game.level.waterways.spans import Indices

_LEAN = 0.01  # tiles; only enough to choose between the two faces of a wall or a floor
_TILES = np.array((0, -1, 1))[:, None]  # from its own, which wins a tie


def columns_of(network: Network, taps: Sequence[Spout | Drain]) -> Indices:
    """The nearest, since a tap is often put on the very face of the ground, or a little in it."""
    x, y = np.array([_leant(tap) for tap in taps]).reshape(-1, 2).T
    column = network.column_at(x + _TILES, y)
    across = _gap(x, network.x[column], network.x[column] + 1)
    up = _gap(y, network.floor[column], network.roof[column])
    nearest = (across * across + up * up).argmin(axis=0)
    chosen: Indices = column[nearest, np.arange(len(taps))]
    return chosen


def _leant(tap: Spout | Drain) -> tuple[float, float]:
    """A drain faces up. A spout faces the way that it pours."""
    if isinstance(tap, Drain):
        return tap.x, tap.y + _LEAN
    return tap.x + _LEAN * np.sign(tap.vx), tap.y + (_LEAN if tap.vy > 0 else -_LEAN)


def _gap(place: Floats, low: Floats | Indices, high: Floats | Indices) -> Floats:
    gap: Floats = np.maximum(np.maximum(low - place, place - high), 0.0)
    return gap
