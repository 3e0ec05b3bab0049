"""The way to pause with the mouse. It keeps out of the picture until the mouse moves."""

from game.level.grid import Point
from game.render.colours import CREAM, INK, JELLY, faded
from game.render.gfx.cameras import WIDTH
from game.render.gfx.canvas import Canvas

_X, _Y, _SIZE = WIDTH - 50, 50, 60
_SHOWN_SECONDS, _FADE_SECONDS = 3.0, 0.3


class PauseButton:
    """Points are in layout units."""

    def __init__(self) -> None:
        self._seconds_left = 0.0
        self._is_pointed_at = False

    def takes_click(self, point: Point) -> bool:
        return self._seconds_left > 0 and _covers(point)

    def point_at(self, point: Point) -> None:
        self._seconds_left, self._is_pointed_at = _SHOWN_SECONDS, _covers(point)

    def update(self, seconds: float) -> None:
        if not self._is_pointed_at:
            self._seconds_left -= seconds

    def hide(self) -> None:
        self._seconds_left, self._is_pointed_at = 0.0, False

    def draw(self, canvas: Canvas) -> None:
        if (strength := min(1.0, self._seconds_left / _FADE_SECONDS)) <= 0:
            return
        plate = JELLY if self._is_pointed_at else faded(INK, 0.78)
        canvas.box(_X, _Y, _SIZE, _SIZE, faded(plate, strength), radius=22)
        canvas.box(_X, _Y, _SIZE, _SIZE, faded(CREAM, strength), radius=22, outline=2.5)
        for side in (-8, 8):
            canvas.box(_X + side, _Y, 9, 28, faded(CREAM, strength), radius=4)


def _covers(point: Point) -> bool:
    return max(abs(point[0] - _X), abs(point[1] - _Y)) <= _SIZE / 2
