"""One player's wish for the view."""

from collections.abc import Iterable
from typing import NamedTuple

from game.level.ground.regions import Box
from game.render.gfx.cameras import HEIGHT, WIDTH

ASPECT = WIDTH / HEIGHT


class Shot(NamedTuple):
    """What it would be shown if it played alone."""

    x: float
    y: float
    height: float
    room: Box  # round its jelly, and where that is about to be: the least that it can play with

    def box(self, height: float) -> Box:
        """What a view of this height would show."""
        across, up = height * ASPECT / 2, height / 2
        return self.x - across, self.y - up, self.x + across, self.y + up


def hull(boxes: Iterable[Box]) -> Box:
    lefts, bottoms, rights, tops = zip(*boxes, strict=True)
    return min(lefts), min(bottoms), max(rights), max(tops)
