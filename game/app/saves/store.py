"""A file that survives crashes, full disks, damage, newer versions and a second copy of the game.

Changes are kept as functions and applied to whatever is on disk at the moment of saving. That
merges the work of two copies, and lets a save that failed be tried again later.
"""

import contextlib
import itertools
import os
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

import filelock

from game.errors import UserError
from game.file_format import FileFormat
from game.text_file import read_text, write_file

T = TypeVar("T")

_LOCK_SECONDS = 2.0


class NewerFormatError(Exception):
    """The file was saved by a later version, whose data this one would lose."""


@dataclass(frozen=True)
class Codec(Generic[T]):
    format: FileFormat
    fresh: Callable[[], T]
    read: Callable[[str, str], T]  # takes the text and its file's name; raises `UserError`
    write: Callable[[T], str]


@dataclass(frozen=True)
class _Damage:
    fault: UserError
    remedy: str


class Store(Generic[T]):
    def __init__(self, path: Path, codec: Codec[T], tell: Callable[[str], None]) -> None:
        self._path, self._codec, self._tell = path, codec, tell
        self._unsaved: list[Callable[[T], None]] = []
        self._told: set[str] = set()
        self._damage: _Damage | None = None  # as of the last reading
        try:
            self.value = self._load()
        except (OSError, UserError) as error:
            self.value = codec.fresh()
            self._say(f"{cause_of(error)}; playing without it")
            return
        if self._damage:
            self._write()
        else:
            self._back_up_edits()

    @property
    def is_saved(self) -> bool:
        return not self._unsaved

    def change(self, edit: Callable[[T], None]) -> None:
        """`edit` may be applied more than once, and to a newer value than this one."""
        edit(self.value)
        self._unsaved.append(edit)

    def save(self) -> None:
        if self._unsaved:
            self._write()

    def _write(self) -> None:
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with filelock.FileLock(self._path.with_name(".lock"), _LOCK_SECONDS):
                value = self._load()
                for edit in self._unsaved:
                    edit(value)
                if self._damage:
                    self._set_aside()
                    self._report_damage("It is set aside")
                for path in (self._path, self._backup):
                    write_file(path, self._codec.write(value).encode())
        except (OSError, UserError) as error:
            self._report_damage("It is left as it is")
            if self._unsaved:
                self._say(f"Not saved, but kept until you quit and tried again: {cause_of(error)}")
            return
        self.value, self._unsaved = value, []
        self._told.clear()  # so that a trouble that comes back is news again

    @property
    def _backup(self) -> Path:
        return self._path.with_name(f"{self._path.name}.backup")

    def _back_up_edits(self) -> None:
        """A good file that was edited by hand is now the last good one."""
        with contextlib.suppress(OSError, UserError):
            if self._path.stat().st_mtime_ns > self._backup.stat().st_mtime_ns:
                write_file(self._backup, self._codec.write(self.value).encode())

    def _load(self) -> T:
        self._damage = None
        try:
            return self._last_good()
        except NewerFormatError:
            newer = self._path
            self._path = newer.with_stem(f"{newer.stem}-format-{self._codec.format.latest}")
            self._say(f"{newer} is from a newer Jellynaut; this one uses {self._path.name}")
            return self._load()

    def _last_good(self) -> T:
        problem = None
        for path in (self._path, self._backup):
            try:
                path.open("rb").close()  # a file that cannot be opened is not known to be damaged
            except (FileNotFoundError, NotADirectoryError):
                continue
            try:
                value = self._codec.read(read_text(path), str(path))
            except UserError as error:
                problem = problem or error
                continue
            if problem:
                self._damage = _Damage(problem, "the last good one is used")
            return value
        if problem:
            self._damage = _Damage(problem, "a new one is begun")
        return self._codec.fresh()

    def _set_aside(self) -> None:
        """Copies, so that a kill at any moment leaves every file under some name."""
        for path in filter(os.path.exists, (self._path, self._backup)):
            try:
                self._codec.read(read_text(path), str(path))
            except (UserError, NewerFormatError):
                names = (path.with_name(f"{path.name}.damaged-{n}") for n in itertools.count(1))
                write_file(next(name for name in names if not name.exists()), path.read_bytes())

    def _report_damage(self, fate: str) -> None:
        if damage := self._damage:
            self._say(f"{damage.fault}. {fate}, and {damage.remedy}")
        self._damage = None

    def _say(self, message: str) -> None:
        if message not in self._told:
            self._told.add(message)
            self._tell(message)


def cause_of(error: OSError | UserError) -> str:
    if isinstance(error, filelock.Timeout):
        return "another copy of the game is holding the save folder"
    return f"{error.filename}: {error.strerror}" if isinstance(error, OSError) else str(error)
