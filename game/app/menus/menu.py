"""A screen of buttons, worked with keys, a pad or the mouse."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from arcade import MOUSE_BUTTON_LEFT

from game.app.audio import Audio
from game.app.input.bindings import Source
from game.app.input.controls import Controls
from game.app.match.plan import Plan
from game.app.menus.roll_call import greet
from game.app.menus.widgets import Button, Shortcut
from game.app.play.demo import Demo
from game.app.shell.notices import Notices
from game.app.shell.screen import Screen
from game.render.colours import CREAM, INK, rgb
from game.render.gfx.cameras import WIDTH
from game.render.gfx.canvas import Canvas
from game.render.style import Style
from game.render.ui.prompts import draw_prompt, prompt_width

_VEIL = rgb("2c1570", 0.8)
_WAYS = {"left": (-1, 0), "right": (1, 0), "up": (0, 1), "down": (0, -1)}


@dataclass(frozen=True)
class MenuServices:
    """What every menu uses. One that needs more takes it as an argument."""

    canvas: Canvas
    style: Style
    audio: Audio
    controls: Controls
    notices: Notices
    demo: Demo
    plan: Plan  # for a race


@dataclass(frozen=True)
class Bookmark:
    """Where the focus was, in terms that outlast the menu."""

    button: str
    page: str = ""


class Menu(Screen):
    footer = "{confirm} Choose     {back} Back"

    def __init__(self, services: MenuServices, buttons: list[Button]) -> None:
        super().__init__()
        self.services = services
        self.buttons = buttons
        self.focus = buttons[0]

    @property
    def is_ready(self) -> bool:
        """Until it is, its buttons are neither shown nor worked."""
        return True

    @property
    def shown(self) -> list[Button]:
        return [button for button in self.buttons if button.is_shown]

    @property
    def bookmark(self) -> Bookmark:
        return Bookmark(self.focus.label)

    def open_at(self, bookmark: Bookmark) -> None:
        """For going back to a menu that has been built afresh. The button may have gone."""
        self.focus = next((b for b in self.buttons if b.label == bookmark.button), self.focus)

    def back(self) -> None:
        """Leave for the screen before this one, if there is one."""

    def shortcut(self, menu_action: str, label: str, act: Callable[[], None], x: float) -> Shortcut:
        """For the bottom row."""
        return Shortcut(
            label, act, x, 44, 160, 48, menu_action, lambda: self.services.controls.button_names
        )

    def copy(self, text: str) -> None:
        self.window.set_clipboard_text(text)
        self.services.notices.tell(f"Copied {text}")

    def draw_scenery(self, canvas: Canvas) -> None:
        self.services.demo.draw()

    def draw_behind(self, canvas: Canvas) -> None:
        self.draw_scenery(canvas)
        canvas.veil(_VEIL)

    def update_behind(self, seconds: float) -> None:
        self.services.demo.update(seconds, self.services.controls.seats)

    def on_update(self, delta_time: float) -> None:
        if not self.focus.is_shown:
            self.focus = self.buttons[0]
        for button in self.buttons:
            button.swell += ((button is self.focus) - button.swell) * min(1.0, delta_time * 22)
        self.update_behind(delta_time)

    def on_draw(self) -> None:
        canvas = self.services.canvas
        canvas.begin()
        self.draw_behind(canvas)
        if self.is_ready:
            self.draw_buttons(canvas)

    def draw_buttons(self, canvas: Canvas) -> None:
        for button in self.shown:
            button.draw_plate(canvas)
        for button in self.shown:
            button.draw_face(canvas)
        names = self.services.controls.button_names
        left = WIDTH - 30 - prompt_width(self.footer, 20, names)
        draw_prompt(canvas, self.footer, left, 30, 20, names, CREAM, INK)

    def on_menu(self, action: str, source: Source) -> None:
        if not self.is_ready:
            return
        if action in ("confirm", "start"):
            self._choose(self.focus.x + self.focus.width)
        elif action in ("back", "escape"):
            self.services.audio.play("menu_move", pitch=0.75)
            self.back()
        elif action in ("left", "right") and self.focus.turn(_WAYS[action][0]):
            self.services.audio.play("menu_move", pitch=1.2)
        elif action in _WAYS:
            self._focus_on(self._neighbour(*_WAYS[action]))
        elif shortcut := next((b for b in self.shown if _answers(b, action)), None):
            self.services.audio.play("menu_pick")
            shortcut.action()

    def on_seats_change(self, newcomers: int) -> None:
        greet(self.services.audio, newcomers)

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        if dx or dy:
            self._focus_on(self._button_at(x, y))

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button == MOUSE_BUTTON_LEFT and (clicked := self._button_at(x, y)):
            self.focus = clicked
            self._choose(self.services.canvas.cameras.unproject((x, y))[0])

    def _choose(self, x: float) -> None:
        self.services.audio.play("menu_pick")
        self.focus.click(x)

    def _focus_on(self, button: Button | None) -> None:
        if button and button is not self.focus:
            self.focus = button
            self.services.audio.play("menu_move")

    def _button_at(self, x: int, y: int) -> Button | None:
        if not self.is_ready:
            return None
        point = self.services.canvas.cameras.unproject((x, y))
        return next((button for button in self.shown if button.covers(*point)), None)

    def _neighbour(self, dx: int, dy: int) -> Button | None:
        """The nearest button that way, wrapping round to the far side if there is none."""
        here = self.focus

        def cost(other: Button) -> float:
            ahead = (other.x - here.x) * dx + (other.y - here.y) * dy
            offset = abs((other.x - here.x) * dy) + abs((other.y - here.y) * dx)
            overlap = (other.width + here.width if dy else other.height + here.height) / 2
            aside = max(0.0, offset - overlap + 1)
            if abs(ahead) < 1 or (dx and aside):
                return math.inf
            return ahead + 3 * aside + 0.01 * offset + (0 if ahead > 0 else 1e5)

        best = min(self.shown, key=cost)
        return best if cost(best) < math.inf else None


def _answers(button: Button, action: str) -> bool:
    return isinstance(button, Shortcut) and button.menu_action == action
