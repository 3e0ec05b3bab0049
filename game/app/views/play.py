"""Playing a level, or watching it played."""

from collections.abc import Callable
from dataclasses import dataclass

from game.app.audio import Audio
from game.app.input.controls import Controls
from game.app.input.pads import Pads
from game.app.input.rumble import rumble_for
from game.app.match.deeds import Logbook
from game.app.menus.play_screen import PlayScreen
from game.app.menus.roll_call import (
    BANNER_HEIGHT,
    BANNER_OVER_BAR,
    draw_call_for_friends,
    draw_shared_keys,
    greet,
)
from game.app.play.drivers import Driver, HumanDriver
from game.app.play.file_watch import FileWatch
from game.app.play.par_times import ParTimes
from game.app.play.race import Race
from game.app.play.stage import Stage
from game.app.play.starting_line import StartingLine
from game.app.play.tick_clock import TickClock
from game.app.saves.profile import Profile
from game.app.shell.diagnostics import Diagnostics
from game.app.shell.notices import Notices
from game.app.views.navigation import Navigation
from game.errors import UserError
from game.level.fingerprint import fingerprint
from game.level.formats.files import LevelFile
from game.level.model import Level
from game.pilot.crew import Crew
from game.render.colours import CREAM, INK, faded
from game.render.gfx.canvas import Canvas
from game.render.style import Style
from game.render.ui.hud import by_line, draw_split, draw_tag
from game.render.world.frame import Frame
from game.render.world.jellies.ghost import draw_ghost
from game.replay.model import FULL_SPEED, Ghost, Replay
from game.replay.playback import Playback
from game.sim.bosses.state import bosses_in
from game.sim.command import Row, Seats, numbers_of, seats_in
from game.sim.events import Event, EventKind
from game.sim.run import Run
from game.sim.tuning import TODAY

_CELEBRATION_TICKS = 80
_REMINDER_TICKS = 360  # for which the keys of a shared keyboard are shown
_SPLIT_TICKS, _SPLIT_FADE_TICKS = 180, 20


@dataclass(frozen=True)
class PlayServices:
    canvas: Canvas
    style: Style
    audio: Audio
    controls: Controls
    pads: Pads
    notices: Notices
    diagnostics: Diagnostics
    profile: Profile
    par_times: ParTimes
    on_load: Callable[[Level], None]  # told before a level is built, in case that fails


class Play(PlayScreen):
    may_end_early = False  # from the pause menu, with the results as they stand

    def __init__(
        self,
        go_to: Navigation,
        services: PlayServices,
        level: Level,
        autoplay: bool = False,
        *,
        replay: Replay | None = None,  # to watch
        rival: Ghost | None = None,
        source: LevelFile | None = None,  # a file to reload when it is saved
        on_win: Callable[[Run], None] | None = None,
    ) -> None:
        super().__init__(services.canvas, services.controls)
        self._go_to, self._services, self.replay = go_to, services, replay
        self._replay_tag = "Assisted replay" if replay and replay.assisted else "Replay"
        self._signature = by_line(replay.ghost.name) if replay else ""
        self._autoplay, self._rival, self._on_win = autoplay, rival, on_win
        self._watch = source and FileWatch(source)
        self._clock = TickClock()
        self._starting_line: StartingLine | None = None  # until it is crossed
        self._load(level)

    @property
    def is_players_own(self) -> bool:
        return not (self._autoplay or self.replay)

    @property
    def players_needed(self) -> int:
        return self.stage.level.players

    def pause(self) -> None:
        if not self.stage.run.won:
            self._go_to.pause()

    def resume(self) -> None:
        self._go_to.return_to(self)

    def restart(self) -> None:
        self.stage.restart(self._starters(self.stage.level))
        self._begin()
        self._go_to.return_to(self, fade=True)

    def on_interrupt(self) -> None:
        if self.is_players_own:
            self.pause()

    def on_seats_change(self, newcomers: int) -> None:
        if newcomers > 0:
            self._latest_join = self.stage.run.world.tick
        if self._starting_line:
            greet(self._services.audio, newcomers)

    def on_update(self, delta_time: float) -> None:
        self.follow_file(delta_time)
        self.advance(delta_time)
        self.pause_button.update(delta_time)
        world = self.stage.run.world
        end = world.progress.finish_tick or (self.replay and self.replay.ghost.ticks)
        if end and world.tick >= end + _CELEBRATION_TICKS:
            self._go_to.results()

    def advance(self, seconds: float) -> None:
        # The assist slows the clock and never the physics, so a slow run is still a true one.
        speed = self._services.profile.settings.speed if self.is_players_own else FULL_SPEED
        if self._starting_line:
            self._line_up()
        for _ in range(self._clock.ticks_in(seconds, speed / FULL_SPEED)):
            row = () if self.stage.run.won else self._driver.commands()
            if self._starting_line and not self._starting_line.is_crossed_by(row):
                self._wait()
            else:
                self._tick(row, speed)
        if self.race.counts or self.replay:
            self.race.time_autopilot()

    def follow_file(self, seconds: float) -> bool:
        """Returns whether the level was reloaded. With a mistake in it, the old one goes on."""
        if not (self._watch and self._watch.has_changed(seconds)):
            return False
        try:
            level = self._watch.file.load()
        except UserError as error:
            self._services.notices.pin(str(error))
            return False
        old, has_begun = self.stage.run.world, not self._starting_line
        if self._rival and fingerprint(level) != fingerprint(old.level):
            self._rival = None  # it ran on other ground
        self._load(level)
        # A script cannot say that the jelly was moved, so a run being recorded starts afresh.
        stays = self.is_players_own and has_begun and not (old.progress.won or self._on_win)
        if stays and not old.front.is_gone and self.stage.move_jelly(old.front.centre):
            self._begin(is_whole=False)
        self._services.notices.pin(None)
        self._services.notices.tell("Reloaded")
        self._services.notices.tell_in_turn(level.notices)
        return True

    def on_draw(self) -> None:
        services, race, world = self._services, self.race, self.stage.run.world
        canvas, debug = services.canvas, services.diagnostics
        canvas.begin()
        controls, blend = services.controls, self._clock.blend
        self.stage.draw(blend, controls.everyones_names, debug.are_shown, controls.names_for)
        for x, y, tick in race.recording.splits[-1:]:
            if (left := tick + _SPLIT_TICKS - world.tick) > 0:
                rivals = race.rival.split_at(x, y) if race.rival else None
                draw_split(canvas, tick, rivals, min(1.0, left / _SPLIT_FADE_TICKS))
        if tag := (self._starting_line and self._starting_line.caption) or self.tag:
            draw_tag(canvas, tag + self._signature)
        if self.is_players_own and not world.progress.won:
            self._draw_advice()
        if not world.progress.won:
            self.pause_button.draw(canvas)
        if debug.are_shown:
            figures = f"{debug.frame_seconds * 1000:.1f} ms, {world.physics.body_count} bodies"
            canvas.box(170, 36, 300, 40, faded(INK, 0.8), radius=12)
            canvas.text(figures, 170, 36, 22, CREAM, is_fleeting=True)

    @property
    def tag(self) -> str:
        """What sets this go apart from an ordinary one."""
        if self.replay:
            return self._replay_tag
        if isinstance(self._driver, Crew) and self._driver.gave_up:
            return "The autopilot gave up"
        if not self.race.counts:
            return "Autopilot" if self._autoplay else "Practice"
        return "Assisted" if self.race.recording.assisted else ""

    def _starters(self, level: Level) -> Seats:
        """Who stands at the start of a new go."""
        controls = self._services.controls
        if self.replay:
            return seats_in(self.replay.rows[0]) if self.replay.rows else 1
        controls.close_ranks()
        return max(len(controls.seats), level.players) if self._autoplay else controls.seats

    def _line_up(self) -> None:
        """Until the clock starts, whoever joins or leaves was always there, or never."""
        if self.stage.run.world.seats != numbers_of(starters := self._starters(self.stage.level)):
            view = self.stage.scene.camera.view(1.0)
            self.stage.restart(starters)
            self.stage.scene.camera.glide_from(view)
            self._begin()

    def _wait(self) -> None:
        self.stage.wait()
        self._answer([])

    def _tick(self, row: Row, speed: int) -> None:
        self._starting_line = None
        events = self.stage.tick(*row)
        if self.stage.run.world is self.race.recording.world:
            self.race.note(row, events, speed)
            self._note(events)
        else:
            self._begin()
        self._answer(events)

    def _note(self, events: list[Event]) -> None:
        self.logbook.note(events)

    def _load(self, level: Level) -> None:
        services = self._services
        services.on_load(level)
        tuning = self.replay.tuning if self.replay else TODAY
        self.stage = Stage(services.canvas, level, services.style, tuning, self._starters(level))
        self.stage.scene.behind_jelly = self._draw_ghost
        self._begin()

    def _begin(self, is_whole: bool = True) -> None:
        """A go that does not begin at the start sets no records."""
        services, world = self._services, self.stage.run.world
        counts = is_whole and self.is_players_own
        self._latest_join = 0  # its tick
        self._banner_height = BANNER_OVER_BAR if bosses_in(world) else BANNER_HEIGHT
        self.race = Race(services.profile, services.par_times, world, self._rival, counts)
        self.logbook = Logbook(world)
        self._starting_line = StartingLine(services.controls) if counts else None
        self._driver: Driver = HumanDriver(services.controls, self.stage)
        if self.replay:
            self._driver = Playback(self.replay, world)
        elif self._autoplay:
            self._driver = Crew(world)

    def _draw_advice(self) -> None:
        canvas, controls, world = self._services.canvas, self._controls, self.stage.run.world
        y = self._banner_height
        is_calling = draw_call_for_friends(canvas, controls.seating, self.players_needed, y)
        if world.tick < self._latest_join + _REMINDER_TICKS and not is_calling:
            draw_shared_keys(canvas, controls, y)

    def _draw_ghost(self, frame: Frame) -> None:
        if ghost := self.race.ghost:
            draw_ghost(frame, ghost)

    def _answer(self, events: list[Event]) -> None:
        services, run = self._services, self.stage.run
        view = self.stage.scene.camera.view(1.0)
        services.audio.hear(run.world, events, view)
        services.audio.overhear(self.stage.scene.inhabitants.cries, view)
        for leader in run.world.leaders:
            if rumble := rumble_for(events, leader):
                services.pads.rumble(leader.player.number, *rumble)
        for event in events:
            if event.kind == EventKind.WIN and self._on_win:
                self._on_win(run)
