"""Which open cells have rock behind them instead of sky."""

import itertools
import math

import numpy as np
from numpy.typing import NDArray

from game.level.grid import Spot
from game.level.ground.terrain import Terrain
from game.render.work import Work
from game.render.world.land.masks import Mask, Window, grown, shrunk
from game.render.world.land.surveying.apron import Apron

_LOW_ROOF = 3  # a thick roof this near the floor makes a cave
_UNDERPASS = 9  # unless it is open at both ends and no longer than this, and would be a smudge
_DAYLIGHT = 15  # any roof makes a cave where the open sky is farther off than this
_SHAFT = 7  # a gap this narrow between caves is part of them
_CRACK = 3  # and one this narrow is dark anywhere
_SHALLOW = 3  # tiles from its mouth
_BLOCK = 128  # tiles; caves are found in squares of this size,
_SIGHT = 3 * _DAYLIGHT + 3  # each from the ground within this distance of it
_ROWS_AT_ONCE = 32
_BLOCKS_KEPT = 32
_PAST_EDGE = 3  # tiles; farther from the map, caves carry on as they are here


class Caves:
    def __init__(self, terrain: Terrain, apron: Apron, is_airy: bool) -> None:
        self._terrain, self._apron, self._is_airy = terrain, apron, is_airy
        top = math.ceil(terrain.bounds[3]) if terrain.bounds else 0
        self._whole = Window(-_PAST_EDGE, -_PAST_EDGE, terrain.grid.width + _PAST_EDGE, top + 1)
        self._blocks: dict[Spot, Mask] = {}  # the last used comes last

    def within(self, window: Window) -> Work[Mask]:
        whole, (x, y) = self._whole, window.cells()
        xs = x.astype(int).clip(whole.left, whole.right - 1)
        ys = y.astype(int).clip(whole.bottom, whole.top - 1)
        needed = Window(xs.min(), ys.min(), xs.max() + 1, ys.max() + 1)
        found = np.zeros(needed.shape, bool)
        lefts, bottoms = ({*(a - (a + _PAST_EDGE) % _BLOCK).ravel().tolist()} for a in (xs, ys))
        for left, bottom in itertools.product(lefts, bottoms):
            block = Window(
                left, bottom, min(left + _BLOCK, whole.right), min(bottom + _BLOCK, whole.top)
            )
            if (caves := self._blocks.pop((left, bottom), None)) is None:
                caves = yield from self._found_in(block)
            self._blocks[left, bottom] = caves
            block.copy(caves, found, needed)
        for corner in list(self._blocks)[:-_BLOCKS_KEPT]:
            del self._blocks[corner]
        spread: Mask = found[ys - needed.bottom, xs - needed.left]
        return spread

    def _found_in(self, block: Window) -> Work[Mask]:
        seen = block.widened(_SIGHT).overlap(self._whole) or block
        bands = []
        for bottom in range(seen.bottom, seen.top, _ROWS_AT_ONCE):
            top = min(seen.top, bottom + _ROWS_AT_ONCE)
            bands.append(self._apron.cells(seen._replace(bottom=bottom, top=top)))
            yield
        # One more row stands for all that is above.
        middles = seen.cells()[0][0].clip(0, self._terrain.grid.width - 1) + 0.5
        solid = np.vstack((*bands, self._terrain.are_roofed(middles, seen.top)))
        yield
        is_buried = solid[-1].all() and not self._is_airy
        caves = ~solid if is_buried else (yield from _caves_among(solid, self._is_airy))
        return caves[seen.place_of(block)].copy()


def _caves_among(solid: Mask, is_airy: bool) -> Work[Mask]:
    rows, columns = np.arange(len(solid), dtype=np.int16)[:, None], solid.shape[1]
    floor, roof = _nearest(solid, axis=0)
    roofed = ~solid & (roof < len(solid))
    yield
    thickness = _nearest(~solid, axis=0)[1] - rows
    thick = np.take_along_axis(thickness, np.minimum(roof, len(solid) - 1), axis=0) >= 3
    found = roofed & thick & (roof - floor <= _LOW_ROOF + 1) & (floor >= 0)
    yield
    found &= ~_underpasses(found, solid)
    yield
    if not is_airy:
        found |= yield from _far_from_daylight(solid, roofed, floor, roof)
        yield

    left, right = _nearest(solid | found, axis=1)
    walls = [np.clip(side, 0, columns - 1) for side in (left, right)]
    sides = [np.take_along_axis(found, wall, 1) for wall in walls]
    yield
    is_closed, width = (left >= 0) & (right < columns), right - left - 1
    cracks = is_closed & (width <= _CRACK) & ~solid
    under, over = _nearest(~cracks, axis=0)
    found |= sides[0] & sides[1] & (width <= _SHAFT) | cracks & (over - under > 3)
    yield
    return _without_smudges(found & ~solid, solid)


def _far_from_daylight(
    solid: Mask, roofed: Mask, floor: NDArray[np.int16], roof: NDArray[np.int16]
) -> Work[Mask]:
    is_massive = grown(shrunk(solid))  # daylight passes thin walls, or a loop would be a cave
    dark = roofed & ~_spread(~solid & ~roofed, ~is_massive, diagonally=False)
    dim = _spread(dark, roofed)
    yield
    # From floor to roof or not at all, or the dark would spill from under an overhang as a square.
    deep = roofed & _fills_some_of(dark, floor, roof)
    yield
    return _spread(deep, deep | roofed & ~_fills_some_of(~dim, floor, roof))


def _without_smudges(caves: Mask, solid: Mask) -> Mask:
    """Those too shallow to get dark, such as the wedge under a boulder."""
    deep = caves & ~_spread(~solid & ~caves, ~solid, diagonally=False, reach=_SHALLOW)
    return _spread(deep, caves, diagonally=False)


def _spread(source: Mask, through: Mask, diagonally: bool = True, reach: int = _DAYLIGHT) -> Mask:
    for _ in range(reach * bool(source.any())):
        source = grown(source, diagonally) & through
    return source


def _fills_some_of(mask: Mask, floor: NDArray[np.int16], roof: NDArray[np.int16]) -> Mask:
    """For each cell, whether any is marked between the floor under it and the roof over it."""
    under, over = _nearest(mask, axis=0)
    return (under > floor) | (over < roof)


def _underpasses(tunnels: Mask, solid: Mask) -> Mask:
    left, right = _nearest(~tunnels, axis=1)
    ends = (np.take_along_axis(solid, end.clip(0, solid.shape[1] - 1), 1) for end in (left, right))
    return tunnels & (right - left - 1 <= _UNDERPASS) & ~np.logical_or(*ends)


def _nearest(mask: Mask, axis: int) -> tuple[NDArray[np.int16], NDArray[np.int16]]:
    """For each cell, the index of the last marked one at or before it, and the first from it on."""
    count = mask.shape[axis]
    index = np.expand_dims(np.arange(count, dtype=np.int16), 1 - axis)
    before = np.maximum.accumulate(np.where(mask, index, -1), axis)
    after = np.flip(np.minimum.accumulate(np.flip(np.where(mask, index, count), axis), axis), axis)
    return before, after
