"""A whirl over each hole or drain that draws water down."""

import numpy as np

from game.level.machines import Drain
from game.render.colours import Colour
from game.render.gfx.mesh import Vertices
from game.render.world.frame import Frame
from game.render.world.water.running.slices import triangulated
from game.render.world.water.running.vicinity import Vicinity
from game.sim.physics.engine import Floats
from game.sim.water.flow.stream import Stream

_TALLEST = 4.5  # tiles
_SHALLOWEST = 0.6
_STRANDS = 3
_UP = np.linspace(0.0, 1.0, 29)  # shares of its height
_TURNS = 1.6
_SPIN = 9.0  # radians/s
_FUNNEL = 0.3  # its opacity
_MOST = 6


def sinks_in(frame: Frame, stream: Stream, near: Vicinity, drains: list[Drain]) -> Floats:
    """The x, y, height and strength of each, as rows."""
    flow, network = stream.flow, stream.flow.network
    drawing = near.hatches[flow.moved[near.hatches] < 0]
    if not (len(drawing) or drains):
        return np.zeros((4, 0))
    drawing = drawing[network.floor[network.end[drawing]] == network.sill[drawing]]
    holes: list[list[float]] = []  # left, right, y and square tiles a second
    rates = -flow.speed[drawing] * flow.depth[drawing] * flow.unplugged[drawing]
    places = network.sill[drawing].tolist(), network.pipe_x[drawing].tolist(), rates.tolist()
    for y, x, rate in sorted(zip(*places, strict=True)):
        if holes and holes[-1][1:3] == [x - 1, y]:
            holes[-1][1], holes[-1][3] = x, holes[-1][3] + rate
        else:
            holes.append([x, x, y, rate])
    sinks = [((left + right) / 2, y, rate) for left, right, y, rate in holes if right - left < 4]
    sinks += [(it.x, it.y, stream.taps.rate_of(it)) for it in drains]
    sinks = [it for it in sinks if it[2] > 0.5 and frame.view.sees(it[0], it[1], _TALLEST)]
    x, y, rate = np.reshape(sinks[:_MOST], (-1, 3)).T
    column = network.column_at(x, y + 0.1)
    height = np.minimum(np.minimum(flow.head[column], network.roof[column]) - y - 0.1, _TALLEST)
    strength = np.minimum((rate - 0.5) / 2.5, 1.0) * np.minimum(height / _SHALLOWEST - 1, 1.0)
    return np.array((x, y, height, strength))[:, strength > 0]


def swirls(frame: Frame, sinks: Floats, colour: Colour) -> Vertices:
    """Strands that wind down a funnel, bright as they pass in front and lost as they go behind."""
    x, y, height, strength = sinks[..., None, None]
    phases = np.arange(_STRANDS)[:, None] * (2 * np.pi / _STRANDS)
    turn = _UP * (_TURNS * 2 * np.pi) * np.sqrt(height / 3) + phases + frame.idle_time * _SPIN
    radius = 0.22 + _UP**1.7 * np.minimum(height * 0.4, 1.3)
    sway = 0.12 * _UP * np.sin(_UP * 4 + frame.idle_time * 3)
    front = np.maximum(np.cos(turn), 0.0)
    rails = np.zeros((3, *turn.shape, 8), np.float32)
    rails[..., 0] = x + sway + radius * np.sin(turn)
    middle, half = y + height * _UP - 0.2 * radius * np.cos(turn), 0.03 + 0.11 * front
    rails[..., 1], rails[..., 4:] = (middle - half, middle, middle + half), colour
    rails[..., 7] = 0.0
    rails[1, ..., 7] = strength * (0.2 + 0.8 * front) * np.minimum((1 - _UP) * 4, 1.0)
    sides = np.stack((rails[..., :-1, :], rails[..., 1:, :]), axis=-2)
    strands = np.concatenate((sides[:-1], sides[1:]), axis=-2).reshape(-1, 4, 8)

    funnel = np.zeros((len(x), len(_UP), 3, 8), np.float32)
    funnel[..., 0] = (x + sway)[:, 0, :, None] + radius[:, 0, :, None] * (-1.3, 0, 1.3)
    funnel[..., 1], funnel[..., 4:] = (y + height * _UP)[:, 0, :, None], colour
    funnel[..., 7] = (strength * _FUNNEL * (1 - _UP**2))[:, 0, :, None] * (0, 1, 0)
    halves = np.concatenate((funnel[:, :, :2], funnel[:, :, 1:]))
    cone = np.concatenate((halves[:, :-1], halves[:, 1:]), axis=2).reshape(-1, 4, 8)
    return triangulated(np.concatenate((cone, strands)))
