"""Basins made of shapes."""

import itertools
import math

from hypothesis import strategies as st

from game.level.grid import Grid
from game.level.ground.shapes import Shape
from game.level.model import Level

WIDTH, HEIGHT, RIM = 48, 26, 20.0


def level_with(shapes, wet, start=(2, 3), floor=1):
    """A map with a floor, and water in the cells given."""
    rows = [["#" if y < floor else "."] * WIDTH for y in range(HEIGHT)]
    for x, y in wet:
        rows[y][x] = "~"
    grid = Grid(tuple(map("".join, rows)))
    return Level("Test", "lagoon", grid, start=start, goal=(46, 90), shapes=tuple(shapes))


def bowl(radii=(9,) * 7, wall=0.3, x=24.0, smooth=False):
    """It floats in the air, and reaches up to `RIM`. The radii go round from its left lip."""
    if smooth:
        eased = [(1 - math.cos(math.pi * step / 8)) / 2 for step in range(8)]
        radii = [a + (b - a) * t for a, b in itertools.pairwise(radii) for t in eased] + [radii[-1]]
    turns = [math.pi * (1 + index / (len(radii) - 1)) for index in range(len(radii))]

    def side(more):
        spokes = zip(radii, turns, strict=True)
        return [(x + (r + more) * math.cos(a), RIM + (r + more) * math.sin(a)) for r, a in spokes]

    return Shape((*side(0), *side(wall)[::-1]))


BOWLS = st.builds(
    bowl,
    st.lists(st.floats(7, 12), min_size=5, max_size=9),
    st.floats(0.25, 2),
    st.floats(20, 28),
    st.booleans(),
)
