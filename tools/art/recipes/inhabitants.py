"""The small cries of the harmless animals. None has a tune, so none is taken for a kin's call."""

from tools.art.foley import bubble, scattered
from tools.art.synth import Signal, eased, glide, layered, noise, struck, tone, wobble


def _peep(start: float, end: float, seconds: float) -> Signal:
    return eased(tone(glide(start, end, seconds, 2), (1, 0.1)), 0.008, seconds / 2)


def flutter() -> Signal:
    """Two high peeps, over wingbeats that fade."""
    beats = (
        (0.07 * n, 0.8**n * struck(noise(0.06, 400, 1800, 70 + n), 0.02, 0.01)) for n in range(6)
    )
    return layered(
        *beats, (0.02, 0.3 * _peep(2500, 3500, 0.05)), (0.1, 0.25 * _peep(2700, 3800, 0.06))
    )


def squeak() -> Signal:
    """It falls, as the animal does."""
    return layered((0, 0.6 * _peep(1500, 1900, 0.04)), (0.05, _peep(1700, 700, 0.11)))


def bloop() -> Signal:
    return scattered(bubble, 3, 0.13, 700, 1200)


def scuttle() -> Signal:
    taps = (
        struck(noise(0.025, 1500 + 500 * (n % 2), 4000, 80 + n), 0.006, 0.002) for n in range(7)
    )
    return layered(*((0.042 * n, 0.9**n * tap) for n, tap in enumerate(taps)))


def cheer() -> Signal:
    """Three tiny voices, each a rising whee."""
    voices = (
        tone(wobble(glide(low, low * 1.5, 0.24, 3), 17, 0.02), (1, 0.25))
        for low in (930, 1210, 1060)
    )
    return layered(*((0.05 * n, eased(voice, 0.03, 0.14)) for n, voice in enumerate(voices)))
