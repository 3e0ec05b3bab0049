"""The parts that every sound is made from."""

import wave
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Signal = NDArray[np.float64]

RATE = 22_050  # Hz; nothing in the game is bright enough to need more
_HIGHEST = 9_500  # Hz; a partial above this would fold back as a wrong note


def clock(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def times_of(signal: Signal) -> Signal:
    return np.arange(len(signal), dtype=np.float64) / RATE


def hertz(note: float) -> float:
    """The pitch of a MIDI note number."""
    return float(440 * 2 ** ((note - 69) / 12))


def tone(pitch: Signal, overtones: tuple[float, ...] = (1.0,)) -> Signal:
    """A tone that follows a pitch curve."""
    phase = np.cumsum(pitch) * (2 * np.pi / RATE)
    kept = overtones[: int(_HIGHEST / pitch.max())]
    return np.asarray(sum(level * np.sin(phase * n) for n, level in enumerate(kept, 1)))


def ringing(pitch: float, seconds: float, *modes: tuple[float, float, float]) -> Signal:
    """Something struck. Each mode is a multiple of the pitch, a level, and seconds of decay."""
    time = clock(seconds)
    partials = (
        level * np.sin(2 * np.pi * pitch * ratio * time) * np.exp(-time / decay)
        for ratio, level, decay in modes
        if pitch * ratio < _HIGHEST
    )
    return np.asarray(sum(partials))


def glide(start: float, end: float, seconds: float, haste: float = 4.0) -> Signal:
    return end + (start - end) * np.exp(-clock(seconds) * haste / seconds)


def wobble(signal: Signal, rate: float, depth: float | Signal) -> Signal:
    """Vibrato on a pitch curve, or tremolo on a sound."""
    return np.asarray(signal * (1 + depth * np.sin(times_of(signal) * 2 * np.pi * rate)))


def eased(signal: Signal, attack: float, release: float) -> Signal:
    """Start and end in silence, so that it cannot click."""
    time = times_of(signal)
    rise, fall = np.minimum(1, time / attack), np.minimum(1, time[::-1] / release)
    return np.asarray(signal * (np.sin(rise * np.pi / 2) * np.sin(fall * np.pi / 2)) ** 2)


def struck(signal: Signal, decay: float, attack: float = 0.004) -> Signal:
    """Shape a signal to swell quickly and die away."""
    return eased(signal, attack, len(signal) / RATE / 4) * np.exp(-times_of(signal) / decay)


def band(signal: Signal, low: float, high: float) -> Signal:
    """Keep what lies between two pitches. The signal is taken to be a loop."""
    pitches = np.fft.rfftfreq(len(signal), 1 / RATE) + 1e-9
    spectrum = np.fft.rfft(signal) / (1 + (low / pitches) ** 4 + (pitches / high) ** 4)
    return np.fft.irfft(spectrum, len(signal))


def noise(seconds: float, low: float, high: float, seed: int = 0) -> Signal:
    hiss = band(np.random.default_rng(seed).standard_normal(len(clock(seconds))), low, high)
    return np.asarray(hiss / (3 * hiss.std()))


def swept_noise(pitch: Signal, width: float, seed: int = 0) -> Signal:
    """Noise in a band that follows a pitch curve, as from a wet mouth that is closing."""
    return tone(pitch) * noise(len(pitch) / RATE, 10, width / 2, seed) * 2


def layered(*parts: tuple[float, Signal]) -> Signal:
    """Mix signals that start at given seconds."""
    total = np.zeros(max(round(start * RATE) + len(signal) for start, signal in parts))
    for start, signal in parts:
        total[round(start * RATE) :][: len(signal)] += signal
    return total


def looped(seconds: float, *parts: tuple[float, Signal]) -> Signal:
    """The same, in a loop of that length. What rings past its end joins its start."""
    size, total = round(seconds * RATE), layered(*parts)
    return np.asarray(np.pad(total, (0, -len(total) % size)).reshape(-1, size).sum(axis=0))


def reverberation(loop: Signal, seconds: float) -> Signal:
    """A room that takes that long to fall by 60 dB. What rings past the end joins the start."""
    time = clock(seconds)
    dark, bright = noise(seconds, 250, 1500, seed=7), noise(seconds, 1500, 4500, seed=8)
    room = dark * 1e-3 ** (time / seconds) + 0.7 * bright * 1e-6 ** (time / seconds)
    room *= np.clip((time - 0.015) / 0.02, 0, 1)
    response = np.fft.rfft(room, len(loop))
    pitches = np.fft.rfftfreq(len(loop), 1 / RATE)
    gain = np.sqrt(np.mean(np.abs(response[(pitches > 400) & (pitches < 1200)]) ** 2))
    return np.fft.irfft(np.fft.rfft(loop) * response / gain, len(loop))


def loudness(signal: Signal, seconds: float) -> Signal:
    """Decibels below full scale in each stretch of that length, weighted roughly as by an ear."""
    padded = np.pad(signal, (0, max(0, round(seconds * RATE) - len(signal))))
    pitches = np.fft.rfftfreq(len(padded), 1 / RATE)
    weight = pitches / np.hypot(pitches, 120) * (1 + 0.6 * pitches**2 / (pitches**2 + 1500**2))
    energy = np.cumsum(np.fft.irfft(np.fft.rfft(padded) * weight, len(padded)) ** 2)
    energy, span = np.append(0.0, energy), round(seconds * RATE)
    return np.asarray(10 * np.log10((energy[span:] - energy[:-span])[::64] / span + 1e-12))


def decibels(level: float) -> float:
    return float(10 ** (level / 20))


def save(path: Path, signal: Signal) -> None:
    """Mono 16-bit WAV."""
    if np.abs(signal).max() >= 1:
        raise ValueError(f"{path.name} would clip")
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes((signal * 32767).round().astype("<i2").tobytes())
