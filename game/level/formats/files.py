"""Opening a level file, whatever its format."""

import contextlib
from dataclasses import dataclass
from pathlib import Path

from game.errors import UserError
from game.level.formats.tiled.parsing.map_files import MapFiles
from game.level.formats.tiled.parsing.node import Node
from game.level.formats.tiled.parsing.tiled_map import TiledMap
from game.level.formats.tiled.reader import level_of
from game.level.formats.toml_format import parse_level
from game.level.model import Level
from game.text_file import read_text

TILED_SUFFIXES = (".tmx", ".tmj", ".json", ".xml")
SUFFIXES = (".toml", *TILED_SUFFIXES)
_NOT_LEVELS = {
    **dict.fromkeys((".tsx", ".tsj"), "a tileset"),
    **dict.fromkeys((".tx", ".tj"), "a template"),
    ".world": "a world of maps",
    ".tiled-project": "a Tiled project",
    ".png": "a picture",
}
# Tiled can save any of these as .json or .xml. Each is told by its type, or by a key that it has.
_NOT_MAPS = {
    "a template": ("template", "object"),
    "a tileset": ("tileset", "tilecount", "tiles", "image"),
    "a world of maps": ("world", "maps", "patterns"),
    "a Tiled project": ("folders", "propertyTypes"),
    "a list of object types": ("objecttypes",),
}


@dataclass(frozen=True)
class LevelFile:
    """All that it takes to read a level again."""

    path: Path
    layer_flags: tuple[str, ...] = ()  # for a Tiled map; each is NAME=USE

    def load(self) -> Level:
        """A file with any other suffix, such as the .txt that Notepad adds, is taken for TOML."""
        path, suffix = self.path, self.path.suffix.lower()
        if suffix in _NOT_LEVELS:
            kinds = ", ".join(SUFFIXES)
            raise UserError(f"{path}: this is {_NOT_LEVELS[suffix]}, not a level ({kinds})")
        if suffix not in TILED_SUFFIXES:
            return parse_level(read_text(path), str(path), default_name=path.stem)
        files = MapFiles()
        root = files.open_map(path)
        if kind := _other_kind(root):
            raise UserError(f"{path}: this is {kind}, not a map; open a map that goes with it")
        return level_of(TiledMap(root, files), self.layer_flags)


def load_level(path: Path) -> Level:
    return LevelFile(path).load()


def is_level_file(path: Path) -> bool:
    """False for the files that Tiled keeps beside its maps. A damaged file may be a level."""
    if path.suffix.lower() in (".json", ".xml"):
        with contextlib.suppress(UserError):
            return not _other_kind(MapFiles().open_map(path))
    return path.suffix.lower() in SUFFIXES


def _other_kind(root: Node) -> str | None:
    if root.has("orientation") or root.has("layers"):
        return None
    marks = {root.text("type"), *root.table}
    return next((kind for kind, keys in _NOT_MAPS.items() if marks.intersection(keys)), None)
