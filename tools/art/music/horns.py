"""The loud half of the band, which plays for bosses. See `instruments`."""

import numpy as np

from tools.art.music.instruments import Instrument, drum, sung
from tools.art.synth import (
    Signal,
    clock,
    eased,
    glide,
    hertz,
    layered,
    noise,
    ringing,
    struck,
    times_of,
    tone,
    wobble,
)


def _brass(overtones: tuple[float, ...], scoop: float, attack: float, decay: float) -> Instrument:
    """It is dull as the lips start, and brightens as they take hold. A breath follows each note."""

    def blow(note: int, seconds: float) -> Signal:
        pitch = sung(note, 0.88 * seconds + 0.02, scoop, 0.007)
        time = times_of(pitch)
        blare = (1 - np.exp(-time / attack)) * (0.65 + 0.35 * np.exp(-time / 0.15))
        sound = tone(pitch, overtones) * blare + tone(pitch, (1, 0.2)) * (1 - blare)
        return eased(sound * np.exp(-time / decay), attack / 2, 0.05)

    return blow


trumpet = _brass((1, 0.8, 0.65, 0.42, 0.25, 0.12), 0.025, 0.025, 1.6)
trombone = _brass((1, 0.68, 0.55, 0.42, 0.3, 0.2, 0.12, 0.06), 0.04, 0.03, 1.4)
tuba = _brass((1, 1.1, 0.85, 0.55, 0.3, 0.15), 0.05, 0.03, 0.5)


def quack(note: int, seconds: float) -> Signal:
    """A reed through a wah pedal, which opens and shuts on each note."""
    pitch = sung(note, 0.85 * seconds + 0.03, 0.05, 0.012)
    time = times_of(pitch)
    opening = time / 0.07 * np.exp(1 - time / 0.07)
    shut, wide = tone(pitch, (1, 0.3, 0.15)), tone(pitch, (1, 0.5, 0.48, 0.38, 0.25, 0.12))
    return eased((shut + (wide - shut) * opening) * np.exp(-time / 0.9), 0.008, 0.05)


def rubber_bass(note: int, seconds: float) -> Signal:
    """A string that is slapped, and says "bow"."""
    time = clock(0.85 * seconds + 0.02)
    phase = 2 * np.pi * hertz(note) * time
    twang = np.sin(phase) * (1.2 + 3.2 * np.exp(-time / 0.07))
    return eased(np.sin(phase + twang) * np.exp(-time / 0.5), 0.005, 0.04)


def accordion(note: int, seconds: float) -> Signal:
    """Two reeds that beat against each other."""
    steady = np.full_like(clock(0.85 * seconds + 0.03), hertz(note))
    reed = 1, 0.42, 0.4, 0.18, 0.18
    return eased(tone(steady, reed) + 0.3 * tone(steady * 1.006, reed), 0.02, 0.05)


def fiddle(note: int, seconds: float) -> Signal:
    """It slides a long way into every note."""
    time = clock(seconds + 0.04)
    pitch = wobble(hertz(note) * (1 - 0.08 * np.exp(-time / 0.045)), 6, 0.01)
    return eased(tone(pitch, (1, 0.6, 0.4, 0.3, 0.15)), 0.05, 0.08)


def organ(note: int, seconds: float) -> Signal:
    steady = np.full_like(clock(0.92 * seconds + 0.02), hertz(note))
    return eased(wobble(tone(steady, (1, 0.6, 0.3, 0.35, 0, 0.12)), 6.2, 0.1), 0.012, 0.05)


def timpani(note: int, seconds: float) -> Signal:
    modes = (1, 1, 0.28), (1.5, 0.7, 0.2), (2, 0.5, 0.16), (2.45, 0.3, 0.08), (2.95, 0.2, 0.05)
    return eased(ringing(hertz(note), 0.7, *modes), 0.004, 0.3)


def twice(instrument: Instrument) -> Instrument:
    """Two notes in the time of each: sixteenths, which the notation has no word for."""

    def play(note: int, seconds: float) -> Signal:
        half = instrument(note, seconds / 2)
        return layered((0, half), (seconds / 2, 0.7 * half))

    return play


@drum
def snare() -> Signal:
    skin = struck(tone(glide(260, 185, 0.14, 9)), 0.03, 0.002)
    return 0.6 * skin + struck(noise(0.14, 900, 4200, seed=15), 0.035, 0.002)


@drum
def cymbal() -> Signal:
    return struck(noise(0.7, 3000, 6000, seed=16), 0.18, 0.004)


@drum
def cowbell() -> Signal:
    modes = (1, 1, 0.05), (1.48, 0.8, 0.04), (3, 0.3, 0.02), (4.44, 0.2, 0.015)
    return eased(ringing(560, 0.2, *modes), 1e-3, 0.06)
