"""The name that goes on the player's replays."""

from collections.abc import Callable

from game.app.menus.menu import Menu
from game.app.menus.text_entry import KEYBOARD_WIDTH, TextEntry
from game.app.menus.widgets import Button
from game.app.saves.settings import NAME_LENGTH
from game.app.views.navigation import Navigation
from game.render.colours import CREAM, GOLD
from game.render.gfx.cameras import WIDTH
from game.render.gfx.canvas import Canvas
from game.replay.names import plain_name


class NameEntry(TextEntry):
    longest = NAME_LENGTH

    def __init__(
        self, go_to: Navigation, parent: Menu, name: str, keep: Callable[[str], None]
    ) -> None:
        self._go_to, self._parent, self._keep = go_to, parent, keep
        buttons = [
            Button("Done", self._finish, WIDTH / 2 - 170, 106, 330, 58),
            Button("Cancel", self.back, WIDTH / 2 + 170, 106, 330, 58),
        ]
        tools = ("Shift", lambda: self._shift(not self._is_shifted)), ("Paste", self.paste)
        super().__init__(parent.services, buttons, ((WIDTH - KEYBOARD_WIDTH) / 2, 425), tools)
        self.text = name
        self._shift(not name)

    def back(self) -> None:
        self._go_to.return_to(self._parent)

    def type(self, text: str) -> None:
        super().type(text)
        self._shift(text == " ")

    def delete(self) -> None:
        super().delete()
        self._shift(self.text[-1:] in ("", " "))

    def update_behind(self, seconds: float) -> None:
        self._parent.update_behind(seconds)

    def draw_scenery(self, canvas: Canvas) -> None:
        self._parent.draw_scenery(canvas)

    def draw_behind(self, canvas: Canvas) -> None:
        super().draw_behind(canvas)
        canvas.text("Your name", WIDTH / 2, 650, 52, GOLD)
        canvas.text("Friends see it over your ghost when they race you.", WIDTH / 2, 592, 22, CREAM)
        self.draw_field(canvas, WIDTH / 2, 512, KEYBOARD_WIDTH, "No name")

    def _shift(self, is_shifted: bool) -> None:
        self._is_shifted = is_shifted
        self.show_capitals(is_shifted)

    def _finish(self) -> None:
        self._keep(plain_name(self.text, NAME_LENGTH))
        self.back()
