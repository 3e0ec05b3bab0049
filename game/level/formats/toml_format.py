"""Level files in TOML."""

import dataclasses
import functools
from collections.abc import Iterator
from typing import Any, NoReturn, TypeVar

import tomli_w

from game.level.formats.checks import check_kin, check_places, check_things
from game.level.formats.doubts import warnings
from game.level.formats.fields import lower_keys, read_table, read_value, schema, write_table
from game.level.formats.header import HEADER, read_header
from game.level.formats.map_text import MapText, read_map, write_map
from game.level.formats.outline_limits import ComplainOfNth, OutlineLimits
from game.level.formats.signal_checks import check_signals
from game.level.formats.soft_checks import check_softs
from game.level.formats.toml_text import TomlText
from game.level.formats.versions import (
    RUNNING_WATER,
    read_version,
    too_old,
    upgraded,
    version_for,
    word_for,
    words_in,
)
from game.level.formats.water_rules import check_down, grid_to_write, with_water
from game.level.grid import Grid, Point
from game.level.ground.shapes import Outlined, Shape
from game.level.kinds import KINDS
from game.level.model import Level
from game.level.softs.soft import Soft
from game.level.things import Coordinate, Hint, Thing
from game.text_file import quoted, suggest

T = TypeVar("T", bound=Thing | Outlined)
OutlinedKind = TypeVar("OutlinedKind", bound=Outlined)

_POINTS_ON_A_LINE = 6
_PLACING_KEYS = ("x", "y", "radius", "width", "height")  # what other objects have, for an outline

_FIRST_KEYS = ("format", *HEADER, "start", "goal", "map", "route")
KEYS = (*_FIRST_KEYS, "shape", "soft", *KINDS)


def parse_level(text: str, source: str, default_name: str = "Untitled") -> Level:
    file = TomlText(source, text)
    table = lower_keys(file.parse(), file.complain)
    version = read_version(table.get("format", 1), file.complain)  # a newer one has more keys
    table = upgraded("level", table, version)
    for key in table:
        if key not in KEYS:
            file.complain(key, f"unknown key {quoted(key)}; {suggest(key, KEYS)}")
    read_version(table.get("format"), file.complain)  # missing, and not merely misspelt
    for key in table:
        if fault := too_old(version, key):
            file.complain(key, f"{fault} at the top")
    header = read_header(table, default_name, file.complain)
    if fault := too_old(version, header.world):
        file.complain("world", f"{fault} at the top")
    level = _with_contents(header, table, version, file, OutlineLimits())
    check_things(level, file.complain)
    complain_of = functools.partial(_complain_of, level, file)
    check_signals(level, file.complain, complain_of)
    picture = _read_map(level, table.get("map"), file)
    level = dataclasses.replace(level, grid=picture.grid)
    check_softs(level, _of_nth("soft", file))
    check_places(level, file.complain, picture.complain_about)
    check_kin(level, complain_of)
    check_down(level, complain_of, picture.complain_about)
    objection = too_old(version, RUNNING_WATER) and "to let it run, write format = 2 at the top"
    level = with_water(level, objection, picture.complain_about)
    return dataclasses.replace(level, notices=warnings(level))


def skim_level(text: str, source: str) -> Level:
    """For a file that is known to be good: its places are not checked, nor its water worked out.

    Those are most of the time that a large level takes. It is for counting, and not for playing.
    """
    file = TomlText(source, text)
    table = lower_keys(file.parse(), file.complain)
    version = read_version(table.get("format"), file.complain)
    table = upgraded("level", table, version)
    level = _with_contents(read_header(table, source, file.complain), table, version, file, None)
    return dataclasses.replace(level, grid=_read_map(level, table.get("map"), file).grid)


def level_to_toml(level: Level) -> str:
    """Equal levels give the same text, and it reads back as an equal level."""
    version = version_for(level)
    first = {"format": version, "name": level.name, "world": level.world}
    parts = [tomli_w.dumps(first)]
    if level.light != "day":
        parts.append(tomli_w.dumps({"light": level.light}))
    if level.down:
        parts.append(tomli_w.dumps({"down": True}))
    if level.waves:
        parts.append(tomli_w.dumps({"waves": float(level.waves)}))
    counts = {"size": level.size, "players": level.players}
    parts.append(tomli_w.dumps({key: count for key, count in counts.items() if count != 1}))
    if level.goal_when:
        parts.append(_keys_to_toml({"goal_when": list(level.goal_when)}))
    ends = {"start": level.start, "goal": level.goal}
    parts += [f"{key} = {list(point)}\n" for key, point in ends.items() if point]
    if level.grid.rows:
        parts.append(f"map = '''\n{write_map(grid_to_write(level, version))}'''\n")
    if level.route:
        parts.append("\n" + tomli_w.dumps({"route": [write_table(hint) for hint in level.route]}))
    parts += [_outlined_to_toml(each) for each in level.outlined]
    for key, kind in KINDS.items():
        parts += [f"\n[[{key}]]\n{_keys_to_toml(write_table(thing))}" for thing in level.all(kind)]
    return "".join(parts)


def _keys_to_toml(keys: dict[str, Any]) -> str:
    """A list of signals stays on one line, and a list of one is written as a word."""
    lines = []
    for key, value in keys.items():
        items = value if isinstance(value, list) else [value]
        texts = ", ".join(tomli_w.dumps({"": item}).partition(" = ")[2][:-1] for item in items)
        lines.append(f"{key} = {texts}\n" if len(items) == 1 else f"{key} = [{texts}]\n")
    return "".join(lines)


def _outlined_to_toml(outlined: Outlined) -> str:
    """tomli_w would give each number a line of its own."""
    keys: dict[str, Any] = write_table(outlined)
    points = [str(point) for point in keys.pop("points")]
    lists = "".join(f"{key} = {keys.pop(key)}\n" for key in ("corners", "pins") if key in keys)
    starts = range(0, len(points), _POINTS_ON_A_LINE)
    lines = "".join(f"    {', '.join(points[n : n + _POINTS_ON_A_LINE])},\n" for n in starts)
    return f"\n[[{word_for(outlined)}]]\n{tomli_w.dumps(keys)}{lists}points = [\n{lines}]\n"


def _with_contents(
    header: Level,
    table: dict[str, object],
    version: int,
    file: TomlText,
    limits: OutlineLimits | None,
) -> Level:
    """All but its map."""

    def outlines(key: str, kind: type[OutlinedKind]) -> tuple[OutlinedKind, ...]:
        found = _tables(table, key, kind, version, file)
        return limits.admit(found, _of_nth(key, file)) if limits else tuple(found)

    things = (each for key in KINDS for each in _tables(table, key, KINDS[key], version, file))
    return dataclasses.replace(
        header,
        things=tuple(things),
        route=tuple(_tables(table, "route", Hint, version, file)),
        shapes=outlines("shape", Shape),
        softs=outlines("soft", Soft),
        start=_read_point("start", table.get("start"), file),
        goal=_read_point("goal", table.get("goal"), file),
    )


def _of_nth(key: str, file: TomlText) -> ComplainOfNth:
    return lambda index, cause: file.complain_in_table(key, index, "points", cause)


def _tables(
    table: dict[str, object], key: str, kind: type[T], version: int, file: TomlText
) -> Iterator[T]:
    def complain(index: int, inner: str, cause: str) -> NoReturn:
        # TOML gives a key to the last table above it.
        if inner.lower() in _FIRST_KEYS and inner.lower() not in schema(kind)[0]:
            cause = f"{quoted(inner)} belongs to the level; move it above the first [[...]] line"
        elif issubclass(kind, Outlined) and inner.lower() in _PLACING_KEYS:
            advice = "its points are places on the map, as in points = [[3, 1], [7, 1], [5, 4]]"
            cause = f"a {key} has no {quoted(inner)}; {advice}"
        file.complain_in_table(key, index, inner, cause)

    items = table.get(key, [])
    if not isinstance(items, list) or not all(isinstance(item, dict) for item in items):
        file.complain(key, f"write each {key} under a line of its own: [[{key}]]")
    for index, item in enumerate(items):
        complain_here = functools.partial(complain, index)
        keys = upgraded(key, lower_keys(item, complain_here), version)
        thing = read_table(kind, keys, complain_here)
        for inner, word in words_in(thing).items():
            if fault := too_old(version, word):
                complain_here(inner, f"{fault} at the top")
        yield thing


def _complain_of(level: Level, file: TomlText, thing: Thing, key: str, cause: str) -> NoReturn:
    file.complain_in_table(word_for(thing), level.all(type(thing)).index(thing), key, cause)


def _read_point(key: str, value: object, file: TomlText) -> Point | None:
    if value is None:
        return None
    if not isinstance(value, list) or len(value) != 2:
        file.complain(key, f"{key} must be two numbers, as in [3, 4.5], not {quoted(value)}")
    x, y = (read_value(key, number, Coordinate, file.complain) for number in value)
    return x, y


def _read_map(level: Level, picture: object, file: TomlText) -> MapText:
    if picture is None and not level.has_down:
        for key, point in (("start", level.start), ("goal", level.goal)):
            if point is None:
                file.complain(key, f"{key!r} is missing; with no map, write {key} = [x, y]")
        return MapText(Grid(()), 0, 0, file.complain_in_map)
    if not isinstance(picture, str):
        file.complain("map", "there must be a map, as text between ''' marks")
    return read_map(picture, file.complain_in_map)
