"""Sounds that go on for as long as their cause does: a hum, a fan, a waterfall.

Each tick says which drones there are. Those of one file share one endless loop, so a hundred fans
cost what one does.
"""

import math
from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from game.app.audio.device import FRAME_BYTES, Channel, SoundOutput
from game.app.audio.samples import MUFFLE, RATE, Samples, load, read_at, to_bytes, to_samples
from game.app.audio.voices import Voices

MOST_LOOPS = 5

_FAINTEST = 0.02
_RELEASE_SECONDS = 0.1  # when play stops
_STALE_SECONDS = 0.5  # with no tick, after which the world is taken to be standing still
_PITCHES = 0.5, 2.5
_OVERSHOOT = 1.05  # of a peak, when it is read between its samples


@dataclass(frozen=True)
class Drone:
    name: str  # of its file
    volume: float = 1.0
    pitch: float = 1.0
    pan: float = 0.0
    glide: float = 0.0  # octaves a second; a loop is mixed ahead, so it must know where it is going
    fade: float = 0.1  # seconds from silence to its fullest, and back


def blended(drones: list[Drone]) -> Drone:
    """Several of one file, as one: a little louder than the loudest, and from among them all."""
    powers = [drone.volume**2 for drone in drones]
    loudest, total = drones[powers.index(max(powers))], sum(powers)
    pan = sum(drone.pan * power for drone, power in zip(drones, powers, strict=True)) / total
    pitch = sum(drone.pitch * power for drone, power in zip(drones, powers, strict=True)) / total
    volume = min(1.0, math.sqrt(total), 1.4 * loudest.volume)
    return Drone(loudest.name, volume, pitch, pan, loudest.glide, loudest.fade)


class _Loop:
    """pyglet's thread calls `read`, and the game's only replaces `drone`, `muffle` and `age`."""

    def __init__(self, channel: Channel, clip: Samples, drone: Drone, muffle: float) -> None:
        self.channel, self.drone, self.muffle = channel, drone, muffle
        self.level = self.age = 0.0
        self._clip, self._peak = clip, float(np.abs(clip).max()) * _OVERSHOOT
        self._place = self._seconds_read = 0.0
        self._last = drone.pitch, drone.pan, muffle
        self._tail = np.zeros(len(MUFFLE) - 1, np.float32)
        self._widest = abs(drone.pan)

    @property
    def peak(self) -> float:
        """The most that it can give, at its present level."""
        self._widest = max(self._widest, abs(self.drone.pan))
        return self._peak * math.sqrt(1 + self._widest) * self.level

    def read(self, size: int) -> bytes:
        count, drone = size // FRAME_BYTES, self.drone
        if not count:
            return b""
        self._seconds_read += count / RATE
        lead = max(0.0, min(1.0, self._seconds_read - self.age))
        pitch = max(_PITCHES[0], min(_PITCHES[1], drone.pitch * 2 ** (drone.glide * lead)))
        now = pitch, drone.pan, self.muffle
        pitches, pans, muffles = np.linspace(self._last, now, count).T
        places = self._place + pitches.cumsum()
        span = np.concatenate((self._tail, read_at(self._clip, places)))
        self._last, self._place, self._tail = now, places[-1] % len(self._clip), span[count:]
        mono = span[len(MUFFLE) // 2 :][:count]
        if muffles.any():
            mono = mono + (np.convolve(span, MUFFLE, "valid") - mono) * muffles
        return to_bytes(np.stack((mono * np.sqrt(1 - pans), mono * np.sqrt(1 + pans)), axis=1))


class Drones:
    def __init__(self, device: SoundOutput, voices: Voices) -> None:
        self._device, self._voices = device, voices
        self._clips: dict[str, Samples] = {}
        self._loops: dict[str, _Loop] = {}
        self._idle: list[Channel] = []
        self._wanted: dict[str, float] = {}  # volumes
        self._since_tick = math.inf

    def follow(self, drones: list[Drone], muffle: float, softening: float) -> None:
        """Call after every tick, with all that there are."""
        by_file = defaultdict(list)
        for drone in drones:
            if drone.volume > _FAINTEST:
                by_file[drone.name].append(drone)
        loudest = sorted(map(blended, by_file.values()), key=self._precedence)[:MOST_LOOPS]
        self._wanted = {drone.name: drone.volume * softening for drone in loudest}
        self._since_tick = 0.0
        for drone in loudest:
            if loop := self._loops.get(drone.name):
                loop.drone, loop.muffle = drone, muffle
            elif len(self._loops) < MOST_LOOPS:  # or else it waits for one to fade out
                self._start(drone, muffle)

    def stop(self) -> None:
        self._since_tick = math.inf

    def update(self, seconds: float) -> None:
        is_stopped = self._since_tick > _STALE_SECONDS
        self._since_tick += seconds
        for name, loop in list(self._loops.items()):
            goal = 0.0 if is_stopped else self._wanted.get(name, 0.0)
            step = seconds / (_RELEASE_SECONDS if is_stopped else loop.drone.fade)
            loop.level = max(loop.level - step, min(loop.level + step, goal))
            loop.age += seconds
            if not (loop.level or goal):
                loop.channel.stop()
                self._idle.append(self._loops.pop(name).channel)
        volume = self._voices.reserve(sum(loop.peak for loop in self._loops.values()))
        for loop in self._loops.values():
            loop.channel.set_volume(loop.level * volume)

    def _precedence(self, drone: Drone) -> float:
        """One that is playing has the edge, so that two do not keep changing places."""
        return -drone.volume * (1.5 if drone.name in self._loops else 1.0)

    def _start(self, drone: Drone, muffle: float) -> None:
        if drone.name not in self._clips:
            self._clips[drone.name] = to_samples(load(drone.name))
        channel = self._idle.pop() if self._idle else self._device.open_channel()
        loop = self._loops[drone.name] = _Loop(channel, self._clips[drone.name], drone, muffle)
        channel.set_volume(0.0)
        channel.play(loop.read)
