"""The parts that every sound is made from."""

import wave
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Signal = NDArray[np.float64]

RATE = 22_050  # Hz; nothing in the game is bright enough to need more


def clock(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def hertz(note: float) -> float:
    """The pitch of a MIDI note number."""
    return float(440 * 2 ** ((note - 69) / 12))


def tone(pitch: Signal, overtones: tuple[float, ...] = (1.0,)) -> Signal:
    """A tone that follows a pitch curve."""
    phase = np.cumsum(pitch) * (2 * np.pi / RATE)
    partials = [level * np.sin(phase * (index + 1)) for index, level in enumerate(overtones)]
    return np.asarray(np.sum(partials, axis=0))


def glide(start: float, end: float, seconds: float, haste: float = 4.0) -> Signal:
    return end + (start - end) * np.exp(-clock(seconds) * haste / seconds)


def struck(signal: Signal, decay: float, attack: float = 0.004) -> Signal:
    """Shape a signal to swell quickly and die away, ending in silence so that it cannot click."""
    time = np.arange(len(signal)) / RATE
    ends = np.minimum(1, time / attack) * np.minimum(1, time[::-1] / 0.02)
    return np.asarray(signal * ends * np.exp(-time / decay))


def noise(seconds: float, low: float, high: float, seed: int = 0) -> Signal:
    """Noise between two pitches. It loops without a seam."""
    white = np.random.default_rng(seed).standard_normal(len(clock(seconds)))
    pitches = np.fft.rfftfreq(len(white), 1 / RATE) + 1e-9
    band = np.fft.irfft(
        np.fft.rfft(white) / (1 + (low / pitches) ** 4 + (pitches / high) ** 4), len(white)
    )
    return np.asarray(band / np.abs(band).max())


def chime(note: float, seconds: float = 0.5) -> Signal:
    steady = np.full_like(clock(seconds), hertz(note))
    return struck(tone(steady), seconds / 3.5) + 0.3 * struck(tone(steady * 4), seconds / 14)


def layered(*parts: tuple[float, Signal]) -> Signal:
    """Mix signals that start at given seconds."""
    total = np.zeros(max(round(start * RATE) + len(signal) for start, signal in parts))
    for start, signal in parts:
        total[round(start * RATE) :][: len(signal)] += signal
    return total


def save(path: Path, signal: Signal, peak: float) -> None:
    """Mono 16-bit WAV: the one format that loads and pans everywhere."""
    samples = signal * (peak * 32767 / np.abs(signal).max())
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(samples.round().astype("<i2").tobytes())
