"""The face of a planet of any shape: its shaded side, bands along its outline, and its markings.

Each is given as heights at the corners of a chunk's quarter tiles, which are over zero inside it.
"""

from collections.abc import Iterator

import numpy as np

from game.render.gfx.mesh import Floats
from game.render.world.land import masks
from game.render.world.land.luck import luck_at
from game.render.world.land.masks import Window
from game.render.world.land.plot import PER_TILE, Plot
from game.render.world.planets.looks import Markings

_DEEPEST = 4  # tiles; farther in, the outline has no bearing
_MARGIN = 2  # tiles round the chunk in which depths are known; more than a spot's radius
_SPOT_GAP, _SMALLEST_SPOT, _LARGEST_SPOT = 3, 0.4, 1.2  # tiles
_SHADE = 0.75, -1.0  # tiles, away from the light
_BAND = 1.05  # tiles under the surface, clear of the turf


def face_of(plot: Plot, soil: int, markings: Markings) -> Iterator[Floats]:
    """In the order of `face_colours`, after the first."""
    window, around = plot.window, plot.window.widened(_MARGIN)
    inside = plot.planets[soil].corners(around.widened(_DEEPEST + 1), PER_TILE)
    depths = masks.depths(inside, _DEEPEST * PER_TILE) / PER_TILE
    x, y = window.corners(PER_TILE)

    def depth_at(dx: float, dy: float) -> Floats:
        row, column = (round((_MARGIN + shift) * PER_TILE) for shift in (dy, dx))
        return depths[row : row + y.size, column : column + x.size]

    depth = depth_at(0, 0)
    yield 0.62 - np.minimum(depth, depth_at(*_SHADE))
    inward = depth - _BAND - 0.12 * (np.sin(x * 0.9 + y * 0.5) + np.sin(y * 1.1 - x * 0.4))
    yield inward
    match markings:
        case "spots":
            yield from _spots(window, depths, plot.survey.level.name)
        case "stripes":
            wave = np.sin(y * 2.3 + x * 0.7 + 0.9 * np.sin(x * 0.8))
            yield _both(inward, wave * 0.5)
            yield _both(inward - 0.5, -wave * 0.5 - 0.33)
        case "patches":
            land = np.sin(x * 0.9 + 1.4 * np.sin(y * 0.7)) + np.sin(y + 1.2 * np.sin(x * 0.6 + 2))
            yield _both(inward, land * 0.6)
            yield _both(inward - 0.4, -land * 0.6 - 0.6)
        case "rings":
            yield inward - 0.55
            yield _both(inward - 1.1, 1.9 - inward)
        case "glints":
            yield _both(inward, 0.65 - np.abs((y - x) * 0.7 % 3.4 - 1.7))


def _both(first: Floats, second: Floats) -> Floats:
    """Where both are over zero, but with round corners."""
    heights: Floats = (first + second - np.hypot(first - second, 0.3)) / 2
    return heights


def _spots(window: Window, depths: Floats, name: str) -> tuple[Floats, Floats]:
    """Craters, each no larger than it has room to be: their rims, and their floors."""
    around, (x, y) = window.widened(_MARGIN), window.corners(PER_TILE)
    first, last = np.reshape(around, (2, 2)) // _SPOT_GAP
    xs, ys = np.arange(first[0] - 1, last[0] + 1), np.arange(first[1], last[1] + 1)
    squares = np.stack(np.meshgrid(xs, ys), axis=2).astype(float)
    luck = luck_at(squares.reshape(-1, 2), 3, "craters", name).reshape(len(ys), len(xs), 3)
    squares[..., 0] += ys[:, None] % 2 / 2  # like bricks, or they would look like a die's
    radii = _SMALLEST_SPOT + (_LARGEST_SPOT - _SMALLEST_SPOT) * luck[..., 2]
    play = 2 * (_LARGEST_SPOT - radii[..., None])  # so that each keeps to its own square
    middles = (squares + 0.5) * _SPOT_GAP + (luck[..., :2] - 0.5) * play
    places = np.round((middles - around[:2]) * PER_TILE).astype(np.intp).clip(0, len(depths) - 1)
    radii = np.minimum(radii, depths[places[..., 1], places[..., 0]] - 0.8)
    radii[radii < _SMALLEST_SPOT] = -1
    row = y // _SPOT_GAP
    column = np.floor(x / _SPOT_GAP - row % 2 / 2)
    own = (row - ys[0]).astype(np.intp), (column - xs[0]).astype(np.intp)
    distance = np.hypot(x - middles[..., 0][own], y - middles[..., 1][own])
    return radii[own] - distance, radii[own] * 0.72 - distance
