"""The one window: its frames, what it draws over every screen, and where input goes."""

import math
import time
from typing import cast

import arcade
import pyglet
from arcade import key
from PIL import Image

from game import assets
from game.app.input.bindings import MOUSE_BUTTONS, Source
from game.app.input.controls import Controls, ControlSettings
from game.app.input.pads import Pads
from game.app.shell.diagnostics import Diagnostics
from game.app.shell.notices import SEATING, Notices
from game.app.shell.pacing import FramePacing
from game.app.shell.plain_window import PlainWindow
from game.app.shell.screen import Screen
from game.errors import UserError
from game.render.colours import INK, faded
from game.render.gfx.cameras import HEIGHT, WIDTH
from game.render.gfx.canvas import Canvas

_FADE_SECONDS = 0.22
_DOUBLE_CLICK_SECONDS, _DOUBLE_CLICK_PIXELS = 0.4, 6
_ICON = 64  # pixels
_WAKING_EVENTS = "on_mouse_motion", "on_mouse_press", "on_file_drop", "on_expose", "on_resize"


class GameWindow(arcade.Window, PlainWindow):
    """arcade sends each event to the screen first, and then to the handlers here."""

    def __init__(
        self, settings: ControlSettings, notices: Notices, fullscreen: bool, visible: bool
    ) -> None:
        self._notices, self._pacing = notices, FramePacing(self)
        self._is_minimised = self._must_interrupt = False
        self._has_focus = True
        self._clicked_at = self._opening_click = math.inf, math.inf
        self._screen_age = 0.0  # seconds
        self._fade = 0.0  # from 1, as a screen appears, to 0
        self._started_at: float | None = None  # of the frame in hand
        self._drawn_at = 0.0
        self.diagnostics = Diagnostics()
        self.controls = Controls(settings, self._on_menu, self._on_seating)
        super().__init__(
            WIDTH,
            HEIGHT,
            "Jellynaut",
            fullscreen=fullscreen,
            resizable=True,
            antialiasing=False,  # edges are feathered instead, at a tenth of the cost
            vsync=True,
            visible=visible,
            enable_polling=False,
            fixed_frame_cap=0,  # no view uses `on_fixed_update`, so a stall need not be made up
        )
        self.set_minimum_size(320, 180)
        self.set_icon(_icon())
        self.game_canvas = Canvas(self.ctx, assets.SPRITES)  # `canvas` is pyglet's
        self.pads = Pads(self.controls, self.interrupt, lambda: self._has_focus)
        self.push_handlers(**dict.fromkeys(_WAKING_EVENTS, lambda *_: self._pacing.wake()))

    @property
    def current_view(self) -> Screen | None:
        return cast(Screen | None, super().current_view)

    def run(self, view: arcade.View | None = None) -> None:
        self._pacing.match_screen()
        super().run(view)

    def show(self, screen: Screen, fade: bool = True) -> None:
        self._fade, self._screen_age = float(fade), 0.0
        self._opening_click = self._clicked_at
        self.controls.change_screen(screen.is_play)
        first = {"on_update": self._before_update, "on_mouse_press": self._is_second_click}
        self.remove_handlers(**first)
        self.show_view(screen)
        self.push_handlers(**first)  # on top of the screen's
        self._pacing.wake()

    def fill_screen(self, fullscreen: bool) -> None:
        if fullscreen != self.fullscreen:
            self.set_fullscreen(fullscreen)
            self._forget_keys()

    def interrupt(self) -> None:
        """The player's hands have left the game."""
        self.controls.release_all()
        self._pacing.wake()
        if self.current_view:
            self.current_view.on_interrupt()

    def close(self) -> None:
        if self.closed:  # again, as it is collected; arcade would forget any newer window
            return
        if hasattr(self, "pads"):  # pyglet also closes a window that failed to open
            self.pads.close()
        arcade.unschedule(self._dispatch_frame)  # arcade leaves its timer running
        super().close()

    # Frames

    def draw(self, dt: float) -> None:
        super().draw(dt)
        # pyglet also draws with no update, while the window is dragged on Windows.
        started, self._started_at = self._started_at, None
        if started is not None:
            self.diagnostics.note_frame(self._drawn_at - started)
            if self.current_view and self.current_view.is_play:
                self.dispatch_event("on_play_frame", time.perf_counter() - started)

    def _before_update(self, delta_time: float) -> None:
        if self._must_interrupt:
            self._must_interrupt = False
            self.interrupt()
        self._started_at = time.perf_counter()

    def on_update(self, delta_time: float) -> None:
        self._fade = max(0.0, self._fade - min(delta_time, 0.03) / _FADE_SECONDS)
        self._screen_age += min(delta_time, 0.1)
        self._notices.update(min(delta_time, 0.1))
        screen = self.current_view
        is_still = bool(screen and screen.is_still) and self._notices.are_still
        self._pacing.update(delta_time, may_rest=is_still or self._is_minimised)

    def on_draw(self) -> None:
        screen = self.current_view
        self._notices.draw(self.game_canvas, but=screen.own_topic if screen else "")
        if self._fade:
            self.game_canvas.veil(faded(INK, self._fade * self._fade))
        self.game_canvas.flush()
        self._drawn_at = time.perf_counter()

    # Input

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        self._pacing.wake()
        if symbol == key.F3:
            self.diagnostics.are_shown = not self.diagnostics.are_shown
        else:
            self.controls.press(symbol)

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self.controls.release(symbol)

    def _is_second_click(self, x: int, y: int, button: int, modifiers: int) -> bool:
        """Keeps the rest of a double click from the screen that its first half opened."""
        self._clicked_at = x, y
        is_near = math.dist(self._opening_click, (x, y)) <= _DOUBLE_CLICK_PIXELS
        return is_near and self._screen_age < _DOUBLE_CLICK_SECONDS

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button in MOUSE_BUTTONS:
            self.controls.release(MOUSE_BUTTONS[button])

    def _on_menu(self, action: str, source: Source) -> None:
        self._pacing.wake()
        if self.current_view:
            self.current_view.on_menu(action, source)

    def _on_seating(self, news: str, newcomers: int) -> None:
        self._pacing.wake()
        self._notices.tell(news, SEATING)
        self.dispatch_event("on_seats_change", newcomers)

    def _forget_keys(self) -> None:
        self.controls.release_all()
        # On X11, pyglet would take the next press of a key that it thinks is down for a repeat.
        getattr(self, "pressed_keys", set()).clear()

    # The desktop

    def on_show(self) -> None:
        self._is_minimised = False
        self._pacing.wake()

    def on_hide(self) -> None:
        self._is_minimised = True
        self.interrupt()

    def on_deactivate(self) -> None:
        # A window that opens or goes fullscreen can lose the focus and get it back at once.
        self._forget_keys()
        self._has_focus, self._must_interrupt = False, True

    def on_activate(self) -> None:
        self._has_focus, self._must_interrupt = True, False

    def on_close(self) -> None:
        arcade.exit()  # after this frame; closing in the middle of one would pull GL from under it


GameWindow.register_event_type("on_play_frame")  # with the seconds that it took, flip included
GameWindow.register_event_type("on_seats_change")  # see `Screen`


def _icon() -> pyglet.image.ImageData:
    """No larger than a task bar needs, since pyglet reorders its bytes a pixel at a time."""
    with Image.open(assets.SPRITES / "icon.png") as picture:
        data = picture.convert("RGBA").resize((_ICON, _ICON)).tobytes()
    return pyglet.image.ImageData(_ICON, _ICON, "RGBA", data, pitch=-4 * _ICON)


def open_window(
    settings: ControlSettings, notices: Notices, fullscreen: bool = False, visible: bool = True
) -> GameWindow:
    try:
        return GameWindow(settings, notices, fullscreen, visible)
    except (pyglet.gl.ContextException, arcade.application.NoOpenGLException):
        raise UserError("this graphics driver is too old: Jellynaut needs OpenGL 3.3") from None
    except Exception as error:
        # By name, because the class exists only where X11 does.
        if type(error).__name__ == "NoSuchDisplayException":
            raise UserError("there is no display to open a window on") from None
        raise
