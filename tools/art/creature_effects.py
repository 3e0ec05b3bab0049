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
