"""Everything that is remembered about the player."""

import contextlib
import copy
from collections.abc import Callable
from typing import Any

from game.app.input.bindings import Device, Source
from game.app.saves import progress, replays, settings
from game.app.saves.folder import home
from game.app.saves.progress import Achievements, Record, SavedProgress
from game.app.saves.settings import Settings
from game.app.saves.store import Store, cause_of
from game.errors import UserError
from game.level.catalogue import id_of, skimmed_level, together_id_of
from game.level.codes import code_of
from game.level.fingerprint import fingerprint
from game.level.model import Level
from game.level.things import Star
from game.replay.file import TooBigError
from game.replay.model import Ghost, Replay


class Profile:
    def __init__(self, tell: Callable[[str], None]) -> None:
        self._tell = tell
        self._settings = Store(home() / "settings.toml", settings.CODEC, tell)
        self._progress = Store(home() / "progress.json", progress.CODEC, tell)
        self._unsaved_replays: dict[str, Replay] = {}  # by the tail of the file's name

    @property
    def settings(self) -> Settings:
        return self._settings.value

    @property
    def progress(self) -> SavedProgress:
        return self._progress.value

    @property
    def is_saved(self) -> bool:
        return self._settings.is_saved and self._progress.is_saved and not self._unsaved_replays

    def choose(self, option: str, value: Any, player: int = 1) -> None:
        self._settings.change(lambda now: setattr(now.keeper_of(option, player), option, value))
        self._settings.save()

    def rebind(
        self, device: Device, action: str, slot: int, source: Source, player: int = 1
    ) -> None:
        """Raises `ValueError` if that would leave some action with nothing."""
        wanted = self.settings.bindings(device, player).rebound(action, slot, source)

        def edit(settings: Settings) -> None:
            # Against what is on disk, where another copy of the game may have changed the rest.
            now = settings.bindings(device, player)
            if now.by_action()[action] != wanted.by_action()[action]:
                with contextlib.suppress(ValueError):
                    settings.bind(device, player, now.rebound(action, slot, source))

        self._settings.change(edit)
        self._settings.save()

    def record_of(self, level: Level) -> Record:
        """With the finish, stars and kin from before any edits, if it is in the campaign."""
        return self._record(level, _id_to_keep(level))

    def record_at(self, level_id: str) -> Record:
        """The same, for one in the campaign, without loading it."""
        return self._record(skimmed_level(level_id), level_id)

    def _record(self, level: Level, level_id: str | None) -> Record:
        record = copy.deepcopy(self.progress.record_of(fingerprint(level)))
        if level_id in self.progress.campaign:
            record.include(self.progress.campaign[level_id])
        record.stars = sorted(set(record.stars).intersection(range(len(level.all(Star)))))
        record.kin = sorted(set(record.kin).intersection(range(1, level.kin_count + 1)))
        return record

    def improve(self, level: Level, edit: Callable[[Record], None]) -> None:
        """This writes nothing, so it can be called in the middle of play."""
        key, name, level_id = fingerprint(level), level.name, _id_to_keep(level)

        def change(saved: SavedProgress) -> None:
            edit(record := saved.records.setdefault(key, Record(name=name)))
            if level_id:
                saved.campaign.setdefault(level_id, Achievements()).include(record)

        self._progress.change(change)

    def remember_seed(self, level: Level) -> None:
        if level.recipe:
            code = code_of(level.recipe)
            self._progress.change(lambda saved: saved.add_recent(code))

    def note_scene(self, scene_id: str) -> None:
        self._progress.change(lambda saved: saved.add_scene(scene_id))
        self._progress.save()

    def note_purchase(self, item_id: str) -> None:
        self._progress.change(lambda saved: saved.add_owned(item_id))
        self._progress.save()

    def keep_replay(self, replay: Replay) -> None:
        """Each level keeps the fastest, and the fastest assisted, for each number of players."""
        tail = replays.tail_of(replay.level, replay.assisted, replay.players)
        waiting = self._unsaved_replays.get(tail)
        if waiting and waiting.ghost.ticks <= replay.ghost.ticks:
            return
        self._unsaved_replays[tail] = replay
        try:
            self._save_replay(tail)
        except TooBigError as error:
            del self._unsaved_replays[tail]
            self._tell(f"The time is kept, but not the run: {error}")
        except (OSError, UserError) as error:
            self._tell(f"The replay is not saved yet: {cause_of(error)}")

    def best_ghost(self, level: Level, assisted: bool, players: int = 1) -> Ghost | None:
        if waiting := self._unsaved_replays.get(replays.tail_of(level, assisted, players)):
            return waiting.ghost
        try:
            return replays.best_ghost(level, assisted, players)
        except UserError as error:
            self._tell(f"{error}. Your next finish will be the ghost")
            return None

    def save(self) -> None:
        self._settings.save()
        self._progress.save()
        for tail in list(self._unsaved_replays):
            with contextlib.suppress(OSError, UserError):  # the player has been told once
                self._save_replay(tail)

    def _save_replay(self, tail: str) -> None:
        replays.keep_if_best(self._unsaved_replays[tail])
        del self._unsaved_replays[tail]


def _id_to_keep(level: Level) -> str | None:
    """Under which its achievements outlive an edit."""
    return together_id_of(level) or id_of(level)
