"""Input scripts: a run's commands as text."""

import itertools
import math
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from game.errors import UserError
from game.level.text_file import quoted, read_text, suggest
from game.sim.command import BUTTONS, Command
from game.sim.tuning import TICK_RATE

FORMAT = 1
MAX_TICKS = 60 * 60 * TICK_RATE

_DIRECTIONS = {"left": ("x", -1), "right": ("x", 1), "down": ("y", -1), "up": ("y", 1)}
_FLAGS = (*BUTTONS, "shield")
_WORDS = (*_DIRECTIONS, *_FLAGS, "point")
_HEADER = re.compile(r"#\s*jellynaut inputs, format (\d{1,9})")


def load_script(path: Path) -> list[Command]:
    return parse_script(read_text(path), str(path))


def parse_script(text: str, source: str) -> list[Command]:
    if (header := _HEADER.match(text)) and int(header[1]) > FORMAT:
        raise UserError(f"{source}, line 1: format {header[1]} needs a newer Jellynaut")
    commands: list[Command] = []
    for number, line in enumerate(text.split("\n"), 1):
        words = line.partition("#")[0].lower().split()
        if not words:
            continue
        try:
            commands += [_command(words[1:])] * _ticks(words[0], MAX_TICKS - len(commands))
        except ValueError as error:
            raise UserError(f"{source}, line {number}: {error}") from None
    return commands


def script_text(commands: Iterable[Command]) -> str:
    lines = [f"# jellynaut inputs, format {FORMAT}"]
    for command, repeats in itertools.groupby(commands):
        lines.append(" ".join([str(len(list(repeats))), *_words(command)]))
    return "\n".join(lines) + "\n"


def _ticks(word: str, most: int) -> int:
    if not (word.isascii() and word.isdigit()):
        raise ValueError(f"a line starts with a whole number of ticks, not {quoted(word)}")
    if len(word) > 12 or int(word) > most:
        raise ValueError(f"the script is longer than the limit of one hour ({MAX_TICKS:,} ticks)")
    return int(word)


def _command(words: list[str]) -> Command:
    held: dict[str, Any] = {"x": 0.0, "y": 0.0}
    seen = set()
    for word in words:
        name, has_value, value = word.partition(":")
        if name not in _WORDS:
            raise ValueError(f"unknown word {quoted(name)}; {suggest(name, _WORDS)}")
        if name in seen:
            raise ValueError(f"{name!r} is given twice")
        seen.add(name)
        if name in _DIRECTIONS:
            axis, sign = _DIRECTIONS[name]
            held[axis] += sign * (_amount(name, value) if has_value else 1.0)
        elif name == "point":
            held["pointer"] = _point(value)
        elif has_value:
            raise ValueError(f"{name!r} takes no amount")
        else:
            held[name] = True
    return Command(**held)


def _amount(name: str, text: str) -> float:
    if not 0 <= _number(text) <= 1:
        raise ValueError(f"the amount must be from 0 to 1, as in {name}:0.5, not {quoted(text)}")
    return float(text)


def _point(text: str) -> tuple[float, float]:
    x, _, y = text.partition(",")
    if not (abs(_number(x)) < 1e7 and abs(_number(y)) < 1e7):
        raise ValueError(f"a point is two numbers, as in point:12.5,3, not {quoted(text)}")
    return float(x), float(y)


def _number(text: str) -> float:
    try:
        return float(text)
    except ValueError:
        return math.nan  # fails every range check


def _words(command: Command) -> list[str]:
    words = []
    for name, (axis, sign) in _DIRECTIONS.items():
        if (amount := getattr(command, axis) * sign) > 0:
            words.append(name if amount == 1 else f"{name}:{amount!r}")
    words += [name for name in _FLAGS if getattr(command, name)]
    if command.pointer:
        words.append("point:{!r},{!r}".format(*command.pointer))
    return words
