"""Reading and writing people's files, with one clear message for whatever goes wrong."""

import codecs
import difflib
from collections.abc import Iterable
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
    is_wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = data.decode("utf-16" if is_wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise UserError(f"{path}, line {line}: not UTF-8 text; save it as UTF-8") from None
    return text.replace("\r\n", "\n").replace("\r", "\n")


def check_writable(path: Path, overwrite: bool) -> None:
    """Refuse early, before there is any work to lose."""
    try:
        if path.is_dir():
            raise UserError(f"{path}: is a folder")
        if path.exists() and not overwrite:
            raise UserError(f"{path}: already exists; add --force to replace it")
        if not path.exists():
            path.touch()
            path.unlink()
    except OSError as error:
        raise UserError(f"{path}: cannot write it: {error.strerror}") from None


def write_file(path: Path, data: bytes) -> None:
    """Write a whole file or none of it."""
    draft = path.with_name(f".{path.name[:100]}.part")
    try:
        if path.is_symlink() or (path.exists() and not path.is_file()):
            path.write_bytes(data)  # such as /dev/stdout, which must not be replaced
        else:
            draft.write_bytes(data)
            draft.replace(path)
    except OSError as error:
        draft.unlink(missing_ok=True)
        raise UserError(f"{path}: cannot write it: {error.strerror}") from None


def suggest(word: str, known: Iterable[str]) -> str:
    """The tail of a message about a word that is not one of `known`."""
    known = list(known)
    close = difflib.get_close_matches(word[:40].lower(), known, n=1)
    return f"did you mean {close[0]!r}?" if close else f"use one of: {', '.join(known)}"


def quoted(value: object) -> str:
    """Someone's text, safe and short enough for a one-line message."""
    text = repr(value)
    return text if len(text) <= 40 else text[:37] + "..."
