"""A menu with a line of text, which is typed on a real keyboard or on the one shown."""

import functools
from collections.abc import Callable, Sequence

from arcade import key

from game.app.input.bindings import Source
from game.app.menus.menu import Menu, MenuServices
from game.app.menus.widgets import Button
from game.render.colours import CREAM, INK, JELLY, faded
from game.render.gfx.canvas import Canvas
from game.render.gfx.lettering import shortened_at_start, text_width
from game.render.gfx.shaping import starts_from_right

KEYBOARD_WIDTH = 670

_ROWS = ("1234567890", "abcdefghij", "klmnopqrst", "uvwxyz-_.'")
_KEY_WIDTH, _ROW_HEIGHT = 68, 60  # with the gap to the next


class TextEntry(Menu):
    longest: int  # characters

    def __init__(
        self,
        services: MenuServices,
        buttons: list[Button],
        corner: tuple[float, float],
        tools: Sequence[tuple[str, Callable[[], None]]],
    ) -> None:
        """The first of `buttons` takes the text, and two `tools` end the keyboard's last row.

        `corner` is the keyboard's left edge, and the middle of its top row.
        """
        self.text = ""
        self._listening = False
        left, top = corner
        self._keys = [
            Button(sign, self._press_key, left + 29 + _KEY_WIDTH * x, top - _ROW_HEIGHT * y, 58, 50)
            for y, row in enumerate(_ROWS)
            for x, sign in enumerate(row)
        ]
        tools = ("Space", functools.partial(self.type, " ")), ("Delete", self.delete), *tools
        last_row = [
            Button(*tool, left + 80 + 170 * column, top - 4 - _ROW_HEIGHT * len(_ROWS), 160, 50)
            for column, tool in enumerate(tools)
        ]
        super().__init__(services, [*buttons, *self._keys, *last_row])
        if services.controls.using_pad:
            self.focus = self._keys[len(_ROWS[0])]

    def type(self, text: str) -> None:
        self.text = (self.text + text)[: self.longest]

    def delete(self) -> None:
        self.text = self.text[:-1]

    def show_capitals(self, are_shown: bool) -> None:
        for button in self._keys:
            button.label = button.label.upper() if are_shown else button.label.lower()

    def copy_text(self) -> None:
        if self.text:
            self.copy(self.text)

    def paste(self) -> None:
        try:
            pasted = self.window.get_clipboard_text().strip()[: self.longest]
        except UnicodeDecodeError:
            pasted = ""
        if pasted:
            self.take_pasted(pasted)
        else:
            self.services.notices.tell("There is no text to paste")

    def take_pasted(self, text: str) -> None:
        self.text, self.focus = text, self.buttons[0]

    def on_update(self, delta_time: float) -> None:
        super().on_update(delta_time)
        self._listening = True  # by now the key that opened this screen has sent its letter

    def on_menu(self, action: str, source: Source) -> None:
        is_letter = isinstance(source, int) and key.SPACE <= source <= key.Z
        if action == "start":
            self.buttons[0].action()
        elif not is_letter:
            super().on_menu(action, source)

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        if modifiers & key.MOD_ACCEL and symbol in (key.C, key.V):
            (self.copy_text if symbol == key.C else self.paste)()
            self._listening = False  # some systems send the letter as well

    def on_text(self, text: str) -> None:
        if self._listening and text.isprintable():
            self.type(text)
            self.focus = self.buttons[0]

    def on_text_motion(self, motion: int) -> None:
        if motion == key.MOTION_BACKSPACE:
            self.delete()

    def draw_field(self, canvas: Canvas, x: float, y: float, width: float, hint: str) -> None:
        canvas.box(x, y, width, 72, CREAM, radius=26)
        left = x - width / 2 + 36
        shown = shortened_at_start(self.text, 36, width - 80)  # the typing is at its end
        canvas.text(shown or hint, left, y, 36, INK if shown else faded(INK, 0.45), "left")
        caret = left + (2 + text_width(shown, 36) if shown and not starts_from_right(shown) else -8)
        canvas.line((caret, y - 18), (caret, y + 18), 4, JELLY)

    def _press_key(self) -> None:
        self.type(self.focus.label)
