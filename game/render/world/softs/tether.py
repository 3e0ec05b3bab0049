"""The string that trails from a balloon. It is only drawn, and holds nothing."""

import itertools
import math

from game.render.colours import CREAM, INK, faded
from game.render.world.frame import Frame

_LINKS, _LINK = 9, 0.26  # and the length of each, in tiles
_DROOP = 0.035  # tiles that each link falls in a tick


class Tether:
    def __init__(self, down: complex) -> None:
        self._offsets = [down * _LINK * number for number in range(_LINKS + 1)]  # from the knot

    def advance(self, moved: complex, down: complex) -> None:
        """Each link is left behind by the knot's move, and dragged after the one before."""
        offsets = self._offsets
        for number in range(1, len(offsets)):
            link = offsets[number] - moved + down * _DROOP * number**0.5 - offsets[number - 1]
            offsets[number] = offsets[number - 1] + link * (_LINK / (abs(link) + 1e-9))

    def draw(self, frame: Frame, knot: complex) -> None:
        curl = self._offsets[-1] * 0.06j
        places = (
            knot + offset + curl * math.sin(n * 0.9 - frame.idle_time * 2) * min(1, n / 4)
            for n, offset in enumerate(self._offsets)
        )
        links = list(itertools.pairwise((place.real, place.imag) for place in places))
        for width, colour in ((0.1, faded(INK, 0.45)), (0.05, CREAM)):
            for start, end in links:
                frame.canvas.line(start, end, width, colour)
