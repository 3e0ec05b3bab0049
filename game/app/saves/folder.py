"""Where the player's files are."""

import os
import re
import unicodedata
from collections.abc import Collection
from pathlib import Path

import platformdirs


def home() -> Path:
    chosen = os.environ.get("JELLYNAUT_HOME")
    folder = chosen or platformdirs.user_data_dir("jellynaut", appauthor=False)
    return Path(os.path.expanduser(folder))  # noqa: PTH111 (Path's raises on an unknown user)


def levels_folder() -> Path:
    return home() / "levels"


def replays_folder() -> Path:
    return home() / "replays"


def bests_folder() -> Path:
    """Apart from `replays`, where a friend's best would arrive under the very same name."""
    return home() / "bests"


def shared_folder() -> Path:
    """Runs that are to be sent to someone. Unlike a best, each stays as it is."""
    return home() / "shared"


def files_in(folder: Path, suffixes: Collection[str]) -> list[Path]:
    """By name. A folder that is missing or cannot be read has none."""
    try:
        paths = [p for p in folder.iterdir() if p.suffix.lower() in suffixes and p.is_file()]
    except OSError:
        return []
    return sorted((p for p in paths if not p.name.startswith(".")), key=lambda p: p.name.casefold())


def slug(text: str, most_bytes: int = 120) -> str:
    """Anyone's text as part of a file name that every system accepts. It may come to nothing."""
    text = unicodedata.normalize("NFC", text.casefold())
    kinds = "".join(unicodedata.category(sign)[0] for sign in text)
    words = re.finditer("[LN][LNM]*", kinds)  # letters and numbers, with their marks
    joined = "-".join(text[word.start() : word.end()] for word in words)[:40]
    return joined.encode()[:most_bytes].decode(errors="ignore").rstrip("-")
