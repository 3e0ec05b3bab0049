"""The levels that ship with the game."""

import functools
import os
import tomllib
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Literal

from game import assets
from game.errors import UserError
from game.level.formats.files import load_level
from game.level.formats.toml_format import skim_level
from game.level.model import WORLDS, Level
from game.text_file import quoted, read_text, suggest

_EXAMPLES = assets.LEVELS / "examples"
Role = Literal["ordinary", "boss", "bonus"]
_ENDINGS: dict[Role, str] = {"ordinary": "[1-8]", "boss": "boss", "bonus": "bonus-[12]"}  # of ids


@functools.cache
def campaign_ids(world: str = "", role: Role | None = None) -> tuple[str, ...]:
    """Of one world or of all, in playing order. An id is a file's name, such as `meadow-1`."""
    worlds = [world] if world else WORLDS
    patterns = (f"{name}-{_ENDINGS[each]}.toml" for name in worlds for each in _ENDINGS)
    ids = (path.stem for pattern in patterns for path in sorted(assets.LEVELS.glob(pattern)))
    return tuple(level_id for level_id in ids if role in (None, role_of(level_id)))


def role_of(level_id: str) -> Role:
    ending = level_id.partition("-")[2]
    return next(role for role, pattern in _ENDINGS.items() if fnmatchcase(ending, pattern))


def world_of(level_id: str) -> str:
    return level_id.partition("-")[0]


@functools.cache
def name_of(level_id: str) -> str:
    """Read from its line of the file, since a large level takes several frames to load."""
    with (assets.LEVELS / f"{level_id}.toml").open(encoding="utf-8") as lines:
        return str(tomllib.loads(next(line for line in lines if line.startswith("name")))["name"])


@functools.cache
def campaign_level(level_id: str) -> Level:
    return load_level(assets.LEVELS / f"{level_id}.toml")


@functools.cache
def skimmed_level(level_id: str) -> Level:
    """Enough to count its prizes and find its record, at a fraction of the cost of loading it."""
    path = assets.LEVELS / f"{level_id}.toml"
    return skim_level(read_text(path), str(path))


def campaign() -> dict[str, Level]:
    return {level_id: campaign_level(level_id) for level_id in campaign_ids()}


@functools.cache
def together_ids() -> tuple[str, ...]:
    """Those that need two players. They are no part of the campaign."""
    return tuple(path.stem for path in sorted(assets.LEVELS.glob("together-[1-9].toml")))


def together_level(level_id: str) -> Level:
    return campaign_level(level_id)


def together() -> dict[str, Level]:
    return {level_id: together_level(level_id) for level_id in together_ids()}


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
    """In the campaign. An older release's copy, as in a replay, may lack its landmarks."""
    return _id_among(() if level.recipe else campaign_ids(level.world), level)


def together_id_of(level: Level) -> str | None:
    return _id_among(together_ids() if level.players > 1 else (), level)


def _id_among(level_ids: tuple[str, ...], level: Level) -> str | None:
    namesakes = (each for each in level_ids if name_of(each) == level.name)
    ids = (each for each in namesakes if campaign_level(each).undecorated == level.undecorated)
    return next(ids, None)


def file_named(id_or_file: str) -> Path | None:
    """None for the id of a level that ships."""
    ids = *campaign_ids(), *together_ids(), *example_ids()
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
