"""The one window: its frames, its letterbox, and where input goes."""

import time
from collections.abc import Callable
from pathlib import Path

import arcade
import pyglet
from arcade import key
from PIL import Image

from game import assets
from game.app.audio import Audio
from game.app.input.bindings import MOUSE_BUTTONS, Source
from game.app.input.controls import Controls
from game.app.input.pads import Pads
from game.app.play.demo import Demo
from game.app.play.par_times import Pars
from game.app.saves.profile import Profile
from game.app.saves.settings import Settings
from game.app.shell.notices import Notices
from game.app.shell.pacing import Pulse
from game.app.shell.plain_window import PlainWindow
from game.app.shell.quality import Quality
from game.app.shell.screen import Screen
from game.errors import UserError
from game.level.grid import Point
from game.level.model import Level
from game.render.colours import INK, faded
from game.render.gfx.cameras import HEIGHT, WIDTH
from game.render.gfx.canvas import Canvas
from game.render.style import Style

_NEVER = 1e6  # seconds
_FADE_SECONDS = 0.22
_ICON = 64  # pixels


class GameWindow(arcade.Window, PlainWindow):
    def __init__(self, fullscreen: bool = False, muted: bool = False, visible: bool = True) -> None:
        self.screen_shown: Screen | None = None
        self._pulse = Pulse(self.frame)
        self._is_minimised = self._lost_focus = False
        self.notices = Notices()
        self.profile = Profile(self.notices.tell)
        self.pars = Pars(self.profile)
        self.level_in_hand: Level | None = None  # the last that was loaded, for a crash log
        # arcade's own frame timer drops a picture whenever it fires early, so `Pulse` is ours.
        super().__init__(
            WIDTH,
            HEIGHT,
            "Jellynaut",
            fullscreen=fullscreen or (visible and self.settings.fullscreen),
            resizable=True,
            antialiasing=False,  # edges are feathered instead, at a tenth of the cost
            vsync=True,
            visible=visible,
            update_rate=_NEVER,
            draw_rate=_NEVER,
            enable_polling=False,
        )
        self.set_minimum_size(320, 180)
        self.set_icon(_icon())
        self.easel = Canvas(self.ctx, assets.SPRITES)  # pyglet has taken the name `canvas`
        self.look = Style()
        self._quality = Quality(self.easel.is_software)
        self.audio = Audio(muted)
        self.controls = Controls(self._on_menu)
        self.pads = Pads(self.controls, self.interrupt)
        self.apply_settings()
        self.open_file: Callable[[Path], None] | None = None
        self.debug = False
        self.frame_seconds = 0.0  # the work in a frame, smoothed
        self._fade = 0.0
        self._demo: Demo | None = None

    @property
    def settings(self) -> Settings:
        return self.profile.settings

    @property
    def demo(self) -> Demo:
        self._demo = self._demo or Demo(self.easel, self.look)
        return self._demo

    def play(self) -> None:
        """Run until the window is closed."""
        mode = self.screen.get_mode()
        self._pulse.start(max(60, (mode and mode.rate) or 60))
        try:
            arcade.run()
        finally:
            self._pulse.stop()

    def wake(self) -> None:
        """Something has happened that a still screen should show."""
        self._pulse.wake()

    def copy(self, text: str) -> None:
        self.set_clipboard_text(text)
        self.notices.tell(f"Copied {text}")

    def choose(self, option: str, value: object) -> None:
        self.profile.choose(option, value)
        self.apply_settings()
        if option == "fullscreen" and value != self.fullscreen:
            self.set_fullscreen(bool(value))
            self._forget_keys()

    def apply_settings(self) -> None:
        self.controls.apply(self.settings)
        self.look.reduced_motion = self.settings.reduced_motion
        self.look.high_contrast = self.settings.high_contrast
        self.audio.set_volumes(self.settings.music / 10, self.settings.effects / 10)
        self.look.rotating_camera = self.settings.orbit_camera == "rotating"
        self._quality.apply(self.settings.quality, self.look)

    def show(self, screen: Screen, fade: bool = True) -> None:
        self.screen_shown = screen
        self._fade = float(fade)
        if screen.is_play:
            self._demo = None  # it is a whole level's worth of memory
        self.controls.ignore_menu_presses()
        self.show_view(screen)
        self.wake()

    def frame(self, seconds: float) -> None:
        if self.closed or not self.screen_shown:
            return
        if self._lost_focus:
            self._lost_focus = False
            self.interrupt()
        started = time.perf_counter()
        self._fade = max(0.0, self._fade - min(seconds, 0.03) / _FADE_SECONDS)
        self.screen_shown.on_update(seconds)
        self.audio.update(seconds, self.screen_shown.is_play)
        self.pars.update()
        self.notices.update(min(seconds, 0.1))
        is_still = self.screen_shown.is_still and not self.notices.are_fading
        if self._pulse.rests(seconds, may_rest=is_still or self._is_minimised):
            return
        self.paint()
        self.frame_seconds += (time.perf_counter() - started - self.frame_seconds) * 0.05
        self.flip()
        if self.screen_shown.is_play and self.settings.quality == "auto":
            self._quality.note_frame(time.perf_counter() - started)
            self._quality.apply("auto", self.look)

    def paint(self) -> None:
        self.easel.begin()
        if self.screen_shown:
            self.screen_shown.paint(self.easel)
        self.notices.draw(self.easel)
        if self._fade:
            self.easel.veil(faded(INK, self._fade * self._fade))
        self.easel.flush()

    def to_layout(self, x: float, y: float) -> Point:
        return self.easel.cameras.unproject((x, y))

    def interrupt(self) -> None:
        """The player's hands have left the game."""
        self.controls.release_all()
        self.wake()
        if self.screen_shown:
            self.screen_shown.on_interrupt()

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        self.wake()
        if symbol == key.F3:
            self.debug = not self.debug
        else:
            self.controls.press(symbol)

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self.controls.release(symbol)
        # On release, because the switch loses whatever is down, and F11 would stay stuck.
        if symbol == key.F11:
            self.choose("fullscreen", not self.fullscreen)

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self.wake()

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        self.wake()

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        self.wake()
        if paths and self.open_file:
            self.open_file(Path(paths[0]))
        if len(paths) > 1:
            self.notices.tell("Only the first of those files was opened")

    def on_expose(self) -> None:
        self.wake()

    def on_resize(self, width: int, height: int) -> None:
        self.wake()

    def on_show(self) -> None:
        self._is_minimised = False
        self.wake()

    def on_hide(self) -> None:
        self._is_minimised = True
        self.interrupt()

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button in MOUSE_BUTTONS:
            self.controls.release(MOUSE_BUTTONS[button])

    def on_deactivate(self) -> None:
        # A window that opens or goes fullscreen can lose the focus and get it back at once.
        self._forget_keys()
        self._lost_focus = True

    def on_activate(self) -> None:
        self._lost_focus = False

    def on_close(self) -> None:
        self.quit()

    def quit(self) -> None:
        """End `play` after this frame; closing in the middle of one would pull GL from under it."""
        pyglet.app.exit()

    def close(self) -> None:
        if hasattr(self, "pads"):  # pyglet also closes a window that failed to open
            self.pads.close()
            self.audio.close()
        super().close()

    def _forget_keys(self) -> None:
        self.controls.release_all()
        # On X11, pyglet would take the next press of a key that it thinks is down for a repeat.
        getattr(self, "pressed_keys", set()).clear()

    def _on_menu(self, action: str, source: Source) -> None:
        self.wake()
        if self.screen_shown:
            self.screen_shown.on_menu(action, source)


def _icon() -> pyglet.image.ImageData:
    """No larger than a task bar needs, since pyglet reorders its bytes a pixel at a time."""
    with Image.open(assets.SPRITES / "icon.png") as picture:
        data = picture.convert("RGBA").resize((_ICON, _ICON)).tobytes()
    return pyglet.image.ImageData(_ICON, _ICON, "RGBA", data, pitch=-4 * _ICON)


def open_window(fullscreen: bool = False, muted: bool = False, visible: bool = True) -> GameWindow:
    try:
        return GameWindow(fullscreen, muted, visible)
    except (pyglet.gl.ContextException, arcade.application.NoOpenGLException):
        raise UserError("this graphics driver is too old: Jellynaut needs OpenGL 3.3") from None
    except Exception as error:
        # By name, because the class exists only where X11 does.
        if type(error).__name__ == "NoSuchDisplayException":
            raise UserError("there is no display to open a window on") from None
        raise
