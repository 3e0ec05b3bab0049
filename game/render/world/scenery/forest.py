"""The jungle's scenery: trunks with no top or foot, their boughs and leaves, and slanting light."""

import cmath
import math
from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from game.level.ground.regions import Region
from game.level.seeds import Dice
from game.render.colours import Colour, faded, mix
from game.render.gfx.stamps import Stamp
from game.render.palettes import Palette
from game.render.world.scenery.cutouts import across, arc, outlined, strip, tapered, upward, wave
from game.render.world.scenery.flats import TALL, Flat, Wash
from game.render.world.softs.pattern import stroke

_HEIGHTS = np.linspace(0, TALL, 37)
_SHAFT_SLANT = 0.42  # tiles aside for each tile down


@dataclass
class _Grove:
    wood: list[Region] = field(default_factory=list)
    bark: list[Region] = field(default_factory=list)  # the side that the light falls on
    leaves: list[Region] = field(default_factory=list)
    tops: list[Region] = field(default_factory=list)  # of the leaves, in the light
    nooks: list[tuple[complex, int]] = field(default_factory=list)  # on trunks, and on which side


def forest(dice: Dice, palette: Palette) -> list[Flat]:
    """Farthest first."""
    far = _grove(dice, trees=8, girth=0.36, boughs=4, spread=3.3)
    middle = _grove(dice, trees=4, girth=0.8, boughs=3, spread=3.7, has_lianas=True)
    near = _grove(dice, trees=2, girth=1.8, boughs=2, spread=4.8, has_lianas=True)
    pale, lit = mix(palette.middle, palette.far, 0.55), mix(palette.near, palette.middle, 0.55)
    green = mix(palette.near, palette.lip, 0.18)
    middle_washes = [
        Wash(palette.middle, middle.wood + middle.leaves, is_smoothed=True),
        Wash(pale, middle.tops, is_garnish=True),
        Wash(faded(palette.sun, 0.16), list(_shafts(dice)), is_garnish=True),
    ]
    near_washes = [
        Wash(palette.near, near.wood, is_smoothed=True),
        Wash(lit, near.bark, is_garnish=True),
        Wash(green, near.leaves, is_smoothed=True),
        Wash(mix(green, palette.lip_light, 0.2), near.tops, is_garnish=True),
    ]
    return [
        Flat(0.1, [Wash(palette.far, far.wood + far.leaves)]),
        Flat(0.2, middle_washes, list(_growths(dice, middle, 2.8, palette.middle, palette))),
        Flat(
            0.36, near_washes, [*_growths(dice, near, 4.6, green, palette), *_motes(dice, palette)]
        ),
    ]


def _grove(
    dice: Dice, trees: int, girth: float, boughs: int, spread: float, has_lianas: bool = False
) -> _Grove:
    """`girth` is half a trunk's width, and `spread` half that of a bough's leaves."""
    grove = _Grove()
    for x in across(dice, trees):
        spine = x + wave(dice, _HEIGHTS / TALL, (1, 0.9), (2, 0.35))
        half = girth * (dice.between(0.8, 1.2) + wave(dice, _HEIGHTS / TALL, (3, 0.07)))
        grove.wood.append(strip(spine - half, spine + half, _HEIGHTS))
        for y in upward(dice, 9):
            ys, place = y + np.linspace(0, dice.between(4, 8), 9), dice.between(-0.3, 0.75)
            line = np.interp(ys, _HEIGHTS, spine + half * place, period=TALL) + 1j * ys
            grove.bark.append(stroke(line, girth * 0.09 * np.sin(np.linspace(0.1, 3, 9))))
        side = dice.pick((-1, 1))
        for y in upward(dice, boughs):
            side, size = -side, spread * dice.between(0.8, 1.15)
            fork = complex(np.interp(y, _HEIGHTS, spine), y)
            tip = fork + complex(side * (girth + size * 0.95), size * 1.05)
            bough = arc(fork, complex(tip.real - side * size * 0.2, y + size * 0.3), tip)
            twig = arc(bough[5], bough[5] + 0.3j * size, tip - side * size * 0.55, 6)
            grove.wood += tapered(bough, girth * 0.7, size * 0.05), tapered(twig, size * 0.05, 0.1)
            grove.leaves.append(_foliage(dice, tip + 0.15j * size, size, 0.42))
            grove.tops.append(_foliage(dice, tip + (0.1 + 0.3j) * size, size * 0.66, 0.32))
            grove.wood += _lianas(dice, fork, tip, size) if has_lianas else ()
            edge = np.interp(y + 2, _HEIGHTS, spine - side * half * 0.8, period=TALL)
            grove.nooks.append((complex(edge, y + 2), -side))
    return grove


def _foliage(dice: Dice, at: complex, size: float, squash: float) -> Region:
    """A dome of round lobes, with a flatter hem."""
    lobes = 11
    turns = (np.arange(lobes) + [dice.between(-0.2, 0.2) for _ in range(lobes)]) * math.tau / lobes
    rise = np.sin(turns) * np.where(np.sin(turns) > 0, 1.15, 0.45)
    notches = at + size * (0.9 * np.cos(turns) + 1j * squash * rise)
    middles, halves = (notches + np.roll(notches, -1)) / 2, (np.roll(notches, -1) - notches) / 2
    steps = np.linspace(0, math.pi, 8, endpoint=False)
    bulges = middles[:, None] - halves[:, None] * (np.cos(steps) + 0.62j * np.sin(steps))
    return outlined(bulges.ravel()).buffer(0)


def _lianas(dice: Dice, fork: complex, tip: complex, size: float) -> Iterator[Region]:
    """In loops, for one that hung straight would be taken for a vine to swing on."""
    for end, sag in (tip + 0.6 * (tip - fork).real, 2.3), (tip, 1.5):
        start = fork - 1j * dice.between(0, 1.5)
        line = arc(start, (start + end) / 2 + 0.2 * (end - start).real - 1j * sag * size, end, 18)
        yield stroke(line, np.full(len(line), 0.02 * size))


def _shafts(dice: Dice) -> Iterator[Region]:
    """Slivers, which begin and end in nothing."""
    for index, x in enumerate(across(dice, 4)):
        y = index * TALL * 0.53 % TALL
        for aside, half in (0.0, dice.between(0.7, 1.0)), (2.1, 0.28):
            line = complex(x + aside, y) + complex(_SHAFT_SLANT, 1) * np.linspace(-15, 15, 9)
            yield stroke(line, half * np.sin(np.linspace(0.01, 3.13, 9)))


def _growths(
    dice: Dice, grove: _Grove, size: float, green: Colour, palette: Palette
) -> Iterator[Stamp]:
    """Great leaves and flowers, which spring from the trunks."""
    for at, side in grove.nooks:
        name, x, y = dice.pick(("far_frond", "far_monstera")), at.real, at.imag
        for lean, share in (0.55, 1.0), (1.45, 0.8):
            angle = -side * (lean + dice.between(-0.15, 0.15))
            yield Stamp(name, x, y, size * share, green, angle, side, 0, 0.4, phase=x + lean)
        at += cmath.rect(size * 0.16, math.pi / 2 - side)
        tint = mix(palette.sky_middle, palette.cloud, 0.17 * size)
        yield Stamp("far_bloom", at.real + 0.01, at.imag, size * 0.3, tint, dice.between(0, 1))


def _motes(dice: Dice, palette: Palette) -> Iterator[Stamp]:
    for x in across(dice, 44):
        y, size = dice.between(0, TALL), dice.between(0.3, 0.7)
        yield Stamp("firefly", x, y, size, palette.sun, roam=1.2, twinkle=0.8, phase=x)
