"""Opening a level file, whatever its format."""

from pathlib import Path

from game.level.model import Level
from game.level.text_file import read_text
from game.level.toml_format import parse_level

SUFFIXES = (".toml",)


def load_level(path: Path) -> Level:
    return parse_level(read_text(path), str(path), default_name=path.stem)
