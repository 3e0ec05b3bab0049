"""The part of the waterways that is by the view, so that no other costs anything to draw."""

import numpy as np

from game.level.grid import Spot
from game.level.ground.terrain import Terrain
from game.level.waterways.network import Network
from game.render.gfx.cameras import CameraView
from game.render.world.water.running.banks import Banks
from game.render.world.water.running.patches import Patches, box_of
from game.render.world.water.running.staves import joined
from game.sim.physics.engine import Flags, Floats

_MARGIN = 3  # tiles round the patches; the water there shapes the surface inside
_STEP = 0.1  # tiles; a sill with ground so near under it, at the tile's edge, is a step's corner
_FOOT = 0.25  # share of the way up to a sill; ground there, but not at the sill, is a slope


class Vicinity:
    """Its columns and pipes are numbered as in the whole network."""

    def __init__(
        self, terrain: Terrain, network: Network, patches: Patches, spots: list[Spot]
    ) -> None:
        self.spots, (staves, banks) = spots, zip(*(patches[spot] for spot in spots), strict=True)
        self.staves = joined(staves)
        self.banks = Banks._make(map(np.concatenate, zip(*banks, strict=True)))
        boxes = np.array([box_of(spot) for spot in spots])
        self.box: list[int] = [*boxes.min(0)[:2].tolist(), *boxes.max(0)[2:].tolist()]
        left, bottom, right, top = np.add(self.box, np.repeat((-_MARGIN, _MARGIN), 2))
        self.tiles = int(left), int(right)  # between which its columns are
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
        floors = network.floor[np.array((network.start[crossings], network.end[crossings]))]
        self.brinks = np.where(is_step.any(axis=0), sill, floors.mean(axis=0))  # the ground at each
        foot = floors.min(axis=0)
        self.are_slopes = ~is_step.any(axis=0) & terrain.are_inside(x, foot + (sill - foot) * _FOOT)


def are_seen(view: CameraView, x: Floats, y: Floats, margin: float = 2.0) -> Flags:
    across, up = view.reach
    is_seen: Flags = (np.abs(x - view.x) < across + margin) & (np.abs(y - view.y) < up + margin)
    return is_seen
