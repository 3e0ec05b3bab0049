"""The part of the waterways that is by the view, so that no other costs anything to draw."""

import itertools
import math

import numpy as np

from game.level.grid import Spot
from game.level.ground.memory import kept_with_terrain
from game.level.ground.regions import Box, widened
from game.level.ground.terrain import Terrain
from game.level.waterways.layout import Waterways
from game.render.gfx.cameras import CameraView
from game.render.world.water.running.staves import Staves, joined, staves_in
from game.sim.physics.engine import Flags, Floats
from game.sim.water.flow.bands import Bands

PATCH = 16  # tiles
_PAST_VIEW = 1.0  # tiles
_LEAD = 4.0  # tiles that water may have gone since its band was measured
_MARGIN = 3  # tiles round the patches; the water there shapes the surface inside
_STEP = 0.1  # tiles; a sill with ground so near under it, at the tile's edge, is a step's corner


class Vicinity:
    """Its columns and pipes are numbered as in the whole network."""

    def __init__(self, terrain: Terrain, waterways: Waterways, patches: list[Spot]) -> None:
        self.patches, network = patches, waterways.network
        self.staves = joined([_staves_of(terrain, waterways, patch) for patch in patches])
        boxes = np.array([box_of(patch) for patch in patches])
        self.box: list[int] = [*boxes.min(0)[:2].tolist(), *boxes.max(0)[2:].tolist()]
        left, bottom, right, top = np.add(self.box, np.repeat((-_MARGIN, _MARGIN), 2))
        columns, pipes = network.columns_in(left, right), network.pipes_in(left, right)
        is_near = (network.roof[columns] > bottom) & (network.floor[columns] < top)
        self.columns = np.flatnonzero(is_near) + columns.start
        start, end = (ends[pipes] - columns.start for ends in (network.start, network.end))
        near = np.flatnonzero(is_near[start] & is_near[end]) + pipes.start
        self.hatches, self.crossings = near[network.is_hatch[near]], near[~network.is_hatch[near]]

        crossings = self.crossings
        x, sill = network.pipe_x[crossings], network.sill[crossings]
        is_step = terrain.are_inside(
            np.array((x - _STEP, x + _STEP)), np.tile(sill - _STEP, (2, 1))
        )
        floors = network.floor[network.start[crossings]] + network.floor[network.end[crossings]]
        self.brinks = np.where(is_step.any(axis=0), sill, floors / 2)  # the ground under each


def box_of(patch: Spot) -> Box:
    x, y = patch
    return x * PATCH, y * PATCH, (x + 1) * PATCH, (y + 1) * PATCH


def patches_in(view: CameraView, bands: Bands, kept: list[Spot]) -> list[Spot]:
    """Those in view that water may be in. The kept ones may still be drying."""
    xs, ys = (
        range(math.floor((at - reach) / PATCH), math.floor((at + reach) / PATCH) + 1)
        for at, reach in zip((view.x, view.y), (it + _PAST_VIEW for it in view.reach), strict=True)
    )
    return [it for it in itertools.product(xs, ys) if it in kept or _is_by_water(it, bands)]


def are_seen(view: CameraView, x: Floats, y: Floats, margin: float = 2.0) -> Flags:
    across, up = view.reach
    is_seen: Flags = (np.abs(x - view.x) < across + margin) & (np.abs(y - view.y) < up + margin)
    return is_seen


def _is_by_water(patch: Spot, bands: Bands) -> bool:
    left, bottom, right, top = widened(box_of(patch), _LEAD)
    near = bands.round(left, right)
    heights = zip(bands.low[near].tolist(), bands.high[near].tolist(), strict=True)
    return patch[0] >= 0 and any(low < top and high > bottom for low, high in heights)


@kept_with_terrain(256)
def _staves_of(terrain: Terrain, waterways: Waterways, patch: Spot) -> Staves:
    return staves_in(terrain, waterways, box_of(patch))
