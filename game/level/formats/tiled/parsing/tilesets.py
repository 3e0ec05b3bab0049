"""What a map's tilesets say about each tile. Their pictures are never opened."""

import bisect
import operator
import re
from dataclasses import dataclass

from game.level.formats.tiled.parsing.map_files import MapFiles
from game.level.formats.tiled.parsing.node import Node
from game.text_file import quoted

# The game's own tileset. Maps hold numbers that count along this, so only ever add to its end.
TILES = (
    *("ground", "slick", "ramp-up", "ramp-down", "water", "spikes"),
    *("gem", "checkpoint", "start", "goal", "star", "mushroom"),
)
OWN_NAME = "jellynaut"
FLIP_X, FLIP_Y, FLIP_DIAGONAL = 1 << 31, 1 << 30, 1 << 29
_FIRST = operator.attrgetter("first")
_NUMBER = (1 << 28) - 1

Corner = tuple[bool, bool]  # on the right, at the bottom


@dataclass(frozen=True)
class Tile:
    kind: str = ""
    picture: str = ""  # its file's name
    is_own: bool = False
    square_corner: Corner | None = None  # set if its collider is half of it, cut corner to corner
    alignment: str = ""  # the point of it that an object's x and y give


class Tileset:
    def __init__(self, reference: Node, files: MapFiles) -> None:
        self.first = reference.whole("firstgid", least=1)
        node = files.follow(reference, "source") if reference.has("source") else reference
        self.is_missing = node is None
        self.name = _file_name(reference.text("source")) if node is None else node.text("name")
        self.is_own = self.name.lower().startswith(OWN_NAME)
        self._node = node
        self._tiles = files.tiles_of(node) if node else {}
        if node and node.text("type", "tileset") != "tileset":
            reference.fail(f"{quoted(reference.text('source'))} is not a tileset")

    def tile(self, gid: int) -> Tile:
        number = (gid & _NUMBER) - self.first
        alignment = self._node.text("objectalignment") if self._node else ""
        tile = self._tiles.get(number)
        kind = tile.kind() if tile else ""
        if self.is_own:  # a map that was sent without its tileset still plays
            listed = TILES[number] if 0 <= number < len(TILES) else ""
            return Tile(kind or listed, is_own=True, alignment=alignment)
        if tile is None:
            return Tile(alignment=alignment)
        return Tile(kind, _file_name(tile.text("image")), False, _square_corner(tile), alignment)


class Tilesets:
    def __init__(self, references: list[Node], files: MapFiles) -> None:
        self.all = sorted((Tileset(node, files) for node in references), key=_FIRST)
        self._known: dict[int, Tile] = {}

    def tile(self, gid: int, user: Node) -> Tile:
        if gid not in self._known:
            index = bisect.bisect(self.all, gid & _NUMBER, key=_FIRST)
            if not index:
                user.fail(f"tile {gid & _NUMBER} is in none of the map's tilesets")
            self._known[gid] = self.all[index - 1].tile(gid)
        return self._known[gid]


def flipped(corner: Corner, gid: int) -> Corner:
    right, bottom = corner[::-1] if gid & FLIP_DIAGONAL else corner
    return right != bool(gid & FLIP_X), bottom != bool(gid & FLIP_Y)


def _file_name(path: str) -> str:
    return re.split(r"[/\\]", path[-200:])[-1]


def _square_corner(tile: Node) -> Corner | None:
    group = tile.child("objectgroup")
    shapes = group.children("objects") if group else []
    points = shapes[0].points("polygon") if len(shapes) == 1 else []
    if len(points) != 3:
        return None
    xs, ys = zip(*points, strict=True)
    width, height = max(xs) - min(xs), max(ys) - min(ys)
    if not 0.7 * width < height < 1.4 * width:
        return None
    # Such a triangle's centre of area is a third of the way across from its square corner.
    across, down = (sum(xs) / 3 - min(xs)) / width, (sum(ys) / 3 - min(ys)) / height
    is_half = all(abs(abs(share - 0.5) - 1 / 6) < 0.08 for share in (across, down))
    return (across > 0.5, down > 0.5) if is_half else None
