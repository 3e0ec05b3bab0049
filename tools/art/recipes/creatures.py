"""The voices of creatures. `effects.LOUDNESS` lists them."""

import numpy as np

from tools.art.foley import blob, squish, tack
from tools.art.synth import Signal, eased, glide, layered, struck, swept_noise, tone, wobble

_REEDY = 1, 0.7, 0.6, 0.35, 0.25, 0.12  # overtones


def growl() -> Signal:
    """It rises, as every warning does."""
    throat = wobble(tone(glide(130, 210, 0.45, 1.5), _REEDY), 27, 0.6)
    return eased(throat, 0.04, 0.12)


def whoosh() -> Signal:
    pitch = np.concatenate((glide(500, 1700, 0.16, 2), glide(1540, 450, 0.3, 2)))
    return eased(swept_noise(pitch, 900, 70), 0.02, 0.3)


def chomp() -> Signal:
    return layered((0, tack(1100)), (0.07, tack(760)), (0.07, 0.7 * squish(1700, 600, 0.12, 72)))


def squawk() -> Signal:
    """A knock, and a cry that reels as it falls."""
    cry = struck(tone(wobble(glide(880, 360, 0.45, 2), 11, 0.11), _REEDY[:4]), 0.25, 0.01)
    return layered((0, blob(420, 200, 0.1, 30, 0.05)), (0.04, 0.6 * cry))


def screech() -> Signal:
    """A nibbler's: three squeaks, each higher than the last."""
    pitches = (
        (0.13 * n, glide(900 + 190 * n, 1350 + 260 * n, 0.11 + 0.04 * n, 3)) for n in range(3)
    )
    squeaks = ((at, tone(wobble(pitch, 55, 0.04), _REEDY[:3])) for at, pitch in pitches)
    return layered(*((at, eased(squeak, 0.006, 0.05)) for at, squeak in squeaks))


def gape() -> Signal:
    """A pitcher's: wet lips part, on a hollow yawn."""
    yawn = tone(wobble(glide(150, 330, 0.46, 1.3), 8, 0.03), (1, 0.25, 0.6, 0.1, 0.2))
    return layered((0, squish(600, 1400, 0.1, 74)), (0.03, 0.6 * eased(yawn, 0.06, 0.14)))


def slurp() -> Signal:
    air = wobble(swept_noise(glide(450, 1900, 0.7, 1.4), 600, 76), 19, 0.55)
    return eased(air, 0.015, 0.35)


def spit() -> Signal:
    spray = struck(swept_noise(glide(2400, 900, 0.25, 3), 1200, 78), 0.08)
    return layered((0, tack(420)), (0, 0.6 * spray), (0.03, 0.8 * blob(210, 820, 0.26, 24, 0.04)))
