"""The levels that ship with the game."""

import functools
from pathlib import Path

from game import assets
from game.errors import UserError
from game.level.files import load_level
from game.level.model import WORLDS, Level
from game.level.text_file import quoted, suggest


@functools.cache
def campaign() -> dict[str, Level]:
    """The levels by id, in playing order. An id is a file's name, such as `meadow-1`."""
    paths = [path for world in WORLDS for path in sorted(assets.LEVELS.glob(f"{world}-*.toml"))]
    return {path.stem: load_level(path) for path in paths}


def find_level(id_or_file: str) -> Level:
    if id_or_file.lower() in campaign():
        return campaign()[id_or_file.lower()]
    path = Path(id_or_file)
    if not path.suffix and len(path.parts) < 2 and not _exists(path):
        hint = suggest(id_or_file, campaign())
        raise UserError(f"no level or file is called {quoted(id_or_file)}; {hint}")
    return load_level(path)


def level_after(level: Level) -> Level | None:
    levels = list(campaign().values())
    return next(iter(levels[levels.index(level) + 1 :]), None) if level in levels else None


def _exists(path: Path) -> bool:
    try:
        return path.exists()
    except OSError:  # a name too long for the system
        return False
