"""Turns a map's objects of the types `shape` and `soft` into ground and bodies of any outline."""

import math
import re
from collections.abc import Iterable, Iterator
from typing import Annotated, NoReturn, TypeVar, get_args

from game.level.formats.fields import read_table, read_value, schema
from game.level.formats.outline_limits import OutlineLimits
from game.level.formats.tiled.converting import outlines
from game.level.formats.tiled.converting.draft import Draft, typed
from game.level.formats.tiled.exact_values import EXACT, corrected
from game.level.formats.tiled.meanings import PIN
from game.level.formats.tiled.object_shapes import numbered, rounded
from game.level.formats.tiled.parsing.map_objects import MapObject
from game.level.formats.tiled.parsing.node import Node, Table, as_number
from game.level.formats.versions import upgraded
from game.level.grid import Point
from game.level.ground.shapes import Outlined, Points, Shape
from game.level.softs.soft import Soft
from game.level.things import Between
from game.text_file import quoted

T = TypeVar("T", bound=Outlined)

THICKNESS = "thickness"  # of the band along an open line
_OF_A_LINE = {THICKNESS: Annotated[float, Between(0.2, 20)]}
_BAND, _TUNNEL = 1.0, 3.0  # tiles thick; a tunnel grows with the jelly
_MEETING = 0.25  # tiles; a line whose ends are this near was meant to be closed
_LONGEST_CORNERS = 20_000  # characters
_ROUND_FORMS = {"ellipse": outlines.ellipse_in, "capsule": outlines.capsule_in}


def has_field(drawn: MapObject) -> bool:
    """This and the next decide what kind of level it is, before its shapes can be placed."""
    return bool(as_number(drawn.properties.get("field")))


def is_plain_ground(drawn: MapObject) -> bool:
    return not (has_field(drawn) or typed(drawn.properties.get("cut"), bool))


class OutlineReader:
    def __init__(self, draft: Draft, size: int) -> None:
        """`size` is the jelly's."""
        self._draft, self._size, self._limits = draft, size, OutlineLimits()

    def shapes(self, objects: list[MapObject]) -> tuple[Shape, ...]:
        return self._read(Shape, objects, [])

    def softs(self, objects: list[MapObject]) -> tuple[Soft, ...]:
        """As yet without their pins."""
        return self._read(Soft, objects, self._draft.soft_nodes)

    def _read(self, kind: type[T], objects: list[MapObject], sources: list[Node]) -> tuple[T, ...]:
        """Adds the object that made each to `sources`."""

        def each() -> Iterator[T]:
            for drawn in (each.labelled(kind.__name__.lower()) for each in objects):
                self._draft.check_word(drawn.node, kind.__name__.lower())
                for outlined in _made_of(self._draft, drawn, kind, self._size):
                    sources.append(drawn.node)
                    yield outlined

        return self._limits.admit(each(), lambda index, cause: sources[index].fail(cause))


def _made_of(draft: Draft, drawn: MapObject, kind: type[T], size: int) -> Iterator[T]:
    def complain(key: str, cause: str) -> NoReturn:
        drawn.node.fail(draft.in_tiled_terms(cause))

    points, keys = _values(draft, drawn, kind)
    is_line = drawn.form == "polyline"
    if is_line and len(points) > 3 and math.dist(points[0], points[-1]) <= _MEETING:
        points[-1], is_line = points[0], False
    if THICKNESS in keys and not is_line:
        complain("", f"{THICKNESS} is only for a polyline whose ends do not meet")
    found: Iterable[list[Point]] = [points]
    if is_line:
        usual = _TUNNEL * math.sqrt(size) if keys.get("cut") else _BAND
        try:
            line = outlines.line_through(points, keys.pop("smooth", False), keys.pop("corners"))
        except ValueError as error:
            complain("", str(error))
        found = outlines.bands_along(line, keys.pop(THICKNESS, usual))
    elif drawn.form in _ROUND_FORMS:
        if keys["corners"]:
            complain("", "a round shape has no corners; draw it as a polygon")
        found, keys["smooth"] = [_ROUND_FORMS[drawn.form](points)], True
    for index, outline in enumerate(found):
        if index and kind is Soft:  # whose bands cannot merge, as ground's do
            complain("", "the line has too many bends, or curls round to itself; draw a polygon")
        yield read_table(kind, {**keys, "points": [list(point) for point in outline]}, complain)


def _values(draft: Draft, drawn: MapObject, kind: type[Outlined]) -> tuple[list[Point], Table]:
    """Its points as they are drawn, and its properties, checked, as a TOML file would give them."""
    node, types = drawn.node, schema(kind)[0] | _OF_A_LINE
    del types["points"]
    if types.pop("pins", None) and not {"pins", PIN}.isdisjoint(drawn.properties):
        node.fail(f"a pin is not a property; put a point of the type {PIN} on the outline")
    given = draft.known(node, drawn.properties, types | {EXACT: str}, "property")
    given = {key: typed(value, types.get(key)) for key, value in given.items()}
    shown = numbered(
        (rounded(x), rounded(y)) for x, y in map(draft.painted.to_level, drawn.corners)
    )
    values = corrected(shown | given, node)
    points = read_value("points", [values.pop(number) for number in shown], Points, node.complain)
    keys = upgraded(kind.__name__.lower(), values, draft.version)
    keys["corners"] = _numbers_in(drawn.properties.get("corners", ""), node)
    if keys.get("field") == 0 and not isinstance(keys["field"], bool):
        del keys["field"]  # which an export shows, though it cannot be asked for
    for key, value in draft.known(node, keys, types, "property").items():
        if value == "" and type(None) in get_args(types[key]):
            del keys[key]  # an export shows this too, to be filled in
        else:
            read_value(key, value, types[key], node.complain)
    return list(points), keys


def _numbers_in(text: object, node: Node) -> list[object]:
    words = re.findall(r"[^\s,;\[\]]+", str(text)[:_LONGEST_CORNERS])
    numbers = [as_number(word) for word in dict.fromkeys(words)]
    if not all(isinstance(number, int) for number in numbers):
        node.fail(f'corners must be the numbers of points, as in "1, 4", not {quoted(text)}')
    return numbers
