"""Set pieces made of ground alone. Each starts and ends on a floor, at the pen's height.

`heat` runs from 0, for the opening of an easy level, to 1 for the finale of the hardest.
"""

from game.level.generator.sketch import Sketch
from game.level.grid import Cell


def scaled(heat: float, easy: float, hard: float) -> int:
    return int(easy + (hard - easy) * heat + 0.5)


def hills(sketch: Sketch, heat: float) -> None:
    dice = sketch.dice
    for _ in range(dice.roll(2, 3)):
        sketch.slope(sketch.trend(1, 4))
        width = dice.roll(2, 5)
        left = sketch.flat(width)
        if width > 2:
            sketch.gem(left + width / 2, sketch.y + 1)


def steps(sketch: Sketch, heat: float) -> None:
    for _ in range(sketch.dice.roll(2, 3)):
        edge, before = sketch.x, sketch.y
        sketch.y += sketch.trend(1, scaled(heat, 2, 3))
        sketch.flat(sketch.dice.roll(5, 7))
        if sketch.y > before:
            sketch.leap(edge - 2.8, before, edge + 1.6, sketch.y)
        else:
            sketch.gem(edge + 3, sketch.y + 1)


def pits(sketch: Sketch, heat: float) -> None:
    for _ in range(sketch.dice.roll(1, scaled(heat, 1, 3))):
        before, rise = sketch.y, sketch.trend(0, 1)
        edge = sketch.chasm(sketch.dice.roll(3, scaled(heat, 3, 5)))
        sketch.y += rise
        sketch.leap(edge - 0.9, before, sketch.x + 1.5, sketch.y)
        sketch.flat(scaled(heat, 6, 4))


def spike_beds(sketch: Sketch, heat: float) -> None:
    for _ in range(sketch.dice.roll(1, scaled(heat, 1, 3))):
        width = sketch.dice.roll(2, scaled(heat, 2, 4))
        left = sketch.flat(width, depth=1)
        sketch.paint(left, sketch.y - 1, Cell.SPIKES, width)
        sketch.leap(left - 1.5, sketch.y, sketch.x + 1.8, sketch.y)
        sketch.flat(scaled(heat, 7, 5))
