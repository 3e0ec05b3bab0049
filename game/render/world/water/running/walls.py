"""Keeps what is only drawn from passing through what holds the water."""

import numpy as np

from game.level.waterways.network import NO_PIPE
from game.sim.physics.engine import Flags, Floats, Indices
from game.sim.water.flow.state import Flow


def are_stopped(flow: Flow, column: Indices, x: Floats, y: Floats) -> Flags:
    """Which points lie to one side of their columns, past a wall or a shut gate."""
    network = flow.network
    tile = network.x[column]
    is_stopped: Flags = np.floor(x) != tile
    if len(aside := is_stopped.nonzero()[0]) and len(network.sill):
        height = np.maximum(y[aside], network.floor[column[aside]])
        pipe = network.crossing_at(tile[aside] - (x[aside] < tile[aside]), height)
        is_stopped[aside] = (pipe == NO_PIPE) | (flow.opening[pipe] < 0.5)
    return is_stopped
