"""Reading and writing people's files, with one clear message for whatever goes wrong."""

import contextlib
import difflib
import json
import os
import shutil
import uuid
from collections.abc import Iterable, Iterator
from pathlib import Path

from game.errors import UserError

MAX_FILE_BYTES = 8 * 1024 * 1024


def read_text(path: Path) -> str:
    """The text of a file as any common editor saves it, with plain newlines."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise UserError(f"{path}: cannot read it: {error.strerror}") from None
    if len(data) > MAX_FILE_BYTES:
        raise UserError(f"{path}: larger than the limit of 8 MB")
    return decode(data, str(path))


def decode(data: bytes, source: str) -> str:
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise UserError(f"{source}, line {line}: not UTF-8 text; save it as UTF-8") from None
    # A DOS tool may end a file with Ctrl-Z.
    return text.lstrip("\ufeff").removesuffix("\x1a").replace("\r\n", "\n").replace("\r", "\n")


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
    known = list(known)
    close = difflib.get_close_matches(word[:40].lower(), known, n=1)
    return f"did you mean {close[0]!r}?" if close else f"use one of: {', '.join(known)}"


def quoted(value: object) -> str:
    """Someone's text, safe and short enough for a one-line message."""
    try:
        text = repr(value[:40] if isinstance(value, str | list) else value)
    except (ValueError, RecursionError):  # thousands of digits, or of brackets
        return "something so long"
    return text if len(text) <= 40 else text[:37] + "..."
