"""What a map's tilesets say about each tile. Their pictures are never opened."""

import bisect
import functools
import re
from dataclasses import dataclass

from game.level.formats.tiled.meanings import words_of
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
_NUMBER = (1 << 28) - 1
_PIVOTS = {
    row + column or "center": (across / 2, down / 2)
    for down, row in enumerate(("top", "", "bottom"))
    for across, column in enumerate(("left", "", "right"))
}

Corner = tuple[bool, bool]  # on the right, at the bottom
RAMPS = {(True, True): "ramp-up", (False, True): "ramp-down"}


@dataclass(frozen=True)
class Tile:
    kind: str = ""
    picture: str = ""  # its file's name
    is_own: bool = False
    slope: Corner | None = None  # its square corner as it is turned, if it is half of a square
    pivot: tuple[float, float] = 0, 1  # where an object's x and y are on it, across and down
    node: Node | None = None


class Tileset:
    def __init__(self, reference: Node, files: MapFiles) -> None:
        self.first = reference.whole("firstgid", least=1)
        node = files.follow(reference, "source") if reference.has("source") else reference
        self.is_missing = node is None
        self.name = _file_name(reference.text("source")) if node is None else node.text("name")
        self.is_own = self.name.lower().startswith(OWN_NAME)
        self._pivot = _PIVOTS.get((node or reference).text("objectalignment"), Tile.pivot)
        self._tiles = files.tiles_of(node) if node else {}
        self.tile = functools.cache(self._read_tile)
        if node and node.text("type", "tileset") != "tileset":
            reference.fail(f"{quoted(reference.text('source'))} is not a tileset")

    def _read_tile(self, gid: int) -> Tile:
        number = (gid & _NUMBER) - self.first
        tile = self._tiles.get(number)
        kind, picture = (tile.kind(), _file_name(tile.text("image"))) if tile else ("", "")
        if self.is_own and 0 <= number < len(TILES):  # a map sent without its tileset still plays
            kind = kind or TILES[number]
        corner = next((corner for corner in RAMPS if RAMPS[corner] == kind), None)
        corner = corner or (_square_corner(tile) if tile else None)
        words = words_of(kind, picture)  # as in grassHill_left.png
        if not corner and words & {"hill", "slope", "ramp"} and words & {"left", "right"}:
            corner = "right" in words, True
        return Tile(kind, picture, self.is_own, corner and _flipped(corner, gid), self._pivot, tile)


def tile_in(tilesets: list[Tileset], gid: int, user: Node) -> Tile:
    """The tilesets are in the order of their first tiles."""
    index = bisect.bisect(tilesets, gid & _NUMBER, key=lambda tileset: tileset.first)
    if not index:
        user.fail(f"tile {gid & _NUMBER} is in none of the map's tilesets")
    return tilesets[index - 1].tile(gid)


def _flipped(corner: Corner, gid: int) -> Corner:
    right, bottom = corner[::-1] if gid & FLIP_DIAGONAL else corner
    return right != bool(gid & FLIP_X), bottom != bool(gid & FLIP_Y)


def _file_name(path: str) -> str:
    return re.split(r"[/\\]", path[-200:])[-1]


def _square_corner(tile: Node) -> Corner | None:
    shapes = group.children("objects") if (group := tile.child("objectgroup")) else []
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
