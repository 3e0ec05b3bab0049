"""Lines such as "{jump} Jump", with the player's own buttons drawn as key caps."""

import functools
import re
from collections.abc import Mapping
from typing import NamedTuple

from game.level.model import PLAYERS
from game.render.colours import Colour
from game.render.gfx.canvas import Canvas
from game.render.gfx.lettering import text_width, wrapped
from game.render.gfx.shaping import on_one_line, spans_of
from game.render.gfx.typefaces import OBJECT
from game.render.players import draw_mark

CAP_HEIGHT, CAP_RADIUS, CAP_TEXT = 1.45, 0.4, 0.85  # ems
_CAP_PADDING, _CAP_GAP = 0.7, 0.08  # ems: inside a cap, and to each side of it
CAP_MARK, _MARK_ROOM = 0.7, 0.92  # ems: a player's mark on a cap, and the width that it takes
_FROM_THE_RIGHT = "\u202e"  # unseen: all that follows reads from the right


class Prompt(NamedTuple):
    text: str  # with `OBJECT` for each cap
    caps: tuple[str, ...]
    owners: tuple[tuple[int, ...], ...]  # of each cap: the players, or none if it is everybody's


class Piece(NamedTuple):
    words: str
    is_cap: bool
    left: float  # ems
    width: float
    owners: tuple[int, ...] = ()

    @property
    def middle(self) -> float:
        """Of its words, which follow any marks."""
        return self.left + (self.width + _MARK_ROOM * len(self.owners)) / 2

    @property
    def marks(self) -> list[tuple[int, float]]:
        """Each owner, and the middle of their mark."""
        first = self.left + (_CAP_PADDING / 2 + _MARK_ROOM) / 2
        return [(owner, first + _MARK_ROOM * at) for at, owner in enumerate(self.owners)]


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
            canvas.text(piece.words, left + piece.middle * size, y, size * CAP_TEXT, cap_text)
            for owner, middle in piece.marks:
                draw_mark(canvas, owner, left + middle * size, y, size * CAP_MARK)
        elif piece.words.strip():
            canvas.text(piece.words, x, y, size, colour)


def with_buttons(text: str, buttons: Mapping[str, str]) -> Prompt:
    for move in ("stick", "melt", "split"):
        if f"toggle {move}" in buttons:
            text = text.replace(f"Hold {{{move}", f"Press {{{move}")
            text = text.replace(f"hold {{{move}", f"press {{{move}")
    caps: list[str] = []
    owners: list[tuple[int, ...]] = []

    def capped(found: re.Match[str]) -> str:
        theirs = _caps_for(found[1], buttons)
        caps.extend(theirs)
        owners.extend(theirs.values())
        return OBJECT * len(theirs) or found[0]

    text = re.sub(r"\{(\w+)\}", capped, on_one_line(text).replace(OBJECT, " "))
    return Prompt(text, tuple(caps), tuple(owners))


def _caps_for(action: str, buttons: Mapping[str, str]) -> dict[str, tuple[int, ...]]:
    """Where the players' buttons differ there is a cap for each, with those whose it is."""
    caps: dict[str, tuple[int, ...]] = {}
    for number in PLAYERS:
        if name := buttons.get(f"{action} {number}"):
            caps[name] = (*caps.get(name, ()), number)
    return caps or ({name: ()} if (name := buttons.get(action)) else {})


def wrapped_prompt(prompt: Prompt, ems: float) -> tuple[Line, ...]:
    widths = tuple(width + 2 * _CAP_GAP for width in map(_cap_width, prompt.caps, prompt.owners))
    lines, start = [], 0
    for text in wrapped(prompt.text, 1, ems, widths):
        end = start + text.count(OBJECT)
        lines.append(_laid_out(Prompt(text, prompt.caps[start:end], prompt.owners[start:end])))
        start = end
    return tuple(lines)


@functools.lru_cache(maxsize=64)
def _laid_out(prompt: Prompt) -> Line:
    pieces, left, text = [], 0.0, prompt.text
    for start, end, is_right_to_left in spans_of(text):
        before = text.count(OBJECT, 0, start)
        caps = zip(prompt.caps[before:], prompt.owners[before:], strict=True)
        parts = filter(None, re.split(f"({OBJECT})", text[start:end]))
        way = _FROM_THE_RIGHT * is_right_to_left
        named = [
            (*next(caps), True) if part == OBJECT else (way + part, (), False) for part in parts
        ]
        for words, owners, is_cap in reversed(named) if is_right_to_left else named:
            width = _cap_width(words, owners) if is_cap else text_width(words, 1)
            gap = _CAP_GAP * is_cap
            pieces.append(Piece(words, is_cap, left + gap, width, owners))
            left += width + 2 * gap
    return Line(tuple(pieces), left)


def _cap_width(name: str, owners: tuple[int, ...]) -> float:
    return max(CAP_HEIGHT, text_width(name, CAP_TEXT) + _CAP_PADDING) + _MARK_ROOM * len(owners)
