"""Filling a dataclass from a table of keys, checked against its annotations.

Levels, settings, progress and replays are all read with this.
"""

import dataclasses
import functools
import math
import re
import unicodedata
from collections.abc import Callable, Mapping
from typing import Annotated, Any, Literal, NoReturn, TypeVar, get_args, get_origin, get_type_hints

from game.level.formats.signal_names import read_sends, read_when
from game.level.limits import MAX_TEXT
from game.level.things import Between, KeyFaultError, Longest, Signal, When
from game.text_file import MAX_FILE_BYTES, quoted, suggest

T = TypeVar("T")
Complain = Callable[[str, str], NoReturn]  # takes the key at fault and the cause

LongText = Annotated[str, Longest(MAX_FILE_BYTES)]

_NOUNS = {bool: "true or false", str: "text in quotes", list: "a list", dict: "a table"}


def read_table(kind: type[T], table: Mapping[str, object], complain: Complain) -> T:
    types, required = schema(kind)
    values = {}
    for key, value in lower_keys(table, complain).items():
        if key not in types:
            complain(key, f"unknown key {quoted(key)}; {suggest(key, types)}")
        values[key] = read_value(key, value, types[key], complain)
    for key in required:
        if key not in values:
            complain(key, f"{key!r} is missing")
    try:
        return kind(**values)
    except ValueError as error:  # a rule between keys, checked by the class itself
        complain(error.key if isinstance(error, KeyFaultError) else "", str(error))


def write_table(thing: Any) -> dict[str, object]:
    """The keys that differ from their defaults."""
    values = ((field, getattr(thing, field.name)) for field in dataclasses.fields(thing))
    return {field.name: _tidy(value) for field, value in values if value != field.default}


def lower_keys(table: Mapping[str, object], complain: Complain) -> dict[str, object]:
    lowered: dict[str, object] = {}
    for key, value in table.items():
        if key.lower() in lowered:
            complain(key, f"{quoted(key.lower())} is given twice")
        lowered[key.lower()] = value
    return lowered


def read_value(key: str, value: object, wanted: Any, complain: Complain) -> Any:
    origin, arguments = get_origin(wanted), get_args(wanted)
    if origin is Annotated:
        return _read_annotated(key, value, wanted, complain)
    if origin is Literal:
        return _read_word(key, value, arguments, complain)
    if type(None) in arguments:
        return None if value is None else read_value(key, value, arguments[0], complain)
    if origin is dict:
        return {
            name: read_value(f"{key}[{quoted(name)}]", entry, arguments[1], _about(key, complain))
            for name, entry in _checked(key, value, dict, complain).items()
        }
    if origin is tuple:
        return _read_tuple(key, value, arguments, complain)
    if origin is list or wanted is str:
        return _read_sized(key, value, wanted, MAX_TEXT, complain)
    if isinstance(wanted, type) and dataclasses.is_dataclass(wanted):
        table = _checked(key, value, dict, complain)
        return read_table(wanted, table, lambda _, cause: complain(key, f"in {key}, {cause}"))
    return _checked(key, value, wanted, complain)


def number_advice(value: object) -> str:
    """The tail of a message about text where a number should be."""
    found = isinstance(value, str) and re.fullmatch(r"\s*-?\d+(?:(,)\d+|\.\d+)?\s*", value[:40])
    if not found:
        return ""
    return "; write decimals with a point" if found[1] else "; take away the quotes"


def _read_annotated(key: str, value: object, wanted: Any, complain: Complain) -> Any:
    kind, note = get_args(wanted)[:2]
    if isinstance(note, Between):
        return _read_number(key, value, kind, note, complain)
    if isinstance(note, Longest):
        return _read_sized(key, value, kind, note.length, complain)
    try:
        return {Signal: read_sends, When: read_when}[wanted](value)
    except ValueError as error:
        complain(key, f"{key} {error}")


def _about(key: str, complain: Complain) -> Complain:
    """A fault in a part of a value is found in the file under the key of the whole."""
    return lambda _, cause: complain(key, cause)


def _checked(key: str, value: object, kind: type[T], complain: Complain) -> T:
    if not isinstance(value, kind):
        complain(key, f"{key} must be {_NOUNS[kind]}, not {quoted(value)}")
    return value


def _read_sized(key: str, value: object, wanted: Any, most: int, complain: Complain) -> Any:
    """A text, or a list of any length, which may be kept as a tuple."""
    sized: Any = _checked(key, value, str if wanted is str else list, complain)
    # Some systems store an accent apart from its letter.
    if len(unicodedata.normalize("NFC", sized[: 4 * most + 1]) if wanted is str else sized) > most:
        complain(key, f"{key} is longer than {most:,} {'characters' if wanted is str else 'items'}")
    if wanted is str:
        # A file's name, or an escape in JSON, can hold half a character, which no font accepts.
        return sized.encode(errors="replace").decode()
    kind, complain = get_args(wanted)[0], _about(key, complain)
    if get_origin(kind) is tuple and sized and type(sized[0]) in (int, float):
        # Not taken for one pair: `pins = [3, 4]` could as well mean points 3 and 4.
        advice = f"give each [x, y] its own brackets, as in {key} = [[3, 4]]"
        complain(key, f"each of {key} must be a list, not {quoted(sized[0])}; {advice}")
    return get_origin(wanted)(read_value(f"each of {key}", item, kind, complain) for item in sized)


def _read_tuple(key: str, value: object, kinds: tuple[Any, ...], complain: Complain) -> Any:
    items = _checked(key, value, list, complain)
    if len(items) != len(kinds):
        complain(key, f"{key} must be a list of {len(kinds)}, not {quoted(value)}")
    parts, complain = enumerate(zip(items, kinds, strict=True), 1), _about(key, complain)
    return tuple(read_value(f"item {n} of {key}", *part, complain) for n, part in parts)


def _read_word(key: str, value: object, words: tuple[str, ...], complain: Complain) -> str:
    text = value if isinstance(value, str) else quoted(value)
    if (word := _plain(text)) not in words:
        complain(key, f"{key} cannot be {quoted(value)}; {suggest(text.strip(), words)}")
    return word


def _plain(word: str) -> str:
    """Also as a keyboard set for Japanese or Chinese types it, in wide letters."""
    return unicodedata.normalize("NFKC", word[:MAX_TEXT]).strip().lower()


def _read_number(key: str, value: object, kind: type, span: Between, complain: Complain) -> Any:
    is_number = isinstance(value, int | kind) and not isinstance(value, bool)
    if isinstance(value, int) and value.bit_length() > 64:  # too big to become a float
        is_number = False
    if not (is_number and span.low <= value <= span.high):  # type: ignore[operator]
        noun = "a whole number" if kind is int else "a number"
        upper = "upwards" if span.high == math.inf else f"to {span.high:,}"
        cause = f"{key} must be {noun} from {span.low:,} {upper}, not {quoted(value)}"
        if span == Between(0, 1) and isinstance(value, int | float) and 10 <= value <= 100:
            cause += f"; for {value:g}%, write {value / 100:g}"
        complain(key, cause + number_advice(value))
    return kind(value) + 0  # which turns -0.0 into 0.0, as writing it does


def _schema(kind: Any) -> tuple[dict[str, Any], list[str]]:
    """The type of each key, and the keys that have no default."""
    missing, fields = dataclasses.MISSING, dataclasses.fields(kind)
    required = [f.name for f in fields if f.default is missing and f.default_factory is missing]
    return get_type_hints(kind, include_extras=True), required


schema: Callable[[Any], tuple[dict[str, Any], list[str]]] = functools.cache(_schema)


def _tidy(value: object) -> object:
    if isinstance(value, float) and value.is_integer() and abs(value) < 1e15:
        return int(value)
    if isinstance(value, tuple):
        return [_tidy(item) for item in value]
    return value
