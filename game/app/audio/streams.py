"""The sound of running water, which follows the power that it spends within earshot.

That is measured as a fall's is: square tiles a second, times the tiles that they drop. The power
chooses between a trickle, a rush and a roar, and the distance only the volume, so a far waterfall
is a faint roar and never a trickle.
"""

import itertools
import math

import numpy as np
from pymunk import Vec2d

from game.app.audio.drones import Drone
from game.app.audio.placing import earshot_of, pan_of, presence_at, presence_of
from game.level.machines import Drain
from game.render.gfx.cameras import CameraView
from game.sim.physics.engine import Floats
from game.sim.tuning import TICK_RATE
from game.sim.water.flow import falls
from game.sim.water.flow.stream import Stream
from game.sim.world import World

# Each loop's volume at each of these powers. It is blended between them by the logarithm.
_POWERS = np.log((0.15, 4.0, 12.0, 60.0, 250.0, 900.0))
_LAYERS = {
    "trickle": (0.0, 0.9, 1.0, 0.0, 0.0, 0.0),
    "rush": (0.0, 0.0, 0.35, 1.0, 0.6, 0.0),
    "roar": (0.0, 0.0, 0.0, 0.0, 0.65, 1.0),
}
_SMOOTH_SPEED = 1.0  # tiles/s; a slower current is silent
_CHURN = 0.02  # power, for each square tile a second and each square of the speed beyond that
_LOUDEST_DRAIN = 10.0  # square tiles a second
_FADE = 0.5  # seconds
_LISTENING_TICKS = 4


class StreamSounds:
    """Follows one world."""

    def __init__(self, world: World) -> None:
        self._world, self._drains = world, world.level.all(Drain)
        self._drones: list[Drone] = []
        self._ticks = itertools.count()

    def drones(self, view: CameraView) -> list[Drone]:
        stream = self._world.water.stream
        if stream and next(self._ticks) % _LISTENING_TICKS == 0:
            self._drones = [*_running(stream, view), *self._gurgling(stream, view)]
        return self._drones

    def _gurgling(self, stream: Stream, view: CameraView) -> list[Drone]:
        drones, reach = [], earshot_of(view)
        for drain in self._drains if stream.taps.is_busy else ():
            if abs(drain.x - view.x) < reach and (rate := stream.taps.rate_of(drain)):
                place, size = Vec2d(drain.x, drain.y), min(1.0, rate / _LOUDEST_DRAIN) ** 0.35
                volume, pitch = size * presence_of(place, view), 1.35 - 0.45 * size
                drones.append(Drone("gurgle", volume, pitch, pan_of(place, view), fade=_FADE))
        return drones


def _running(stream: Stream, view: CameraView) -> list[Drone]:
    if not (stream.sleep.reaches or stream.falls):
        return []
    x, y, powers = np.concatenate((_currents(stream, view), _falls(stream)), axis=1)
    presences = presence_at(np.hypot(x - view.x, y - view.y), view)
    heard = powers * presences**2
    if (total := float(heard.sum())) < 1e-6:
        return []
    presence = math.sqrt(heard @ presences**2 / total)  # of where most of it comes from
    size, pan = math.log(total / presence**2), pan_of(Vec2d(heard @ x, heard @ y) / total, view)
    return [
        Drone(name, presence * float(np.interp(size, _POWERS, volumes)), 1.0, pan, fade=_FADE)
        for name, volumes in _LAYERS.items()
    ]


def _currents(stream: Stream, view: CameraView) -> Floats:
    """Rows of x, y and power. Sleeping water keeps its last speeds, which are too slow to hear."""
    flow, network, reach = stream.flow, stream.flow.network, earshot_of(view)
    left, right = np.searchsorted(network.pipe_x, (view.x - reach, view.x + reach))
    pipes = slice(left, right)
    fluxes = np.abs(flow.moved[pipes]) * TICK_RATE
    haste = np.maximum(np.abs(flow.speed[pipes]) - _SMOOTH_SPEED, 0.0)
    tops = network.sill[pipes] + flow.depth[pipes]
    return np.array((network.pipe_x[pipes], tops, fluxes * haste**2 * _CHURN))


def _falls(stream: Stream) -> Floats:
    x, y, vy, volume = stream.falls.parcels[[falls.X, falls.Y, falls.VY, falls.VOLUME]]
    return np.array((x, y, volume * np.abs(vy)))
