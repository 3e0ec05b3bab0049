"""A prompt on a rounded plate, painted as one picture."""

import functools
import math

from PIL import Image, ImageDraw

from game.render.colours import CREAM, INK, Colour, mix
from game.render.gfx.lettering import letter
from game.render.players import badge_of, mark_strokes
from game.render.ui.prompts import (
    CAP_HEIGHT,
    CAP_MARK,
    CAP_RADIUS,
    CAP_TEXT,
    Prompt,
    wrapped_prompt,
)

WIDEST = 43.5  # ems
RADIUS = 0.9  # ems, of the plate's corners
_LINE = 1.6  # ems
_PADDING = 1.5, 0.66  # ems, added to the width and the height
_RIM, _RIM_COLOUR = 0.08, mix(CREAM, INK, 0.3)  # ems; it parts the plate from a cloud or the sun
_FINENESS = 4  # Pillow's circles have hard edges, so they are drawn this much larger


class Placard:
    """Its measures are in ems."""

    def __init__(self, prompt: Prompt) -> None:
        self.prompt = prompt
        self._lines = wrapped_prompt(prompt, WIDEST - _PADDING[0])
        self.width = max(line.width for line in self._lines) + _PADDING[0]
        self.height = len(self._lines) * _LINE + _PADDING[1]

    def size_at(self, pixels: float) -> tuple[int, int]:
        return math.ceil(self.width * pixels), math.ceil(self.height * pixels)

    def paint(self, pixels: float) -> Image.Image:
        """Premultiplied, with an em of this many pixels."""
        picture = Image.new("RGBA", self.size_at(pixels), _in_bytes(_RIM_COLOUR))

        def stamp(colour: Colour, mask: Image.Image, x: float, y: float) -> None:
            corner = round(x - mask.width / 2), round(y - mask.height / 2)
            picture.paste(_in_bytes(colour), corner, mask)

        rim = round(_RIM * pixels)
        face = _rounded_box(
            picture.width - 2 * rim, picture.height - 2 * rim, RADIUS * pixels - rim
        )
        stamp(CREAM, face, picture.width / 2, picture.height / 2)
        for row, line in enumerate(self._lines):
            y = round(picture.height / 2 + (row - (len(self._lines) - 1) / 2) * _LINE * pixels)
            for piece in line.pieces:
                x = picture.width / 2 + (piece.left + (piece.width - line.width) / 2) * pixels
                start = picture.width / 2 - line.width / 2 * pixels
                if piece.is_cap:
                    size = math.ceil(piece.width * pixels), 2 * math.ceil(CAP_HEIGHT * pixels / 2)
                    stamp(INK, _rounded_box(*size, CAP_RADIUS * pixels), x, y)
                    words = letter(piece.words, CAP_TEXT * pixels)
                    stamp(CREAM, words, start + piece.middle * pixels, y)
                    for owner, middle in piece.marks:
                        mark = _mark(owner, CAP_MARK * pixels)
                        stamp(badge_of(owner).colour, mark, start + middle * pixels, y)
                else:
                    stamp(INK, letter(piece.words, pixels), x, y)
        picture.putalpha(_rounded_box(*picture.size, RADIUS * pixels))
        return picture.convert("RGBa")


@functools.lru_cache(maxsize=8)
def _mark(player: int, size: float) -> Image.Image:
    """With no rim, which it does not need on a dark cap."""
    side, scale = 2 * math.ceil(size) * _FINENESS, 0.62 * size * _FINENESS
    large = Image.new("L", (side, side))
    pen = ImageDraw.Draw(large)
    for stroke, colour in mark_strokes(player):
        if colour == badge_of(player).colour:
            ends = [
                (side / 2 + e.real * scale, side / 2 - e.imag * scale)
                for e in (stroke.start, stroke.end)
            ]
            pen.line(ends, 255, round(stroke.width * scale))
            for end in ends:
                pen.circle(end, stroke.width * scale / 2, 255)
    return large.reduce(_FINENESS)


def _rounded_box(width: int, height: int, radius: float) -> Image.Image:
    mask, reach = Image.new("L", (width, height), 255), max(1, int(radius))
    for (right, low), corner in _corners(reach).items():
        mask.paste(corner, (right * (width - reach), low * (height - reach)))
    return mask


@functools.lru_cache(maxsize=4)
def _corners(radius: int) -> dict[tuple[int, int], Image.Image]:
    """The quarters of a disc, by their column and row."""
    side = 2 * radius * _FINENESS
    large = Image.new("L", (side, side))
    ImageDraw.Draw(large).ellipse((0, 0, side - 1, side - 1), 255)
    disc = large.reduce(_FINENESS)
    return {
        (x, y): disc.crop((x * radius, y * radius, (x + 1) * radius, (y + 1) * radius))
        for x in (0, 1)
        for y in (0, 1)
    }


def _in_bytes(colour: Colour) -> tuple[int, ...]:
    return tuple(round(255 * part) for part in colour)
