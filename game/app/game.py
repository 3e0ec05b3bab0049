"""Joins the screens into a game."""

from pathlib import Path

from game.app.shell.memory import settle_memory
from game.app.shell.window import GameWindow
from game.app.views.ending import Ending
from game.app.views.level_select import LevelSelect
from game.app.views.play import Play
from game.app.views.replay_choice import ReplayChoice
from game.app.views.seed_entry import SeedEntry
from game.app.views.title import Title
from game.errors import UserError
from game.level.formats.files import load_level
from game.level.model import Level, Recipe
from game.replay.file import SUFFIX, ReplayFile
from game.replay.model import Ghost, Replay


class Game:
    def __init__(self, window: GameWindow) -> None:
        self._window = window
        self.playing: Play | None = None
        self._last_level: Level | None = None
        self._last_recipe = Recipe("")
        window.open_file = self.open

    def title(self) -> None:
        self._leave_play("title")
        self._window.show(Title(self))

    def level_select(self, shelf: str | None = None) -> None:
        self._leave_play("title")
        self._window.show(LevelSelect(self, shelf, self._last_level, self._last_recipe))

    def seed_entry(self) -> None:
        self._window.show(SeedEntry(self, self._last_recipe))

    def ending(self) -> None:
        self._leave_play("title")
        self._window.show(Ending(self))

    def play(self, level: Level, rival: Ghost | None = None) -> None:
        self.start(Play(self, level, rival=rival))

    def watch(self, replay: Replay) -> None:
        self.start(Play(self, replay.level, replay=replay))

    def open(self, path: Path) -> None:
        """A level or a replay. If it cannot be read, whatever is on the screen stays."""
        try:
            if path.suffix.lower() == SUFFIX:
                replay = ReplayFile.open(path).replay()
                self._leave_play("title")
                self._window.show(ReplayChoice(self, replay))
            else:
                self.start(Play(self, load_level(path), source=path))
        except UserError as error:
            self._window.notices.tell(str(error))

    def start(self, play: Play) -> None:
        level = play.stage.level
        self._window.profile.remember_seed(level)
        self._leave_play(level.world)
        self.playing, self._last_level = play, level
        self._last_recipe = level.recipe or self._last_recipe
        for notice in level.notices:
            self._window.notices.tell(notice)
        self._window.show(play)
        settle_memory()

    def close(self) -> None:
        self._window.pars.close()
        self._window.profile.save()

    def _leave_play(self, music: str) -> None:
        self._window.profile.save()
        self.playing = None
        self._window.notices.pin(None)
        self._window.audio.play_music(music)
