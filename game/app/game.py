"""Builds the game's parts, and gives each screen those that it needs."""

import contextlib
import functools
from collections.abc import Callable
from pathlib import Path

from game.app.audio import Audio, music_for
from game.app.campaign.journey import Journey, together_after
from game.app.match.match import Match
from game.app.match.plan import Plan
from game.app.menus.menu import Bookmark, Menu, MenuServices
from game.app.play.demo import Demo
from game.app.play.par_times import ParTimes
from game.app.saves.profile import Profile
from game.app.shell.memory import settle_memory
from game.app.shell.notices import Notices
from game.app.shell.preferences import Preferences
from game.app.shell.screen import Screen
from game.app.shell.window import open_window
from game.app.story import programme
from game.app.views.level_select import TOGETHER, LevelSelect
from game.app.views.match.interval import Interval
from game.app.views.match.lobby import Lobby
from game.app.views.match.podium import Podium
from game.app.views.match.round import Round
from game.app.views.options import Options
from game.app.views.pause import Pause
from game.app.views.play import Play, PlayServices
from game.app.views.replay_choice import ReplayChoice
from game.app.views.results import Results
from game.app.views.seed_entry import SeedEntry
from game.app.views.story.cutscene import Cutscene
from game.app.views.story.ending import Ending
from game.app.views.story.home import Home
from game.app.views.story.scene_list import SceneList
from game.app.views.title import Title
from game.app.views.wardrobe import Wardrobe
from game.app.views.world_map import WorldMap
from game.errors import UserError
from game.level.catalogue import campaign_ids, campaign_level, id_of, together_id_of, together_level
from game.level.formats.files import LevelFile, load_level
from game.level.model import Level, Recipe
from game.render.world_map.landscape import Landscape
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
        self.plan = Plan()
        self._for_menus = MenuServices(
            canvas, style, self.audio, controls, notices, self.demo, self.plan
        )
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
        self._landscape = Landscape(canvas)  # the map's, which is slow to build and small to keep
        self._stop_id: str | None = None  # where the jelly is on the map
        self._known_open = set(Journey(profile.progress.campaign).open_ids())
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
        self.plan.is_on = False
        title = Title(self, self._for_menus, self.profile)
        self._show(title)
        if bookmark := self._bookmarks.get(Title):
            title.open_at(bookmark)
        self._bookmarks.clear()  # from here, every way is onward

    def set_out(self) -> None:
        journey = Journey.of(self.profile)
        if not programme.is_seen(self.profile, programme.OPENING):
            self._show_scene(programme.OPENING, then=self.set_out)
        elif journey.has_begun:
            self._stop_id = journey.next_id()
            self.world_map()
        else:
            self.play(campaign_level(campaign_ids()[0]))

    def world_map(self, bound_for: str | None = None) -> None:
        if scene_id := programme.due(self.profile):
            self._show_scene(scene_id, then=lambda: self.world_map(bound_for))
            return
        self._leave_play("title")
        opened = self._just_opened()
        self._known_open.update(opened)
        parts = self._for_menus, self.profile, self._landscape
        self._show(WorldMap(self, *parts, self._stop_id, bound_for, opened))
        self.demo.release()

    def carry_on(self, level: Level) -> None:
        if together_id := together_id_of(level):
            self._carry_on_together(together_after(together_id))
            return
        journey, level_id = Journey.of(self.profile), id_of(level) or ""
        following = journey.id_after(level_id)
        if following and not (self._just_opened() or programme.due(self.profile)):
            self.play(campaign_level(following))
        else:
            self.world_map(bound_for=following or journey.stop_after(level_id))

    def home(self) -> None:
        self._leave_play("home")
        self._show(Home(self, self._for_play, self._for_menus))

    def wardrobe(self) -> None:
        self._show(Wardrobe(self._for_menus, self.profile, self.preferences, self.world_map))

    def scenes(self) -> None:
        self._leave_play("title")
        show = functools.partial(self._show_scene, then=self.scenes)
        scenes = SceneList(self._for_menus, self.profile, show, self.world_map)
        if bookmark := self._bookmarks.get(SceneList):
            scenes.open_at(bookmark)
        self._show(scenes)

    def level_select(self, shelf: str | None = None) -> None:
        self._leave_play("title")
        last = self._last_level, self._last_recipe
        left = self.window.current_view
        stop = left.stop if isinstance(left, WorldMap) and not shelf else None
        leave = self.world_map if stop else self.lobby if self.plan.is_on else self.title
        levels = LevelSelect(self, self._for_menus, self.profile, shelf, *last, leave)
        if stop:
            levels.seek(stop.id, stop.world.title())
        elif (bookmark := self._bookmarks.get(LevelSelect)) and shelf in (None, bookmark.page):
            levels.open_at(bookmark)
        self._show(levels)

    def seed_entry(self) -> None:
        self._show(SeedEntry(self, self._for_menus, self._last_recipe))

    def options(self, parent: Menu) -> None:
        self._show(Options(self, self._for_menus, self.preferences, parent), fade=False)

    def ending(self) -> None:
        self._leave_play("home")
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
        if self.plan.is_on and not rival:
            self.plan.choose(level, source)
            self.lobby()
            return
        services = self._for_play
        play = Play(self, services, level, autoplay, rival=rival, source=source, on_win=on_win)
        self._start(play)

    def lobby(self) -> None:
        self._leave_play("title")
        self.plan.is_on = True
        self._show(Lobby(self, self._for_menus, self.plan))

    def play_round(self, match: Match) -> None:
        self._start(Round(self, self._for_play, match))

    def podium(self, match: Match) -> None:
        if self.playing:
            self._show(Podium(self, self._for_menus, match, self.plan, self.playing.stage))

    def watch(self, replay: Replay) -> None:
        self._start(Play(self, self._for_play, replay.level, replay=replay))

    def pause(self) -> None:
        if self.playing:
            self._show(Pause(self, self._for_menus, self.playing), fade=False)

    def results(self) -> None:
        if isinstance(self.playing, Round):
            journey = Journey.of(self.profile)
            self._show(
                Interval(self, self._for_menus, self.playing, self.plan, journey), fade=False
            )
        elif self.playing:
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
        if isinstance(left, WorldMap):
            self._stop_id = left.stop.id
        self.window.show(screen, fade)

    def _show_scene(self, scene_id: str, then: Callable[[], None]) -> None:
        """The last, once it is earned, always leads to the closing tally."""
        self._leave_play(None)
        self.demo.release()
        if programme.is_earned(self.profile, scene_id):
            self.profile.note_scene(scene_id)
            then = self.ending if scene_id == programme.ENDING else then
        self._show(Cutscene(self._for_play, scene_id, then))

    def _carry_on_together(self, following: str | None) -> None:
        if following:
            self.play(together_level(following))
        else:
            self.level_select(TOGETHER)

    def _just_opened(self) -> list[str]:
        """By play and not by the assist, since the map was last seen. Not what is already won."""
        earned = Journey(self.profile.progress.campaign)
        fresh = (each for each in earned.open_ids() if each not in self._known_open)
        return [each for each in fresh if not earned.at(each).finished]

    def _start(self, play: Play) -> None:
        level = play.stage.level
        self.profile.remember_seed(level)
        self._leave_play(music_for(level))
        self.playing, self._last_level = play, level
        self._last_recipe = level.recipe or self._last_recipe
        self.notices.tell_in_turn(level.notices)
        self._show(play)
        self._stop_id = id_of(level) or self._stop_id
        self.demo.release()
        settle_memory()

    def _leave_play(self, music: str | None) -> None:
        """With no music named, the next screen chooses its own."""
        self.profile.save()
        self.playing = None
        self.notices.pin(None)
        self.notices.tell_in_turn(())
        if music:
            self.audio.play_music(music)

    def _note_level(self, level: Level) -> None:
        self.level_in_hand = level
