"""The cries of bosses. Each is rich in overtones, which carry it on a small loudspeaker."""

import numpy as np

from tools.art.foley import blob, bubble, scattered, squish, tack
from tools.art.synth import (
    Signal,
    clock,
    eased,
    glide,
    hertz,
    layered,
    noise,
    struck,
    swept_noise,
    times_of,
    tone,
    wobble,
)

_OVERTONES = 24


def _throat(pitch: Signal, mouth: Signal) -> Signal:
    """A buzz through one resonance that moves, both in Hz: "wah" as it rises, "ow" as it falls."""
    partials = (
        tone(pitch * n) / n**0.7 * (0.12 + 1 / (1 + ((pitch * n - mouth) / (0.35 * mouth)) ** 2))
        for n in range(1, _OVERTONES + 1)
    )
    return np.asarray(sum(partials))


def _curve(seconds: float, *values: float) -> Signal:
    """Through values that are evenly spaced in time."""
    return np.interp(clock(seconds), np.linspace(0, seconds, len(values)), values)


def bellow() -> Signal:
    """It rises, as every warning does."""
    pitch = _curve(0.7, 78, 104, 122, 134, 140) * (1 + 0.08 * noise(0.7, 15, 70, seed=200))
    mouth = _curve(0.7, 320, 620, 820, 900, 760)
    voice = _throat(pitch, mouth) + 0.5 * _throat(pitch * 0.503, mouth * 0.7)
    hoarse = np.tanh(voice + swept_noise(mouth * 1.4, 900, 201))
    return eased(wobble(hoarse, 29, 0.45), 0.06, 0.16)


def charge() -> Signal:
    """A grunt, and a great deal of air."""
    grunt = struck(_throat(glide(150, 85, 0.25), glide(750, 380, 0.25)), 0.1, 0.01)
    air = swept_noise(_curve(0.6, 260, 800, 1100, 620, 330, 220), 700, 202)
    return layered((0, 0.45 * grunt), (0, eased(wobble(air, 17, 0.3), 0.12, 0.35)))


def stomp() -> Signal:
    """The ground booms, the belly wobbles, and grit comes down."""
    boom = struck(tone(glide(150, 46, 0.7, 7), (1, 0.8, 0.65, 0.5, 0.3, 0.2)), 0.17)
    return layered(
        (0, np.tanh(1.5 * boom)),
        (0, 0.9 * struck(noise(0.7, 90, 700, seed=203), 0.16)),
        (0.07, 0.5 * blob(190, 105, 0.55, 11, 0.2)),
        (0.12, 0.14 * scattered(tack, 8, 0.45, 500, 1300)),
    )


def bawl() -> Signal:
    """A bonk, and a "yee-ow-ow-ow" that cracks into falsetto."""
    pitch = _curve(0.8, 170, 390, 370, 310, 260, 215, 180, 150)
    mouth = wobble(_curve(0.8, 1500, 1200, 900, 700, 480), 7.5, 0.35)
    cry = _throat(wobble(pitch, 7.5, _curve(0.8, 0, 0.07, 0.1)), mouth)
    return layered((0, 1.5 * blob(340, 130, 0.14, 30, 0.05)), (0.05, eased(cry, 0.02, 0.3)))


def _wah(note: int, seconds: float, sag: float) -> Signal:
    """A trombone with a plunger. A long note shakes, and sinks by that share."""
    time = clock(seconds)
    shake = np.clip((time - 0.25) / 0.15, 0, 1)
    pitch = wobble(hertz(note) * _curve(seconds, 0.98, 1, 1, 1 - sag), 6.5, 0.02 * shake)
    mouth = wobble(np.interp(time, (0, 0.14, seconds), (330, 1100, 600)), 6.5, 0.3 * shake)
    return eased(_throat(pitch, mouth), 0.03, 0.08)


def deflate() -> Signal:
    """A sad trombone, and then the last of the air, as a raspberry."""
    steps = ((0.3 * n, _wah(58 - n, 0.27, 0.01)) for n in range(3))
    flap = _curve(0.7, 62, 48, 41, 36, 44, 75) * (1 + 0.25 * noise(0.7, 5, 30, seed=204))
    lips = tone(flap, (1.0,) * 30) / 7
    wet = lips + np.abs(lips) * noise(0.7, 700, 2600, seed=205)
    raspberry = eased(np.tanh(2 * wet) * np.exp(-times_of(wet) / 1.2), 0.015, 0.12)
    return layered(
        *steps,
        (0.9, _wah(55, 0.8, 0.07)),
        (1.68, 1.7 * raspberry),
        (2.3, 0.6 * squish(700, 1800, 0.08, 206)),
        (2.36, 1.3 * bubble(620)),
    )
