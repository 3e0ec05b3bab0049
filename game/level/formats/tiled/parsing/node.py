"""One part of a Tiled file, from which values are taken with their types checked."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NoReturn

from game.errors import UserError
from game.level.formats.fields import number_advice
from game.level.grid import Point
from game.text_file import quoted

Table = dict[str, Any]  # in the shape of Tiled's JSON, whichever form the file has

_NUMBER = re.compile(r"\s*[-+]?(\d{1,30}\.?\d{0,30}|\.\d{1,30})([eE][-+]?\d{1,3})?\s*", re.ASCII)
_MOST_CORNERS = 2_000
LINE = "@line"  # the key under which a table has its line; no attribute can have this name
GIVEN_TWICE = ("given twice",)  # the value of a property that is, as no file can hold a tuple
_HUGE = 1e10  # pixels or tiles; over any gid, and small enough to add up in 64 bits


def as_number(value: object) -> object:
    """The number that a text spells. Anything else is returned as it is."""
    if not (isinstance(value, str) and _NUMBER.fullmatch(value)):
        return value
    number = float(value)
    return int(number) if number.is_integer() and abs(number) < _HUGE else number


class MapError(UserError):
    def __init__(self, place: str, cause: str) -> None:
        super().__init__(f"{place}: {cause}")
        self.cause = cause


@dataclass(frozen=True, eq=False)
class Node:
    table: Table
    path: Path
    label: str = ""  # what Tiled's user knows it as

    def fail(self, cause: str) -> NoReturn:
        label = f": {self.label}" if self.label else ""
        raise MapError(f"{self.path}, line {self.table.get(LINE, 1)}{label}", cause)

    def has(self, key: str) -> bool:
        return self.table.get(key) is not None

    def number(self, key: str, default: float | None = None) -> float:
        return self._checked(key, self.table.get(key, default))

    def whole(self, key: str, default: int | None = None, least: float = -_HUGE) -> int:
        value = self.number(key, default)
        if not value.is_integer() or value < least:
            self.fail(f"{key} cannot be {value:g}")
        return int(value)

    def text(self, key: str, default: str = "") -> str:
        value = self.table.get(key)
        if not isinstance(value, str | None):
            self.fail(f"{key} must be text, not {quoted(value)}")
        return value or default

    def kind(self) -> str:
        """Tiled 1.9 alone saves an object's or a tile's type as `class`."""
        return (self.text("type") or self.text("class"))[:100].strip().lower()

    def child(self, key: str) -> "Node | None":
        return self._part(key, self.table[key]) if self.has(key) else None

    def children(self, key: str) -> list["Node"]:
        items = self.table.get(key) or []
        if isinstance(items, dict) and key in ("properties", "tiles"):  # JSON before Tiled 1.2
            pairs = ((name, item) for name, item in items.items() if name != LINE)
            if key == "tiles":
                return [Node(self._part(key, t).table | {"id": n}, self.path) for n, t in pairs]
            items = [{"name": name, "value": value} for name, value in pairs]
        if not isinstance(items, list):
            self.fail(f"{key} must be a list")
        return [self._part(key, item) for item in items]

    def points(self, key: str) -> list[Point]:
        given = self.table.get(key) or []
        items = given.split(maxsplit=_MOST_CORNERS) if isinstance(given, str) else given
        if not isinstance(items, list) or len(items) > _MOST_CORNERS:
            self.fail(f"a {key} is a list of up to {_MOST_CORNERS:,} corners")
        if isinstance(given, str):
            pairs = [item.partition(",")[::2] for item in items]
        else:
            pairs = [(each.table.get("x"), each.table.get("y")) for each in self.children(key)]
        return [(self._checked("x", x), self._checked("y", y)) for x, y in pairs]

    def complain(self, key: str, cause: str) -> NoReturn:
        """As a `Complain`. All of its keys are in one place."""
        self.fail(cause)

    def properties(self) -> dict[str, object]:
        found: dict[str, object] = {}
        for each in self.children("properties"):
            name = each.text("name").strip().lower()
            found[name] = GIVEN_TWICE if name in found else each.table.get("value", "")
        return found

    def _checked(self, key: str, given: object) -> float:
        value = as_number(given)
        if value is None:
            self.fail(f"{key!r} is missing")
        if isinstance(value, bool) or not (isinstance(value, int | float) and abs(value) < _HUGE):
            self.fail(f"{key} must be a number, not {quoted(given)}{number_advice(value)}")
        return float(value)

    def _part(self, key: str, table: object) -> "Node":
        if not isinstance(table, dict):
            self.fail(f"{key} cannot hold {quoted(table)}")
        return Node(table, self.path, self.label)
