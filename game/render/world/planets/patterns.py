"""The markings of round planets. They are lopsided, so that any spin shows.

Those in the middle are quiet, since a face is drawn over them.
"""

import itertools
import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from game.level.seeds import Dice
from game.render.colours import Colour, rgb
from game.render.gfx import mesh
from game.sim.physics.engine import Floats

_EDGE = 0.97  # markings stop here, under the crust
_SLANT = np.array(((0.7, 0.7), (-0.7, 0.7)))  # of the glints on a slick planet
_CLOTHS = tuple(map(rgb, ("4f9a9a", "c79a5c", "7f78b8", "8aa862")))
_PETALS = tuple(map(rgb, ("e6d9b8", "e8a878", "b8b0e8")))
_POLLEN, _THREAD = rgb("c98a3f"), rgb("e6cfb8")


class Marking(NamedTuple):
    """On a planet of radius 1: a blob inside one curve, or a stripe between two."""

    edge: Floats
    tone: float | Colour  # 1 is the look's own marking colour, and 0 its flesh
    other_edge: Floats | None = None


Pattern = Callable[[Dice], Iterator[Marking]]


def _blob(dice: Dice, angle: float, depth: float, size: float, lumpiness: float = 0.0) -> Floats:
    circle = mesh.circle(44 if lumpiness or size > 0.3 else 20)
    turns = np.arctan2(circle[:, 1:], circle[:, :1])
    lumps = sum(lumpiness * np.sin(turns * count + dice.between(0, 7)) for count in (2, 3, 5))
    points = circle * size * (1 + lumps) + (depth * math.cos(angle), depth * math.sin(angle))
    inside: Floats = points / np.maximum(1, np.hypot(points[:, :1], points[:, 1:]) / _EDGE)
    return inside


def _polar(radii: Floats, angles: Floats) -> Floats:
    return np.stack((radii * np.cos(angles), radii * np.sin(angles)), axis=1)


def craters(dice: Dice) -> Iterator[Marking]:
    for index, size in enumerate((0.23, 0.13, 0.18, 0.09, 0.14, 0.1, 0.07)):
        crater = _blob(dice, 2.4 * index, 0.9 - size * 1.1, size * 0.8)
        yield Marking(crater, 1.0)
        yield Marking((crater - crater.mean(axis=0)) * 0.78 + crater.mean(axis=0), -0.7)


def continents(dice: Dice) -> Iterator[Marking]:
    for angle, depth, size in (
        (0.4, 0.52, 0.4),
        (2.7, 0.62, 0.33),
        (4.5, 0.6, 0.24),
        (3.6, 0.12, 0.08),
    ):
        yield Marking(_blob(dice, angle, depth, size, lumpiness=0.13), 1.0)


def bands(dice: Dice) -> Iterator[Marking]:
    across = np.linspace(-1, 1, 25)

    def parallel(y: float) -> Floats:
        wave = 0.035 * np.sin(across * 6 + dice.between(0, 7)) * (1 - across**4)
        return np.stack((across * math.sqrt(_EDGE**2 - y * y), y + wave), axis=1)

    for low, high, tone in (
        (-0.72, -0.55, 0.6),
        (-0.1, 0.14, 1),
        (0.3, 0.4, -0.6),
        (0.56, 0.72, 1),
    ):
        yield Marking(parallel(low), tone, parallel(high))
    for size, tone in ((0.16, 1.0), (0.09, -0.6)):
        yield Marking(mesh.circle(24) * (1.5 * size, size) + (0.28, -0.32), tone)


def swirl(dice: Dice) -> Iterator[Marking]:
    radii = np.linspace(0, _EDGE, 22)
    for arm, tone in enumerate((1.0, 0.55, 0.55)):
        angles = radii * 3.2 + arm * math.tau / 3
        yield Marking(_polar(radii, angles), tone, _polar(radii, angles + 0.95))


def geode(dice: Dice) -> Iterator[Marking]:
    for size, tone in ((0.62, 0.55), (0.45, -0.4), (0.3, 1.0), (0.13, 1.6)):
        yield Marking(_blob(dice, 1.0, 0.3 - size * 0.35, size, lumpiness=0.05), tone)


def segments(dice: Dice) -> Iterator[Marking]:
    """Like a slice of fruit."""
    turns = np.linspace(0, math.tau, 24, endpoint=False)
    along, across = 0.44 + 0.33 * np.cos(turns), np.sin(turns) * (0.14 + 0.075 * np.cos(turns))
    for index in range(8):
        petal = _polar(np.hypot(along, across), np.arctan2(across, along) + index * math.tau / 8)
        yield Marking(petal, 1.0 if index % 3 else 0.5)


def facets(dice: Dice) -> Iterator[Marking]:
    for low, high, tone in ((-0.5, -0.42, 0.7), (0.05, 0.36, 1.0), (0.45, 0.53, 1.0)):
        chord = np.array([(-1, 0), (1, 0)])
        first, second = (chord * math.sqrt(_EDGE**2 - y * y) + (0, y) for y in (low, high))
        yield Marking(first @ _SLANT, tone, second @ _SLANT)


def furnace(dice: Dice) -> Iterator[Marking]:
    for size, tone in ((0.76, 0.35), (0.55, 0.7), (0.32, 1.0)):
        yield Marking(_blob(dice, 0, 0, size, lumpiness=0.025), tone)


def holes(dice: Dice) -> Iterator[Marking]:
    """Of a cheese. The rind cuts through some."""
    for index, size in enumerate((0.2, 0.1, 0.15, 0.07, 0.17, 0.09, 0.13, 0.06, 0.11, 0.07, 0.05)):
        angle, depth = 2.4 * index, dice.between(0.68, 0.86)
        yield Marking(_blob(dice, angle, depth, size), 1.0)
        yield Marking(_blob(dice, angle + size * 0.16, depth - size * 0.12, size * 0.76), 0.55)


def candy(dice: Dice) -> Iterator[Marking]:
    radii = np.linspace(0.5, _EDGE, 7)
    for stripe in range(9):
        angles, widths = radii * 1.8 + stripe * math.tau / 9, (radii - 0.5) ** 0.6 * 0.55
        tone = 1.0 if stripe % 3 else _CLOTHS[0]
        yield Marking(_polar(radii, angles), tone, _polar(radii, angles + widths))


def flowers(dice: Dice) -> Iterator[Marking]:
    turns = np.linspace(0, math.tau, 30, endpoint=False)
    for index in range(9):
        angle, size = (index + dice.between(0, 0.4)) * math.tau / 9, dice.between(0.07, 0.125)
        yield Marking(_blob(dice, angle + 0.33, 0.82, 0.07), 1.0)
        heart = _blob(dice, angle, dice.between(0.66, 0.76), size * 0.3)
        petals = _polar(size * (0.6 + 0.4 * np.abs(np.sin(turns * 2.5))), turns + angle)
        yield Marking(petals + heart.mean(axis=0), _PETALS[index % len(_PETALS)])
        yield Marking(heart, _POLLEN)


def patchwork(dice: Dice) -> Iterator[Marking]:
    seams = [(index + dice.between(0, 0.45)) * math.tau / 8 for index in range(8)]
    for index, (first, last) in enumerate(itertools.pairwise([*seams, seams[0] + math.tau])):
        angles = np.linspace(first, last, 7)
        outer, inner = (_polar(np.full(7, radius), angles) for radius in (_EDGE, 0.62))
        yield Marking(inner, _CLOTHS[index % len(_CLOTHS)], outer)
    for angle, depth in itertools.product(seams, (0.69, 0.79)):
        yield _stitch(angle, depth, along=0.012, across=0.045)
    for angle in np.linspace(0, math.tau, 20, endpoint=False).tolist():
        yield _stitch(angle, 0.62, along=0.035, across=0.012)


def _stitch(angle: float, depth: float, along: float, across: float) -> Marking:
    corners = np.array(((-1, -1), (1, -1), (1, 1), (-1, 1))) * (along, across / depth)
    return Marking(_polar(corners[:, 0] + depth, corners[:, 1] + angle), _THREAD)


def drips(dice: Dice) -> Iterator[Marking]:
    """Of old lava, which has run in from the crust."""
    angles = np.linspace(0, math.tau, 109)
    lengths = np.repeat([dice.between(0.1, 0.28) for _ in range(9)], 12)
    tongues = np.append(lengths, 0) * np.abs(np.sin(angles * 4.5)) ** 0.5
    for start, tone in ((0.85, 0.45), (0.92, 1.0)):
        yield Marking(_polar(start - tongues, angles), tone, _polar(np.full(109, _EDGE), angles))


def cut_gem(dice: Dice) -> Iterator[Marking]:
    radii, steps = np.array((0.6, _EDGE, 0.6)), np.array((0, 0.5, 1))
    for index in range(9):
        shine, angles = math.cos(index * math.tau / 9), (index + steps) * math.tau / 9
        yield Marking(_polar(radii, angles), 0.9 + 0.6 * shine)
        between = _polar(np.array((0.6, _EDGE, _EDGE)), angles[[0, 0, 1]] - (0, math.pi / 9, 0))
        yield Marking(between, 0.5 * shine - 0.4)
