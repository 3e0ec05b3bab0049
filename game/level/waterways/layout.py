"""All that running water needs to know of a level."""

import functools
from dataclasses import dataclass

import numpy as np

from game.level.ground.curves import Floats
from game.level.ground.memory import kept_with_terrain
from game.level.ground.terrain import Terrain
from game.level.machines import Drain, Gate
from game.level.model import Level
from game.level.things import Block
from game.level.waterways import cuts, mouths
from game.level.waterways.cuts import Barrier
from game.level.waterways.downhill import downhill
from game.level.waterways.filling import Filling
from game.level.waterways.network import Network
from game.level.waterways.soundings import air_of, top_of
from game.level.waterways.spans import Indices


@dataclass(frozen=True, eq=False)
class Waterways:
    network: Network
    barriers: dict[Barrier, Indices]  # the pipes that each shuts
    volume: Floats  # in each column at the start, in square tiles
    head: Floats  # and the height of the water that presses on it, if it is full
    downhill: Floats
    top: float  # of the map, or of any ground above it

    def barriers_by(self, barrier: Barrier) -> list[Barrier]:
        """Itself, and all that may shut any of the same pipes."""
        barriers, firsts, lasts = self._extents
        first, last = _extent_of(self.barriers[barrier])
        return [barriers[each] for each in np.flatnonzero((firsts <= last) & (lasts >= first))]

    @functools.cached_property
    def _extents(self) -> tuple[list[Barrier], Indices, Indices]:
        firsts, lasts = np.array([_extent_of(pipes) for pipes in self.barriers.values()]).T
        return list(self.barriers), firsts, lasts


def waterways_of(level: Level) -> Waterways | None:
    """None if its water does not run, or has no air to run in. May raise `WaterLimitError`."""
    if not (level.water_runs and len(air_of(level.terrain).middles.line)):
        return None
    return _lay_out(level.terrain, (*level.all(Gate), *level.all(Block)), tuple(level.all(Drain)))


@kept_with_terrain(1)
def _lay_out(
    terrain: Terrain, barriers: tuple[Barrier, ...], drains: tuple[Drain, ...]
) -> Waterways:
    shadows = {barrier: cuts.shadow_of(barrier) for barrier in barriers}

    def fill(network: Network) -> tuple[Filling, dict[Barrier, Indices]]:
        shut = {barrier: cuts.pipes_under(network, shadow) for barrier, shadow in shadows.items()}
        is_shut = np.zeros(len(network.sill), bool)
        for pipes in shut.values():
            is_shut[pipes] = True
        return Filling(terrain, network, is_shut), shut

    air = air_of(terrain)
    holes = cuts.holes_in(Network(air))
    network = Network(cuts.cut_at(cuts.cut_at_barriers(air, list(shadows.values())), holes))
    filling, shut = fill(network)
    if len((undersides := filling.undersides())[0]):
        network = Network(cuts.cut_at(network.air, undersides))
        filling, shut = fill(network)
    volume = np.clip(filling.level, network.floor, network.roof) - network.floor
    ways = downhill(network, mouths.columns_of(network, drains))
    return Waterways(network, shut, volume, filling.heads(), ways, top_of(terrain))


def _extent_of(pipes: Indices) -> tuple[int, int]:
    return (int(pipes.min()), int(pipes.max())) if len(pipes) else (-1, -1)
