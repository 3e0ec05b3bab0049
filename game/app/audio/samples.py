"""Reading, tuning, muffling and panning sound.

It is done here because pyglet's drivers disagree: none filters, and PulseAudio's cannot pan.
"""

import math
import wave

import numpy as np
from numpy.typing import NDArray

from game import assets

Samples = NDArray[np.float32]  # from -1 to 1; stereo has a row for each moment

RATE = 22_050  # Hz, of every file and of the output
FULL_SCALE = 32_767
_PIECE = 8192  # samples
# Halves a tone of 690 Hz and all but removes those over 1,300 Hz. It never raises a peak.
MUFFLE = (np.hanning(33) / np.hanning(33).sum()).astype(np.float32)


def load(name: str) -> NDArray[np.int16]:
    """A mono file from `sounds/`. One that is lost or damaged is a moment of silence."""
    try:
        with wave.open(str(assets.SOUNDS / f"{name}.wav")) as file:
            whole = np.frombuffer(file.readframes(file.getnframes()), "<i2")
    except (OSError, EOFError, ValueError, wave.Error):
        whole = np.zeros(0, np.int16)
    return whole if len(whole) else np.zeros(RATE // 10, np.int16)


def to_samples(whole: NDArray[np.int16]) -> Samples:
    return whole.astype(np.float32) / np.float32(FULL_SCALE)


def to_bytes(samples: Samples) -> bytes:
    return np.asarray(samples.clip(-1, 1) * FULL_SCALE, "<i2").tobytes()


def semitones(count: float) -> float:
    return math.pow(2, count / 12)


def read_at(mono: Samples, places: NDArray[np.float64]) -> Samples:
    """The sound between its samples, wrapping at its end. Straight lines would make bells buzz."""
    # In pieces that stay in the processor's cache.
    pieces = (places[start : start + _PIECE] for start in range(0, len(places), _PIECE))
    return np.concatenate([_catmull_rom(mono, piece) for piece in pieces])


def _catmull_rom(mono: Samples, places: NDArray[np.float64]) -> Samples:
    index = places.astype(np.intp)
    part = (places - index).astype(np.float32)
    a, b, c, d = (mono.take(index + step, mode="wrap") for step in (-1, 0, 1, 2))
    bend = 2 * a - 5 * b + 4 * c - d + part * (3 * (b - c) + d - a)
    return np.asarray(b + 0.5 * part * (c - a + part * bend))


def pitched(mono: Samples, pitch: float) -> Samples:
    return mono if pitch == 1 else read_at(mono, np.arange(0, len(mono), pitch, dtype=float))


def muffled(mono: Samples, amount: float) -> Samples:
    if not amount:
        return mono
    return np.asarray(mono + (np.convolve(mono, MUFFLE, "same") - mono) * amount)


def panned(mono: Samples, pan: float) -> Samples:
    """From -1, the left, to 1, with the same power anywhere."""
    pan = max(-1.0, min(1.0, pan))
    return np.stack((mono * math.sqrt(1 - pan), mono * math.sqrt(1 + pan)), axis=1)
