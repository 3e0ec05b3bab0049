"""The sounds of machines: small, tinny and toy-like. `effects.LOUDNESS` lists them."""

import numpy as np

from tools.art.foley import bubble, scattered, squish
from tools.art.music.instruments import glass, marimba
from tools.art.synth import (
    Signal,
    clock,
    eased,
    glide,
    hertz,
    layered,
    looped,
    noise,
    ringing,
    struck,
    swept_noise,
    tone,
    wobble,
)


def _click(pitch: float) -> Signal:
    """A pawl on its tooth."""
    ring = ringing(pitch, 0.05, (1, 1, 0.008), (1.7, 0.6, 0.006), (2.9, 0.3, 0.003))
    return eased(ring, 0.001, 0.02)


def _clunk(pitch: float) -> Signal:
    """Something heavy meets its stop."""
    thump = struck(tone(glide(pitch * 1.7, pitch, 0.16, 8), (1, 0.5, 0.25)), 0.04, 0.002)
    return layered((0, thump), (0, 0.6 * _click(pitch * 5)))


def _two_notes(first: int, second: int) -> Signal:
    """Every switch says which way it went: up for on, and down for off."""
    notes = (struck(marimba(note, 0.1)[:6000], 0.09) for note in (first, second))
    return layered(*zip((0, 0.07), notes, strict=True))


def press() -> Signal:
    return layered((0, _clunk(170)), (0.04, 0.7 * _two_notes(72, 79)))


def unpress() -> Signal:
    return layered((0, _click(900)), (0, 0.5 * _clunk(240)), (0.03, 0.6 * _two_notes(74, 67)))


def throw() -> Signal:
    teeth = ((0.028 * tooth, 0.7 * _click(1100 + 170 * tooth)) for tooth in range(4))
    return layered(*teeth, (0.11, _clunk(210)), (0.12, 0.7 * _two_notes(72, 79)))


def throw_back() -> Signal:
    teeth = ((0.028 * tooth, 0.7 * _click(1600 - 170 * tooth)) for tooth in range(4))
    return layered(*teeth, (0.11, _clunk(180)), (0.12, 0.6 * _two_notes(74, 67)))


def bob_up() -> Signal:
    return layered((0, bubble(380)), (0.05, 0.6 * bubble(560)), (0.08, 0.7 * _two_notes(72, 79)))


def bob_down() -> Signal:
    return layered((0, bubble(300)), (0.05, 0.6 * _two_notes(74, 67)))


def ping() -> Signal:
    return struck(layered((0, glass(79, 0.0)), (0.07, glass(84, 0.0))), 0.18)


def pong() -> Signal:
    return struck(layered((0, glass(74, 0.0)), (0.07, glass(67, 0.0))), 0.14)


def wind_up() -> Signal:
    return layered(*((0.033 * n, (1 - 0.04 * n) * _click(1300 + 90 * n)) for n in range(8)))


def tock() -> Signal:
    return eased(ringing(1050, 0.07, (1, 1, 0.011), (2.3, 0.35, 0.006)), 0.001, 0.02)


def ding() -> Signal:
    """A kitchen timer's bell, struck three times."""
    modes = (1, 1, 0.13), (2.01, 0.3, 0.08), (2.76, 0.25, 0.05)
    stroke = eased(ringing(hertz(84), 0.45, *modes), 0.001, 0.2)
    return layered((0, stroke), (0.055, 0.7 * stroke), (0.11, 0.8 * stroke))


def unlatch() -> Signal:
    breath = struck(noise(0.25, 900, 3200, 71), 0.07, 0.02)
    return layered((0, _click(700)), (0.04, _clunk(140)), (0.05, 0.3 * breath))


def clang() -> Signal:
    """A thick plate: its modes are no chord, and the high ones die first."""
    modes = (1, 1, 0.15), (1.59, 0.8, 0.12), (2.3, 0.6, 0.09), (3.6, 0.4, 0.05), (5.4, 0.25, 0.03)
    return layered((0, 1.6 * _clunk(105)), (0, eased(ringing(262, 0.6, *modes), 0.002, 0.25)))


def spin_up() -> Signal:
    motor = wobble(tone(glide(110, 330, 0.42, 2.5), (1, 0.6, 0.4, 0.2)), 27, 0.3)
    return layered((0, _click(800)), (0, 0.45 * eased(motor, 0.04, 0.22)))


def spin_down() -> Signal:
    motor = wobble(tone(glide(330, 90, 0.5, 2.5), (1, 0.6, 0.4, 0.2)), 19, 0.3)
    return layered((0, _click(650)), (0, 0.45 * eased(motor, 0.02, 0.36)))


def _tap_squeak(start: float, end: float) -> Signal:
    return eased(wobble(tone(glide(start, end, 0.11, 2), (1, 0.3)), 60, 0.5), 0.006, 0.05)


def tap_on() -> Signal:
    """It squeaks, and the pipe coughs."""
    coughs = (0.09, squish(500, 1100, 0.1, 72)), (0.2, squish(600, 1500, 0.16, 74))
    return layered((0, 0.5 * _tap_squeak(950, 1400)), *coughs)


def tap_off() -> Signal:
    drips = scattered(bubble, 2, 0.3, 800, 1100)
    return layered((0, 0.5 * _tap_squeak(1300, 850)), (0.1, 0.7 * _clunk(190)), (0.25, 0.4 * drips))


# The rest are loops. Each steady pitch fits its loop a whole number of times, so the ends meet.


def rumble() -> Signal:
    """A gate on its rack."""
    teeth = ((n / 14, _clunk(120 + 14 * (n * 5 % 3)) * (1 - 0.3 * (n % 2))) for n in range(21))
    return 0.6 * looped(1.5, *teeth) + noise(1.5, 90, 420, 75) + 0.12 * noise(1.5, 700, 1800, 76)


def whirr() -> Signal:
    """A fan: air, chopped by the blades, over the motor's note."""
    motor = tone(np.full_like(clock(3), 147), (1, 0.5, 0.3, 0.12))
    return wobble(noise(3, 280, 1500, 77), 17, 0.3) + 0.1 * motor + 0.15 * noise(3, 1500, 4000, 78)


def trundle() -> Signal:
    """A belt's slats going over its rollers."""
    slats = ((n / 8, _click((520, 430, 480, 400)[n % 4]) * (1 - 0.35 * (n % 2))) for n in range(16))
    motor = wobble(tone(np.full_like(clock(2), 98), (1, 0.8, 0.6, 0.3, 0.2)), 4, 0.25)
    return looped(2, *slats) + 0.09 * motor + 0.25 * noise(2, 200, 800, 79)


def groan() -> Signal:
    """A wooden axle: it complains one way and then the other, and knocks in between."""

    def complaint(start: float, end: float, seconds: float, seed: int) -> Signal:
        rate = glide(start, end, seconds, 1.5)
        grain = np.maximum(0, tone(rate)) ** 4
        wood = tone(rate * 9, (1, 0.4, 0.25)) + 0.5 * swept_noise(rate * 20, 500, seed)
        return eased(grain * wood, seconds / 3, seconds / 2)

    creaks = (0.1, complaint(38, 58, 0.7, 80)), (1.6, 0.7 * complaint(52, 35, 0.6, 81))
    knocks = ((0.75 * n + 0.3, 0.3 * _clunk(150 + 20 * (n % 2))) for n in range(4))
    return looped(3, *creaks, *knocks) + 0.1 * noise(3, 80, 350, 82)


LOOPS = rumble, whirr, trundle, groan
