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


def files_in(folder: Path, suffixes: Collection[str]) -> list[Path]:
    """By name. A folder that is missing or cannot be read has none."""
    try:
        paths = [p for p in folder.iterdir() if p.suffix.lower() in suffixes and p.is_file()]
    except OSError:
        return []
    return sorted((p for p in paths if not p.name.startswith(".")), key=lambda p: p.name.casefold())


def slug(text: str) -> str:
    """Anyone's text as part of a file name that every system accepts."""
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", text).casefold())
    return "-".join(words)[:40] or "level"
