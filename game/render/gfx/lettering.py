"""Text as pictures. A round-cornered outline turns a plain typeface into a soft, bold one."""

import contextlib
import functools
import math

from arcade.resources import resolve
from PIL import Image, ImageDraw, ImageFont

_FONT = str(resolve(":system:fonts/ttf/Liberation/Liberation_Sans_Regular.ttf"))
# For scripts that it lacks, whichever of these the system has: Linux, Windows, then macOS.
_SPARES = (
    *("DejaVuSans.ttf", "NotoSansCJK-Regular.ttc", "DroidSansFallbackFull.ttf"),
    *("msyh.ttc", "malgun.ttf", "seguisym.ttf", "Arial Unicode.ttf"),
)
_NO_CHARACTER = "\uffff"  # every typeface draws its box for a missing letter here
_WEIGHT = 0.036  # of the outline, as a share of the size
_TRACKING = 0.055  # extra space between letters, to make room for it
_MEASURING_SIZE = 64
_LONGEST_PARAGRAPH = 5000  # characters


def margin_at(pixels: int) -> int:
    """The padding to the left and right of a line of this size."""
    return math.ceil(pixels * 0.15)


def letter(text: str, pixels: int) -> Image.Image:
    """A mask, with the middle of a capital letter at half its height."""
    margin = margin_at(pixels)
    width = math.ceil(text_width(text, pixels)) + 2 * margin
    mask = Image.new("L", (width, 2 * math.ceil(pixels * 0.7)))
    x = float(margin)
    for character in text:
        glyph = _glyph(character, pixels)
        mask.paste(255, (round(x) - margin, 0), glyph)
        x += _advance(character) * pixels
    return mask


def text_width(text: str, size: float) -> float:
    return sum(map(_advance, text)) * size


def shortened(text: str, size: float, width: float) -> str:
    """The text on one line, cut with an ellipsis if it would not fit."""
    text = "".join(character if character.isprintable() else " " for character in text[:200])
    if text_width(text, size) <= width:
        return text
    while text and text_width(text + "…", size) > width:
        text = text[:-1]
    return text + "…"


def wrapped(text: str, size: float, width: float) -> list[str]:
    """Lines that fit, broken at spaces where there are any."""
    lines, line, used = [], "", 0.0
    for character in text[:_LONGEST_PARAGRAPH]:
        line += character if character.isprintable() else " "
        used += _advance(line[-1]) * size
        if used > width:
            cut = line.rfind(" ", len(line) // 2) + 1 or len(line) - 1
            lines.append(line[:cut].rstrip())
            line, used = line[cut:], text_width(line[cut:], size)
    return [*lines, line] if line or not lines else lines


@functools.lru_cache(maxsize=2048)
def _glyph(character: str, pixels: int) -> Image.Image:
    """Drawn at twice the size and reduced, because hinting at small sizes makes strokes uneven."""
    margin, half_height = margin_at(pixels), math.ceil(pixels * 0.7)
    width = math.ceil(_advance(character) * pixels) + 2 * margin
    large = Image.new("L", (2 * width, 4 * half_height))
    origin = (2 * margin + pixels * _TRACKING, 2 * half_height + pixels * 0.69)
    font = _font(_typeface_for(character), 2 * pixels)
    weight = 2 * pixels * _WEIGHT
    ImageDraw.Draw(large).text(origin, character, 255, font, "ls", stroke_width=weight)
    return large.reduce(2)


@functools.lru_cache(maxsize=2048)
def _advance(character: str) -> float:
    font = _font(_typeface_for(character), _MEASURING_SIZE)
    return font.getlength(character) / _MEASURING_SIZE + _TRACKING


@functools.lru_cache(maxsize=2048)
def _typeface_for(character: str) -> str:
    def shape(typeface: str, text: str) -> bytes:
        return bytes(_font(typeface, _MEASURING_SIZE).getmask(text))

    if character.isascii() or shape(_FONT, character) != shape(_FONT, _NO_CHARACTER):
        return _FONT
    able = (f for f in _spare_typefaces() if shape(f, character) != shape(f, _NO_CHARACTER))
    return next(able, _FONT)


@functools.cache
def _spare_typefaces() -> list[str]:
    found = []
    for name in _SPARES:
        with contextlib.suppress(OSError):
            found.append(str(ImageFont.truetype(name).path))
    return found


@functools.lru_cache(maxsize=32)
def _font(typeface: str, pixels: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(typeface, pixels)
