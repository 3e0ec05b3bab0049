"""Playing a level."""

from collections.abc import Callable

from game.app.bindings import MOUSE_BUTTONS, Source
from game.app.clock import TickClock
from game.app.flow import Flow
from game.app.heading import Heading
from game.app.screen import Screen
from game.app.stage import Stage
from game.app.views.pause import Pause
from game.app.views.results import Results
from game.level.model import Level
from game.pilot.autopilot import Autopilot
from game.render.canvas import Canvas
from game.render.colours import CREAM, INK, faded
from game.sim.command import IDLE, Command
from game.sim.events import Event, EventKind
from game.sim.run import Run

_CELEBRATION_TICKS = 80
_RUMBLE_SECONDS = {EventKind.LAND: 0.07, EventKind.DIE: 0.25, EventKind.WIN: 0.4}


class Play(Screen):
    is_play = True

    def __init__(
        self,
        flow: Flow,
        level: Level,
        autoplay: bool = False,
        on_win: Callable[[Run], None] | None = None,
    ) -> None:
        super().__init__()
        self.flow = flow
        self.stage = Stage(self.window.easel, level, self.window.look)
        self._pilot = Autopilot(self.stage.run.world) if autoplay else None
        self._on_win = on_win
        self._heading = Heading()
        self._clock = TickClock()

    def resume(self) -> None:
        self.window.show(self, fade=False)

    def restart(self) -> None:
        self.stage.restart()
        self._pilot = self._pilot and Autopilot(self.stage.run.world)
        self.window.show(self)

    def on_show_view(self) -> None:
        self.window.set_mouse_visible(False)
        self.window.audio.play_music(self.stage.level.world)

    def on_hide_view(self) -> None:
        self.window.set_mouse_visible(True)

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self.window.set_mouse_visible(True)

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        self.window.controls.mouse = self.window.to_layout(x, y)
        if button in MOUSE_BUTTONS:
            self.window.controls.press(MOUSE_BUTTONS[button])

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        self.window.controls.mouse = self.window.to_layout(x, y)

    def on_menu(self, action: str, source: Source) -> None:
        if action in ("escape", "start"):
            self.on_interrupt()

    def on_interrupt(self) -> None:
        if not self.stage.run.won:
            self.window.show(Pause(self), fade=False)

    def on_update(self, delta_time: float) -> None:
        self.advance(delta_time)
        world = self.stage.run.world
        if world.tick >= (world.progress.finish_tick or world.tick) + _CELEBRATION_TICKS:
            self.window.show(Results(self), fade=False)

    def advance(self, seconds: float) -> None:
        for _ in range(self._clock.ticks_in(seconds)):
            self._answer(self.stage.tick(self._command()))

    def paint(self, canvas: Canvas) -> None:
        window = self.window
        self.stage.draw(self._clock.blend, window.controls.button_names, window.debug)
        if window.debug:
            bodies = len(self.stage.run.world.physics.state)
            canvas.box(170, 36, 300, 40, faded(INK, 0.8), radius=12)
            canvas.text(
                f"{window.frame_seconds * 1000:.1f} ms, {bodies} bodies", 170, 36, 22, CREAM
            )

    def _command(self) -> Command:
        if self.stage.run.won:
            return IDLE
        if self._pilot:
            return self._pilot.command()
        view = self.stage.scene.camera.view(1.0)
        command = self.window.controls.command(view)
        if self.window.settings.orbit_controls == "clockwise":
            return command
        return self._heading.relative(command, self.stage.run.world.jelly, view.angle)

    def _answer(self, events: list[Event]) -> None:
        run = self.stage.run
        self.window.audio.hear(run.world, events, self.stage.scene.camera.view(1.0))
        for event in events:
            if event.kind in _RUMBLE_SECONDS and event.strength > 0.5:
                self.window.pads.rumble(event.strength * 0.7, _RUMBLE_SECONDS[event.kind])
            if event.kind == EventKind.WIN and self._on_win:
                self._on_win(run)
