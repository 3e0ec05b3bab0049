"""Hints in the world, which name the player's own buttons."""

import functools
from collections.abc import Mapping

from game.level.things import Sign
from game.render.colours import CREAM, INK, faded
from game.render.gfx.lettering import wrapped
from game.render.ui.prompts import draw_prompt, prompt_width
from game.render.world.follow_camera import VIEW_HEIGHT
from game.render.world.frame import Frame

_SIZE, _LINE, _WIDEST = 0.62, 1.05, 26  # tiles


def draw_signs(frame: Frame, signs: list[Sign], buttons: Mapping[str, str]) -> None:
    canvas, view = frame.canvas, frame.view
    for sign in signs:
        if view.sees(sign.x, sign.y, 16):
            lines = _lines_of(sign.text)
            width = max(prompt_width(line, _SIZE, buttons) for line in lines)
            top = (len(lines) - 1) * _LINE / 2
            # Level, and of one size, however the camera is set.
            with canvas.placed(sign.x, sign.y, view.angle, view.height / VIEW_HEIGHT):
                canvas.box(0, 0, width + 0.9, 1.4 + 2 * top, faded(CREAM, 0.88), radius=0.7)
                for row, line in enumerate(lines):
                    height = top - row * _LINE
                    draw_prompt(canvas, line, -width / 2, height, _SIZE, buttons, INK, CREAM)


@functools.lru_cache(maxsize=64)
def _lines_of(text: str) -> list[str]:
    return wrapped(text, _SIZE, _WIDEST)
