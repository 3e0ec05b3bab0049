"""The map as text."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import NoReturn

from game.level.formats.checks import size_fault
from game.level.grid import Cell, Grid
from game.level.limits import MAX_ROWS

# Takes the line of the map's text and the column in it, both from 0, and the cause.
ComplainAt = Callable[[int, int, str], NoReturn]

_UNKNOWN_CELL = re.compile(f"[^ {re.escape(''.join(Cell))}]")


@dataclass(frozen=True)
class MapText:
    """A map, and where in its text the bottom-left cell is."""

    grid: Grid
    bottom: int
    indent: int
    complain: ComplainAt

    def complain_about(self, x: int, y: int, cause: str) -> NoReturn:
        self.complain(self.bottom - y, self.indent + x, cause)


def read_map(text: str, complain: ComplainAt) -> MapText:
    text = text.rstrip()
    if not text:
        complain(0, 0, "the map is empty")
    first = text.rfind("\n", 0, len(text) - len(text.lstrip())) + 1
    top, bottom = text.count("\n", 0, first), text.count("\n")
    lines = [line.rstrip() for line in text[first:].split("\n", MAX_ROWS)[:MAX_ROWS]]
    indent = min(len(line) - len(line.lstrip(" \t")) for line in lines if line)
    width = max(map(len, lines)) - indent
    if fault := size_fault(width, bottom - top + 1):
        complain(top, 0, fault)
    for row, line in enumerate(lines, top):
        if line[:indent] not in ("", lines[0][:indent]):  # a tab is as wide as an editor likes
            complain(row, 0, "the map is indented with both tabs and spaces; use one of them")
        if unknown := _UNKNOWN_CELL.search(line, indent):
            complain(row, unknown.start(), _unknown(unknown.group()))
    rows = (line[indent:].ljust(width).replace(" ", Cell.AIR) for line in reversed(lines))
    return MapText(Grid(tuple(rows)), bottom, indent, complain)


def write_map(grid: Grid) -> str:
    return "".join(f"{row}\n" for row in reversed(grid.rows))


def _unknown(character: str) -> str:
    if character.upper() in list(Cell):
        return f"unknown cell {character!r}; did you mean {character.upper()!r}?"
    if character.isspace():
        return f"unknown cell {character!r}; for air, use a dot or a plain space"
    return f"unknown cell {character!r}; use {' '.join(Cell)}"
