"""From characters to glyphs in their places: python-bidi orders a line, and HarfBuzz shapes it."""

import itertools
import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

import bidi
import uharfbuzz as hb

from game.render.gfx.typefaces import typefaces_for

# Control characters, line breaks, and halves of characters, which no library takes.
_NOT_TEXT = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")
_FROM_THE_RIGHT = frozenset(("R", "AL", "AN", "RLE", "RLO", "RLI"))  # classes of character
_LEVEL = re.compile(r"Level\(\n *(\d+)")


class Span(NamedTuple):
    """A stretch of a line that reads one way."""

    start: int
    end: int
    is_right_to_left: bool


class Run(NamedTuple):
    """Glyphs of one typeface, from left to right. Measures are in `typefaces.EM`s."""

    typeface: hb.Font
    glyphs: hb.Buffer  # a glyph's `cluster` is the index of the first character that it stands for


def on_one_line(text: str) -> str:
    return _NOT_TEXT.sub(" ", text)


def starts_from_right(text: str) -> bool:
    return not text.isascii() and bool(bidi.get_base_level(text))


def spans_of(line: str) -> list[Span]:
    """From left to right, as they are seen."""
    if _FROM_THE_RIGHT.isdisjoint(map(unicodedata.bidirectional, set(line))):
        return [Span(0, len(line), False)]
    # python-bidi gives each character's depth of nesting only in this report, once for each byte.
    by_byte = _LEVEL.findall(bidi.get_display(line, debug=True))
    offsets = itertools.accumulate((len(character.encode()) for character in line[:-1]), initial=0)
    nested, start = [], 0
    for level, same in itertools.groupby(int(by_byte[offset]) for offset in offsets):
        end = start + len(list(same))
        nested.append((level, Span(start, end, bool(level % 2))))
        start = end
    return _reordered(nested, 0)


def runs_of(text: str) -> Iterator[Run]:
    """From left to right: kerned, joined, mirrored, and with marks on their letters."""
    line = on_one_line(text)
    codes = list(map(ord, line))
    for span in spans_of(line):
        typefaces = dict(enumerate(typefaces_for(line[span.start : span.end]), span.start))
        stretches = itertools.groupby(typefaces, typefaces.__getitem__)
        parts = [(typeface, list(indices)) for typeface, indices in stretches]
        for typeface, indices in reversed(parts) if span.is_right_to_left else parts:
            buffer = hb.Buffer()
            buffer.add_codepoints(codes, indices[0], len(indices))  # the rest is its context
            buffer.direction = "rtl" if span.is_right_to_left else "ltr"
            buffer.guess_segment_properties()
            hb.shape(typeface, buffer)
            yield Run(typeface, buffer)


def _reordered(nested: list[tuple[int, Span]], depth: int) -> list[Span]:
    """Unicode's rule L2: each level of nesting reverses all that lies within it."""
    spans: list[Span] = []
    for is_deeper, group in itertools.groupby(nested, lambda entry: entry[0] > depth):
        entries = list(group)
        spans += _reordered(entries, depth + 1)[::-1] if is_deeper else [s for _, s in entries]
    return spans
