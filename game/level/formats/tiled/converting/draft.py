"""A level while it is being gathered from a map."""

import math
import re
from dataclasses import dataclass, field
from typing import Annotated, Any, NoReturn, get_args, get_origin

from game.level.formats.tiled.converting.painted_cells import Array, PaintedCells
from game.level.formats.tiled.exact_values import unquoted
from game.level.formats.tiled.notices import Notices
from game.level.formats.tiled.parsing.node import GIVEN_TWICE, MapError, Node, Table, as_number
from game.level.formats.tiled.parsing.tiled_map import TiledMap
from game.level.formats.versions import too_old
from game.level.grid import Cell, Point
from game.level.things import Hint, Signal, Thing, When
from game.text_file import quoted, suggest

_PLACE = re.compile(r" \(x = [^)]*\)")
_POSITION = re.compile(r"(?<=near )\[(\S+), (\S+)\]")
_SWITCHES = {"true": True, "false": False}


def typed(value: object, wanted: Any) -> object:
    """A new property in Tiled is text unless its maker says otherwise, so read text as needed."""
    if type(None) in get_args(wanted):
        return typed(value, get_args(wanted)[0])
    if wanted in (Signal, When):
        return unquoted(value)
    if get_origin(wanted) is Annotated:
        return as_number(str(value) if isinstance(value, float) else value)
    return _SWITCHES.get(str(value).strip().lower(), value) if wanted is bool else value


@dataclass
class Draft:
    tiled_map: TiledMap
    painted: PaintedCells
    notices: Notices
    is_own: bool  # made for this game, so what is not understood is a mistake
    version: int = 1  # of the level format
    states_version: bool = False  # if it does not, it may use the words of any
    things: list[Thing] = field(default_factory=list)
    route: list[tuple[float, Hint]] = field(default_factory=list)  # each with its step number
    ends: dict[str, list[Point]] = field(default_factory=lambda: {"start": [], "goal": []})
    fall: tuple[float, ...] = ()  # the start's x, and the heights between which it drops
    nodes: dict[str, Node] = field(default_factory=dict)  # the first object of each kind
    sources: dict[Thing, Node] = field(default_factory=dict)  # the object that made each
    soft_nodes: list[Node] = field(default_factory=list)  # and each soft body, in order

    def known(self, node: Node, properties: Table, types: dict[str, Any], noun: str) -> Table:
        kept = {}
        for key, value in properties.items():
            with self.notices.excusing("left out properties", quoted(key)):
                if value is GIVEN_TWICE:
                    node.fail(f"the property {quoted(key)} is given twice")
                if key not in types:
                    node.fail(f"unknown {noun} {quoted(key)}; {suggest(key, types)}")
                kept[key] = value
        return kept

    def check_word(self, node: Node, word: str) -> None:
        if self.states_version and (fault := too_old(self.version, word)):
            node.fail(f"{fault} in Map > Map Properties")

    @property
    def turns_toys(self) -> bool:
        """In any other map, rotation has always been ignored."""
        return self.states_version and not too_old(self.version, "angle")

    def paint(self, columns: Array, rows: Array, cell: Cell, node: Node) -> None:
        # Other games draw water over their ground, which still holds.
        lost = self.painted.paint(columns, rows, cell, digs=self.is_own)
        for key in (Cell.START, Cell.GOAL) if self.is_own else ():
            for x, y, _ in lost[lost[:, 2] == ord(key)][:1]:
                what = "under another tile" if cell not in "#=/\\" + key else "inside the ground"
                node.fail(f"tile {x}, {y}: the {key.name.lower()} is {what}")
        for x, y, code in lost[:1]:
            name = Cell(chr(code)).name.lower()
            self.notices.add("left out what shares a cell, such as", f"the {name} at {x}, {y}")

    def complain(self, key: str, cause: str) -> NoReturn:
        self.nodes.get(key, self.tiled_map.root).fail(self.in_tiled_terms(cause))

    def complain_of(self, thing: Thing, _key: str, cause: str) -> NoReturn:
        self.sources[thing].fail(self.in_tiled_terms(cause))

    def complain_of_soft(self, index: int, cause: str) -> NoReturn:
        self.soft_nodes[index].fail(self.in_tiled_terms(cause))

    def complain_about(self, x: int, y: int, cause: str) -> NoReturn:
        tile = f"tile {x + self.painted.left}, {self.painted.bottom - 1 - y}"
        raise MapError(f"{self.tiled_map.root.path}, {tile}", self.in_tiled_terms(cause))

    def in_tiled_terms(self, cause: str) -> str:
        """With tiles and objects as Tiled numbers them. The level's numbers would only confuse."""

        def as_tile(position: re.Match[str]) -> str:
            (left, top), (x, y) = self.painted.to_level((0, 0)), map(float, position.groups())
            return f"tile {math.floor(x - left)}, {math.floor(top - y)}"

        for number, node in enumerate(self.soft_nodes, 1):
            cause = re.sub(rf"\bsoft {number}\b", node.label, cause)
        return _POSITION.sub(as_tile, _PLACE.sub("", cause))
