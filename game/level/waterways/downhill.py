"""The way that a film of water creeps, so that none is left lying on a shelf."""

import numpy as np

from game.level.ground.curves import Floats
from game.level.waterways.network import Network
from game.level.waterways.spans import Indices

_BUMP = 0.02  # tiles; a film creeps over none higher


def downhill(network: Network, drained: Indices) -> Floats:
    """For each pipe, 1 toward its end or -1 toward its start; or 0, over a ridge.

    On a flat it is toward the nearest way down. A flat with none gathers a puddle in its middle.
    """
    start, end, floor, count = network.start, network.end, network.floor, len(network)
    ways: Floats = np.sign(floor[start] - floor[end])
    is_flat = (ways == 0) & (network.sill == floor[start])
    ways[network.sill > np.maximum(floor[start], floor[end]) + _BUMP] = 0.0
    is_exit = np.zeros(count, bool)
    is_exit[start[ways > 0]] = is_exit[end[ways < 0]] = True
    is_exit[drained] = True

    order = np.lexsort((network.x, floor))  # in which each flat is a run
    place, index = np.argsort(order), np.arange(count)
    begins = np.ones(count + 1, bool)
    begins[place[end[is_flat]]] = False
    firsts, lasts = np.flatnonzero(begins[:-1]), np.flatnonzero(begins[1:])
    is_exit = is_exit[order]
    is_exit[((firsts + lasts) // 2)[~np.logical_or.reduceat(is_exit, firsts)]] = True

    flat = begins[:-1].cumsum() - 1
    before = np.maximum.accumulate(np.where(is_exit, index, -1))
    after = np.minimum.accumulate(np.where(is_exit, index, count)[::-1])[::-1]
    to_left = np.where(before >= firsts[flat], index - before, count)
    to_right = np.where(after <= lasts[flat], after - index, count)
    left, right = place[start[is_flat]], place[end[is_flat]]
    ways[is_flat] = np.where(to_right[right] < to_left[left], 1.0, -1.0)
    return ways
