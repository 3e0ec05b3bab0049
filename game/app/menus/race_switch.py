"""Together or Race: what choosing a level leads to. It shows when there is company."""

from game.app.menus.menu import MenuServices
from game.app.menus.widgets import Shortcut
from game.render.colours import CREAM, GOLD, INK, faded
from game.render.gfx.canvas import Canvas
from game.render.ui.prompts import draw_prompt, prompt_width

_SIDES = ("Together", 110), ("Race", 72)  # and the width of each
_CAP_ROOM, _MARGIN = 50, 7


class RaceSwitch(Shortcut):
    def __init__(self, services: MenuServices, x: float, y: float, has_key: bool = True) -> None:
        """It has no key of its own where the keys are for typing."""
        self._plan, self._controls = services.plan, services.controls
        width = sum(width for _, width in _SIDES) + 2 * _MARGIN + _CAP_ROOM * has_key
        super().__init__("Together or Race", self._flip, x, y, width, 48, "race" * has_key)

    @property
    def is_shown(self) -> bool:
        return self._plan.is_on or len(self._controls.seats) > 1

    def draw_face(self, canvas: Canvas) -> None:
        left = self.x - self.width / 2 + _MARGIN
        if self.menu_action:
            names = self._controls.button_names
            start = left + (_CAP_ROOM - prompt_width("{race}", 20, names)) / 2
            draw_prompt(canvas, "{race}", start, self.y, 20, names, self.ink, self.plate)
            left += _CAP_ROOM
        for is_race, (word, width) in enumerate(_SIDES):
            colour = faded(self.ink, 0.6)
            if is_race == self._plan.is_on:
                canvas.box(left + width / 2, self.y, width, 36, INK, radius=15)
                colour = GOLD if is_race else CREAM
            canvas.text(word, left + width / 2, self.y, 21, colour)
            left += width

    def _flip(self) -> None:
        self._plan.is_on = not self._plan.is_on
