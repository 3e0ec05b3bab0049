"""The levels that ship with the game."""

import functools
import os
from pathlib import Path

from game import assets
from game.errors import UserError
from game.level.formats.files import load_level
from game.level.model import WORLDS, Level
from game.text_file import quoted, suggest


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


def id_of(level: Level) -> str | None:
    same_world = () if level.recipe else campaign_ids(level.world)
    return next((level_id for level_id in same_world if campaign_level(level_id) == level), None)


def level_after(level: Level) -> Level | None:
    ids, level_id = campaign_ids(), id_of(level)
    following = ids[ids.index(level_id) + 1 :] if level_id else ()
    return campaign_level(following[0]) if following else None


def file_named(id_or_file: str) -> Path | None:
    """None for a campaign id."""
    if id_or_file.lower() in campaign_ids():
        return None
    path = Path(id_or_file)
    if not path.suffix and len(path.parts) < 2 and not os.path.lexists(path):
        hint = suggest(id_or_file, campaign_ids())
        raise UserError(f"no level or file is called {quoted(id_or_file)}; {hint}")
    return path


def find_level(id_or_file: str) -> Level:
    path = file_named(id_or_file)
    return load_level(path) if path else campaign_level(id_or_file.lower())
