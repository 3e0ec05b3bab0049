"""The voices of the toad, the puffer and the giant. `effects.LOUDNESS` lists them.

They are all deep, so they are stored at twice their speed and played at half, to save room.
"""

import functools
from collections.abc import Callable

import numpy as np

from tools.art.foley import blob, bubble, scattered, squish
from tools.art.synth import (
    Signal,
    band,
    eased,
    glide,
    layered,
    noise,
    struck,
    swept_noise,
    tone,
    wobble,
)

_CROAKY = 0.5, 0.8, 1, 0.9, 0.5, 0.35, 0.4, 0.2  # overtones
_AH = 0.6, 0.6, 0.7, 1, 0.9, 0.5, 0.45, 0.3, 0.15
_OO = 1, 0.9, 0.45, 0.1


def _sped_up(recipe: Callable[[], Signal]) -> Callable[[], Signal]:
    @functools.wraps(recipe)
    def stored() -> Signal:
        return eased(band(recipe(), 20, 4000)[::2], 0.001, 0.01)

    return stored


@_sped_up
def croak() -> Signal:
    """Two rasps, and the second is higher."""
    rasps = ((0.0, 125, 150, 0.2), (0.26, 140, 215, 0.34))
    return layered(
        *(
            (at, eased(wobble(tone(glide(low, high, seconds, 1.5), _CROAKY), 34, 0.95), 0.02, 0.06))
            for at, low, high, seconds in rasps
        )
    )


@_sped_up
def spring() -> Signal:
    return layered((0, blob(120, 400, 0.38, 21, 0.13)), (0, 0.3 * squish(500, 1200, 0.1, 80)))


@_sped_up
def flump() -> Signal:
    thud = struck(tone(glide(150, 58, 0.3, 5), (1, 0.6, 0.35)), 0.08)
    return layered((0, thud), (0, 0.6 * squish(900, 280, 0.2, 82)))


@_sped_up
def glug() -> Signal:
    """Three gulps that rise, in time with its mouth."""
    gulps = (
        layered((0, blob(pitch * 1.5, pitch, 0.1, 30, 0.05)), (0.05, bubble(pitch * 1.3)))
        for pitch in (190, 240, 310)
    )
    return layered(*zip((0.0, 0.26, 0.52), gulps, strict=True))


@_sped_up
def inflate() -> Signal:
    rubber = tone(wobble(glide(170, 560, 0.45, 1.2), 17, 0.03), (1, 0.5, 0.4, 0.2))
    rush = swept_noise(glide(500, 1500, 0.45, 1.2), 700, 84)
    return layered(
        (0, eased(rubber + 0.5 * rush, 0.06, 0.06)), (0.41, blob(620, 480, 0.2, 26, 0.08))
    )


@_sped_up
def sigh() -> Signal:
    leak = wobble(tone(glide(480, 130, 0.9, 1.8), (1, 0.4, 0.25)), 23, 0.6)
    air = swept_noise(glide(1500, 500, 0.9, 1.8), 900, 86)
    return layered(
        (0, eased(0.6 * leak + 0.7 * air, 0.04, 0.6)),
        (0.3, 0.3 * scattered(bubble, 7, 0.6, 350, 900)),
    )


@_sped_up
def snore() -> Signal:
    """A rattle on the way in, and a whistle on the way out."""
    rattle = tone(glide(66, 88, 0.95, 1.5), _CROAKY) + 0.5 * swept_noise(
        glide(350, 600, 0.95, 1.5), 300, 88
    )
    whistle = 0.12 * tone(glide(900, 560, 0.6, 1.5)) + 0.15 * noise(0.6, 500, 1600, 89)
    return layered((0, eased(wobble(rattle, 24, 0.85), 0.5, 0.3)), (1.1, eased(whistle, 0.15, 0.4)))


@_sped_up
def sniffle() -> Signal:
    """Ah, ah, aah."""
    gasps = ((0.0, 120, 0.18), (0.28, 145, 0.2), (0.56, 175, 0.32))
    return layered(*((at, _gasp(pitch, seconds)) for at, pitch, seconds in gasps))


@_sped_up
def sneeze() -> Signal:
    hiss = struck(noise(0.22, 1800, 4000, 92), 0.07, 0.006)
    voice = struck(tone(glide(260, 95, 0.55, 2.5), _OO), 0.22, 0.03)
    boom = struck(tone(glide(130, 50, 0.4, 5), (1, 0.5)), 0.1)
    return layered((0, 1.3 * hiss), (0, 0.6 * boom), (0.07, voice))


def _gasp(pitch: float, seconds: float) -> Signal:
    voice = tone(glide(pitch, pitch * 1.3, seconds, 1.2), _AH)
    return eased(np.asarray(voice + 1.2 * noise(seconds, 600, 1800, 90)), seconds * 0.6, 0.04)
