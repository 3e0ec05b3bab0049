"""Shapes that flats are cut from. A place is a complex number, in tiles."""

import math
from collections.abc import Iterator

import numpy as np
import shapely

from game.level.ground.regions import Region
from game.level.seeds import Dice
from game.render.gfx.mesh import Floats
from game.render.world.scenery.flats import TALL, WIDE
from game.render.world.softs.pattern import stroke
from game.render.world.softs.points import Points


def across(dice: Dice, count: int) -> Iterator[float]:
    """Places along a flat, irregular but never bunched."""
    start = dice.between(0, WIDE / count)
    return ((start + (n + dice.between(0, 0.5)) * WIDE / count) % WIDE for n in range(count))


def upward(dice: Dice, count: int) -> Iterator[float]:
    return (x * TALL / WIDE for x in across(dice, count))


def wave(dice: Dice, shares: Floats, *waves: tuple[int, float]) -> Floats:
    """It ends as it begins. Each wave is how often it comes, and its size."""
    line = np.zeros_like(shares)
    for count, size in waves:
        line += size * np.sin(shares * math.tau * count + dice.between(0, math.tau))
    return line


def outlined(points: Points) -> Region:
    return shapely.Polygon(np.stack((points.real, points.imag), axis=1))


def disc(at: complex, radius: float, squash: float = 1.0) -> Region:
    turns = np.linspace(0, math.tau, 14 + round(9 * radius), endpoint=False)
    return outlined(at + radius * (np.cos(turns) + 1j * squash * np.sin(turns)))


def strip(left: Floats, right: Floats, heights: Floats) -> Region:
    """An upright one, between two edges."""
    return outlined(np.concatenate((right + 1j * heights, (left + 1j * heights)[::-1])))


def arc(start: complex, bend: complex, end: complex, count: int = 12) -> Points:
    """From one place to another, drawn aside toward a third."""
    share = np.linspace(0, 1, count)
    points: Points = start * (1 - share) ** 2 + 2 * bend * share * (1 - share) + end * share**2
    return points


def tapered(spine: Points, first: float, last: float) -> Region:
    """A limb with these half widths, which flares where it begins."""
    return stroke(spine, last + (first - last) * np.linspace(1, 0, len(spine)) ** 2.5)
