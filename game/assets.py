"""Where the shipped levels, sprites and sounds are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the folders inside the package; a checkout has them beside it.
_ROOT = _PACKAGE if (_PACKAGE / "levels").is_dir() else _PACKAGE.parent

LEVELS = _ROOT / "levels"
SPRITES = _ROOT / "sprites"
TILESETS = SPRITES / "tiled"  # the pictures that go with an export, one for each world
SOUNDS = _ROOT / "sounds"
