"""A map's objects, with templates applied. Lengths are in tiles, and y runs down as in Tiled."""

import math
from dataclasses import dataclass
from typing import Literal

from game.level.formats.tiled.parsing.map_files import MapFiles
from game.level.formats.tiled.parsing.node import Node
from game.level.formats.tiled.parsing.tilesets import Tile, Tileset, Tilesets
from game.level.grid import Point
from game.text_file import quoted

Form = Literal["box", "ellipse", "polygon", "polyline", "text"]  # a point is a box of no size
_MOST_PROPERTIES = 100


@dataclass(frozen=True)
class MapObject:
    node: Node
    id: int
    name: str
    kind: str
    properties: dict[str, object]
    form: Form
    centre: Point
    size: Point  # before it is turned
    rotation: float  # degrees, clockwise
    corners: tuple[Point, ...]
    text: str
    tile: Tile | None
    gid: int


class ObjectReader:
    def __init__(self, tilesets: Tilesets, files: MapFiles, tile_size: tuple[int, int]) -> None:
        self._tilesets, self._files, self._tile_size = tilesets, files, tile_size
        self._template_tiles: dict[int, Tile] = {}
        self._template_properties: dict[int, dict[str, object]] = {}
        self._corners_left = 50_000  # a template can repeat a big polygon at no cost in the file

    def read(self, own: Node, offset: Point) -> MapObject:
        own = own.called(f"object {own.whole('id', 0)}")
        node, properties, tile = own, own.properties(), None
        if own.has("template"):
            template, inherited = self._template(own)
            node = Node({**inherited.table, **own.table}, own.path, own.line_of, own.label)
            properties = self._properties_of(inherited) | properties
            if inherited.has("gid") and not own.has("gid"):
                tile = self._template_tile(template, inherited.whole("gid", least=1))
        if len(properties) > _MOST_PROPERTIES:
            own.fail(f"it has more properties than the limit of {_MOST_PROPERTIES}")
        if gid := node.whole("gid", 0, least=0):
            tile = tile or self._tilesets.tile(gid, own)
        kind = own.kind() or node.kind()
        forms: tuple[Form, ...] = ("polygon", "polyline", "ellipse", "text")
        form: Form = next((form for form in forms if node.table.get(form)), "box")
        outline = self._outline(node, form, tile)
        xs, ys = zip(*outline, strict=True)
        middle = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
        centre, *corners = self._place(node, offset, [middle, *outline])
        size = (max(xs) - min(xs)) / self._tile_size[0], (max(ys) - min(ys)) / self._tile_size[1]
        words = node.child("text")
        return MapObject(
            node=own,
            id=own.whole("id", 0),
            name=node.text("name")[:1000].strip(),
            kind=kind,
            properties=properties,
            form=form,
            centre=centre,
            size=size,
            rotation=node.number("rotation", 0),
            corners=tuple(corners),
            text=words.text("text") if words else "",
            tile=tile,
            gid=gid,
        )

    def _template(self, node: Node) -> tuple[Node, Node]:
        template, name = self._files.follow(node, "template"), quoted(node.text("template"))
        if template is None:
            node.fail(f"its template {name} is missing")
        inherited = template.child("object")
        if inherited is None or len(inherited.table) > _MOST_PROPERTIES:
            node.fail(f"{name} is not a template")
        return template, inherited

    def _properties_of(self, inherited: Node) -> dict[str, object]:
        if id(inherited.table) not in self._template_properties:
            self._template_properties[id(inherited.table)] = inherited.properties()
        return self._template_properties[id(inherited.table)]

    def _template_tile(self, template: Node, gid: int) -> Tile:
        """A template counts its tile in a tileset of its own."""
        if id(template) not in self._template_tiles:
            reference = template.child("tileset") or template.fail("its tile has no tileset")
            self._template_tiles[id(template)] = Tileset(reference, self._files).tile(gid)
        return self._template_tiles[id(template)]

    def _outline(self, node: Node, form: Form, tile: Tile | None) -> list[Point]:
        """In pixels from the object's own x and y."""
        if form in ("polygon", "polyline"):
            points = node.points(form)
            self._corners_left -= len(points)
            if self._corners_left < 0:
                node.fail("the map's polygons have too many corners")
            return points or node.fail(f"its {form} has no corners")
        natural = self._tile_size if tile else (0, 0)
        width, height = node.number("width", natural[0]), node.number("height", natural[1])
        if min(width, height) < 0:
            node.fail("its width and height cannot be negative")
        across, down = _pivot(tile.alignment) if tile else (0.0, 0.0)
        shares = ((0, 0), (1, 0), (1, 1), (0, 1))
        return [((x - across) * width, (y - down) * height) for x, y in shares]

    def _place(self, node: Node, offset: Point, points: list[Point]) -> list[Point]:
        angle = math.radians(node.number("rotation", 0))
        cos, sin, (width, height) = math.cos(angle), math.sin(angle), self._tile_size
        left, top = node.number("x", 0) + offset[0], node.number("y", 0) + offset[1]
        turned = ((left + x * cos - y * sin, top + x * sin + y * cos) for x, y in points)
        return [(x / width, y / height) for x, y in turned]


def _pivot(alignment: str) -> Point:
    if alignment in ("", "unspecified"):
        alignment = "bottomleft"
    across = 0.0 if "left" in alignment else 1.0 if "right" in alignment else 0.5
    return across, 0.0 if "top" in alignment else 1.0 if "bottom" in alignment else 0.5
