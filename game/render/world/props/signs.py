"""Hints in the world, with the player's own buttons drawn as key caps."""

import functools
import re
from collections.abc import Mapping

from pymunk import Vec2d

from game.level.things import Sign
from game.render.colours import CREAM, INK, Colour, faded
from game.render.gfx.canvas import Canvas, View
from game.render.gfx.lettering import text_width, wrapped
from game.render.world.follow_camera import VIEW_HEIGHT
from game.render.world.frame import Frame

_SIZE, _LINE, _WIDEST = 0.62, 1.05, 26  # tiles


def draw_signs(frame: Frame, signs: list[Sign], buttons: Mapping[str, str]) -> None:
    for sign in signs:
        if frame.view.sees(sign.x, sign.y, 16):
            lines = _lines_of(sign.text)
            width = max(prompt_width(line, _SIZE, buttons) for line in lines)
            # Seen from the sign, so that it is level and of one size however the camera is set.
            view, zoom = frame.view, VIEW_HEIGHT / frame.view.height
            x, y = Vec2d(view.x - sign.x, view.y - sign.y).rotated(-view.angle) * zoom
            frame.canvas.look(View(x, y, VIEW_HEIGHT))
            top = (len(lines) - 1) * _LINE / 2
            frame.canvas.box(0, 0, width + 0.9, 1.4 + 2 * top, faded(CREAM, 0.88), radius=0.7)
            for row, line in enumerate(lines):
                height = top - row * _LINE
                draw_prompt(frame.canvas, line, -width / 2, height, _SIZE, buttons, INK, CREAM)
            frame.canvas.look(view)


@functools.lru_cache(maxsize=64)
def _lines_of(text: str) -> list[str]:
    return wrapped(text, _SIZE, _WIDEST)


def prompt_width(text: str, size: float, buttons: Mapping[str, str]) -> float:
    return sum(width for _, _, width in _pieces(text, size, buttons))


def draw_prompt(
    canvas: Canvas,
    text: str,
    left: float,
    y: float,
    size: float,
    buttons: Mapping[str, str],
    colour: Colour,
    cap_text: Colour,
) -> None:
    for words, is_button, width in _pieces(text, size, buttons):
        if is_button:
            canvas.box(left + width / 2, y, width, size * 1.45, colour, radius=size * 0.4)
            canvas.text(words, left + width / 2, y, size * 0.85, cap_text)
        elif words.strip():
            canvas.text(words, left, y, size, colour, "left")
        left += width


def _pieces(text: str, size: float, buttons: Mapping[str, str]) -> list[tuple[str, bool, float]]:
    pieces = []
    for move in ("stick", "melt"):
        if f"toggle {move}" in buttons:
            text = text.replace(f"Hold {{{move}", f"Press {{{move}")
            text = text.replace(f"hold {{{move}", f"press {{{move}")
    for part in re.split(r"(\{\w+\})", text):
        if button := part.startswith("{") and buttons.get(part[1:-1]):
            pieces.append(
                (button, True, max(size * 1.45, text_width(button, size * 0.85) + size * 0.7))
            )
        elif part:
            pieces.append((part, False, text_width(part, size)))
    return pieces
