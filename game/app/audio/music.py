"""The music: one endless stream, in which loops repeat, cross over, gain layers and go under water.

pyglet's own thread reads it, so it flows on however seldom the window draws.
"""

import itertools
import math
from dataclasses import dataclass

import numpy as np

from game.app.audio.device import FRAME_BYTES
from game.app.audio.packing import PackedLoop, load_music, music_file
from game.app.audio.samples import MUFFLE, RATE, Samples, to_bytes

PEAK = 0.5  # of full scale; no loop passes it, even when widened
_LEVEL = 0.48
_FADE_IN_SECONDS, _FADE_OUT_SECONDS = 0.9, 0.8
_MUFFLE_SECONDS, _JOINING_SECONDS = 0.25, 0.3
# The files are mono, to be small. An echo of the treble, added on one side and taken from the
# other, spreads the notes out, and cancels exactly on a single loudspeaker.
_WIDTH, _ECHO = 0.3, 280  # a share, and samples


@dataclass(eq=False)
class _Loop:
    name: str
    band: PackedLoop
    layers: list[PackedLoop]  # which join it in turn, if it has any
    place: int = 0
    level: float = 0.0
    joined: float = 0.0  # layers; one that is joining or leaving counts in part

    def read(self, count: int, muffle: Samples, layers: int) -> Samples:
        edge = len(MUFFLE) // 2
        stretch = self.place - _ECHO - edge, count + _ECHO + 2 * edge
        span = self.band.read(*stretch)
        joined = _ramp(self.joined, min(layers, len(self.layers)), _JOINING_SECONDS, count)
        self.joined = float(joined[-1])
        joined = np.pad(joined, (_ECHO + edge, edge), "edge")
        for index, layer in enumerate(self.layers[: math.ceil(joined.max())]):
            span += layer.read(*stretch) * np.clip(joined - index, 0, 1)
        self.place = (self.place + count) % len(self.band)
        bass = np.convolve(span, MUFFLE, "valid")
        treble = span[edge:-edge] - bass
        middle = bass[_ECHO:] + treble[_ECHO:] * (1 - muffle)
        side = treble[:-_ECHO] * (1 - muffle) * _WIDTH
        return np.stack((middle + side, middle - side), axis=1)


class Music:
    """The game's thread sets only `muffle`, `layers` and the wanted loop; `read` owns the rest."""

    def __init__(self) -> None:
        self.muffle = 0.0
        self.layers = 0  # how many should play over the band
        self._muffle = 0.0
        self._wanted: _Loop | None = None
        self._loops: tuple[_Loop, ...] = ()

    def choose(self, name: str) -> None:
        sounding = (self._wanted, *self._loops)
        same = next((loop for loop in sounding if loop and loop.name == name), None)
        self._wanted = same or _Loop(name, load_music(name), _layers_of(name))

    def hush(self) -> None:
        self._wanted = None

    def read(self, size: int) -> bytes:
        count, wanted = size // FRAME_BYTES, self._wanted
        if not count:
            return b""
        if wanted and wanted not in self._loops:
            self._loops += (wanted,)
        muffle = _ramp(self._muffle, self.muffle, _MUFFLE_SECONDS, count)
        self._muffle = float(muffle[-1])
        mix = np.zeros((count, 2), np.float32)
        for loop in self._loops:
            goal, seconds = (1.0, _FADE_IN_SECONDS) if loop is wanted else (0.0, _FADE_OUT_SECONDS)
            level = _ramp(loop.level, goal, seconds, count)
            loop.level = float(level[-1])
            mix += loop.read(count, muffle, self.layers) * level[:, None]
        self._loops = tuple(loop for loop in self._loops if loop.level)
        return to_bytes(mix * _LEVEL)


def _layers_of(name: str) -> list[PackedLoop]:
    layers = itertools.takewhile(lambda layer: music_file(name, layer).exists(), itertools.count(1))
    return [load_music(name, layer) for layer in layers]


def _ramp(start: float, goal: float, seconds: float, count: int) -> Samples:
    """Toward the goal, at a pace that would go from 0 to 1 in `seconds`."""
    reach = np.arange(1, count + 1, dtype=np.float32) / np.float32(seconds * RATE)
    return np.asarray(np.clip(np.float32(goal), start - reach, start + reach), np.float32)
