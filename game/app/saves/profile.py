"""Everything that is remembered about the player."""

import contextlib
import dataclasses
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from game.app.input.bindings import Device, Source
from game.app.saves import progress, settings
from game.app.saves.folder import bests_folder, files_in, home, slug
from game.app.saves.progress import Achievements, Record, SavedProgress
from game.app.saves.settings import Settings
from game.app.saves.store import Store, cause_of
from game.errors import UserError
from game.level.catalogue import id_of
from game.level.codes import code_of
from game.level.fingerprint import fingerprint
from game.level.model import Level
from game.level.things import Star
from game.replay.file import SUFFIX, ReplayFile, replay_text
from game.replay.model import Ghost, Replay
from game.text_file import write_file


class Profile:
    def __init__(self, tell: Callable[[str], None]) -> None:
        self._tell = tell
        self._settings = Store(home() / "settings.toml", settings.CODEC, tell)
        self._progress = Store(home() / "progress.json", progress.CODEC, tell)
        self._unsaved_replays: dict[Path, Replay] = {}

    @property
    def settings(self) -> Settings:
        return self._settings.value

    @property
    def progress(self) -> SavedProgress:
        return self._progress.value

    @property
    def is_saved(self) -> bool:
        return self._settings.is_saved and self._progress.is_saved and not self._unsaved_replays

    def choose(self, option: str, value: Any) -> None:
        self._settings.change(lambda settings: setattr(settings, option, value))
        self._settings.save()

    def rebind(self, device: Device, action: str, slot: int, source: Source) -> None:
        """Raises `ValueError` if that would leave some action with nothing."""
        wanted = getattr(self.settings, device.key).rebound(action, slot, source)

        def edit(settings: Settings) -> None:
            # Against what is on disk, where another copy of the game may have changed the rest.
            now = getattr(settings, device.key)
            if now.by_action()[action] != wanted.by_action()[action]:
                with contextlib.suppress(ValueError):
                    setattr(settings, device.key, now.rebound(action, slot, source))

        self._settings.change(edit)
        self._settings.save()

    def record_of(self, level: Level) -> Record:
        """With the finish, stars and kin from before any edits, if it is in the campaign."""
        record = dataclasses.replace(self.progress.record_of(fingerprint(level)))
        if (level_id := id_of(level)) in self.progress.campaign:
            record.include(self.progress.campaign[level_id])
        record.stars = sorted(set(record.stars).intersection(range(len(level.all(Star)))))
        record.kin = sorted(set(record.kin).intersection(range(1, level.kin_count + 1)))
        return record

    def improve(self, level: Level, edit: Callable[[Record], None]) -> None:
        """This writes nothing, so it can be called in the middle of play."""
        key, name, level_id = fingerprint(level), level.name, id_of(level)

        def change(saved: SavedProgress) -> None:
            edit(record := saved.records.setdefault(key, Record(name=name)))
            if level_id:
                saved.campaign.setdefault(level_id, Achievements()).include(record)

        self._progress.change(change)

    def remember_seed(self, level: Level) -> None:
        if level.recipe:
            code = code_of(level.recipe)
            self._progress.change(lambda saved: saved.add_recent(code))

    def keep_replay(self, replay: Replay) -> Path | None:
        """Each level keeps its fastest replay, and its fastest assisted one.

        Returns the file only if this very run has been written to it.
        """
        path = self._replay_path(replay.level, replay.assisted)
        waiting = self._unsaved_replays.get(path)
        if waiting and waiting.ghost.ticks <= replay.ghost.ticks:
            return None
        self._unsaved_replays[path] = replay
        try:
            return path if self._save_replay(path) else None
        except (OSError, UserError) as error:
            self._tell(f"The replay is not saved yet: {cause_of(error)}")
            return None

    def best_ghost(self, level: Level, assisted: bool) -> Ghost | None:
        path = self._replay_path(level, assisted)
        if path in self._unsaved_replays:
            return self._unsaved_replays[path].ghost
        try:
            return ReplayFile.open(path).ghost() if os.path.lexists(path) else None
        except UserError as error:
            self._tell(f"{error}. Your next finish will be the ghost")
            return None

    def save(self) -> None:
        self._settings.save()
        self._progress.save()
        for path in list(self._unsaved_replays):
            with contextlib.suppress(OSError, UserError):  # the player has been told once
                self._save_replay(path)

    def _save_replay(self, path: Path) -> bool:
        is_written = _write_if_faster(path, self._unsaved_replays[path])
        del self._unsaved_replays[path]
        return is_written

    def _replay_path(self, level: Level, assisted: bool) -> Path:
        tail = f"-{fingerprint(level)[:8]}{'-assisted' * assisted}{SUFFIX}"
        # By its tail, because the level may have been renamed since.
        known = (p for p in files_in(bests_folder(), [SUFFIX]) if p.name.endswith(tail))
        return next(known, bests_folder() / f"{slug(level.name)}{tail}")


def _write_if_faster(path: Path, replay: Replay) -> bool:
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.exists():
        try:
            if ReplayFile.open(path).ghost().ticks <= replay.ghost.ticks:
                return False
        except UserError:  # damaged, or from a newer version: either way, not ours to destroy
            path.rename(path.with_name(f"{path.stem}-{path.stat().st_mtime_ns}{SUFFIX}"))
    write_file(path, replay_text(replay).encode())
    return True
