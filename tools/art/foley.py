"""The small wet noises that the effects are put together from."""

from collections.abc import Callable

import numpy as np

from tools.art.synth import Signal, glide, layered, struck, swept_noise, tone, wobble


def blob(start: float, end: float, seconds: float, rate: float, depth: float) -> Signal:
    """The jelly's own voice: a round tone that slides and quivers."""
    pitch = wobble(glide(start, end, seconds, 3), rate, depth)
    return struck(tone(pitch, (1, 0.45, 0.2, 0.07)), seconds / 3.2)


def squish(start: float, end: float, seconds: float, seed: int) -> Signal:
    """The wet part of a squelch: two sliding bands of noise, like a vowel's."""
    pitch = glide(start, end, seconds, 3)
    wet = swept_noise(pitch, 260, seed) + 0.45 * swept_noise(pitch * 2.3, 500, seed + 1)
    return struck(wobble(wet, 47, 0.5), seconds / 3.5)


def bubble(pitch: float) -> Signal:
    """A bubble's note rises as it nears the surface, and a big one rings for longer."""
    decay = 0.024 * (600 / pitch) ** 0.6
    return struck(tone(glide(pitch, pitch * 2, decay * 5, 1.2)), decay, 0.002)


def scattered(
    make: Callable[[float], Signal], count: int, seconds: float, low: float, high: float
) -> Signal:
    """Many small sounds between two pitches, which thin out and fade."""
    dice = np.random.default_rng(count)
    shares = np.sort(dice.uniform(0, 1, count)) ** 1.4
    pitches = low * (high / low) ** dice.uniform(0, 1, count)
    parts = zip(shares - shares[0], pitches, strict=True)
    return layered(*((at * seconds, make(pitch) * (1 - 0.8 * at)) for at, pitch in parts))


def tack(pitch: float) -> Signal:
    return struck(tone(glide(pitch, pitch * 0.37, 0.11), (1, 0.2)), 0.028)
