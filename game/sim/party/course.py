"""How far along a level a place is."""

import numpy as np
from pymunk import Vec2d

from game.level.model import Level
from game.sim.physics.engine import Floats

_LOYALTY = 0.05  # tiles nearer that a stretch must be, for each tile along it from where they were


class Course:
    """The line from the start to the goal, by way of the level's route if it has one."""

    def __init__(self, level: Level, start: Vec2d, goal: Vec2d) -> None:
        hints = (hint for hint in level.route if hint.only != "stars" and hint.player < 2)
        corners = np.array([start, *((hint.x, hint.y) for hint in hints), goal], float)
        self._starts, self._ways = corners[:-1], np.diff(corners, axis=0)
        self._lengths = np.maximum(1e-6, _lengths(self._ways))
        self._before = self._lengths.cumsum() - self._lengths
        self.length = float(self._lengths.sum())

    def distance_to(self, place: Vec2d, near: float) -> float:
        """Along it. Where it passes a place twice, the answer is the one that is `near`."""
        offsets = tuple(place) - self._starts
        along = (offsets * self._ways).sum(axis=1) / self._lengths
        within = along.clip(0, self._lengths)
        aside = _lengths(offsets - self._ways * (within / self._lengths)[:, None])
        best = (aside + _LOYALTY * abs(self._before + within - near)).argmin()
        return float(along[0] if best == 0 and along[0] < 0 else self._before[best] + within[best])


def _lengths(vectors: Floats) -> Floats:
    lengths: Floats = np.sqrt((vectors * vectors).sum(axis=1))
    return lengths
