"""Lines such as "{jump} Jump", with the player's own buttons drawn as key caps."""

import re
from collections.abc import Mapping

from game.render.colours import Colour
from game.render.gfx.canvas import Canvas
from game.render.gfx.lettering import text_width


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
            width = max(size * 1.45, text_width(button, size * 0.85) + size * 0.7)
            pieces.append((button, True, width))
        elif part:
            pieces.append((part, False, text_width(part, size)))
    return pieces
