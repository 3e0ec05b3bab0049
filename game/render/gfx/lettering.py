"""Lines of text: how wide they are, where they break, and their pictures."""

import bisect
import functools
import itertools
import math
import re

import uharfbuzz as hb
from PIL import Image

from game.render.gfx.shaping import on_one_line, runs_of, starts_from_right
from game.render.gfx.typefaces import EM, OBJECT

_CAPITAL = 0.705  # ems high
_REACH = 0.85  # ems above and below the middle of a capital: room for accents and tails
_LONGEST_LINE, _LONGEST_PARAGRAPH = 200, 5000  # characters
_DIRECTION_MARKS = "\u200e", "\u200f"  # unseen letters that read from the left, and the right


def margin_at(pixels: float) -> int:
    """The padding to the left and right of a line of this size."""
    return math.ceil(pixels * 0.2)


def letter(text: str, pixels: float) -> Image.Image:
    """A mask, with the middle of a capital letter at half its height."""
    margin, middle, scale = margin_at(pixels), math.ceil(pixels * _REACH), pixels / EM
    baseline = middle + round(pixels * _CAPITAL / 2)  # on a whole pixel, so that it is sharp
    raster, pen = hb.RasterDraw(), 0
    for typeface, glyphs in runs_of(text):
        for glyph, place in zip(glyphs.glyph_infos, glyphs.glyph_positions, strict=True):
            x, y = margin + (pen + place.x_offset) * scale, baseline - place.y_offset * scale
            raster.transform = scale, 0, 0, -scale, x, y
            raster.draw_glyph(typeface, glyph.codepoint)
            pen += place.x_advance
    size = math.ceil(max(0, pen) * scale) + 2 * margin, 2 * middle
    raster.extents = hb.RasterExtents(0, 0, *size, stride=size[0])
    return Image.frombytes("L", size, raster.render().buffer)


def text_width(text: str, size: float) -> float:
    return _ems(text) * size


@functools.lru_cache(maxsize=256)
def shortened(text: str, size: float, width: float) -> str:
    """The text on one line, cut with an ellipsis if it would not fit."""
    text = on_one_line(text[:_LONGEST_LINE])
    if text_width(text, size) <= width:
        return text
    return text[: _fitting(text, _offsets(text), 0, width / size, "…")] + "…"


@functools.lru_cache(maxsize=4)
def shortened_at_start(text: str, size: float, width: float) -> str:
    """The end of the text on one line, after an ellipsis if it would not all fit."""
    text = on_one_line(text[-_LONGEST_LINE:])
    if text_width(text, size) <= width:
        return text
    offsets, start = _offsets(text), 0
    while start < len(text) and text_width("…" + text[start:], size) > width:
        fitting = bisect.bisect_left(offsets, offsets[-1] - width / size)
        start = max(start + 1, fitting)
    return "…" + text[start:]


def wrapped(text: str, size: float, width: float, objects: tuple[float, ...] = ()) -> list[str]:
    """Lines that fit, broken at spaces where there are any. All read the way that the text does.

    `objects` are the ems to leave for each `OBJECT` in it.
    """
    return list(_lines(on_one_line(text[:_LONGEST_PARAGRAPH]), width / size, objects))


@functools.lru_cache(maxsize=16)
def _lines(text: str, ems: float, objects: tuple[float, ...]) -> list[str]:
    offsets, start = _offsets(text, objects), 0
    lines: list[str] = []
    while start < len(text):
        end = max(start + 1, _fitting(text, offsets, start, ems))
        if end < len(text):
            end = text.rfind(" ", (start + end) // 2, end + 1) + 1 or end
        lines.append(text[start:end].rstrip(" "))
        start = end
    way = starts_from_right(text)
    mark = _DIRECTION_MARKS[way]
    return [line if starts_from_right(line) == way else mark + line for line in lines] or [""]


@functools.lru_cache(maxsize=1024)
def _ems(text: str) -> float:
    return sum(at.x_advance for run in runs_of(text) for at in run.glyphs.glyph_positions) / EM


def _offsets(text: str, objects: tuple[float, ...] = ()) -> list[float]:
    """Ems before each character, and the end. A letter's width counts before its marks."""
    advances = [0.0] * len(text)
    for _, glyphs in runs_of(text):
        for glyph, place in zip(glyphs.glyph_infos, glyphs.glyph_positions, strict=True):
            advances[glyph.cluster] += place.x_advance / EM
    for found, width in zip(re.finditer(OBJECT, text), objects, strict=False):
        advances[found.start()] = width
    return list(itertools.accumulate(advances, initial=0.0))


def _fitting(text: str, offsets: list[float], start: int, ems: float, ending: str = "") -> int:
    """Where a line must end to fit. That is never between a letter and its marks."""
    room = offsets[start] + ems - _ems(ending)
    end = bisect.bisect(offsets, room, start) - 1
    while end > start and _ems(text[start:end] + ending) > ems:  # a letter may widen at the end
        end = bisect.bisect_left(offsets, offsets[end], start, end) - 1
    return max(start, end)
