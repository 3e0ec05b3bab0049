"""The levels in which soft bodies are measured. Each body has about 30 beads."""

from game.level.grid import Grid
from game.level.model import Level
from game.level.softs.soft import Soft

_WIDTH, _START = 3000, 100  # tiles


def alone() -> Level:
    return _with([])


def twelve() -> Level:
    """A heap of fruit on each side, which the jelly shoves and jumps on, and leaves overhead."""
    places = [(4, 3.5), (9, 3.5), (14, 3.5), (6.5, 8), (11.5, 8)]
    fruit = [_fruit(_START + x * side, y) for x, y in places for side in (1, -1)]
    return _with([*fruit, _leaf(_START - 8, 12), _leaf(_START + 1, 12)])


def five_hundred() -> Level:
    """A hundred are in sight and out of the jelly's way, and the rest are far off."""
    leaves = [_leaf(_START - 40 + 8 * (n % 10), 13 + 3 * (n // 10)) for n in range(94)]
    near = [_fruit(_START + side * x, 3.5) for x in (30, 36, 42) for side in (1, -1)]
    return _with([*leaves, *near, *(_fruit(_START + 80 + 6 * n, 5) for n in range(400))])


def _with(softs: list[Soft]) -> Level:
    grid, ends = Grid(("#" * _WIDTH,)), {"start": (_START, 2.0), "goal": (_WIDTH - 5, 2.0)}
    return Level("Soft", "meadow", grid, softs=tuple(softs), **ends)


def _fruit(x: float, y: float) -> Soft:
    corners = (x - 2.45, y), (x, y - 2.45), (x + 2.45, y), (x, y + 2.45)
    return Soft(corners, smooth=True, look="fruit")


def _leaf(x: float, y: float) -> Soft:
    corners = (x, y), (x + 7, y), (x + 7, y + 0.8), (x, y + 0.8)
    return Soft(corners, look="leaf", pins=(corners[0], corners[3]))
