"""Joins the screens into a game."""

from game.app.views.level_select import LevelSelect
from game.app.views.play import Play
from game.app.views.seed_entry import SeedEntry
from game.app.views.title import Title
from game.app.window import GameWindow
from game.level.model import Level, Recipe


class Game:
    def __init__(self, window: GameWindow) -> None:
        self._window = window
        self._last_level: Level | None = None
        self._last_recipe = Recipe("")

    def title(self) -> None:
        self._window.audio.play_music("title")
        self._window.show(Title(self))

    def level_select(self) -> None:
        self._window.show(LevelSelect(self, self._last_level, self._last_recipe))

    def seed_entry(self) -> None:
        self._window.show(SeedEntry(self, self._last_recipe))

    def play(self, level: Level) -> None:
        self.start(Play(self, level))

    def start(self, play: Play) -> None:
        self._last_level = level = play.stage.level
        self._last_recipe = level.recipe or self._last_recipe
        self._window.show(play)
