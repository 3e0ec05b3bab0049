"""Filling a dataclass from a table of keys, checked against its annotations."""

import dataclasses
import functools
from collections.abc import Callable, Mapping
from typing import (
    Annotated,
    Any,
    Literal,
    NoReturn,
    TypeVar,
    cast,
    get_args,
    get_origin,
    get_type_hints,
)

from game.level.text_file import quoted, suggest
from game.level.things import Between

T = TypeVar("T")
Complain = Callable[[str, str], NoReturn]  # takes the key at fault and the cause

_MAX_TEXT = 200  # characters


def read_table(kind: type[T], table: Mapping[str, object], complain: Complain) -> T:
    types, required = _schema(cast("Any", kind))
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
        word = value.strip().lower() if isinstance(value, str) else quoted(value)
        if word not in arguments:
            complain(key, f"{key} cannot be {quoted(value)}; {suggest(word, arguments)}")
        return word
    if not isinstance(value, wanted):
        kind = "true or false" if wanted is bool else "text in quotes"
        complain(key, f"{key} must be {kind}, not {quoted(value)}")
    if isinstance(value, str) and len(value) > _MAX_TEXT:
        complain(key, f"{key} is longer than {_MAX_TEXT} characters")
    return value


def _read_number(key: str, value: object, kind: type, span: Between, complain: Complain) -> Any:
    is_number = isinstance(value, int | kind) and not isinstance(value, bool)
    if not (is_number and span.low <= value <= span.high):  # type: ignore[operator]
        noun = "a whole number" if kind is int else "a number"
        complain(
            key, f"{key} must be {noun} from {span.low:,} to {span.high:,}, not {quoted(value)}"
        )
    return kind(value)


@functools.cache
def _schema(kind: Any) -> tuple[dict[str, Any], list[str]]:
    required = [f.name for f in dataclasses.fields(kind) if f.default is dataclasses.MISSING]
    return get_type_hints(kind, include_extras=True), required


def _tidy(value: object) -> object:
    return int(value) if isinstance(value, float) and value.is_integer() else value
