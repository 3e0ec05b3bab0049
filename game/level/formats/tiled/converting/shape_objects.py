"""Turns a map's objects of the type `shape` into ground of any outline."""

import math
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Annotated, Any, NoReturn

from game.level.formats.fields import read_table, read_value, schema
from game.level.formats.shape_checks import checked_shapes
from game.level.formats.tiled.converting import outlines
from game.level.formats.tiled.converting.draft import Draft, typed
from game.level.formats.tiled.exact_values import EXACT, corrected
from game.level.formats.tiled.meanings import SHAPE
from game.level.formats.tiled.object_shapes import numbered, rounded
from game.level.formats.tiled.parsing.map_objects import MapObject
from game.level.formats.tiled.parsing.node import Node, Table, as_number
from game.level.formats.versions import upgraded
from game.level.grid import Point
from game.level.ground.shapes import Points, Shape
from game.level.things import Between
from game.text_file import quoted

THICKNESS = "thickness"  # of the band along an open line
PROPERTIES: dict[str, Any] = {
    key: kind for key, kind in schema(Shape)[0].items() if key != "points"
}
PROPERTIES[THICKNESS] = Annotated[float, Between(0.2, 20)]
_BAND, _TUNNEL = 1.0, 3.0  # tiles thick; a tunnel grows with the jelly
_MEETING = 0.25  # tiles; a line whose ends are this near was meant to be closed
_LONGEST_CORNERS = 20_000  # characters
_POSITION = re.compile(r"(?<=near )\[(\S+), (\S+)\]")
_ROUND_FORMS = {"ellipse": outlines.ellipse_in, "capsule": outlines.capsule_in}


def has_field(drawn: MapObject) -> bool:
    """This and the next decide what kind of level it is, before its shapes can be placed."""
    return bool(as_number(drawn.properties.get("field")))


def is_plain_ground(drawn: MapObject) -> bool:
    return not (has_field(drawn) or typed(drawn.properties.get("cut"), bool))


def read_shapes(draft: Draft, objects: list[MapObject], size: int) -> tuple[Shape, ...]:
    """`size` is the jelly's."""
    sources: list[Node] = []

    def each_shape() -> Iterator[Shape]:
        for drawn in objects:
            node = replace(drawn.node, label=f"{drawn.node.label} ({SHAPE})")
            draft.check_word(node, SHAPE)
            for shape in _shapes_of(draft, replace(drawn, node=node), size):
                sources.append(node)
                yield shape

    return tuple(checked_shapes(each_shape(), lambda index, cause: sources[index].fail(cause)))


def _shapes_of(draft: Draft, drawn: MapObject, size: int) -> Iterator[Shape]:
    def as_tile(position: re.Match[str]) -> str:
        """As Tiled's status bar names it. The level's own x and y would only confuse."""
        (left, top), (x, y) = draft.painted.to_level((0, 0)), map(float, position.groups())
        return f"tile {math.floor(x - left)}, {math.floor(top - y)}"

    def complain(key: str, cause: str) -> NoReturn:
        drawn.node.fail(_POSITION.sub(as_tile, cause))

    points, keys = _values(draft, drawn)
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
    for outline in found:
        yield read_table(Shape, {**keys, "points": [list(point) for point in outline]}, complain)


def _values(draft: Draft, drawn: MapObject) -> tuple[list[Point], Table]:
    """Its points as they are drawn, and its properties, checked, as a TOML file would give them."""
    node = drawn.node

    def complain(key: str, cause: str) -> NoReturn:
        node.fail(cause)

    given = draft.known(node, drawn.properties, PROPERTIES | {EXACT: str}, "property")
    given = {key: typed(value, PROPERTIES.get(key)) for key, value in given.items()}
    shown = numbered(
        (rounded(x), rounded(y)) for x, y in map(draft.painted.to_level, drawn.corners)
    )
    values = corrected(shown | given, node)
    points = read_value("points", [values.pop(number) for number in shown], Points, complain)
    keys = upgraded(SHAPE, values, draft.version)
    keys["corners"] = _numbers_in(drawn.properties.get("corners", ""), node)
    if keys.get("field") == 0 and not isinstance(keys["field"], bool):
        del keys["field"]  # which an export shows, though it cannot be asked for
    for key, value in draft.known(node, keys, PROPERTIES, "property").items():
        read_value(key, value, PROPERTIES[key], complain)
    return list(points), keys


def _numbers_in(text: object, node: Node) -> list[object]:
    words = re.findall(r"[^\s,;\[\]]+", str(text)[:_LONGEST_CORNERS])
    numbers = [as_number(word) for word in dict.fromkeys(words)]
    if not all(isinstance(number, int) for number in numbers):
        node.fail(f'corners must be the numbers of points, as in "1, 4", not {quoted(text)}')
    return numbers
