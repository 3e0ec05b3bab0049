"""Whether a flooded place is shut in and full, so that a spout in it has nowhere to pour."""

from typing import NamedTuple

import numpy as np

from game.sim.physics.engine import Indices
from game.sim.water.flow.state import Flow


class _Room(NamedTuple):
    columns: Indices
    is_whole: bool  # or else the search stopped at one that was not full


class Rooms:
    """Remembers each search until a barrier opens or shuts."""

    def __init__(self, flow: Flow) -> None:
        self._flow, self._times_walled = flow, flow.times_walled
        self._rooms: dict[int, _Room] = {}

    def is_full(self, column: int) -> bool:
        """It, and every column that it leads to."""
        if self._times_walled != self._flow.times_walled:
            self._rooms, self._times_walled = {}, self._flow.times_walled
        room = self._rooms.get(column)
        if room is None or (not room.is_whole and self._are_full(room.columns)):
            room = self._search(column)
            self._rooms |= dict.fromkeys(room.columns.tolist(), room)
        return room.is_whole and self._are_full(room.columns)

    def _are_full(self, columns: Indices) -> bool:
        return bool((self._flow.head[columns] >= self._flow.network.roof[columns]).all())

    def _search(self, first: int) -> _Room:
        flow, network = self._flow, self._flow.network
        reached, seen = [first], {first}
        for column in reached:  # which grows
            if flow.head[column] < network.roof[column]:
                return _Room(np.array(reached), is_whole=False)
            near = network.pipes_in(network.x[column] - 1, network.x[column] + 2)
            start, end = network.start[near], network.end[near]
            is_way = ((start == column) | (end == column)) & (flow.opening[near] > 0)
            beyond = [it for it in (start + end - column)[is_way].tolist() if it not in seen]
            seen.update(beyond)
            reached += beyond
        return _Room(np.array(reached), is_whole=True)
