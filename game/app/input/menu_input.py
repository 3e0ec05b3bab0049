"""Menus read every device alike, whoever has it and however it is bound."""

import math

from game.app.input.bindings import MENU, Source
from game.app.input.hands import latest
from game.app.input.seating import Pad
from game.level.grid import Point

AT_REST = 0.35  # of a stick's travel
_FLICK = 0.25  # back at rest, and then this much farther out


class Flicks:
    """A push of a stick is one step in a menu, however long it is held."""

    def __init__(self) -> None:
        self._pushed: dict[Pad, Point] = {}

    def is_pushed(self, pad: Pad) -> bool:
        return pad in self._pushed

    def step(self, pad: Pad, x: float, y: float, dead_zone: float) -> str | None:
        size, rest, is_fresh = math.hypot(x, y), max(AT_REST, dead_zone), pad not in self._pushed
        if size < rest:
            self.forget(pad)
        elif size > rest + _FLICK or not is_fresh:
            self._pushed[pad] = x, y
        if not (is_fresh and pad in self._pushed):
            return None
        sideways, upright = ("right" if x > 0 else "left"), ("up" if y > 0 else "down")
        return sideways if abs(x) > abs(y) else upright

    def forget(self, pad: Pad) -> None:
        self._pushed.pop(pad, None)

    def way(self, held: list[Source]) -> int:
        """-1 or 1 while left or right is held, on these or on a stick."""
        tilts = (math.copysign(1, x) for x, y in self._pushed.values() if abs(x) > abs(y))
        return int(
            latest([MENU.get(source, "") for source in held], "left", "right") or next(tilts, 0)
        )
