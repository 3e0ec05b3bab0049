"""The sounds of vines. `effects.LOUDNESS` lists them."""

import numpy as np

from tools.art.foley import scattered, squish, tack
from tools.art.synth import Signal, eased, glide, layered, noise, ringing, struck


def _leaf(pitch: float) -> Signal:
    return struck(noise(0.07, pitch * 0.7, pitch * 1.4, round(pitch)), 0.018, 0.003)


def rustle() -> Signal:
    """Leaves flick past one by one, over the hush of them all."""
    hush = eased(noise(0.36, 1400, 4200, 61), 0.05, 0.28)
    return layered((0, scattered(_leaf, 13, 0.28, 1800, 4800)), (0, 0.3 * hush))


def creak() -> Signal:
    """Fibres stick and slip: a train of woody knocks that quickens as the load comes on."""
    times = np.cumsum(1 / glide(42, 105, 0.3, 1.6)[::260])
    swell = np.sin(np.linspace(0.6, np.pi - 0.15, len(times)))
    partials = (1, 1, 0.006), (2.4, 0.6, 0.004), (3.9, 0.25, 0.002)
    knocks = (
        (at, level * ringing(330 + 380 * at, 0.03, *partials))
        for at, level in zip(times - times[0], swell, strict=True)
    )
    return eased(layered(*knocks), 0.005, 0.05)


def grab() -> Signal:
    """A wet slap, and the leaves that it shakes."""
    slap = (0, tack(620)), (0, 0.5 * squish(1500, 700, 0.07, 62))
    return layered(*slap, (0.02, 0.7 * scattered(_leaf, 7, 0.17, 1800, 4200)))
