"""Reading and writing people's files, with one clear message for whatever goes wrong."""

import contextlib
import difflib
import json
import os
import re
import shutil
import unicodedata
import uuid
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from game.errors import UserError

MAX_FILE_BYTES = 8 * 1024 * 1024

# Controls, odd spaces, format marks and fillers: all that an editor shows as a gap or as nothing.
_INVISIBLE = re.compile(
    r"[\x00-\x08\x0b-\x1f\x7f-\xa0\xad\u034f\u061c\u115f\u1160\u1680\u180b-\u180f\u2000-\u200f"
    r"\u2028-\u202f\u205f-\u206f\u2800\u3000\u3164\ufe00-\ufe0f\ufeff\uffa0\U000e0000-\U000e01ef]"
)


def read_text(path: Path, most_bytes: int = MAX_FILE_BYTES) -> str:
    """The text of a file as any common editor saves it, with plain newlines."""
    try:
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
    except OSError as error:
        raise UserError(f"{path}: cannot read it: {error.strerror}") from None
    if len(data) > most_bytes:
        raise UserError(f"{path}: larger than the limit of {most_bytes >> 20} MB")
    return decode(data, str(path))


def decode(data: bytes, source: str) -> str:
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise UserError(f"{source}, line {line}: not UTF-8 text; save it as UTF-8") from None
    # A DOS tool may end a file with Ctrl-Z.
    return text.lstrip("\ufeff").removesuffix("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def json_table(text: str) -> dict[str, Any]:
    """Raises `ValueError`, with a cause fit to be shown, if the text is not one JSON object."""
    try:
        table = json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise ValueError(f"line {error.lineno} is not valid JSON") from None
    except KeyError as error:
        raise ValueError(f"{quoted(error.args[0])} is given twice") from None
    except (ValueError, RecursionError):  # thousands of digits, or of brackets
        raise ValueError("a value is too big") from None
    if not isinstance(table, dict):
        raise ValueError("it holds no table of keys")
    return table


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """A person would read the first of two values, and JSON the last."""
    table = {}
    for key, value in pairs:
        if key in table:
            raise KeyError(key)
        table[key] = value
    return table


def check_writable(path: Path, overwrite: bool) -> None:
    """Refuse early, before there is any work to lose."""
    try:
        if path.is_dir():
            raise UserError(f"{path}: is a folder")
        if path.exists() and not overwrite:
            raise UserError(f"{path}: already exists; add --force to replace it")
        if not _is_stream(path):
            with _draft_of(path) as draft:
                draft.touch()
    except OSError as error:
        raise UserError(f"{path}: cannot write it: {error.strerror}") from None


def write_file(path: Path, data: bytes) -> None:
    """Write a whole file or none of it, even if the power fails or another process writes too."""
    try:
        if _is_stream(path):
            path.write_bytes(data)
        else:
            _replace(Path(os.path.realpath(path)), data)  # so that a link stays a link
    except OSError as error:
        raise UserError(f"{path}: cannot write it: {error.strerror}") from None


def _is_stream(path: Path) -> bool:
    """Such as a pipe, or /dev/stdout, which must not be replaced even when it leads to a file."""
    is_descriptor = path.parent in (Path("/dev"), Path("/dev/fd"))
    return path.exists() and (is_descriptor or not path.is_file())


def _replace(path: Path, data: bytes) -> None:
    with _draft_of(path) as draft:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with contextlib.suppress(OSError):  # it may be new, or on a disk that has no permissions
            shutil.copymode(path, draft)
        draft.replace(path)
    with contextlib.suppress(OSError):  # Windows cannot open a folder
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)  # the new name is part of the folder
        finally:
            os.close(folder)


@contextlib.contextmanager
def _draft_of(path: Path) -> Iterator[Path]:
    """A name beside the file that no other process will choose. Nothing is left under it."""
    draft = path.with_name(f".{uuid.uuid4().hex}.part")
    try:
        yield draft
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


def suggest(word: str, known: Iterable[str]) -> str:
    """The tail of a message about a word that is not one of `known`."""
    if invisible := invisible_in(word):
        return f"it has {invisible}"
    known = list(known)
    close = difflib.get_close_matches(word[:40].lower(), known, n=1)
    return f"did you mean {close[0]!r}?" if close else f"use one of: {', '.join(known)}"


def invisible_in(text: str) -> str | None:
    """The tail of a message that names the first character that cannot be seen, if there is one."""
    if not (found := _INVISIBLE.search(text)):
        return None
    name = f"U+{ord(found[0]):04X} {unicodedata.name(found[0], '').lower()}".rstrip()
    return f"an invisible character ({name}); type it again"


def quoted(value: object) -> str:
    """Someone's text, safe and short enough for a one-line message."""
    try:
        text = repr(value[:40] if isinstance(value, str | list) else value)
    except (ValueError, RecursionError):  # thousands of digits, or of brackets
        return "something so long"
    return text if len(text) <= 40 else text[:37] + "..."
