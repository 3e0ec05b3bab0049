"""A screen on which a jelly is steered: the mouse joins in, and there are several ways to pause."""

from game.app.input.bindings import MOUSE_BUTTONS, Source
from game.app.input.controls import Controls
from game.app.menus.pause_button import PauseButton
from game.app.shell.screen import Screen
from game.render.gfx.canvas import Canvas


class PlayScreen(Screen):
    """It is for each kind to update and draw the `pause_button`."""

    is_play = True

    def __init__(self, canvas: Canvas, controls: Controls) -> None:
        super().__init__()
        self._cameras, self._controls = canvas.cameras, controls
        self.pause_button = PauseButton()

    def pause(self) -> None:
        raise NotImplementedError

    def on_show_view(self) -> None:
        self.window.set_mouse_visible(False)
        self.pause_button.hide()

    def on_hide_view(self) -> None:
        self.window.set_mouse_visible(True)

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self.window.set_mouse_visible(True)
        self.pause_button.point_at(self._cameras.unproject((x, y)))

    def on_mouse_leave(self, x: int, y: int) -> None:
        self.pause_button.hide()

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        self._controls.mouse = x, y
        if self.pause_button.takes_click(self._cameras.unproject((x, y))):
            self.pause()
        elif button in MOUSE_BUTTONS:
            self._controls.press(MOUSE_BUTTONS[button])

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        self._controls.mouse = x, y

    def on_menu(self, action: str, source: Source) -> None:
        if action in ("escape", "start"):
            self.pause()

    def on_interrupt(self) -> None:
        self.pause()
