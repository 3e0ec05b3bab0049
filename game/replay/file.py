"""Replay files: JSON that holds the level, the inputs and the positions."""

import base64
import dataclasses
import json
import zlib
from pathlib import Path
from typing import Any, TypeVar

import numpy as np

from game import __version__
from game.errors import UserError
from game.file_format import FileFormat
from game.level.codes import code_of, recipe_in
from game.level.fingerprint import fingerprint
from game.level.formats.toml_format import level_to_toml, parse_level
from game.level.generator.generate import generate
from game.level.model import Level
from game.replay.model import FULL_SPEED, GONE, MELT_STEPS, Ghost, Pose, Replay, Split
from game.replay.script import MAX_TICKS, parse_script, script_text
from game.text_file import quoted, read_text, suggest

T = TypeVar("T")

FORMAT = FileFormat(latest=1)
SUFFIX = ".jelly"
_KEYS = ("format", "game", "ticks", "speed", "splits", "code", "level", "inputs", "poses")
_NUMBER = np.dtype("<i4")
_POSE_SIZE = len(Pose._fields)


def replay_text(replay: Replay) -> str:
    level = replay.level
    table = {
        "format": FORMAT.latest,
        "game": __version__,
        "ticks": replay.ghost.ticks,
        "speed": replay.slowest,
        "splits": replay.ghost.splits,
        "code": code_of(level.recipe) if level.recipe else "",
        "level": level_to_toml(level),
        "inputs": script_text(replay.commands, replay.tuning),  # whose format names the body
        "poses": _pack(replay.ghost.poses),
    }
    lines = (f'"{key}": {json.dumps(value)}' for key, value in table.items())
    return "{\n" + ",\n".join(lines) + "\n}\n"


class ReplayFile:
    """Its parts are read only when asked for: a race needs no more than the ghost."""

    def __init__(self, text: str, source: str) -> None:
        self._source = source
        try:
            self._table = json.loads(text, object_pairs_hook=_without_repeats)
        except (ValueError, RecursionError) as error:
            place = f", line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
            raise UserError(f"{source}{place}: not a replay, or a damaged one") from None
        if not isinstance(self._table, dict):
            raise UserError(f"{source}: not a replay")
        version = self._whole("format", 1, 10**9)
        if fault := FORMAT.too_new(version):
            raise self._error(fault)
        self._table = FORMAT.upgraded(self._table, version)
        for key in self._table:
            if key not in _KEYS:
                raise self._error(f"unknown key {quoted(key)}; {suggest(key, _KEYS)}")
        self.claimed_ticks = self._whole("ticks", 0, 10**9)

    @classmethod
    def open(cls, path: Path) -> "ReplayFile":
        return cls(read_text(path), str(path))

    def ghost(self) -> Ghost:
        splits = self._get("splits", list)
        if not all(isinstance(s, list) and list(map(type, s)) == [int] * 3 for s in splits):
            raise self._error("each of 'splits' must be three whole numbers")
        try:
            poses = _unpack(self._get("poses", str))
        except (ValueError, zlib.error):
            raise self._error("'poses' is damaged, or longer than the limit of one hour") from None
        if not all(1 <= tick <= len(poses) for _, _, tick in splits):
            raise self._error("one of 'splits' lies outside the run")
        return Ghost(poses, tuple(Split(*split) for split in splits))

    def replay(self) -> Replay:
        ghost, speed = self.ghost(), self._whole("speed", 1, FULL_SPEED)
        script = parse_script(self._get("inputs", str), f"{self._source}, in its inputs")
        level = parse_level(self._get("level", str), f"{self._source}, in its level")
        level = _with_recipe(level, self._get("code", str))
        return Replay(level, script.tuning, tuple(script.commands), ghost, speed)

    def _get(self, key: str, kind: type[T]) -> T:
        value: Any = self._table.get(key)
        if type(value) is not kind:
            raise self._error(f"not a whole replay: {key!r} is missing or of the wrong kind")
        return value

    def _whole(self, key: str, low: int, high: int) -> int:
        value = self._get(key, int)
        if not low <= value <= high:
            raise self._error(f"{key!r} must be from {low} to {high:,}")
        return value

    def _error(self, cause: str) -> UserError:
        return UserError(f"{self._source}: {cause}")


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """A person would read the first of two times, and JSON the last."""
    if len(table := dict(pairs)) < len(pairs):
        raise ValueError
    return table


def _with_recipe(level: Level, code: str) -> Level:
    """A code is believed only if it really makes this level."""
    try:
        recipe = recipe_in(code[:2000])
    except UserError:  # from another generator; the level itself is all here
        return level
    is_true = recipe and fingerprint(generate(recipe)) == fingerprint(level)
    return dataclasses.replace(level, recipe=recipe) if is_true else level


def _pack(poses: tuple[Pose, ...]) -> str:
    changes = np.diff(np.array(poses).reshape(-1, _POSE_SIZE), axis=0, prepend=0)
    return base64.b64encode(zlib.compress(changes.T.astype(_NUMBER).tobytes())).decode()


def _unpack(text: str) -> tuple[Pose, ...]:
    stream = zlib.decompressobj()
    most = MAX_TICKS * _POSE_SIZE * _NUMBER.itemsize
    data = stream.decompress(base64.b64decode(text, validate=True), most + 1)
    columns = np.frombuffer(data, _NUMBER).reshape(_POSE_SIZE, -1).cumsum(axis=1)
    melts = columns[Pose._fields.index("melt")]
    if not (stream.eof and data and melts.min() >= GONE and melts.max() <= MELT_STEPS):
        raise ValueError
    return tuple(map(Pose._make, columns.T.tolist()))
