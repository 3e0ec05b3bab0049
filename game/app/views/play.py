"""Playing a level, or watching it played."""

from collections.abc import Callable
from pathlib import Path

from game.app.input.bindings import MOUSE_BUTTONS, Source
from game.app.play.drivers import Driver, Hands
from game.app.play.file_watch import FileWatch
from game.app.play.race import Race
from game.app.play.stage import Stage
from game.app.play.tick_clock import TickClock
from game.app.shell.screen import Screen
from game.app.views.navigation import Flow
from game.app.views.pause import Pause
from game.app.views.results import Results
from game.errors import UserError
from game.level.fingerprint import fingerprint
from game.level.formats.files import load_level
from game.level.model import Level
from game.pilot.autopilot import Autopilot
from game.render.colours import CREAM, INK, faded
from game.render.gfx.canvas import Canvas
from game.render.ui.hud import draw_split, draw_tag
from game.render.world.frame import Frame
from game.render.world.jellies.ghost import draw_ghost
from game.replay.model import FULL_SPEED, Ghost, Replay
from game.replay.playback import Playback
from game.sim.command import IDLE
from game.sim.events import Event, EventKind
from game.sim.run import Run

_CELEBRATION_TICKS = 80
_SPLIT_TICKS, _SPLIT_FADE_TICKS = 180, 20
_RUMBLE_SECONDS = {
    EventKind.LAND: 0.07,
    EventKind.BOUNCE: 0.08,
    EventKind.SPLASH: 0.1,
    EventKind.STAR: 0.12,
    EventKind.SLAM: 0.15,
    EventKind.BREAK: 0.15,
    EventKind.DIE: 0.25,
    EventKind.WIN: 0.4,
}


class Play(Screen):
    is_play = True

    def __init__(
        self,
        flow: Flow,
        level: Level,
        autoplay: bool = False,
        *,
        replay: Replay | None = None,  # to watch
        rival: Ghost | None = None,
        source: Path | None = None,  # a file to reload when it is saved
        on_win: Callable[[Run], None] | None = None,
    ) -> None:
        super().__init__()
        self.flow, self.replay = flow, replay
        self._replay_tag = "Assisted replay" if replay and replay.assisted else "Replay"
        self._autoplay, self._rival, self._on_win = autoplay, rival, on_win
        self._watch = source and FileWatch(source)
        self._clock = TickClock()
        self._load(level)

    @property
    def is_players_own(self) -> bool:
        return not (self._autoplay or self.replay)

    def resume(self) -> None:
        self.window.show(self, fade=False)

    def restart(self) -> None:
        self.stage.restart()
        self._begin()
        self.window.show(self)

    def on_show_view(self) -> None:
        self.window.set_mouse_visible(False)

    def on_hide_view(self) -> None:
        self.window.set_mouse_visible(True)

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self.window.set_mouse_visible(True)

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        self.window.controls.mouse = x, y
        if button in MOUSE_BUTTONS:
            self.window.controls.press(MOUSE_BUTTONS[button])

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        self.window.controls.mouse = x, y

    def on_menu(self, action: str, source: Source) -> None:
        if action in ("escape", "start"):
            self._pause()

    def on_interrupt(self) -> None:
        if self.is_players_own:
            self._pause()

    def on_update(self, delta_time: float) -> None:
        self.follow_file(delta_time)
        self.advance(delta_time)
        world = self.stage.run.world
        end = world.progress.finish_tick or (self.replay and self.replay.ghost.ticks)
        if end and world.tick >= end + _CELEBRATION_TICKS:
            self.window.show(Results(self), fade=False)

    def advance(self, seconds: float) -> None:
        # The assist slows the clock and never the physics, so a slow run is still a true one.
        speed = self.window.settings.speed if self.is_players_own else FULL_SPEED
        for _ in range(self._clock.ticks_in(seconds, speed / FULL_SPEED)):
            command = IDLE if self.stage.run.won else self._driver.command()
            events = self.stage.tick(command)
            if self.stage.run.world is self.race.recording.world:
                self.race.note(command, events, speed)
            else:
                self._begin()
            self._answer(events)
        self.race.update()

    def follow_file(self, seconds: float) -> bool:
        """Returns whether the level was reloaded. With a mistake in it, the old one goes on."""
        if not (self._watch and self._watch.has_changed(seconds)):
            return False
        self.window.wake()
        try:
            level = load_level(self._watch.path)
        except UserError as error:
            self.window.notices.pin(str(error))
            return False
        old = self.stage.run.world
        if self._rival and fingerprint(level) != fingerprint(old.level):
            self._rival = None  # it ran on other ground
        self._load(level)
        # A script cannot say that the jelly was moved, so a run being recorded starts afresh.
        stays = self.is_players_own and old.tick and not (old.progress.won or self._on_win)
        if stays and old.alive and self.stage.move_jelly(old.jelly.centre):
            self._begin(is_whole=False)
        self.window.notices.pin(None)
        self.window.notices.tell("; ".join(("Reloaded", *level.notices)))
        return True

    def paint(self, canvas: Canvas) -> None:
        window, race, world = self.window, self.race, self.stage.run.world
        self.stage.draw(self._clock.blend, window.controls.button_names, window.debug)
        for x, y, tick in race.recording.splits[-1:]:
            if (left := tick + _SPLIT_TICKS - world.tick) > 0:
                rivals = race.rival.split_at(x, y) if race.rival else None
                draw_split(canvas, tick, rivals, min(1.0, left / _SPLIT_FADE_TICKS))
        if tag := self.tag:
            draw_tag(canvas, tag)
        if window.debug:
            figures = f"{window.frame_seconds * 1000:.1f} ms, {len(world.physics.state)} bodies"
            canvas.box(170, 36, 300, 40, faded(INK, 0.8), radius=12)
            canvas.text(figures, 170, 36, 22, CREAM)

    @property
    def tag(self) -> str:
        """What sets this go apart from an ordinary one."""
        if self.replay:
            return self._replay_tag
        if isinstance(self._driver, Autopilot) and self._driver.gave_up:
            return "The autopilot gave up"
        if not self.race.counts:
            return "Autopilot" if self._autoplay else "Practice"
        return "Assisted" if self.race.recording.assisted else ""

    def _pause(self) -> None:
        if not self.stage.run.won:
            self.window.show(Pause(self), fade=False)

    def _load(self, level: Level) -> None:
        window = self.window
        window.level_in_hand = level
        self.stage = Stage(window.easel, level, window.look)
        self.stage.scene.behind_jelly = self._draw_ghost
        self._begin()

    def _begin(self, is_whole: bool = True) -> None:
        """A go that does not begin at the start sets no records."""
        window, world = self.window, self.stage.run.world
        counts = is_whole and self.is_players_own
        self.race = Race(window.profile, window.pars, world, self._rival, counts)
        self._driver: Driver = Hands(window.controls, window.profile, self.stage)
        if self.replay:
            self._driver = Playback(self.replay, world)
        elif self._autoplay:
            self._driver = Autopilot(world)

    def _draw_ghost(self, frame: Frame) -> None:
        if ghost := self.race.ghost:
            draw_ghost(frame, ghost)

    def _answer(self, events: list[Event]) -> None:
        window, run = self.window, self.stage.run
        window.audio.hear(run.world, events, self.stage.scene.camera.view(1.0))
        for event in events:
            if event.kind in _RUMBLE_SECONDS and event.strength > 0.5:
                strength = event.strength * window.settings.rumble / 10
                window.pads.rumble(strength, _RUMBLE_SECONDS[event.kind])
            if event.kind == EventKind.WIN and self._on_win:
                self._on_win(run)
