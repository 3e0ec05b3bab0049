"""A map's objects, with templates applied. Lengths are in tiles, and y runs down as in Tiled."""

import functools
import math
from dataclasses import dataclass, replace

from game.level.formats.tiled.parsing.map_files import MapFiles
from game.level.formats.tiled.parsing.node import Node
from game.level.formats.tiled.parsing.tilesets import Tile, Tileset, tile_in
from game.level.grid import Point
from game.text_file import quoted

_FORMS = ("polygon", "polyline", "ellipse", "text", "capsule")  # or else a box, as a point is
_MOST_PROPERTIES = 100


@dataclass(frozen=True)
class MapObject:
    node: Node
    name: str
    kind: str
    properties: dict[str, object]
    tile_properties: dict[str, object]  # which stand for any that it does not have
    form: str
    centre: Point
    size: Point  # before it is turned
    rotation: float  # degrees, clockwise
    corners: tuple[Point, ...]
    text: str
    tile: Tile | None

    def labelled(self, meaning: str) -> "MapObject":
        """So that a fault also says what it was taken for."""
        return replace(self, node=replace(self.node, label=f"{self.node.label} ({meaning})"))


class ObjectReader:
    def __init__(self, tilesets: list[Tileset], files: MapFiles, tile_size: Point) -> None:
        self._tilesets, self._files, self._tile_size = tilesets, files, tile_size
        # Thousands of objects can share a template or a tile, so each is read once.
        self._template = functools.cache(self._read_template)
        self._properties_of = functools.cache(Node.properties)
        self._corners_left = 50_000  # a template can repeat a big polygon at no cost in the file

    def read(self, own: Node, offset: Point) -> MapObject:
        own = replace(own, label=f"object {own.whole('id', 0)}")
        node, properties, tile = own, own.properties(), None
        if own.has("template"):
            file, name = self._files.follow(own, "template"), quoted(own.text("template"))
            inherited, tile = self._template(file or own.fail(f"its template {name} is missing"))
            node = Node(inherited.table | own.table, own.path, own.label)
            properties = self._properties_of(inherited) | properties
        if len(properties) > _MOST_PROPERTIES:
            own.fail(f"it has more properties than the limit of {_MOST_PROPERTIES}")
        if own.whole("gid", 0, least=0):
            tile = tile_in(self._tilesets, own.whole("gid"), own)
        form = next((form for form in _FORMS if node.table.get(form)), "box")
        outline = self._outline(node, form, tile)
        xs, ys = zip(*outline, strict=True)
        middle = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
        centre, *corners = self._place(node, offset, [middle, *outline])
        size = (max(xs) - min(xs)) / self._tile_size[0], (max(ys) - min(ys)) / self._tile_size[1]
        return MapObject(
            node=own,
            name=node.text("name")[:1000].strip(),
            kind=own.kind() or node.kind(),
            properties=properties,
            tile_properties=self._properties_of(tile.node) if tile and tile.node else {},
            form=form,
            centre=centre,
            size=size,
            rotation=node.number("rotation", 0),
            corners=tuple(corners),
            text=words.text("text") if (words := node.child("text")) else "",
            tile=tile,
        )

    def _read_template(self, template: Node) -> tuple[Node, Tile | None]:
        """It counts its tile in a tileset of its own."""
        inherited = template.child("object")
        if inherited is None or len(inherited.table) > _MOST_PROPERTIES:
            template.fail("it is not a template")
        if not inherited.has("gid"):
            return inherited, None
        reference = template.child("tileset") or template.fail("its tile has no tileset")
        return inherited, Tileset(reference, self._files).tile(inherited.whole("gid", least=1))

    def _outline(self, node: Node, form: str, tile: Tile | None) -> list[Point]:
        """In pixels from the object's own x and y."""
        if form in ("polygon", "polyline"):
            points = node.points(form) if self._corners_left >= 0 else []
            self._corners_left -= len(points)
            if self._corners_left < 0:
                node.fail("the map's polygons have too many corners")
            return points or node.fail(f"its {form} has no corners")
        natural = self._tile_size if tile else (0, 0)
        width, height = node.number("width", natural[0]), node.number("height", natural[1])
        across, down = tile.pivot if tile else (0.0, 0.0)
        shares = ((0, 0), (1, 0), (1, 1), (0, 1))
        return [((x - across) * width, (y - down) * height) for x, y in shares]

    def _place(self, node: Node, offset: Point, points: list[Point]) -> list[Point]:
        angle = math.radians(node.number("rotation", 0))
        cos, sin, (width, height) = math.cos(angle), math.sin(angle), self._tile_size
        left, top = node.number("x", 0) + offset[0], node.number("y", 0) + offset[1]
        turned = ((left + x * cos - y * sin, top + x * sin + y * cos) for x, y in points)
        return [(x / width, y / height) for x, y in turned]
