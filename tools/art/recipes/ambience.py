"""What the jungle and the grotto sound like by themselves: a bed that loops, and far-off calls."""

import numpy as np

from tools.art.foley import bubble
from tools.art.synth import (
    RATE,
    Signal,
    clock,
    eased,
    glide,
    layered,
    noise,
    reverberation,
    ringing,
    struck,
    swept_noise,
    tone,
    wobble,
)


def _far_off(sound: Signal, seconds: float, share: float) -> Signal:
    """With that share of a room which rings for so long."""
    padded = np.pad(sound, (0, round(seconds * RATE)))
    return eased(padded + share * reverberation(padded, seconds), 0.004, seconds / 2)


def _pulsing(seconds: float, count: int, sharpness: float) -> Signal:
    """A whole number of swells, so that the loop's ends meet."""
    return np.asarray(np.abs(np.sin(np.pi * count * clock(seconds) / seconds)) ** sharpness)


def insects() -> Signal:
    """Cicadas that swell and fade, and two crickets, over leaves."""
    seconds = 6.0
    cicadas = noise(seconds, 4300, 5200, 110) * _pulsing(seconds, 282, 2)
    crickets = (
        tone(np.full_like(cicadas, pitch))
        * _pulsing(seconds, 180, 4)
        * _pulsing(seconds, count, 14)
        for pitch, count in ((3100, 11), (3650, 7))
    )
    leaves = noise(seconds, 300, 1500, 111) * (0.6 + 0.4 * _pulsing(seconds, 1, 2))
    return np.asarray(
        cicadas * (0.5 + 0.5 * _pulsing(seconds, 2, 2)) + 0.16 * sum(crickets) + 0.4 * leaves
    )


def draught() -> Signal:
    """Air over the mouths of far passages, each of which has its own note."""
    seconds = 6.0
    mouths = (
        swept_noise(np.full_like(clock(seconds), pitch), 30, seed) * _pulsing(seconds, count, 2)
        for pitch, count, seed in ((156, 1, 112), (208, 2, 114), (311, 3, 116))
    )
    return np.asarray(noise(seconds, 60, 260, 118) + 0.3 * sum(mouths))


def whoop() -> Signal:
    """An ape, which gets more excited."""
    calls = (
        (at, eased(tone(glide(520, top, 0.22, 2), (1, 0.2)), 0.05, 0.08))
        for at, top in ((0, 800), (0.36, 900), (0.66, 1020), (0.92, 1150))
    )
    return _far_off(layered(*calls), 0.6, 0.7)


def warble() -> Signal:
    slide = eased(tone(glide(3000, 1900, 0.16, 2)), 0.01, 0.06)
    trill = eased(tone(wobble(glide(2300, 2700, 0.45, 1), 21, 0.09)), 0.03, 0.2)
    return _far_off(layered((0, slide), (0.22, slide), (0.46, 0.7 * trill)), 0.4, 0.5)


def knock() -> Signal:
    """A woodpecker on a hollow trunk."""
    tap = struck(ringing(640, 0.05, (1, 1, 0.012), (2.3, 0.4, 0.006)), 0.03, 0.002)
    return _far_off(layered(*((0.058 * n, 0.88**n * tap) for n in range(9))), 0.5, 0.6)


def drip() -> Signal:
    echoes = ((0.27 * n, 0.33**n * bubble(1050)) for n in range(3))
    return _far_off(layered(*echoes), 0.9, 0.6)


def tinkle() -> Signal:
    """Crystals that touch. They are in no key, so as not to be taken for a gem."""
    shards = (
        (at, struck(ringing(pitch, 0.4, (1, 1, 0.15), (2.76, 0.3, 0.05)), 0.2, 0.003))
        for at, pitch in ((0, 2510), (0.09, 3180), (0.23, 2830))
    )
    return _far_off(layered(*shards), 0.8, 0.9)


LOOPS = insects, draught
