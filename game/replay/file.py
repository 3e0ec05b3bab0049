"""Replay files: JSON that holds the level, the inputs and the positions."""

import dataclasses
import json
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, NoReturn

from game import __version__
from game.errors import UserError
from game.file_format import FileFormat
from game.level.codes import code_of, recipe_in
from game.level.fingerprint import fingerprint
from game.level.formats.fields import LongText, read_table
from game.level.formats.toml_format import level_to_toml, parse_level
from game.level.generator.generate import generate
from game.level.model import Level
from game.level.things import Between, Longest
from game.replay.model import FULL_SPEED, Ghost, Replay, Split
from game.replay.names import plain_name
from game.replay.packing import COLUMNS, pack_crowds, pack_poses, unpack_crowds, unpack_poses
from game.replay.script import MAX_TICKS, parse_script, script_text
from game.text_file import MAX_FILE_BYTES, json_table, read_text

_FIRST_COLUMNS = 4  # x, y, melt and tilt
FORMAT = FileFormat(latest=2, defaults={1: {"columns": _FIRST_COLUMNS}})
SUFFIX = ".jelly"

_Whole = Annotated[int, Between(-(10**9), 10**9)]


class TooBigError(UserError):
    """The file could be written, but never opened."""


@dataclass(frozen=True, kw_only=True)
class _Stored:
    """The keys of the file, besides its format."""

    game: str = ""  # the version that wrote it
    name: LongText = ""  # the player's
    ticks: Annotated[int, Between(0, 10**9)]
    speed: Annotated[int, Between(1, FULL_SPEED)]
    splits: Annotated[list[tuple[_Whole, _Whole, _Whole]], Longest(MAX_TICKS)]
    code: LongText
    level: LongText
    inputs: LongText  # a script, whose format names the body
    columns: Annotated[int, Between(_FIRST_COLUMNS, COLUMNS)] = COLUMNS  # of a pose
    poses: LongText
    pieces: LongText = ""


def replay_text(replay: Replay) -> str:
    level = replay.level
    stored = _Stored(
        game=__version__,
        name=replay.ghost.name,
        ticks=replay.ghost.ticks,
        speed=replay.slowest,
        splits=list(replay.ghost.splits),
        code=code_of(level.recipe) if level.recipe else "",
        level=level_to_toml(level),
        inputs=script_text(replay.rows, replay.tuning),
        poses=pack_poses(replay.ghost.poses),
        pieces=pack_crowds(replay.ghost.crowds),
    )
    table = {"format": FORMAT.latest, **vars(stored)}
    lines = (f'"{key}": {json.dumps(value)}' for key, value in table.items())
    text = "{\n" + ",\n".join(lines) + "\n}\n"
    if len(text) > MAX_FILE_BYTES:  # several sticks that never rest can fill it within the hour
        raise TooBigError(f"a replay holds at most {MAX_FILE_BYTES >> 20} MB")
    return text


class ReplayFile:
    """Its texts are parsed only when asked for: a race needs no more than the ghost."""

    def __init__(self, text: str, source: str) -> None:
        self._source = source
        try:
            table = json_table(text)
        except ValueError as error:
            self._complain("", str(error))
        version = table.pop("format", None)
        if fault := FORMAT.too_new(version):
            raise UserError(f"{source}: {fault}")
        if not FORMAT.knows(version):
            self._complain("format", "its format is missing or unknown")
        self._stored = read_table(_Stored, FORMAT.upgraded(table, version), self._complain)
        self.claimed_ticks = self._stored.ticks

    @classmethod
    def open(cls, path: Path) -> "ReplayFile":
        return cls(read_text(path), str(path))

    def ghost(self) -> Ghost:
        try:
            poses = unpack_poses(self._stored.poses, self._stored.columns)
        except ValueError:
            self._complain("poses", "poses cannot be unpacked within the limit of one hour")
        splits = tuple(map(Split._make, self._stored.splits))
        if not all(1 <= split.tick <= len(poses) for split in splits):
            self._complain("splits", "one of its splits lies outside the run")
        try:
            crowds = unpack_crowds(self._stored.pieces, self._stored.columns, poses)
        except ValueError:
            self._complain("pieces", "pieces cannot be unpacked within the run and their limit")
        return Ghost(poses, splits, crowds, plain_name(self._stored.name))

    def replay(self) -> Replay:
        stored, ghost = self._stored, self.ghost()
        level = parse_level(stored.level, f"{self._source}, in its level")
        script = parse_script(stored.inputs, f"{self._source}, in its inputs", level)
        level = _with_recipe(level, stored.code)
        return Replay(level, script.tuning, tuple(script.rows), ghost, stored.speed)

    def _complain(self, key: str, cause: str) -> NoReturn:
        raise UserError(f"{self._source}: not a replay, or a damaged one: {cause}") from None


def _with_recipe(level: Level, code: str) -> Level:
    """A code is believed only if it really makes this level."""
    try:
        recipe = recipe_in(code[:2000])
    except UserError:  # from another generator; the level itself is all here
        return level
    is_true = recipe and fingerprint(generate(recipe)) == fingerprint(level)
    return dataclasses.replace(level, recipe=recipe) if is_true else level
