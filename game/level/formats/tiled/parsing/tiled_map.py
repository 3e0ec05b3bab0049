"""A Tiled map, with its groups, offsets, chunks and templates resolved."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from game.level.formats.checks import size_fault
from game.level.formats.tiled.parsing.layer_data import Gids, read_gids
from game.level.formats.tiled.parsing.map_files import MapFiles
from game.level.formats.tiled.parsing.map_objects import MapObject, ObjectReader
from game.level.formats.tiled.parsing.node import Node
from game.level.formats.tiled.parsing.tilesets import Tilesets
from game.level.grid import Point
from game.level.limits import MAX_CELLS, MAX_OBJECTS
from game.level.model import MAX_PLANETS
from game.text_file import quoted

MAX_TILES = 5 * MAX_CELLS  # in all layers together
MAX_DIFFERENT_TILES = 20_000  # counted layer by layer
MAX_LAYERS = 1_000
_MOST_OBJECTS = MAX_OBJECTS + MAX_PLANETS + 2  # with a hub for each planet, the start and the goal
_DEEPEST_GROUP = 30


@dataclass(frozen=True)
class Chunk:
    x: int
    y: int
    gids: Gids  # in rows


@dataclass
class MapLayer:
    node: Node
    names: tuple[str, ...]  # its own, then its groups' from the inside out
    offset: Point  # pixels
    chunks: list[Chunk] = field(default_factory=list)
    gids: list[int] = field(default_factory=list)  # each different tile in it
    objects: list[MapObject] = field(default_factory=list)


class TiledMap:
    def __init__(self, path: Path) -> None:
        files = MapFiles()
        self.root = root = files.open_map(path)
        self.notices: list[str] = []
        _check_kind(root)
        self.is_infinite = root.flag("infinite")
        self.size = root.whole("width", least=0), root.whole("height", least=0)
        self.tile_size = root.whole("tilewidth", least=1), root.whole("tileheight", least=1)
        if fault := not self.is_infinite and size_fault(*(max(1, side) for side in self.size)):
            root.fail(fault)
        self.properties = root.properties()
        self.layers = list(_flatten(root, (), (0.0, 0.0)))
        self._check_totals()
        self.tilesets = Tilesets(root.children("tilesets"), files)
        reader = ObjectReader(self.tilesets, files, self.tile_size)
        for layer in self.layers:
            layer.chunks = list(self._read_chunks(layer))
            layer.objects = [reader.read(n, layer.offset) for n in layer.node.children("objects")]
        self._list_tiles()

    def _list_tiles(self) -> None:
        left = MAX_DIFFERENT_TILES
        for layer in (layer for layer in self.layers if layer.chunks):
            gids = np.sort(np.concatenate([chunk.gids.ravel() for chunk in layer.chunks]))
            different = gids[np.diff(gids, prepend=np.uint32(0)) > 0]
            if (left := left - len(different)) < 0:
                layer.node.fail(f"more different tiles than the limit of {MAX_DIFFERENT_TILES:,}")
            layer.gids = different.tolist()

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

    def _read_chunks(self, layer: MapLayer) -> Iterator[Chunk]:
        shift = [pixels / size for pixels, size in zip(layer.offset, self.tile_size, strict=True)]
        chunks = _chunks_of(layer.node)
        if chunks and not all(part.is_integer() for part in shift):
            self.notices.append(f"{layer.node.label}: its offset is rounded to whole tiles")
        for chunk in chunks:
            width, height = _size_of(chunk)
            gids = read_gids(layer.node, chunk, width * height).reshape(height, width)
            x, y = chunk.whole("x", 0) + round(shift[0]), chunk.whole("y", 0) + round(shift[1])
            yield Chunk(x, y, gids)


def _check_kind(root: Node) -> None:
    kind = root.text("type", "map")
    if kind in ("tileset", "template"):
        root.fail(f"this is a {kind}, not a map; open a map that uses it")
    if kind != "map" or not root.has("orientation"):
        root.fail("not a Tiled map")
    if (orientation := root.text("orientation")) != "orthogonal":
        name = "staggered isometric" if orientation == "staggered" else orientation
        root.fail(f"this map is {quoted(name)}; only orthogonal maps can be played")


def _flatten(group: Node, names: tuple[str, ...], offset: Point) -> Iterator[MapLayer]:
    if len(names) > _DEEPEST_GROUP:
        group.fail(f"groups are nested more than {_DEEPEST_GROUP} deep")
    for node in group.children("layers")[: MAX_LAYERS + 1]:
        name = node.text("name")[:100]
        node = node.called(f"layer {quoted(name)}")
        shift = offset[0] + node.number("offsetx", 0), offset[1] + node.number("offsety", 0)
        if node.text("type") not in ("tilelayer", "objectgroup", "imagelayer", "group"):
            node.fail(f"unknown type of layer {quoted(node.text('type'))}")
        yield MapLayer(node, (name, *names), shift)
        yield from _flatten(node, (name, *names), shift)


def _chunks_of(layer: Node) -> list[Node]:
    if layer.text("type") != "tilelayer":
        return []
    data = layer.table.get("data")
    is_blank = not (data.strip() if isinstance(data, str) else data)
    return layer.children("chunks") if is_blank else [layer]


def _size_of(chunk: Node) -> tuple[int, int]:
    return chunk.whole("width", least=1), chunk.whole("height", least=1)
