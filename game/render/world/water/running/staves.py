"""The room that water may be seen in, as narrow upright slices that each belong to one column.

A column knows only the middle of its tile. Its staves follow the true ground, and reach a little
way into it, behind the land's rounded corners. So water meets any shore, and shows through no wall.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from game.level.ground.regions import Box, Region, offset
from game.level.ground.shores import PER_TILE
from game.level.waterways.layout import Waterways
from game.level.waterways.network import NO_PIPE, Network
from game.level.waterways.spans import TALLEST
from game.render.work import Work
from game.render.world.water.running.slants import flanks_in
from game.render.world.water.running.trapezoids import trapezoids
from game.sim.physics.engine import Flags, Floats, Indices

_SINK = 0.2  # tiles into the ground
_HAIR = 0.02  # tiles
_SLACK = 0.8  # tiles; over half a tile, a column's own air may stray so far past its floor or roof
_AT_ONCE = 40  # half tiles, which take about a millisecond
MARGIN = 2.0  # tiles round a box that decide whose its staves are

Polygons = NDArray[np.object_]


class Staves(NamedTuple):
    sides: Floats  # the x, floor and roof of each, by those three, stave and end
    column: Indices
    pipe: Indices  # by which its half of that column leads to the next, or `NO_PIPE`
    is_bank: Flags  # it lies on the far side of that pipe's sill, so the next one's water laps it
    # By a slanting barrier: a pipe that it shuts, or `NO_PIPE`; and then whose water it shows.
    seal: Indices
    column_if_sealed: Indices

    def where(self, chosen: Indices) -> "Staves":
        sides, *others = self
        return Staves._make((sides.take(chosen, axis=1), *(each[chosen] for each in others)))


def joined(parts: Sequence[Staves]) -> Staves:
    sides, *others = zip(*parts, strict=True)
    return Staves(np.concatenate(sides, axis=1), *map(np.concatenate, others))


def staves_in(ground: Region, waterways: Waterways, box: Box) -> Work[Staves]:
    """The ground is that of the box, and of more than `MARGIN` round it."""
    (left, bottom, right, top), network = box, waterways.network
    halves = _halves(network, (left, bottom - MARGIN, right, top + MARGIN))
    yield
    sunk, airs = _sunk(ground), []
    for start in range(0, len(halves), _AT_ONCE):
        yield
        airs.append(shapely.difference(halves[start : start + _AT_ONCE], sunk))
    parts, _ = _polygons(np.concatenate(airs))
    yield
    column, pipe = _owners(network, parts)
    owned = np.flatnonzero(column >= 0)
    parts, which = _polygons(shapely.intersection(parts[owned], shapely.box(*box)))
    yield
    flanks = list(flanks_in(waterways, box))
    for flank in flanks:
        cut = shapely.intersection(parts, flank.region), shapely.difference(parts, flank.region)
        parts, source = _polygons(np.concatenate(cut))
        which = np.tile(which, 2)[source]
    sides, part = trapezoids(parts, PER_TILE)
    column, pipe = (each[owned[which[part]]] for each in (column, pipe))
    is_bank = _are_banks(network, ground, sides, column, pipe)
    staves = Staves(sides, column, pipe, is_bank, np.full(len(pipe), NO_PIPE), column.copy())
    middles = np.transpose((sides[0].mean(axis=1), sides[1:].mean(axis=(0, 2))))
    for flank in flanks:
        is_in = shapely.contains_xy(flank.region, middles)
        staves.seal[is_in] = flank.pipe
        staves.column_if_sealed[is_in] = flank.columns_by(waterways, middles[is_in])
    return staves


def _sunk(ground: Region) -> Region:
    """Less its skin, except where it is so thin that it would no longer part the air."""
    core = offset(ground, -_SINK)
    thin = ground.difference(offset(core, _SINK + _HAIR))
    walls = offset(thin, _SINK + 2 * _HAIR).intersection(offset(ground, -_HAIR))
    return core.union(walls).simplify(_HAIR / 4)


def _halves(network: Network, box: Box) -> Polygons:
    """Of each tile, cut across at its hatches, and wherever a wall beside it may begin or end."""
    left, bottom, right, top = box
    boxes = []
    for half in range(2 * int(left), 2 * int(right)):
        line = half - 1 + half % 2  # that of the pipes which cross this half
        pipes = slice(*network.pipes.line.searchsorted((line - 1, line + 2)).tolist())
        is_hatch, sill = network.is_hatch[pipes], network.sill[pipes]
        beyond = sill - _SINK - _HAIR, network.lintel[pipes] + _SINK + _HAIR
        cuts = np.concatenate((sill[is_hatch], *(each[~is_hatch] for each in beyond)))
        heights = [bottom, *sorted({cut for cut in cuts.tolist() if bottom < cut < top}), top]
        boxes += [(half / 2, low, half / 2 + 0.5, high) for low, high in pairwise(heights)]
    return np.asarray(shapely.box(*np.transpose(boxes)))


def _polygons(regions: Polygons) -> tuple[Polygons, Indices]:
    parts, index = shapely.get_parts(regions, return_index=True)
    is_real = shapely.area(parts) > 1e-5
    return parts[is_real], index[is_real]


def _owners(network: Network, parts: Polygons) -> tuple[Indices, Indices]:
    """The column whose middle each part touches or else, past the tile's edge, the next; or -1."""
    left, bottom, right, _ = shapely.bounds(parts).T
    tile, is_right = np.divmod((left + right) // 1, 2)
    points, part = shapely.get_coordinates(parts, return_index=True)

    def column_met(x: Floats, of_tile: Floats) -> Indices:
        touches = np.abs(points[:, 0] - x[part]) < _HAIR / 2
        count = np.bincount(part, touches, len(parts))
        y = np.bincount(part, points[:, 1] * touches, len(parts)) / np.maximum(count, 1)
        column = network.column_at(of_tile, y)
        is_in = (y > network.floor[column] - _SLACK) & (y < network.roof[column] + _SLACK)
        return np.where((count > 0) & is_in & (network.x[column] == of_tile), column, -1)

    own = column_met(tile + 0.5, tile)
    column = np.where(own >= 0, own, column_met(tile + is_right, tile + 2 * is_right - 1))
    if not len(network.sill):
        return column, np.full(len(column), NO_PIPE)
    line = 2 * (tile + is_right) - 1
    lintels = network.pipes.line * TALLEST + network.lintel
    pipe = lintels.searchsorted(line * TALLEST + bottom + _SINK + 2 * _HAIR).clip(
        0, len(lintels) - 1
    )
    is_ours = np.where(is_right, network.start[pipe], network.end[pipe]) == own
    return column, np.where(is_ours & (network.pipes.line[pipe] == line), pipe, NO_PIPE)


def _are_banks(
    network: Network, ground: Region, sides: Floats, column: Indices, pipe: Indices
) -> Flags:
    is_bank: Flags = pipe != NO_PIPE
    (x, _, roof), column = sides[:, is_bank].mean(axis=2), column[is_bank]
    sill = network.sill[pipe[is_bank]]
    ends = np.array(((x, sill - _HAIR), (network.x[column] + 0.5, sill - _HAIR)))
    shapely.prepare(ground)
    is_behind_crest = shapely.intersects(ground, shapely.linestrings(ends.transpose(2, 0, 1)))
    is_bank[is_bank] = (network.floor[column] > sill - _HAIR) | is_behind_crest & (roof > sill)
    return is_bank
