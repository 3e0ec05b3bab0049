"""The band. Each instrument takes a MIDI note and the seconds for which it is held."""

import functools
from collections.abc import Callable

import numpy as np

from tools.art.synth import (
    Signal,
    clock,
    eased,
    glide,
    hertz,
    layered,
    noise,
    ringing,
    struck,
    swept_noise,
    tone,
    wobble,
)

Instrument = Callable[[int, float], Signal]


def marimba(note: int, seconds: float) -> Signal:
    """A bar whose overtones are tuned to 4 and 10 times its pitch. High bars die sooner."""
    decay = 0.26 * (523 / hertz(note)) ** 0.5
    modes = (1, 1, decay), (2, 0.06, decay / 2), (4, 0.32, decay / 4), (9.9, 0.06, 0.015)
    return eased(ringing(hertz(note), decay * 5, *modes), 0.003, decay)


def kalimba(note: int, seconds: float) -> Signal:
    """A steel tongue, whose overtone is far above it and soon gone."""
    modes = (1, 1, 0.3), (2, 0.12, 0.12), (5.9, 0.2, 0.025)
    return eased(ringing(hertz(note), seconds + 0.35, *modes), 0.003, 0.3)


def hand_pan(note: int, seconds: float) -> Signal:
    """Struck with a finger, and tuned to its octave and its twelfth."""
    modes = (1, 1, 0.55), (2, 0.4, 0.4), (3, 0.16, 0.25), (0.5, 0.1, 0.08)
    return eased(ringing(hertz(note), seconds + 0.3, *modes), 0.007, 0.3)


def music_box(note: int, seconds: float) -> Signal:
    modes = (1, 1, 0.5), (2, 0.22, 0.3), (3, 0.1, 0.15), (6.27, 0.07, 0.04)
    return eased(ringing(hertz(note), seconds + 0.6, *modes), 0.003, 0.5)


def glass(note: int, seconds: float) -> Signal:
    """Two modes a hair apart make it shimmer."""
    modes = (1, 1, 0.9), (1.004, 0.25, 0.9), (2, 0.25, 0.5), (4, 0.12, 0.2), (5, 0.04, 0.1)
    return eased(ringing(hertz(note), seconds + 0.5, *modes), 0.006, 0.5)


def steel_pan(note: int, seconds: float) -> Signal:
    """Its octave blooms just after the stroke."""
    length, pitch = seconds + 0.3, hertz(note)
    bloom = eased(ringing(pitch, length, (2.002, 0.6, 0.3), (3.005, 0.22, 0.17)), 0.035, 0.3)
    stroke = ringing(pitch, length, (1, 1, 0.5), (4.02, 0.1, 0.07), (5.4, 0.03, 0.03))
    return bloom + eased(stroke, 0.005, 0.3)


def electric_piano(note: int, seconds: float) -> Signal:
    time = clock(seconds + 0.12)
    phase = 2 * np.pi * hertz(note) * time
    bark = np.sin(phase) * (0.45 + 0.9 * np.exp(-time / 0.18))
    return eased(wobble(np.sin(phase + bark), 4.5, 0.12) * np.exp(-time / 0.9), 0.006, 0.14)


def ukulele(note: int, seconds: float) -> Signal:
    """A nylon string, plucked near a quarter of its length."""
    modes = [(n, np.sin(n * 0.75) / n**1.3, 0.4 / n**0.8) for n in range(1, 11)]
    return eased(ringing(hertz(note), seconds + 0.08, *modes), 0.003, 0.09)


def harp(note: int, seconds: float) -> Signal:
    modes = [(n, 1 / n**1.9, 0.5 / n**0.7) for n in range(1, 8)]
    return eased(ringing(hertz(note), seconds + 0.5, *modes), 0.004, 0.4)


def blip(note: int, seconds: float) -> Signal:
    modes = (1, 1, 0.13), (2, 0.15, 0.1), (3, 0.25, 0.07), (5, 0.09, 0.04), (7, 0.03, 0.03)
    return eased(ringing(hertz(note), 0.5, *modes), 0.005, 0.15)


def sung(note: int, seconds: float, scoop: float, vibrato: float) -> Signal:
    """A pitch that slides up into its note, and wavers only once it is held."""
    time = clock(seconds)
    pitch = hertz(note) * (1 - scoop * np.exp(-time / 0.03))
    return wobble(pitch, 5.3, vibrato * np.clip((time - 0.18) / 0.3, 0, 1))


def ocarina(note: int, seconds: float) -> Signal:
    pitch = sung(note, seconds + 0.04, 0.025, 0.006)
    breath = 0.035 * swept_noise(pitch * 2, 900, seed=note)
    sound = (tone(pitch, (1, 0.14, 0.12, 0.03, 0.015)) + breath) * glide(1, 0.7, seconds + 0.04, 2)
    return eased(sound, 0.035, 0.09)


def theremin(note: int, seconds: float) -> Signal:
    pitch = sung(note, seconds + 0.12, 0.04, 0.008)
    sound = tone(pitch, (1, 0.35, 0.14, 0.07, 0.03)) * glide(1, 0.7, seconds + 0.12, 2)
    return eased(sound, 0.08, 0.22)


def pad(note: int, seconds: float) -> Signal:
    """Three soft voices, a little out of tune with each other."""
    steady = np.full_like(clock(seconds + 0.25), hertz(note))
    overtones = (1, 0.4, 0.22, 0.1, 0.06, 0.03)
    voices = ((1, 1.0), (0.45, 0.9965), (0.45, 1.0041))
    return eased(sum(level * tone(steady * by, overtones) for level, by in voices), 0.3, 0.45)


def plucked_bass(note: int, seconds: float) -> Signal:
    """Its overtones carry the line on loudspeakers too small for the note itself."""
    modes = (1, 1, 0.6), (2, 0.65, 0.35), (3, 0.35, 0.2), (4, 0.18, 0.12), (5, 0.08, 0.08)
    return eased(ringing(hertz(note), seconds + 0.03, *modes), 0.008, 0.07)


def round_bass(note: int, seconds: float) -> Signal:
    modes = (1, 1, 2.0), (2, 0.5, 1.2), (3, 0.25, 0.7), (4, 0.1, 0.4)
    return eased(ringing(hertz(note), seconds + 0.03, *modes), 0.02, 0.12)


def drum(hit: Callable[[], Signal]) -> Instrument:
    once = functools.cache(hit)
    return lambda note, seconds: once()


@drum
def kick() -> Signal:
    return struck(tone(glide(150, 55, 0.22, 7), (1, 0.2)), 0.06)


@drum
def shaker() -> Signal:
    return struck(noise(0.11, 4000, 7500, seed=11), 0.025, 0.014)


@drum
def brush() -> Signal:
    return struck(noise(0.22, 1400, 5000, seed=12), 0.05, 0.008)


@drum
def woodblock() -> Signal:
    return eased(
        ringing(880, 0.1, (1, 1, 0.014), (1.58, 0.5, 0.01), (2.7, 0.25, 0.006)), 1e-3, 0.03
    )


@drum
def bongo() -> Signal:
    skin = struck(tone(glide(330, 235, 0.2, 14)), 0.04, 0.002)
    return layered((0, skin), (0, 0.2 * struck(noise(0.04, 700, 2500, seed=13), 0.008, 0.002)))


@drum
def droplet() -> Signal:
    return struck(tone(glide(700, 1700, 0.1, 1.5)), 0.022)
