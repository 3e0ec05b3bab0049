"""A fixed pool of channels for effects, which together never pass a ceiling."""

import io
from dataclasses import dataclass, field

import numpy as np

from game.app.audio.device import Channel, SoundOutput
from game.app.audio.samples import RATE, Samples, to_bytes

MOST_VOICES = 16
_MOST_MINOR_VOICES = 8
_MINOR_ROOM = 0.3  # the share of the ceiling that minor sounds may take between them
_LOOP_ROOM = 0.4  # and that loops may

_BLOCK = 512  # samples to each step of an outline; about the period at which a card mixes
_CARD_DELAY = 0.25  # seconds; a card may still be playing what our clock says has ended
_FAINTEST = 0.05  # a sound that has to be turned down further than this is left out


@dataclass(eq=False)
class Voice:
    channel: Channel
    outline: Samples = field(default_factory=lambda: np.zeros(0, np.float32))  # peak by block
    started: float = 0.0
    level: float = 0.0  # 0 when the channel is stopped
    is_minor: bool = False

    @property
    def end(self) -> float:
        return self.started + len(self.outline) * _BLOCK / RATE

    def outline_after(self, now: float) -> Samples:
        return self.outline[int((now - self.started) * RATE / _BLOCK) :] * self.level


class Voices:
    def __init__(self, device: SoundOutput) -> None:
        self._device = device
        self._voices: list[Voice] = []
        self._volume = self._ceiling = 1.0
        self._reserved = 0.0  # for loops, before the volume

    def set_volume(self, volume: float, ceiling: float) -> None:
        """The ceiling is a share of full scale, after the volume."""
        self._volume, self._ceiling = volume, ceiling
        for voice in self._voices:
            voice.channel.set_volume(voice.level * volume)

    def start(self, stereo: Samples, is_minor: bool = False) -> Voice | None:
        """Play it as loudly as there is room for. A minor sound never cuts another short."""
        if not self._volume:
            return None
        now, outline = self._device.now(), _outline(stereo)
        ceiling = self._ceiling - self._reserved * self._volume
        level = self._room_for(outline, now, self._voices, ceiling)
        if is_minor:
            level = min(level, self._minor_room_for(outline, now))
        if level < _FAINTEST:
            return None
        voice = Voice(self._free_channel(now), outline, now, level, is_minor)
        self._voices.append(voice)
        voice.channel.set_volume(level * self._volume)
        voice.channel.play(io.BytesIO(to_bytes(stereo)).read)
        return voice

    def reserve(self, peak: float) -> float:
        """Keep room for loops that come to this peak. Returns the volume at which they fit."""
        if not (peak and self._volume):
            self._reserved = 0.0
            return 0.0
        now, ceiling = self._device.now(), self._ceiling / self._volume
        outlines = [voice.outline_after(now) for voice in self._voices if voice.level]
        taken = sum(float(outline.max(initial=0.0)) for outline in outlines)
        # What they had is theirs still, since every voice since then was fitted round it.
        room = max(self._reserved, ceiling - taken)
        self._reserved = min(peak, room, ceiling * _LOOP_ROOM)
        return self._volume * self._reserved / peak

    def update(self) -> None:
        now = self._device.now()
        for voice in [voice for voice in self._voices if voice.level]:
            if now > voice.end + _CARD_DELAY:
                voice.level = 0.0
                voice.channel.stop()

    def _minor_room_for(self, outline: Samples, now: float) -> float:
        busy = [voice for voice in self._voices if voice.level]
        minor = [voice for voice in busy if voice.is_minor]
        if len(busy) == MOST_VOICES or len(minor) == _MOST_MINOR_VOICES:
            return 0.0
        return self._room_for(outline, now, minor, self._ceiling * _MINOR_ROOM)

    def _room_for(self, outline: Samples, now: float, beside: list[Voice], ceiling: float) -> float:
        room = np.full_like(outline, ceiling / self._volume)
        for voice in beside:
            taken = voice.outline_after(now)[: len(room)]
            room[: len(taken)] -= taken
        return min(1.0, float((room.clip(1e-6) / outline.clip(1e-6)).min()))

    def _free_channel(self, now: float) -> Channel:
        """An idle one, else a new one, else the one whose loss will be noticed least."""
        voice = next((voice for voice in self._voices if not voice.level), None)
        if not voice and len(self._voices) < MOST_VOICES:
            return self._device.open_channel()
        candidates = [voice for voice in self._voices if voice.is_minor] or self._voices
        voice = voice or min(candidates, key=lambda v: float(v.outline_after(now).sum()))
        self._voices.remove(voice)
        voice.channel.stop()
        return voice.channel


def _outline(stereo: Samples) -> Samples:
    """Each block takes its neighbours' peaks too, since sounds do not start on a block's edge."""
    flat = np.abs(stereo).ravel()
    peaks = np.pad(np.maximum.reduceat(flat, np.arange(0, len(flat), 2 * _BLOCK)), (1, 2))
    return np.asarray(np.maximum(np.maximum(peaks[:-2], peaks[1:-1]), peaks[2:]))
