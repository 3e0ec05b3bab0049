"""One function for each sound effect, and the peak level that balances it with the rest."""

import numpy as np

from tools.art.synth import Signal, chime, clock, glide, layered, noise, struck, tone


def _wobble(pitch: Signal, rate: float, depth: float) -> Signal:
    return np.asarray(pitch * (1 + depth * np.sin(clock(10)[: len(pitch)] * 2 * np.pi * rate)))


def jump() -> Signal:
    return struck(tone(_wobble(glide(190, 520, 0.2, 2.2), 28, 0.05), (1, 0.25)), 0.075)


def land() -> Signal:
    body = struck(tone(_wobble(glide(240, 85, 0.26), 19, 0.16), (1, 0.4, 0.15)), 0.07)
    return layered((0, body), (0, 0.4 * struck(noise(0.12, 500, 1900), 0.025)))


def stick() -> Signal:
    slap = struck(noise(0.06, 900, 3200, seed=1), 0.012)
    return layered((0, 0.6 * slap), (0.01, struck(tone(glide(700, 260, 0.11)), 0.03)))


def melt() -> Signal:
    return struck(tone(_wobble(glide(430, 120, 0.34, 2.5), 15, 0.2), (1, 0.3)), 0.13, 0.02)


def gem() -> Signal:
    return chime(79, 0.4)


def checkpoint() -> Signal:
    return layered(*((0.08 * index, chime(note, 0.6)) for index, note in enumerate((67, 72, 76))))


def die() -> Signal:
    pop = struck(tone(glide(620, 70, 0.3, 6), (1, 0.4)), 0.08)
    drips = (
        (0.08 + 0.05 * n, 0.3 * struck(tone(glide(500, 1100 - 90 * n, 0.07)), 0.02))
        for n in range(5)
    )
    return layered((0, pop), (0, 0.5 * struck(noise(0.2, 400, 2600, seed=2), 0.04)), *drips)


def respawn() -> Signal:
    return struck(tone(_wobble(glide(160, 700, 0.2, 1.5), 34, 0.1)), 0.12, 0.05)


def win() -> Signal:
    run = ((0.09 * index, chime(note)) for index, note in enumerate((67, 72, 76, 79)))
    chord = ((0.42, 0.6 * chime(note, 1.3)) for note in (60, 76, 79, 84))
    return layered(*run, *chord, (0.5, 0.5 * struck(noise(1.3, 90, 700, seed=3), 0.6, 0.3)))


def _bubbles(count: int, seconds: float, seed: int) -> Signal:
    dice = np.random.default_rng(seed)
    starts, pitches = dice.uniform(0, seconds, count), dice.uniform(300, 900, count)
    pops = (struck(tone(glide(pitch, pitch * 1.8, 0.08, 1.5)), 0.022) for pitch in pitches)
    return layered(*((at, pop * (1 - at / seconds)) for at, pop in zip(starts, pops, strict=True)))


def splash() -> Signal:
    spray = struck(noise(0.7, 700, 5000, seed=4), 0.14, 0.015)
    plunge = struck(tone(glide(110, 330, 0.2, 1.5)), 0.06)
    return layered((0, spray), (0, 0.5 * plunge), (0.08, 0.22 * _bubbles(12, 0.5, seed=1)))


def cork() -> Signal:
    rush = struck(tone(glide(120, 900, 0.3, 1.2)), 0.2, 0.05)
    return layered((0, rush), (0, 0.5 * _bubbles(10, 0.3, seed=2)))


def menu_move() -> Signal:
    return struck(tone(glide(480, 640, 0.06)), 0.02)


def menu_pick() -> Signal:
    return layered((0, chime(72, 0.15)), (0.06, chime(79, 0.25)))


PEAKS = {
    jump: 0.4,
    land: 0.55,
    stick: 0.35,
    melt: 0.35,
    gem: 0.33,
    checkpoint: 0.45,
    die: 0.55,
    respawn: 0.3,
    win: 0.6,
    splash: 0.55,
    cork: 0.4,
    menu_move: 0.22,
    menu_pick: 0.3,
}
