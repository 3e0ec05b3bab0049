"""The loops of running water. `effects.LOUDNESS` lists them.

Water is heard as its bubbles: few and small in a trickle, and past counting in a roar. The loops'
lengths share no beat, so two together do not seem to repeat.
"""

import numpy as np

from tools.art.foley import bubble
from tools.art.synth import Signal, looped, noise


def _bubbling(seconds: float, rate: float, low: float, high: float, seed: int) -> Signal:
    """So many bubbles a second, between two pitches. Its strength is that of `noise`."""
    dice, count = np.random.default_rng(seed), round(seconds * rate)
    starts = (np.arange(count) + dice.uniform(0, 1.8, count)) / rate
    pitches = low * (high / low) ** dice.uniform(0, 1, count)
    sounds = (bubble(pitch) * dice.uniform(0.3, 1) for pitch in pitches)
    loop = looped(seconds, *zip(starts, sounds, strict=True))
    return np.asarray(loop / (3 * loop.std()))


def _surging(loop: Signal, seconds: float, depth: float, seed: int) -> Signal:
    return np.asarray(loop * (1 + depth * noise(seconds, 1.5, 7, seed)))


def _rounded(loop: Signal, ceiling: float = 3.0) -> Signal:
    """Without peaks of more than so many times its strength, which would take up the headroom."""
    return np.tanh(loop / (ceiling * loop.std()))


def trickle() -> Signal:
    return _rounded(_bubbling(4.3, 38, 650, 2300, 90) + 0.25 * noise(4.3, 1500, 5000, 91))


def rush() -> Signal:
    hiss = _surging(noise(4.7, 450, 3200, 92), 4.7, 0.3, 93)
    return _rounded(hiss + 0.8 * _bubbling(4.7, 150, 350, 1700, 94))


def roar() -> Signal:
    body = _surging(noise(5.3, 70, 480, 95), 5.3, 0.4, 96)
    spray = _surging(
        0.65 * noise(5.3, 400, 1600, 97) + 0.28 * noise(5.3, 1500, 5000, 98), 5.3, 0.3, 99
    )
    return _rounded(body + spray + 0.3 * _bubbling(5.3, 70, 160, 600, 100), 1.5)


def gurgle() -> Signal:
    """Big, slow gulps of air, in a pipe."""
    gulps = _bubbling(3.7, 7, 150, 330, 101) + 0.45 * _bubbling(3.7, 19, 350, 800, 102)
    return _rounded(gulps + 0.25 * _surging(noise(3.7, 250, 900, 103), 3.7, 0.8, 104))


LOOPS = trickle, rush, roar, gurgle
