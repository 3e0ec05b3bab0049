"""One of the story's scenes, from its first shot to its last or to any button."""

from collections.abc import Callable

from arcade import key

from game.app.input.bindings import Source
from game.app.play.tick_clock import TickClock
from game.app.shell.screen import Screen
from game.app.story.household import rescued
from game.app.story.performance import Performance
from game.app.story.screenplay import shots_of
from game.app.views.play import PlayServices
from game.render.colours import CREAM, INK, NIGHT, faded
from game.render.gfx.cameras import HEIGHT, WIDTH

_BAR = 44  # layout units, above and below, which say that this is not play
_FLASH_SECONDS, _FADE_SECONDS, _HINT_SECONDS = 0.3, 0.35, 3.0
# These are meant for the desktop, and skip nothing.
_DESKTOP_KEYS = {key.LALT, key.RALT, key.LWINDOWS, key.RWINDOWS, key.LCOMMAND, key.RCOMMAND}
_DESKTOP_KEYS |= {key.F11, key.PRINT}


class Cutscene(Screen):
    is_play = True

    def __init__(self, services: PlayServices, scene_id: str, then: Callable[[], None]) -> None:
        super().__init__()
        self._services, self.scene_id, self._then = services, scene_id, then
        self._shots = list(shots_of(scene_id))
        self._clock = TickClock()
        self._seconds = 0.0

    def on_show_view(self) -> None:
        self.window.set_mouse_visible(False)
        self._services.controls.listener = self._on_press  # which a held button never reaches
        self._cut()

    def on_hide_view(self) -> None:
        self.window.set_mouse_visible(True)
        self._services.controls.listener = None

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        self._then()

    def on_update(self, delta_time: float) -> None:
        self._seconds += delta_time
        for _ in range(self._clock.ticks_in(delta_time)):
            if self.performance.seconds < self.performance.shot.seconds:
                self.performance.tick()
            elif self._shots:
                self._cut()
            else:
                self._then()
                return

    def on_draw(self) -> None:
        canvas, shot, now = self._services.canvas, self.performance.shot, self.performance.seconds
        canvas.begin()
        self.performance.stage.scene.draw(self._clock.blend, buttons=None)
        if shot.flash and now < _FLASH_SECONDS and not self._services.style.reduced_motion:
            canvas.veil(faded(CREAM, 1 - now / _FLASH_SECONDS))
        if not self._shots and (left := shot.seconds - now) < _FADE_SECONDS:
            canvas.veil(faded(INK, min(1.0, 1 - left / _FADE_SECONDS)))
        for y in (0, HEIGHT):
            canvas.box(WIDTH / 2, y, WIDTH + 4, 2 * _BAR, NIGHT)
        if (left := _HINT_SECONDS - self._seconds) > 0:
            colour = faded(CREAM, 0.7 * min(1.0, left))
            canvas.text("Any button skips", WIDTH - 30, _BAR / 2, 18, colour, "right")

    def _on_press(self, source: Source) -> None:
        if source not in _DESKTOP_KEYS:
            self._then()

    def _cut(self) -> None:
        services, shot = self._services, self._shots.pop(0)
        if shot.music:
            services.audio.play_music(shot.music)
        kin = rescued(services.profile)
        self.performance = Performance(services.canvas, services.style, services.audio, shot, kin)
