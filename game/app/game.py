"""Builds the game's parts, and gives each screen those that it needs."""

import contextlib
from collections.abc import Callable
from pathlib import Path

from game.app.audio import Audio
from game.app.menus.menu import Bookmark, Menu, MenuServices
from game.app.play.demo import Demo
from game.app.play.par_times import ParTimes
from game.app.saves.profile import Profile
from game.app.shell.memory import settle_memory
from game.app.shell.notices import Notices
from game.app.shell.preferences import Preferences
from game.app.shell.screen import Screen
from game.app.shell.window import open_window
from game.app.views.ending import Ending
from game.app.views.level_select import LevelSelect
from game.app.views.options import Options
from game.app.views.pause import Pause
from game.app.views.play import Play, PlayServices
from game.app.views.replay_choice import ReplayChoice
from game.app.views.results import Results
from game.app.views.seed_entry import SeedEntry
from game.app.views.title import Title
from game.errors import UserError
from game.level.formats.files import LevelFile, load_level
from game.level.model import Level, Recipe
from game.replay.file import SUFFIX, ReplayFile
from game.replay.model import Ghost, Replay
from game.sim.run import Run


class Game:
    """The one `Navigation`. Making it opens the window."""

    def __init__(self, fullscreen: bool = False, muted: bool = False, visible: bool = True) -> None:
        self.notices = notices = Notices()
        self.profile = profile = Profile(notices.tell)
        fullscreen = fullscreen or (visible and profile.settings.fullscreen)
        self.window = window = open_window(profile.settings, notices, fullscreen, visible)
        self.audio = Audio(muted)
        self.preferences = Preferences(profile, window, self.audio)
        self.par_times = ParTimes(profile)
        canvas, style, controls = window.game_canvas, self.preferences.style, window.controls
        self.demo = Demo(canvas, style)
        self._for_menus = MenuServices(canvas, style, self.audio, controls, notices, self.demo)
        self._for_play = PlayServices(
            canvas=canvas,
            style=style,
            audio=self.audio,
            controls=controls,
            pads=window.pads,
            notices=notices,
            diagnostics=window.diagnostics,
            profile=profile,
            par_times=self.par_times,
            on_load=self._note_level,
        )
        self.playing: Play | None = None
        self.level_in_hand: Level | None = None  # the last that was loaded, for a crash log
        self._last_level: Level | None = None
        self._last_recipe = Recipe("")
        self._bookmarks: dict[type[Menu], Bookmark] = {}  # where each menu was left
        window.push_handlers(self)

    def close(self) -> None:
        self.par_times.close()
        self.profile.save()
        with contextlib.suppress(Exception):  # after an error, these may be past closing
            self.audio.close()
            self.window.close()

    # The window's events

    def on_update(self, delta_time: float) -> None:
        screen = self.window.current_view
        self.audio.update(delta_time, playing=bool(screen and screen.is_play))
        self.par_times.update()

    def on_play_frame(self, seconds: float) -> None:
        if not self.par_times.is_busy:  # or the quality would drop for good over a passing load
            self.preferences.note_frame(seconds)

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        if paths:
            self.open(Path(paths[0]))
        if len(paths) > 1:
            self.notices.tell("Only the first of those files was opened")

    # The screens

    def title(self) -> None:
        self._leave_play("title")
        title = Title(self, self._for_menus, self.profile)
        self._show(title)
        if bookmark := self._bookmarks.get(Title):
            title.open_at(bookmark)
        self._bookmarks.clear()  # from here, every way is onward

    def level_select(self, shelf: str | None = None) -> None:
        self._leave_play("title")
        last = self._last_level, self._last_recipe
        levels = LevelSelect(self, self._for_menus, self.profile, shelf, *last)
        if (bookmark := self._bookmarks.get(LevelSelect)) and shelf in (None, bookmark.page):
            levels.open_at(bookmark)
        self._show(levels)

    def seed_entry(self) -> None:
        self._show(SeedEntry(self, self._for_menus, self._last_recipe))

    def options(self, parent: Menu) -> None:
        self._show(Options(self, self._for_menus, self.preferences, parent), fade=False)

    def ending(self) -> None:
        self._leave_play("title")
        self._show(Ending(self, self._for_menus, self.profile))

    def play(
        self,
        level: Level,
        rival: Ghost | None = None,
        *,
        autoplay: bool = False,
        source: LevelFile | None = None,
        on_win: Callable[[Run], None] | None = None,
    ) -> None:
        services = self._for_play
        play = Play(self, services, level, autoplay, rival=rival, source=source, on_win=on_win)
        self._start(play)

    def watch(self, replay: Replay) -> None:
        self._start(Play(self, self._for_play, replay.level, replay=replay))

    def pause(self) -> None:
        if self.playing:
            self._show(Pause(self, self._for_menus, self.playing), fade=False)

    def results(self) -> None:
        if self.playing:
            self._show(Results(self, self._for_menus, self.playing), fade=False)

    def return_to(self, screen: Screen, fade: bool = False) -> None:
        self._show(screen, fade)

    def open(self, path: Path) -> None:
        try:
            if path.suffix.lower() == SUFFIX:
                replay = ReplayFile.open(path).replay()
                self._leave_play("title")
                self._show(ReplayChoice(self, self._for_menus, replay))
            else:
                self.play(load_level(path), source=LevelFile(path))
        except UserError as error:
            self.notices.tell(str(error))

    def _show(self, screen: Screen, fade: bool = True) -> None:
        if isinstance(left := self.window.current_view, Menu):
            self._bookmarks[type(left)] = left.bookmark
        self.window.show(screen, fade)

    def _start(self, play: Play) -> None:
        level = play.stage.level
        self.profile.remember_seed(level)
        self._leave_play(level.world)
        self.playing, self._last_level = play, level
        self._last_recipe = level.recipe or self._last_recipe
        self.notices.tell_in_turn(level.notices)
        self._show(play)
        self.demo.release()
        settle_memory()

    def _leave_play(self, music: str) -> None:
        self.profile.save()
        self.playing = None
        self.notices.pin(None)
        self.notices.tell_in_turn(())
        self.audio.play_music(music)

    def _note_level(self, level: Level) -> None:
        self.level_in_hand = level
