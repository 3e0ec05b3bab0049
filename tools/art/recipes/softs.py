"""What each look of soft thing says when it is bumped. `effects.LOUDNESS` lists them.

A landing is heard in the same tick, and is a low blob that is over at once. So these lie above it
or ring on after it. Each is for a body of about 8 square tiles.
"""

import numpy as np

from tools.art.foley import bubble, scattered, squish, tack
from tools.art.synth import (
    Signal,
    eased,
    glide,
    layered,
    noise,
    ringing,
    struck,
    times_of,
    tone,
    wobble,
)


def _jiggle(pitch: float, seconds: float, rate: float) -> Signal:
    """A tone that swings in pitch and in level together, less and less."""
    steady = glide(pitch * 1.15, pitch, seconds)
    swing = np.exp(-times_of(steady) * 2 / seconds)
    voice = tone(wobble(steady, rate, 0.2 * swing), (1, 0.4, 0.15))
    return struck(wobble(voice, rate, 0.7), seconds / 3, 0.02)


def squelch() -> Signal:
    """Pudding: the dent, the suck as it fills, and the wobble."""
    dent, suck = 0.7 * squish(1900, 700, 0.1, 80), 0.6 * squish(600, 1700, 0.16, 82)
    return layered((0, dent), (0.07, suck), (0.05, _jiggle(370, 0.42, 11)))


def swish() -> Signal:
    flutter = np.abs(noise(0.36, 12, 60, seed=84)) + 0.1
    return struck(noise(0.36, 1700, 4600, seed=85) * flutter, 0.13, 0.02)


def twang() -> Signal:
    """A stalk, like a ruler on the edge of a desk."""
    string = tone(glide(300, 390, 0.42, 5), (1, 0.7, 0.55, 0.3, 0.2, 0.1))
    return layered((0, struck(wobble(string, 21, 0.75), 0.12)), (0, 0.4 * tack(900)))


def boing() -> Signal:
    """A trampoline stretching. It falls and is short, since the bounce that follows rises."""
    skin = tone(wobble(glide(640, 300, 0.24, 2.5), 33, 0.06), (1, 0.3, 0.3))
    return struck(skin, 0.08)


def thud() -> Signal:
    """A ripe melon, knocked."""
    modes = (1, 1, 0.09), (1.52, 0.7, 0.07), (2.2, 0.55, 0.045), (3.1, 0.3, 0.025)
    return eased(ringing(440, 0.32, *modes), 0.002, 0.08)


def rub() -> Signal:
    """A balloon: rubber that sticks and slips, over the ring of the air inside."""
    squeak = tone(wobble(glide(720, 1180, 0.15, 2), 58, 0.035), (1, 0.45, 0.25))
    air = eased(ringing(430, 0.25, (1, 1, 0.07), (2.3, 0.3, 0.04)), 0.003, 0.08)
    return layered((0, 0.7 * air), (0.02, 0.6 * eased(squeak, 0.03, 0.07)))


def squidge() -> Signal:
    """A plug: a wet sponge, pressed, and a pop."""
    fizz = 0.3 * scattered(bubble, 7, 0.14, 900, 1900)
    return layered((0, squish(800, 1500, 0.2, 86)), (0.02, fizz), (0.15, 0.8 * bubble(480)))


def wub() -> Signal:
    """A soft planet, which is slow to settle."""
    return layered((0, 0.4 * squish(1400, 600, 0.14, 88)), (0.03, _jiggle(330, 0.6, 7)))
