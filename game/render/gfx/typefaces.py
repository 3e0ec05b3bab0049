"""Which typeface draws a character: Nunito, or a spare for a script that it lacks."""

import functools
import itertools
import unicodedata
from collections.abc import Iterable

import fontpkg_nunito
import uharfbuzz as hb
from arcade.resources import resolve
from PIL import ImageFont

EM = 1000  # the units in which every typeface gives its measures
OBJECT = "\ufffc"  # Unicode's stand-in for something in a line that is not text

_WEIGHT = 860  # between extra bold and black
_SPARE_THICKENING = 0.06  # ems; brings a regular weight near to that
# arcade's own, then whichever of the others the system has: Linux, Windows, then macOS.
_SPARES = (
    str(resolve(":system:fonts/ttf/Liberation/Liberation_Sans_Regular.ttf")),
    *("DejaVuSans.ttf", "NotoSansCJK-Regular.ttc", "DroidSansFallbackFull.ttf"),
    *("segoeui.ttf", "msyh.ttc", "malgun.ttf", "seguisym.ttf", "Arial Unicode.ttf"),
)


def typefaces_for(text: str) -> list[hb.Font]:
    """One for each character. A word keeps to one if it can, so that its letters match and join."""
    if text.isascii() or _first_with(set(text)) is _nunito():
        return [_nunito()] * len(text)
    chosen: list[hb.Font] = []
    for is_word, characters in itertools.groupby(text, _belongs_to_word):
        piece = "".join(characters)
        shared = is_word and _first_with(piece)
        chosen += (shared or _first_with(character) or _nunito() for character in piece)
    return chosen


def _belongs_to_word(character: str) -> bool:
    """Letters, their marks, and what joins or parts them unseen."""
    return unicodedata.category(character).startswith(("L", "M", "Cf"))


def _needs_glyph(character: str) -> bool:
    is_variant_selector = "\ufe00" <= character <= "\ufe0f"
    is_unseen = is_variant_selector or unicodedata.category(character) == "Cf"
    return not is_unseen and character != OBJECT


def _first_with(characters: Iterable[str]) -> hb.Font | None:
    needed = list(filter(_needs_glyph, characters))
    typefaces = itertools.chain([_nunito()], filter(None, map(_spare, _SPARES)))
    return next((each for each in typefaces if all(_has(each, one) for one in needed)), None)


def _has(typeface: hb.Font, character: str) -> bool:
    """Whole, or as a letter and marks that HarfBuzz can put together."""
    forms = character, unicodedata.normalize("NFD", character)
    return any(all(typeface.get_nominal_glyph(ord(part)) for part in form) for form in forms)


@functools.cache
def _nunito() -> hb.Font:
    typeface = _opened(str(fontpkg_nunito.ROOT / "files" / "Nunito[wght].ttf"))
    typeface.set_variations({"wght": _WEIGHT})
    return typeface


@functools.cache
def _spare(name: str) -> hb.Font | None:
    try:
        path = ImageFont.truetype(name).path  # Pillow knows where each system keeps them
    except OSError:
        return None
    typeface = _opened(str(path))
    typeface.synthetic_bold = _SPARE_THICKENING, _SPARE_THICKENING, False
    return typeface


def _opened(path: str) -> hb.Font:
    typeface = hb.Font(hb.Face(hb.Blob.from_file_path(path)))
    typeface.scale = EM, EM
    return typeface
