"""A sound card that plays onto a tape, at whatever pace a test winds it."""

import numpy as np

from game.app.audio import Audio
from game.app.audio.device import FRAME_BYTES
from game.app.audio.packing import load_music
from game.app.audio.samples import FULL_SCALE, RATE
from game.render.gfx.cameras import CameraView
from game.sim.step import step
from game.sim.tuning import TICK


class TapeChannel:
    def __init__(self):
        self.feed, self.volume = None, 1.0

    def play(self, feed):
        self.feed = feed

    def set_volume(self, volume):
        self.volume = volume

    def stop(self):
        self.feed = None

    def read(self, count):
        data = self.feed(count * FRAME_BYTES).ljust(count * FRAME_BYTES, b"\0")
        return np.frombuffer(data, "<i2").reshape(-1, 2) * (self.volume / FULL_SCALE)


class Tape:
    def __init__(self, music=None):
        self.channels, self.seconds = [], 0.0
        self.audio = Audio(muted=False, device=self)
        if music:
            self.audio.play_music(music)

    def now(self):
        return self.seconds

    def open_channel(self):
        self.channels.append(TapeChannel())
        return self.channels[-1]

    def close(self):
        self.channels.clear()

    def wind(self, seconds, playing=True, frame=TICK):
        """Let frames go by, and return what was played in them."""
        return np.concatenate([self._frame(frame, playing) for _ in range(round(seconds / frame))])

    def tick(self, world, events, view=None):
        self.audio.hear(world, events, view or CameraView(*world.leader.centre, 18))
        return self._frame(TICK, playing=True)

    def hold(self, world, command, ticks):
        return np.concatenate([self.tick(world, step(world, command)) for _ in range(ticks)])

    def _frame(self, seconds, playing):
        self.audio.update(seconds, playing)
        count = round((self.seconds + seconds) * RATE) - round(self.seconds * RATE)
        self.seconds += seconds
        sounding = (channel.read(count) for channel in self.channels if channel.feed)
        return sum(sounding, np.zeros((count, 2)))


def music_of(name, layer=0):
    packed = load_music(name, layer)
    return packed.read(0, len(packed)).astype(float)


def level_of(sound):
    """In decibels."""
    return 10 * np.log10(np.mean(np.square(sound)) + 1e-20)


def spectrum_of(sound):
    """Pitches, and the power at each."""
    mono = sound.mean(axis=1) if sound.ndim == 2 else sound
    size = max(RATE, len(mono))
    power = np.abs(np.fft.rfft(mono * np.hanning(len(mono)), size)) ** 2
    return np.fft.rfftfreq(size, 1 / RATE), power


def pitch_of(sound):
    pitches, power = spectrum_of(sound)
    return pitches[power.argmax()]


def treble_of(sound):
    """The share of its power that is above 1,400 Hz."""
    pitches, power = spectrum_of(sound)
    return power[pitches > 1400].sum() / power.sum()
