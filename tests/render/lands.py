"""Ground to draw."""

import math

from game.level.grid import Grid
from game.level.ground.shapes import Shape
from game.level.model import Level
from game.level.seeds import Dice


def blob(x, y, *radii, smooth=True, **more):
    """Round a middle. One radius makes a circle."""
    radii = radii * 8 if len(radii) == 1 else radii
    turns = (math.tau * index / len(radii) for index in range(len(radii)))
    points = ((x + r * math.cos(t), y + r * math.sin(t)) for r, t in zip(radii, turns, strict=True))
    return Shape(tuple(points), smooth, **more)


def jumble(seed):
    """Cells and shapes of every kind, heaped round (32, 32), where four chunks meet."""
    dice = Dice("jumble", seed)
    blocks = [[dice.pick("......###=") for _ in range(16)] for _ in range(16)]
    rows = ["".join(cell * 4 for cell in blocks[y // 4]) for y in range(64)]
    shapes = []
    for _ in range(9):
        size, count = dice.between(2, 9), dice.roll(3, 9)
        radii = [size * dice.between(0.55, 1) for _ in range(count)]
        kind = dice.pick(({}, {}, {"cut": True}, {"cut": True}, {"surface": "slick"}, {"field": 4}))
        place = dice.between(14, 50), dice.between(22, 42)
        shapes.append(blob(*place, *radii, smooth=dice.chance(0.6), **kind))
    return Level(
        "Jumble", "meadow", Grid(tuple(rows)), start=(2, 90), goal=(60, 90), shapes=tuple(shapes)
    )
