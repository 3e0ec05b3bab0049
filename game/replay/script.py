"""Input scripts: a run's commands as text."""

import functools
import itertools
import math
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from game.errors import UserError
from game.file_format import FileFormat
from game.level.formats.versions import version_for
from game.level.model import PLAYERS, Level
from game.replay.rows import Inputs, squared
from game.sim.command import AWAY, BUTTONS, IDLE, Command, Row
from game.sim.tuning import FIRM, GOO, TICK_RATE, Tuning
from game.text_file import quoted, read_text, suggest

TUNINGS = {1: FIRM, 2: GOO}  # the body that each format plays with
FORMAT = FileFormat(latest=max(TUNINGS))  # its upgrades are given what one line holds down
MAX_TICKS = 60 * 60 * TICK_RATE

_KIN_FORMAT = 2  # the first with split and more players, and with a body for levels of format 2
_DIRECTIONS = {"left": ("x", -1), "right": ("x", 1), "down": ("y", -1), "up": ("y", 1)}
_FLAGS = (*BUTTONS, "shield")
_WORDS = (*_DIRECTIONS, *_FLAGS, "point", "away")
_LATER_WORDS = ("split", "away")
_BAR = "|"  # between one player's words and the next one's
_HEADER = re.compile(r"\s*+#\s*+jellynaut inputs, format (\d{1,9})", re.IGNORECASE)
_LINE = re.compile(r"^[^\S\n]*+([^\s#][^\s#|]*+)([^\n#]*+)", re.MULTILINE)  # ticks, then words
_TOO_OLD = f"needs a later format; start with: # jellynaut inputs, format {_KIN_FORMAT}"
_TOO_LONG = f"the script is longer than the limit of one hour ({MAX_TICKS:,} ticks)"


class Script(NamedTuple):
    rows: list[Row]  # all as wide as its widest line
    tuning: Tuning

    @property
    def commands(self) -> list[Command]:
        """The first player's."""
        return [row[0] for row in self.rows]


def load_script(path: Path, level: Level | None = None) -> Script:
    return parse_script(read_text(path), str(path), level)


def parse_script(text: str, source: str, level: Level | None = None) -> Script:
    """With no header, it has the oldest format that will do for its words and for its level."""

    def refusal(offset: int, cause: str) -> UserError:
        number = text.count("\n", 0, offset) + 1
        return UserError(f"{source}, line {number}: {cause}")

    header = _HEADER.match(text)
    oldest = _KIN_FORMAT if level and version_for(level.undecorated) > 1 else 1
    version = max(1, int(header[1])) if header else oldest
    if header and (fault := FORMAT.too_new(version)):
        raise refusal(header.end(), fault)
    if header and version < oldest:
        raise refusal(header.end(), f"a level of format 2 {_TOO_OLD}")
    rows: list[Row] = []
    try:
        # Count first, which is quick, so that a script past the limit is refused at once.
        total, width = 0, 1
        for count, line in enumerate(_LINE.finditer(text)):
            total += _ticks(line[1])
            if total > MAX_TICKS or count >= MAX_TICKS:
                raise ValueError(_TOO_LONG)
            width = max(width, _width(line[2]))
            if not header and (width > 1 or any(word in line[2].lower() for word in _LATER_WORDS)):
                version = _KIN_FORMAT
        read = _row_reader(version, width)
        for line in _LINE.finditer(text):
            rows += [read(line[2])] * int(line[1])
    except ValueError as error:
        raise refusal(line.start(1), str(error)) from None
    return Script(rows, TUNINGS[version])


def format_of(tuning: Tuning) -> int:
    """Of the scripts that play with this body. It is how a file names a body."""
    return max(version for version, row in TUNINGS.items() if row == tuning)


def script_text(inputs: Inputs, tuning: Tuning) -> str:
    lines = [f"# jellynaut inputs, format {format_of(tuning)}"]
    for row, repeats in itertools.groupby(squared(inputs)):
        words = [word for command in row for word in (_BAR, *_words(command))][1:]
        lines.append(" ".join([str(len(list(repeats))), *words]))
    return "\n".join(lines) + "\n"


def _ticks(word: str) -> int:
    if not (word.isascii() and word.isdigit()):
        raise ValueError(f"a line starts with a whole number of ticks, not {quoted(word)}")
    if len(word) > 12:
        raise ValueError(_TOO_LONG)
    return int(word)


def _width(words: str) -> int:
    if (width := words.count(_BAR) + 1) not in PLAYERS:
        raise ValueError(f"this line has {width:,} players, and {PLAYERS[-1]} can play at most")
    return width


def _row_reader(version: int, width: int) -> Callable[[str], Row]:
    """It remembers, since most lines, and most parts of lines, repeat an earlier one."""

    @functools.cache
    def command(number: int, words: str) -> Command:
        try:
            return _command(words, version)
        except ValueError as error:
            raise ValueError(f"player {number}: " * (width > 1) + str(error)) from None

    @functools.cache
    def row(words: str) -> Row:
        if _BAR in words and version < _KIN_FORMAT:
            raise ValueError(f"{_BAR!r} {_TOO_OLD}")
        given = tuple(itertools.starmap(command, enumerate(words.split(_BAR), 1)))
        if given == (AWAY,) * width:
            raise ValueError("every player is away, and at least one must stay")
        return given + (IDLE,) * (width - len(given))

    return row


def _command(words: str, version: int) -> Command:
    held: dict[str, Any] = {"x": 0.0, "y": 0.0}
    seen = set()
    for word in words.lower().split(maxsplit=len(_WORDS)):
        name, has_value, value = word.partition(":")
        if name not in _WORDS:
            raise ValueError(f"unknown word {quoted(name)}; {suggest(name, _WORDS)}")
        if name in _LATER_WORDS and version < _KIN_FORMAT:
            raise ValueError(f"{name!r} {_TOO_OLD}")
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
    if "away" in seen and len(seen) > 1:
        raise ValueError("'away' empties a seat, so no other word can go with it")
    return Command(**FORMAT.upgraded(held, version))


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
        return math.nan if "_" in text else float(text)  # Python would read 0_1 as 1
    except ValueError:
        return math.nan  # fails every range check


def _words(command: Command) -> list[str]:
    if command.away:
        return ["away"]
    words = []
    for name, (axis, sign) in _DIRECTIONS.items():
        if (amount := getattr(command, axis) * sign) > 0:
            words.append(name if amount == 1 else f"{name}:{amount!r}")
    words += [name for name in _FLAGS if getattr(command, name)]
    if command.pointer:
        words.append("point:{!r},{!r}".format(*command.pointer))
    return words
