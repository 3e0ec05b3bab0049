"""The sounds of kin: merging, splitting and calling. `effects.LOUDNESS` lists them."""

import numpy as np

from tools.art.foley import blob, bubble, scattered, squish, tack
from tools.art.music.instruments import marimba
from tools.art.synth import (
    RATE,
    Signal,
    eased,
    glide,
    hertz,
    layered,
    struck,
    tone,
    wobble,
)

OO, EE = (1, 0.3, 0.08), (1, 0.2, 0.22, 0.08)  # the overtones of two small mouths


def syllable(note: int, seconds: float, vowel: tuple[float, ...], scoop: float = 0.8) -> Signal:
    """It slides into its note from that share of its pitch."""
    pitch = wobble(glide(hertz(note) * scoop, hertz(note), seconds, 12), 11, 0.006)
    return eased(tone(pitch, vowel), 0.012, seconds / 2)


def gulp() -> Signal:
    """The throat closes on a falling note, and opens on a rising one."""
    swallow = struck(tone(glide(520, 170, 0.09, 3), (1, 0.5, 0.2)), 0.05)
    return layered(
        (0, swallow), (0, 0.4 * squish(1400, 500, 0.09, 50)), (0.075, blob(170, 430, 0.2, 21, 0.08))
    )


def grown() -> Signal:
    """One C, which the game moves up the scale with each size."""
    return struck(marimba(72, 0.1)[: round(0.5 * RATE)], 0.4, 0.001)


def burst() -> Signal:
    """Everything rises, where in `die` it all falls."""
    pips = ((0.04 + 0.03 * n, (0.6 - 0.05 * n) * bubble(480 * 1.16**n)) for n in range(7))
    skin = 0.7 * squish(700, 2300, 0.14, 52)
    return layered((0, tack(900)), (0, skin), (0, 0.7 * blob(260, 700, 0.16, 34, 0.06)), *pips)


def plop() -> Signal:
    return layered(
        (0, 0.4 * squish(800, 1500, 0.06, 54)), (0, 0.5 * tack(500)), (0.04, bubble(390))
    )


def yelp() -> Signal:
    pitch = np.concatenate((glide(620, 1150, 0.06, 4), glide(1140, 520, 0.22, 1.6)))
    cry = struck(tone(wobble(pitch, 26, 0.035), (1, 0.5, 0.3, 0.1)), 0.16, 0.008)
    return layered((0, cry), (0, 0.6 * squish(1900, 700, 0.08, 56)))


def call() -> Signal:
    """Yoo-hoo: the falling third with which children call each other."""
    return layered((0, syllable(79, 0.13, OO)), (0.14, 0.85 * syllable(76, 0.2, OO, 0.95)))


def chirp() -> Signal:
    """Twice on C, which the game moves to each kin's own note."""
    return layered((0, 0.7 * syllable(72, 0.07, EE)), (0.1, syllable(72, 0.12, EE)))


def coo() -> Signal:
    """A chirp's other form: a question that ends on the same note."""
    return layered((0, 0.6 * syllable(67, 0.07, OO, 0.9)), (0.06, syllable(72, 0.18, OO)))


def waft() -> Signal:
    """A soap bubble is blown, and leaves the ring."""
    film = struck(tone(wobble(glide(330, 820, 0.36, 1.5), 15, 0.05), (1, 0.1)), 0.25, 0.015)
    return layered((0, film), (0.12, 0.3 * scattered(bubble, 3, 0.18, 900, 1400)))
