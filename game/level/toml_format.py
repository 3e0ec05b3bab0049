"""Level files."""

import dataclasses
import functools
import math
import re
import tomllib
from dataclasses import dataclass
from typing import Annotated, Any, Literal, NoReturn, TypeVar

import tomli_w

from game.errors import UserError
from game.level.fields import lower_keys, read_table, read_value, write_table
from game.level.grid import Cell, Grid, Point
from game.level.map_text import read_map, write_map
from game.level.model import LIGHTS, MAX_BODIES, MAX_PLANETS, WORLDS, Level
from game.level.text_file import quoted, suggest
from game.level.things import KINDS, Between, Coordinate, Hint, Planet

T = TypeVar("T")

FORMAT = 1
_SHARE = Annotated[float, Between(0, 1)]
_KEYS: tuple[str, ...] = (
    "format",
    "name",
    "world",
    "light",
    "down",
    "waves",
    "start",
    "goal",
    "map",
)
_KEYS += ("route", *KINDS)


def parse_level(text: str, source: str, default_name: str = "Untitled") -> Level:
    file = _File(source, text)
    table = lower_keys(file.parse(), file.complain)
    _check_format(table.get("format"), file)
    for key in table:
        if key not in _KEYS:
            file.complain(key, f"unknown key {quoted(key)}; {suggest(key, _KEYS)}")
    name = read_value("name", table.get("name", default_name[:200]), str, file.complain)
    world = read_value("world", table.get("world", "meadow"), Literal[WORLDS], file.complain)
    light = read_value("light", table.get("light", "day"), Literal[LIGHTS], file.complain)
    down = read_value("down", table.get("down", False), bool, file.complain)
    waves = table.get("waves", 0)
    waves = (
        waves / 2 if isinstance(waves, bool) else read_value("waves", waves, _SHARE, file.complain)
    )
    things = [thing for key, kind in KINDS.items() for thing in file.tables(table, key, kind)]
    route = file.tables(table, "route", Hint)
    start, goal = (_read_point(key, table.get(key), file) for key in ("start", "goal"))
    level = Level(name, world, Grid(()), tuple(things), tuple(route), waves, start, goal)
    level = dataclasses.replace(level, light=light, down=down)
    _check_things(level, file)
    return dataclasses.replace(level, grid=_read_grid(level, table.get("map"), file))


def level_to_toml(level: Level) -> str:
    parts = [tomli_w.dumps({"format": FORMAT, "name": level.name, "world": level.world})]
    if level.light != "day":
        parts.append(tomli_w.dumps({"light": level.light}))
    if level.down:
        parts.append(tomli_w.dumps({"down": True}))
    if level.waves:
        parts.append(tomli_w.dumps({"waves": level.waves}))
    ends = {"start": level.start, "goal": level.goal}
    parts += [f"{key} = {list(point)}\n" for key, point in ends.items() if point]
    if level.grid.rows:
        parts.append(f"map = '''\n{write_map(level.grid)}'''\n")
    if level.route:
        parts.append("\n" + tomli_w.dumps({"route": [write_table(hint) for hint in level.route]}))
    for key, kind in KINDS.items():
        parts += [f"\n[[{key}]]\n{tomli_w.dumps(write_table(thing))}" for thing in level.all(kind)]
    return "".join(parts)


def _read_point(key: str, value: object, file: "_File") -> Point | None:
    if value is None:
        return None
    if not isinstance(value, list) or len(value) != 2:
        file.complain(key, f"{key} must be two numbers, as in [3, 4.5], not {quoted(value)}")
    x, y = (read_value(key, number, Coordinate, file.complain) for number in value)
    return x, y


def _read_grid(level: Level, picture: object, file: "_File") -> Grid:
    if picture is None and not level.has_down:
        for key, point in (("start", level.start), ("goal", level.goal)):
            if point is None:
                file.complain(key, f"{key!r} is missing; with no map, write {key} = [x, y]")
        return Grid(())
    if not isinstance(picture, str):
        file.complain("map", "there must be a map, as text between ''' marks")
    given = {cell for cell, point in ((Cell.START, level.start), (Cell.GOAL, level.goal)) if point}
    grid = read_map(picture, file.complain_in_map, given, level.has_down)
    if level.start and grid.is_inside_ground(*level.start):
        file.complain("start", "the start is inside the ground")
    return grid


def _check_things(level: Level, file: "_File") -> None:
    planets = level.all(Planet)
    bodies = sum(thing.bodies for thing in level.things)
    for count, most, noun in (
        (bodies, MAX_BODIES, "bodies"),
        (len(planets), MAX_PLANETS, "planets"),
    ):
        if count > most:
            file.complain("", f"it has {count:,} {noun}; the limit is {most:,}")
    for number, planet in enumerate(planets, 1):
        if level.start and math.dist(level.start, (planet.x, planet.y)) < planet.radius:
            file.complain("start", f"the start is inside planet {number}")
    for key in ("moon", "checkpoint"):
        if level.all(KINDS[key]) and not planets:
            file.complain(key, f"a {key} here belongs to a planet, and there is none")


def _check_format(version: object, file: "_File") -> None:
    if version is None:
        file.complain("format", f"'format' is missing; start the file with: format = {FORMAT}")
    if type(version) is not int or version < 1:
        file.complain("format", f"format must be {FORMAT}, not {quoted(version)}")
    if version > FORMAT:
        file.complain("format", f"format {quoted(version)} needs a newer Jellynaut")


@dataclass(frozen=True)
class _File:
    """A level file's text. tomllib keeps no line numbers, so complaints search for their key."""

    name: str
    text: str

    def parse(self) -> dict[str, Any]:
        try:
            return tomllib.loads(self.text)
        except (ValueError, RecursionError) as error:
            cause, _, place = str(error).rpartition(" (at ")
            where = f"{self.name}, {place.rstrip(')')}" if cause else self.name
            raise UserError(f"{where}: not valid TOML: {cause or 'a value is too big'}") from None

    def tables(self, table: dict[str, object], key: str, kind: type[T]) -> list[T]:
        items = table.get(key, [])
        if not isinstance(items, list) or not all(isinstance(item, dict) for item in items):
            self.complain(key, f"write each {key} under a line of its own: [[{key}]]")
        return [
            read_table(kind, item, functools.partial(self._complain_in_table, key, index))
            for index, item in enumerate(items)
        ]

    def complain(self, key: str, cause: str) -> NoReturn:
        self._fail(self._find(key), cause)

    def complain_in_map(self, row: int, column: int, cause: str) -> NoReturn:
        key = self._find("map") or 0
        first_row = self._line(key) + bool(re.compile(r".*('''|\"\"\")\n").match(self.text, key))
        raise UserError(f"{self.name}, line {first_row + row}, column {column + 1}: {cause}")

    def _complain_in_table(self, kind: str, index: int, key: str, cause: str) -> NoReturn:
        headers = list(re.finditer(rf"^[ \t]*\[\[\s*{kind}\s*\]\]", self.text, re.I | re.M))
        if index < len(headers):
            start = headers[index].end()
            after = re.compile(r"^[ \t]*\[", re.M).search(self.text, start)
            offset = self._find(key, start, after.start() if after else None) or start
        else:
            inline = self._find(kind) or 0
            braces = [found.start() for found in re.compile("{").finditer(self.text, inline)]
            offset = braces[index] if index < len(braces) else inline
        self._fail(offset, f"{kind} {index + 1}: {cause}")

    def _find(self, key: str, start: int = 0, end: int | None = None) -> int | None:
        pattern = re.compile(rf"^[ \t\[]*[\"']?{re.escape(key)}[\"']?[ \t]*[=\]]", re.I | re.M)
        found = pattern.search(self.text, start, end or len(self.text)) if key else None
        return found.start() if found else None

    def _line(self, offset: int) -> int:
        return self.text.count("\n", 0, offset) + 1

    def _fail(self, offset: int | None, cause: str) -> NoReturn:
        where = self.name if offset is None else f"{self.name}, line {self._line(offset)}"
        raise UserError(f"{where}: {cause}")
