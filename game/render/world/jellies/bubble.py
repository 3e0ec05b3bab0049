"""The soap bubble that shows that a jelly is safe, and its pop."""

import math

from pymunk import Vec2d

from game.render.colours import INK, WHITE, faded, rgb
from game.render.world.frame import Frame
from game.sim.jelly.state import Jelly

_FILM = rgb("9ff3ff")
_RADIUS = 1.35  # tiles, scaled
_WARNING_TICKS = 20  # it swells and thins for this long before its time is up
_POP_TICKS = 12
_SHREDS = 10


class BubbleDrawer:
    def __init__(self, jelly: Jelly) -> None:
        self._jelly = jelly
        self._since_pop = 0 if jelly.bubble else _POP_TICKS

    def advance(self) -> None:
        if not self._jelly.alive:
            self._since_pop = _POP_TICKS
        else:
            self._since_pop = 0 if self._jelly.bubble else self._since_pop + 1

    def draw(self, frame: Frame, centre: Vec2d, size: float) -> None:
        """`size` is the share of its width that the jelly is drawn at."""
        radius = _RADIUS * self._jelly.scale * size
        if bubble := self._jelly.bubble:
            left = bubble.last_tick - frame.world.tick + 1 - frame.blend
            _draw_whole(frame, centre, radius, max(0.0, 1 - left / _WARNING_TICKS))
        elif self._since_pop < _POP_TICKS:
            _draw_shreds(frame, centre, radius, (self._since_pop - 1 + frame.blend) / _POP_TICKS)


def _draw_whole(frame: Frame, centre: Vec2d, radius: float, strain: float) -> None:
    canvas, strength = frame.canvas, 1 - 0.55 * strain
    radius *= 1 + 0.14 * strain + 0.02 * math.sin(frame.idle_time * 5)
    canvas.disc(*centre, radius, faded(_FILM, 0.16 * strength))
    canvas.disc(*centre, radius + 0.04, faded(INK, 0.3 * strength), outline=0.06)  # for a pale sky
    canvas.disc(*centre, radius, faded(_FILM, 0.35 * strength), outline=0.2)
    canvas.disc(*centre, radius, faded(WHITE, 0.95 * strength), outline=0.06)
    for degrees, length in ((128, 0.42), (100, 0.13)):
        spoke = Vec2d(radius * 0.8, 0).rotated(math.radians(degrees) + frame.view.angle)
        along = spoke.perpendicular().angle
        canvas.oval(*(centre + spoke), radius * length, 0.14, faded(WHITE, 0.9 * strength), along)


def _draw_shreds(frame: Frame, centre: Vec2d, radius: float, age: float) -> None:
    flown = 1 - (1 - age) ** 2
    for shred in range(_SHREDS):
        way = Vec2d(radius, 0).rotated((shred + 0.5) * math.tau / _SHREDS)
        tail, head = (centre + way * (1 + share) for share in (0.55 * age, 0.15 + 0.4 * flown))
        frame.canvas.line(tail, head, 0.11 * (1 - age), WHITE if shred % 2 else _FILM)
