"""A level while it is being gathered from a map."""

from dataclasses import dataclass, field
from typing import Any, NoReturn

from numpy.typing import NDArray

from game.errors import UserError
from game.level.formats.tiled.converting.painted_cells import PaintedCells
from game.level.formats.tiled.parsing.node import Node
from game.level.formats.tiled.parsing.tiled_map import TiledMap
from game.level.grid import Cell, Point
from game.level.things import Hint, Thing


def without_place(cause: str) -> str:
    """The level's own x and y would only confuse someone who is looking at Tiled."""
    return cause.partition(" (x = ")[0]


@dataclass
class Draft:
    tiled_map: TiledMap
    painted: PaintedCells
    is_own: bool  # made for this game, so what is not understood is a mistake
    version: int = 1  # of the level format
    origin: Point = (0.0, 0.0)  # where the map's bottom-left corner is, in a level with no cells
    things: list[Thing] = field(default_factory=list)
    route: list[tuple[float, Hint]] = field(default_factory=list)  # each with its step number
    ends: dict[str, Point] = field(default_factory=dict)
    nodes: dict[str, Node] = field(default_factory=dict)  # the first object of each kind
    notices: dict[str, None] = field(default_factory=dict)  # in order, and each once

    def notice(self, text: str) -> None:
        self.notices[text] = None

    def not_understood(self, node: Node, cause: str, notice: str) -> None:
        if self.is_own:
            node.fail(cause)
        self.notice(notice)

    def to_level(self, point: Point) -> Point:
        x, y = self.painted.to_level(point)
        return x + self.origin[0], y + self.origin[1]

    def paint(self, columns: NDArray[Any], rows: NDArray[Any], cell: Cell, node: Node) -> None:
        lost = self.painted.paint(columns, rows, cell)
        for key in (Cell.START, Cell.GOAL):
            for x, y, _ in lost[lost[:, 2] == ord(key)][:1]:
                what = "under another tile" if cell not in "#=/\\" + key else "inside the ground"
                node.fail(f"tile {x}, {y}: the {key.name.lower()} is {what}")
        for x, y, code in lost[:1]:
            name = Cell(chr(code)).name.lower()
            example = f"such as the {name} at {x}, {y}"
            self.notice(f"{node.label}: left out what shares a cell, {example}")

    def complain(self, key: str, cause: str) -> NoReturn:
        self.nodes.get(key, self.tiled_map.root).fail(cause)

    def complain_about(self, x: int, y: int, cause: str) -> NoReturn:
        """Names the tile as Tiled's status bar does."""
        column, row = self.painted.to_tiled(x, y)
        cause = without_place(cause)
        raise UserError(f"{self.tiled_map.root.path}, tile {column}, {row}: {cause}")
