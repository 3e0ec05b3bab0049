"""Filling a dataclass from a table of keys, checked against its annotations."""

import dataclasses
import functools
import math
import re
import unicodedata
from collections.abc import Callable, Mapping
from typing import Annotated, Any, Literal, NoReturn, TypeVar, get_args, get_origin, get_type_hints

from game.level.limits import MAX_TEXT
from game.level.things import Between
from game.text_file import quoted, suggest

T = TypeVar("T")
Complain = Callable[[str, str], NoReturn]  # takes the key at fault and the cause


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
        complain("", str(error))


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
        return _read_number(key, value, arguments[0], arguments[1], complain)
    if origin is Literal:
        word = _plain(value) if isinstance(value, str) else quoted(value)
        if word not in arguments:
            complain(key, f"{key} cannot be {quoted(value)}; {suggest(word, arguments)}")
        return word
    if not isinstance(value, wanted):
        kind = "true or false" if wanted is bool else "text in quotes"
        complain(key, f"{key} must be {kind}, not {quoted(value)}")
    if isinstance(value, str) and len(value) > MAX_TEXT:
        complain(key, f"{key} is longer than {MAX_TEXT} characters")
    # A file's name, or an escape in JSON, can hold half a character, which no file or font accepts.
    return value.encode(errors="replace").decode() if isinstance(value, str) else value


def number_advice(value: object) -> str:
    """The tail of a message about text where a number should be."""
    found = isinstance(value, str) and re.fullmatch(r"\s*-?\d+(?:(,)\d+|\.\d+)?\s*", value[:40])
    if not found:
        return ""
    return "; write decimals with a point" if found[1] else "; take away the quotes"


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
        complain(key, cause + number_advice(value))
    return kind(value) + 0  # which turns -0.0 into 0.0, as writing it does


def _schema(kind: Any) -> tuple[dict[str, Any], list[str]]:
    """The type of each key, and the keys that have no default."""
    required = [f.name for f in dataclasses.fields(kind) if f.default is dataclasses.MISSING]
    return get_type_hints(kind, include_extras=True), required


schema: Callable[[Any], tuple[dict[str, Any], list[str]]] = functools.cache(_schema)


def _tidy(value: object) -> object:
    if isinstance(value, float) and value.is_integer() and abs(value) < 1e15:
        return int(value)
    return value
