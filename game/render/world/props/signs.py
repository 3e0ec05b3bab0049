"""Hints in the world, which name the player's own buttons."""

import math
from collections.abc import Mapping

from game.level.grid import abreast
from game.level.model import Level
from game.level.things import Sign
from game.render.gfx.cameras import HEIGHT
from game.render.gfx.canvas import Canvas
from game.render.gfx.occlusion import Box, Uncovered, around
from game.render.gfx.printer import Print
from game.render.ui.placard import RADIUS, WIDEST, Placard
from game.render.ui.prompts import with_buttons
from game.render.world.camera.tracker import VIEW_HEIGHT
from game.render.world.frame import Frame
from game.render.world.props.sign_places import EM, FARTHEST_DODGE, HungSign, Places, hung_up

_WIDEST = WIDEST * EM * VIEW_HEIGHT / HEIGHT  # tiles, on land
_MOST_BOXES = 2  # everything that moves is drawn again for each


class Signs:
    """Each is laid out when it first comes near, and painted when it first shows."""

    def __init__(self, level: Level) -> None:
        self._signs, self._level = level.all(Sign), level
        self._left_to_right = sorted((sign.x, index) for index, sign in enumerate(self._signs))
        self._buttons: Mapping[str, str] = {}
        self._hung: dict[int, HungSign] = {}
        self._on_land: list[Print] = []

    def draw_in_the_open(self, frame: Frame, buttons: Mapping[str, str] | None) -> None:
        """Call this first in each frame. With no names for the buttons, signs are left out."""
        self._on_land = []
        if buttons is None or not (near := self._near(frame, buttons)):
            return
        places = Places(frame)
        places.hang(near)
        canvas, uncovered = frame.canvas, Uncovered((0, 0, *frame.canvas.size))
        in_the_open: list[Print] = []
        for hung in reversed(near):
            if shown := _what_shows(canvas, hung, uncovered):
                (self._on_land if places.is_on_land(hung) else in_the_open).insert(0, shown)
        canvas.prints(in_the_open)

    def draw_on_land(self, canvas: Canvas) -> list[Box]:
        """Those that the ground or a planet would hide. Returns a few boxes that they lie in."""
        canvas.prints(self._on_land)
        boxes = [each.whole for each in self._on_land]
        return boxes if len(boxes) <= _MOST_BOXES else [around(boxes)]

    def _near(self, frame: Frame, buttons: Mapping[str, str]) -> list[HungSign]:
        """In the level's order."""
        if buttons != self._buttons:
            self._buttons = buttons
            self._hung = {
                index: hung
                for index, hung in self._hung.items()
                if hung.placard.prompt == with_buttons(hung.sign.text, buttons)
            }
        view, (across, up) = frame.view, frame.view.reach
        margin = _WIDEST / 2 * view.height / VIEW_HEIGHT + FARTHEST_DODGE
        return [
            self._hung.get(index) or self._hang_up(index)
            for index in sorted(self._abreast(view.x, across + margin))
            if abs(self._signs[index].y - view.y) < up + margin
        ]

    def _abreast(self, x: float, reach: float) -> list[int]:
        return [index for _, index in abreast(self._left_to_right, x, reach)]

    def _hang_up(self, index: int) -> HungSign:
        sign = self._signs[index]
        placard = Placard(with_buttons(sign.text, self._buttons))
        others = [self._signs[other] for other in self._abreast(sign.x, _WIDEST) if other != index]
        self._hung[index] = hung_up(sign, placard, self._level, others)
        return self._hung[index]


def _what_shows(canvas: Canvas, hung: HungSign, uncovered: Uncovered) -> Print | None:
    """Signs are opaque, so a heap of them need fill no more than the screen."""
    scale, swell = canvas.size[1] / HEIGHT, round(hung.swell, 2)
    width, height = (round(side * swell) for side in hung.placard.size_at(EM * scale))
    left = round(hung.x * scale - width / 2)
    top = round((hung.y + hung.half_height) * scale)
    whole = left, top - height, left + width, top
    if not (width and height and (parts := uncovered.within(whole))):
        return None
    corner = math.ceil(RADIUS * EM * scale * swell)
    uncovered.cover((left + corner, top - height, left + width - corner, top))
    return Print(canvas.painted.get(hung.placard.paint, EM * scale), whole, parts)
