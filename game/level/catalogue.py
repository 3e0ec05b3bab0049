"""The levels that ship with the game."""

import functools
import os
from pathlib import Path

from game import assets
from game.errors import UserError
from game.level.formats.files import load_level
from game.level.model import WORLDS, Level
from game.text_file import quoted, suggest

_EXAMPLES = assets.LEVELS / "examples"


@functools.cache
def campaign_ids(world: str = "") -> tuple[str, ...]:
    """Of one world or of all, in playing order. An id is a file's name, such as `meadow-1`."""
    worlds = [world] if world else WORLDS
    paths = (path for name in worlds for path in sorted(assets.LEVELS.glob(f"{name}-*.toml")))
    return tuple(path.stem for path in paths)


@functools.cache
def campaign_level(level_id: str) -> Level:
    return load_level(assets.LEVELS / f"{level_id}.toml")


def campaign() -> dict[str, Level]:
    return {level_id: campaign_level(level_id) for level_id in campaign_ids()}


@functools.cache
def example_ids() -> tuple[str, ...]:
    """Short levels that each show one idea. They count for nothing in the campaign."""
    return tuple(path.stem for path in sorted(_EXAMPLES.glob("example-*.toml")))


@functools.cache
def example_level(level_id: str) -> Level:
    return load_level(_EXAMPLES / f"{level_id}.toml")


def examples() -> dict[str, Level]:
    return {level_id: example_level(level_id) for level_id in example_ids()}


def id_of(level: Level) -> str | None:
    """In the campaign."""
    same_world = () if level.recipe else campaign_ids(level.world)
    return next((level_id for level_id in same_world if campaign_level(level_id) == level), None)


def level_after(level: Level) -> Level | None:
    ids, level_id = campaign_ids(), id_of(level)
    following = ids[ids.index(level_id) + 1 :] if level_id else ()
    return campaign_level(following[0]) if following else None


def file_named(id_or_file: str) -> Path | None:
    """None for the id of a level that ships."""
    ids = *campaign_ids(), *example_ids()
    if id_or_file.lower() in ids:
        return None
    path = Path(id_or_file)
    if not path.suffix and len(path.parts) < 2 and not os.path.lexists(path):
        hint = suggest(id_or_file, ids)
        raise UserError(f"no level or file is called {quoted(id_or_file)}; {hint}")
    return path


def find_level(id_or_file: str) -> Level:
    if path := file_named(id_or_file):
        return load_level(path)
    level_id = id_or_file.lower()
    return example_level(level_id) if level_id in example_ids() else campaign_level(level_id)
