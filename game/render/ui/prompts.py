"""Lines such as "{jump} Jump", with the player's own buttons drawn as key caps."""

import functools
import itertools
import re
from collections.abc import Mapping
from typing import NamedTuple

from game.render.colours import Colour
from game.render.gfx.canvas import Canvas
from game.render.gfx.lettering import text_width, wrapped
from game.render.gfx.shaping import on_one_line, spans_of
from game.render.gfx.typefaces import OBJECT

CAP_HEIGHT, CAP_RADIUS, CAP_TEXT = 1.45, 0.4, 0.85  # ems
_CAP_PADDING, _CAP_GAP = 0.7, 0.08  # ems: inside a cap, and to each side of it
_FROM_THE_RIGHT = "\u202e"  # unseen: all that follows reads from the right


class Prompt(NamedTuple):
    text: str  # with `OBJECT` for each cap
    caps: tuple[str, ...]


class Piece(NamedTuple):
    words: str
    is_cap: bool
    left: float  # ems
    width: float


class Line(NamedTuple):
    pieces: tuple[Piece, ...]  # from left to right
    width: float  # ems


def prompt_width(text: str, size: float, buttons: Mapping[str, str]) -> float:
    return _laid_out(with_buttons(text, buttons)).width * size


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
    for piece in _laid_out(with_buttons(text, buttons)).pieces:
        x, width = left + (piece.left + piece.width / 2) * size, piece.width * size
        if piece.is_cap:
            canvas.box(x, y, width, size * CAP_HEIGHT, colour, radius=size * CAP_RADIUS)
            canvas.text(piece.words, x, y, size * CAP_TEXT, cap_text)
        elif piece.words.strip():
            canvas.text(piece.words, x, y, size, colour)


def with_buttons(text: str, buttons: Mapping[str, str]) -> Prompt:
    for move in ("stick", "melt", "split"):
        if f"toggle {move}" in buttons:
            text = text.replace(f"Hold {{{move}", f"Press {{{move}")
            text = text.replace(f"hold {{{move}", f"press {{{move}")
    caps = []

    def capped(found: re.Match[str]) -> str:
        if cap := buttons.get(found[1]):
            caps.append(cap)
        return OBJECT if cap else found[0]

    text = re.sub(r"\{(\w+)\}", capped, on_one_line(text).replace(OBJECT, " "))
    return Prompt(text, tuple(caps))


def wrapped_prompt(prompt: Prompt, ems: float) -> tuple[Line, ...]:
    widths = tuple(_cap_width(cap) + 2 * _CAP_GAP for cap in prompt.caps)
    caps = iter(prompt.caps)
    return tuple(
        _laid_out(Prompt(text, tuple(itertools.islice(caps, text.count(OBJECT)))))
        for text in wrapped(prompt.text, 1, ems, widths)
    )


@functools.lru_cache(maxsize=64)
def _laid_out(prompt: Prompt) -> Line:
    pieces, left, text = [], 0.0, prompt.text
    for start, end, is_right_to_left in spans_of(text):
        caps = iter(prompt.caps[text.count(OBJECT, 0, start) :])
        parts = filter(None, re.split(f"({OBJECT})", text[start:end]))
        way = _FROM_THE_RIGHT * is_right_to_left
        named = [(next(caps), True) if part == OBJECT else (way + part, False) for part in parts]
        for words, is_cap in reversed(named) if is_right_to_left else named:
            width = _cap_width(words) if is_cap else text_width(words, 1)
            gap = _CAP_GAP * is_cap
            pieces.append(Piece(words, is_cap, left + gap, width))
            left += width + 2 * gap
    return Line(tuple(pieces), left)


def _cap_width(name: str) -> float:
    return max(CAP_HEIGHT, text_width(name, CAP_TEXT) + _CAP_PADDING)
