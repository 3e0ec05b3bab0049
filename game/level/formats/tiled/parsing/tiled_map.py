"""A Tiled map, with its groups, offsets, chunks and templates resolved."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

import numpy as np
from numpy.typing import NDArray

from game.level.formats.checks import size_fault
from game.level.formats.tiled.notices import Notices
from game.level.formats.tiled.parsing.layer_data import Gids, read_gids
from game.level.formats.tiled.parsing.map_files import MapFiles
from game.level.formats.tiled.parsing.map_objects import MapObject, ObjectReader
from game.level.formats.tiled.parsing.node import Node, as_number
from game.level.formats.tiled.parsing.tilesets import Tile, Tileset, tile_in
from game.level.formats.versions import FORMAT
from game.level.grid import Point
from game.level.limits import MAX_CELLS, MAX_OBJECTS, MAX_SHAPES, MAX_SOFTS
from game.level.model import MAX_PLANETS
from game.text_file import quoted

MAX_TILES = 5 * MAX_CELLS  # in all layers together
MAX_DIFFERENT_TILES = 20_000  # counted layer by layer
MAX_LAYERS = 1_000
# With a hub for each planet, a curve for each outline, the start and the goal.
_MOST_OBJECTS = MAX_OBJECTS + MAX_PLANETS + MAX_SHAPES + MAX_SOFTS + 2
_DEEPEST_GROUP = 30


@dataclass
class MapLayer:
    node: Node
    names: tuple[str, ...]  # its class and its name, then its groups' from the inside out
    offset: Point  # pixels
    chunks: list[tuple[int, int, Gids]] = field(default_factory=list)  # left, top and rows
    tiles: dict[int, Tile] = field(default_factory=dict)  # each different one in it, by its gid
    objects: list[MapObject] = field(default_factory=list)

    def cells(self) -> NDArray[np.int64]:
        """The columns, the rows and the gids of the cells that are not empty."""
        parts = [np.zeros((3, 0), int)]
        for left, top, gids in self.chunks:
            ys, xs = np.nonzero(gids)
            parts.append(np.stack((xs + left, ys + top, gids[ys, xs])))
        return np.concatenate(parts, axis=1)


class TiledMap:
    def __init__(self, root: Node, files: MapFiles) -> None:
        self.root = root
        if root.text("type", "map") != "map" or not root.has("orientation"):
            root.fail("not a Tiled map")
        if (orientation := root.text("orientation")) != "orthogonal":
            name = "staggered isometric" if orientation == "staggered" else orientation
            root.fail(f"this map is {quoted(name)}; only orthogonal maps can be played")
        self.is_infinite = root.table.get("infinite") in (True, "1", "true")
        self.size = root.whole("width", least=0), root.whole("height", least=0)
        self.tile_size = root.whole("tilewidth", least=1), root.whole("tileheight", least=1)
        if fault := not self.is_infinite and size_fault(*(max(1, side) for side in self.size)):
            root.fail(fault)
        self.properties = root.properties()
        self.layers = list(_flatten(root, (), (0.0, 0.0)))
        self._check_totals()
        self.tilesets = [Tileset(node, files) for node in root.children("tilesets")]
        self.tilesets.sort(key=lambda tileset: tileset.first)
        has_format = as_number(self.properties.get("format")) in range(1, FORMAT.latest + 1)
        self.is_own = has_format or any(tileset.is_own for tileset in self.tilesets)
        self.notices = Notices(is_strict=self.is_own)
        for tileset in self.tilesets:
            if tileset.is_missing and not tileset.is_own:
                self.notices.add("missing tilesets, whose tiles go by layer", quoted(tileset.name))
        self._read_layers(ObjectReader(self.tilesets, files, self.tile_size))

    def _read_layers(self, reader: ObjectReader) -> None:
        for layer in self.layers:
            if layer.node.text("type") not in ("tilelayer", "objectgroup", "group"):
                self.notices.add("left out as scenery", layer.node.label)
            layer.chunks = list(self._read_chunks(layer))
            for node in layer.node.children("objects"):
                with self.notices.excusing("left out objects that cannot be read"):
                    layer.objects.append(reader.read(node, layer.offset))
        left = MAX_DIFFERENT_TILES
        for layer in (layer for layer in self.layers if layer.chunks):
            gids = np.unique(np.concatenate([rows[rows > 0] for _, _, rows in layer.chunks]))
            if (left := left - len(gids)) < 0:
                layer.node.fail(f"more different tiles than the limit of {MAX_DIFFERENT_TILES:,}")
            layer.tiles = {gid: tile_in(self.tilesets, gid, layer.node) for gid in gids.tolist()}

    def _check_totals(self) -> None:
        if len(self.layers) > MAX_LAYERS:
            self.root.fail(f"it has more layers than the limit of {MAX_LAYERS:,}")
        nodes = [layer.node for layer in self.layers]
        for node in nodes:
            if node.text("type") == "tilelayer" and not (self.is_infinite or _chunks_of(node)):
                node.fail("it has no tile data")
        if sum(len(node.children("objects")) for node in nodes) > _MOST_OBJECTS:
            self.root.fail(f"it has more objects than the limit of {MAX_OBJECTS:,}")
        tiles = sum(math.prod(_size_of(chunk)) for node in nodes for chunk in _chunks_of(node))
        if tiles > MAX_TILES:
            self.root.fail(f"its layers hold {tiles:,} tiles; the limit is {MAX_TILES:,}")

    def _read_chunks(self, layer: MapLayer) -> Iterator[tuple[int, int, Gids]]:
        shift = [pixels / size for pixels, size in zip(layer.offset, self.tile_size, strict=True)]
        chunks = _chunks_of(layer.node)
        if chunks and not all(part.is_integer() for part in shift):
            self.notices.add("offsets are rounded to whole tiles", layer.node.label)
        for chunk in chunks:
            width, height = _size_of(chunk)
            gids = read_gids(layer.node, chunk, width * height).reshape(height, width)
            yield chunk.whole("x", 0) + round(shift[0]), chunk.whole("y", 0) + round(shift[1]), gids


def _flatten(group: Node, names: tuple[str, ...], offset: Point) -> Iterator[MapLayer]:
    if len(names) > 2 * _DEEPEST_GROUP:
        group.fail(f"groups are nested more than {_DEEPEST_GROUP} deep")
    for node in group.children("layers")[: MAX_LAYERS + 1]:
        name = node.text("name")[:100].strip()
        node = replace(node, label=f"layer {quoted(name)}")
        shift = offset[0] + node.number("offsetx", 0), offset[1] + node.number("offsety", 0)
        layer = MapLayer(node, (node.text("class")[:100], name, *names), shift)
        yield layer
        yield from _flatten(node, layer.names, shift)


def _chunks_of(layer: Node) -> list[Node]:
    if layer.text("type") != "tilelayer":
        return []
    data = layer.table.get("data")
    is_blank = not (data.strip() if isinstance(data, str) else data)
    return layer.children("chunks") if is_blank else [layer]


def _size_of(chunk: Node) -> tuple[int, int]:
    return chunk.whole("width", least=1), chunk.whole("height", least=1)
