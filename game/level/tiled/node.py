"""One part of a Tiled file, from which values are taken with their types checked."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NoReturn

from game.errors import UserError
from game.level.text_file import quoted

Table = dict[str, Any]  # in the shape of Tiled's JSON, whichever form the file has

_NUMBER = re.compile(r"\s*[-+]?(\d{1,30}\.?\d{0,30}|\.\d{1,30})([eE][-+]?\d{1,3})?\s*", re.ASCII)
_FARTHEST = 1e10  # pixels or tiles; over any gid, and small enough to add up in 64 bits


def as_number(value: object) -> object:
    """The number that a text spells. Anything else is returned as it is."""
    if not (isinstance(value, str) and _NUMBER.fullmatch(value)):
        return value
    return int(float(value)) if float(value).is_integer() else float(value)


@dataclass(frozen=True)
class Node:
    table: Mapping[str, Any]
    path: Path
    line_of: Callable[[Mapping[str, Any]], int]
    label: str = ""  # what Tiled's user knows it as

    def fail(self, cause: str) -> NoReturn:
        label = f"{self.label}: " if self.label else ""
        raise UserError(f"{self.path}, line {self.line_of(self.table)}: {label}{cause}")

    def called(self, label: str) -> "Node":
        return Node(self.table, self.path, self.line_of, label)

    def has(self, key: str) -> bool:
        return self.table.get(key) is not None

    def number(self, key: str, default: float | None = None) -> float:
        value = as_number(self.table.get(key, default))
        if value is None:
            self.fail(f"{key!r} is missing")
        if type(value) not in (int, float) or not abs(value) < _FARTHEST:  # type: ignore[arg-type]
            self.fail(f"{key} must be a number, not {quoted(value)}")
        return float(value)  # type: ignore[arg-type]

    def whole(self, key: str, default: int | None = None, least: float = -_FARTHEST) -> int:
        value = self.number(key, default)
        if not value.is_integer() or value < least:
            self.fail(f"{key} cannot be {value:g}")
        return int(value)

    def text(self, key: str, default: str = "") -> str:
        value = self.table.get(key)
        if not isinstance(value, str | None):
            self.fail(f"{key} must be text, not {quoted(value)}")
        return value or default

    def flag(self, key: str) -> bool:
        return self.table.get(key) in (True, "1", "true")

    def kind(self) -> str:
        """Tiled 1.9 alone saves an object's or a tile's type as `class`."""
        return (self.text("type") or self.text("class")).strip().lower()

    def child(self, key: str) -> "Node | None":
        return self._part(key, self.table[key]) if self.has(key) else None

    def children(self, key: str) -> list["Node"]:
        items = self.table.get(key) or []
        if not isinstance(items, list):
            self.fail(f"{key} must be a list")
        return [self._part(key, item) for item in items]

    def properties(self) -> dict[str, object]:
        found: dict[str, object] = {}
        for each in self.children("properties"):
            name = each.text("name").strip().lower()
            if name in found:
                each.fail(f"the property {quoted(name)} is given twice")
            found[name] = each.table.get("value", "")
        return found

    def _part(self, key: str, table: object) -> "Node":
        if not isinstance(table, dict):
            self.fail(f"{key} cannot hold {quoted(table)}")
        return Node(table, self.path, self.line_of, self.label)
