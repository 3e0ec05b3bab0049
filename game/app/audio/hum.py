"""The hum of a planet that is being resized: the bigger, the deeper."""

import math

import numpy as np

from game.app.audio.placing import pan_of
from game.app.audio.samples import RATE, Samples, load, panned, read_at, to_samples
from game.app.audio.voices import Voice, Voices
from game.render.gfx.cameras import CameraView
from game.sim.planets.planet import PlanetInPlay
from game.sim.tuning import TICK
from game.sim.world import World

_PLAIN_RADIUS = 4.0  # tiles; this size hums at the file's own pitch
_LOWEST, _HIGHEST = 0.5, 2.5
_GLIDE_SECONDS = 1.2  # a longer hum is made of several, since each is worked out in one frame
_SWELL_SECONDS = 0.1
_RENEWAL_TICKS = round((_GLIDE_SECONDS - _SWELL_SECONDS) / TICK)


class Hum:
    """A planet grows at a steady pace, so the glide is known ahead and only its end is not."""

    def __init__(self, voices: Voices) -> None:
        self._voices = voices
        self._loop = to_samples(load("hum"))
        self._voice: Voice | None = None
        self._following: tuple[PlanetInPlay, float] | None = None  # and which way it is going
        self._ticks = 0

    def follow(self, world: World, view: CameraView) -> None:
        planet = world.leader.player.marked
        if not planet or not planet.growth:
            self.stop()
            return
        way = math.copysign(1, planet.growth)
        self._ticks += 1
        if self._following == (planet, way) and self._ticks < _RENEWAL_TICKS:
            return
        self.stop()
        self._following, self._ticks = (planet, way), 0
        glide = self._glide(planet.radius, way * world.tuning.orbit.growth_speed)
        self._voice = self._voices.start(panned(glide, pan_of(planet.centre, view)))

    def stop(self) -> None:
        if self._voice:
            self._voice.releasing = True
        self._voice = self._following = None

    def _glide(self, radius: float, speed: float) -> Samples:
        time = np.arange(round(_GLIDE_SECONDS * RATE), dtype=np.float64) / RATE
        pitch = np.sqrt(_PLAIN_RADIUS / (radius + speed * time).clip(0.1)).clip(_LOWEST, _HIGHEST)
        swell = (np.minimum(time, time[::-1]) / _SWELL_SECONDS).clip(0, 1).astype(np.float32)
        return read_at(self._loop, pitch.cumsum()) * swell
