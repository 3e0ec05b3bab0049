"""The sound card. No other module plays through pyglet."""

import contextlib
import time
from collections.abc import Callable, Iterator
from typing import Protocol

import arcade  # noqa: F401 (it tells pyglet that no display is needed)
import pyglet.media
from pyglet.media.codecs.base import AudioData, AudioFormat, Source
from pyglet.media.drivers.base import AbstractAudioPlayer
from pyglet.media.drivers.silent.adaptation import SilentDriver
from pyglet.media.exceptions import MediaException

from game.app.audio.samples import RATE

Feed = Callable[[int], bytes]  # gives up to that many bytes of 16-bit stereo
FRAME_BYTES = 4

# How far ahead pyglet's thread reads a feed, in seconds. Less risks a gap when the machine is
# busy; more delays what is mixed into the music, such as the muffling under water.
_READ_AHEAD = 0.6


class Channel(Protocol):
    """Plays one feed at a time, and then silence, until it is stopped."""

    def play(self, feed: Feed) -> None: ...
    def set_volume(self, volume: float) -> None: ...
    def stop(self) -> None: ...


class SoundOutput(Protocol):
    def now(self) -> float: ...
    def open_channel(self) -> Channel: ...
    def close(self) -> None: ...


def find_sound_card() -> SoundOutput | None:
    driver = pyglet.media.get_audio_driver()  # type: ignore[no-untyped-call]
    return None if isinstance(driver, SilentDriver) else _SoundCard()


class _SoundCard:
    def __init__(self) -> None:
        AbstractAudioPlayer.audio_buffer_length = _READ_AHEAD
        self._channels: list[_CardChannel] = []

    def now(self) -> float:
        return time.monotonic()

    def open_channel(self) -> Channel:
        self._channels.append(_CardChannel())
        return self._channels[-1]

    def close(self) -> None:
        while self._channels:
            self._channels.pop().close()


class _CardChannel:
    def __init__(self) -> None:
        self._player = _SteadyPlayer()

    def play(self, feed: Feed) -> None:
        self.stop()
        with self._surviving_the_card():
            self._player.endless.feed = feed
            self._player.seek(0)  # drops what was read ahead from the last feed
            self._player.play()

    def set_volume(self, volume: float) -> None:
        if volume != self._player.volume:
            with self._surviving_the_card():
                self._player.volume = volume

    def stop(self) -> None:
        if self._player.playing:
            with self._surviving_the_card():
                self._player.pause()

    def close(self) -> None:
        with contextlib.suppress(MediaException):
            self._player.delete()

    @contextlib.contextmanager
    def _surviving_the_card(self) -> Iterator[None]:
        """A card that is unplugged, or out of voices, costs a sound and not the game."""
        try:
            yield
        except MediaException:
            self.close()
            self._player = _SteadyPlayer()


class _SteadyPlayer(pyglet.media.Player):
    """Keeps time by the card.

    To suit video, pyglet cuts or pads 12 ms whenever the card drifts from the computer's clock,
    and in music that is a click.
    """

    def __init__(self) -> None:
        super().__init__()
        self.endless = _EndlessSource()
        self.queue(self.endless)

    @property
    def time(self) -> float:
        return float(self._audio_player.get_time()) if self._audio_player else 0.0


class _EndlessSource(Source):
    """It never ends, because at an end pyglet throws away the voice that we mean to reuse."""

    def __init__(self) -> None:
        self.audio_format = AudioFormat(channels=2, sample_size=16, sample_rate=RATE)  # type: ignore[assignment]
        self.feed: Feed = bytes

    def is_precise(self) -> bool:
        return True

    def seek(self, timestamp: float) -> None:
        """A new feed is already at its start."""

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0.0) -> AudioData:
        return AudioData(self.feed(num_bytes).ljust(num_bytes, b"\0"), num_bytes)
