"""The player's own replays on disk: the best of each level, and those to be shared."""

import contextlib
from pathlib import Path

from game.app.saves.folder import bests_folder, files_in, shared_folder, slug
from game.errors import UserError
from game.level.fingerprint import fingerprint
from game.level.model import Level
from game.replay.file import SUFFIX, ReplayFile, replay_text
from game.replay.model import Ghost, Replay
from game.sim.tuning import TICK_RATE
from game.text_file import write_file

_NAME_BYTES = 60  # with the level's and the tail, a file's name stays within the 255 of any disk


def tail_of(level: Level, assisted: bool, players: int) -> str:
    """What a best is found by, since the level or the player may have been renamed.

    It comes after both names, so neither can pass for it.
    """
    party = f"-{players}-players" * (players > 1)
    return f"-{fingerprint(level)[:8]}{party}{'-assisted' * assisted}{SUFFIX}"


def best_ghost(level: Level, assisted: bool, players: int = 1) -> Ghost | None:
    """Raises `UserError` if its file is damaged."""
    path = _best_file(tail_of(level, assisted, players))
    return ReplayFile.open(path).ghost() if path else None


def keep_if_best(replay: Replay) -> None:
    """Raises `OSError` or `UserError` if it cannot be written."""
    wanted = bests_folder() / _file_name(replay)
    wanted.parent.mkdir(parents=True, exist_ok=True)
    path = _best_file(_tail(replay)) or wanted
    if path.exists():
        try:
            if ReplayFile.open(path).ghost().ticks <= replay.ghost.ticks:
                return
        except UserError:  # damaged, or from a newer version: either way, not ours to destroy
            path.rename(path.with_name(f"{path.stem}-{path.stat().st_mtime_ns}{SUFFIX}"))
    # Written and then renamed, so that a level never has two bests, or none.
    write_file(path, replay_text(replay).encode())
    with contextlib.suppress(OSError):
        if not wanted.exists():
            path.rename(wanted)


def write_to_share(replay: Replay) -> Path:
    """Raises `OSError` or `UserError` if it cannot be written."""
    seconds, part = divmod(replay.ghost.ticks, TICK_RATE)
    path = shared_folder().absolute() / _file_name(
        replay, f"-{seconds}s{part * 100 // TICK_RATE:02}"
    )
    path.parent.mkdir(parents=True, exist_ok=True)
    write_file(path, replay_text(replay).encode())
    return path


def _tail(replay: Replay) -> str:
    return tail_of(replay.level, replay.assisted, replay.players)


def _best_file(tail: str) -> Path | None:
    return next((p for p in files_in(bests_folder(), [SUFFIX]) if p.name.endswith(tail)), None)


def _file_name(replay: Replay, time: str = "") -> str:
    level, player = slug(replay.level.name) or "level", slug(replay.ghost.name, _NAME_BYTES)
    return f"{level}{player and '-by-'}{player}{time}{_tail(replay)}"
