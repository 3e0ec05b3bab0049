"""Opening a level file, whatever its format."""

from pathlib import Path

from game.errors import UserError
from game.level.formats.tiled.reader import load_tiled
from game.level.formats.toml_format import parse_level
from game.level.model import Level
from game.text_file import read_text

SUFFIXES = (".toml", ".tmx", ".tmj", ".json", ".xml")
_NOT_LEVELS = {".tsx": "a tileset", ".tsj": "a tileset", ".tx": "a template", ".png": "a picture"}


def load_level(path: Path) -> Level:
    """A file with any other suffix, such as the .txt that Notepad adds, is taken for TOML."""
    suffix = path.suffix.lower()
    if suffix in _NOT_LEVELS:
        kinds = ", ".join(SUFFIXES)
        raise UserError(f"{path}: this is {_NOT_LEVELS[suffix]}, not a level ({kinds})")
    if suffix in SUFFIXES[1:]:
        return load_tiled(path)
    return parse_level(read_text(path), str(path), default_name=path.stem)
