"""A menu of several pages, with a row of tabs along the top."""

import functools
from collections.abc import Iterator, Sequence

from game.app.input.bindings import Source
from game.app.menus.menu import Menu, MenuServices
from game.app.menus.widgets import Button, Tab
from game.render.colours import CREAM, INK
from game.render.gfx.cameras import WIDTH
from game.render.gfx.canvas import Canvas
from game.render.gfx.lettering import text_width
from game.render.ui.prompts import draw_prompt, prompt_width

_ROW, _ROW_WIDTH, _TAB_HEIGHT = 656, 1080, 48


def _laid_out(names: Sequence[str]) -> Iterator[tuple[str, float, float]]:
    """Each with its middle and its width: that of its label, and a like share of the rest."""
    labels = [text_width(name, _TAB_HEIGHT / 2) for name in names]
    spare, left = (_ROW_WIDTH - sum(labels)) / len(names), (WIDTH - _ROW_WIDTH) / 2
    for name, label in zip(names, labels, strict=True):
        yield name, left + (label + spare) / 2, label + spare - min(20, spare / 3)
        left += label + spare


class Tabbed(Menu):
    def __init__(self, services: MenuServices, names: Sequence[str], first: str) -> None:
        self._tabs = {
            name: Tab(name, functools.partial(self.turn_to, name), x, _ROW, width, _TAB_HEIGHT)
            for name, x, width in _laid_out(names)
        }
        super().__init__(services, list(self._tabs.values()))
        self._way_out = Button("Back", self.back, 130, 44, 180, 48)
        self.turn_to(first)

    def page(self, name: str) -> list[Button]:
        raise NotImplementedError

    def first_focus(self, page: list[Button]) -> Button:
        return page[0] if page else self._tabs[self.page_name]

    def turn_to(self, name: str) -> None:
        self.page_name = name
        page = self.page(name)
        self.buttons = [*page, *self._tabs.values(), self._way_out]
        self.focus = self.first_focus(page)
        for tab in self._tabs.values():
            tab.is_open = tab.label == name

    def on_menu(self, action: str, source: Source) -> None:
        on_tabs, names = isinstance(self.focus, Tab), list(self._tabs)
        steps = {"previous": -1, "next": 1} | ({"left": -1, "right": 1} if on_tabs else {})
        if action in steps:
            self.services.audio.play("menu_move", pitch=1.2)
            self.turn_to(names[(names.index(self.page_name) + steps[action]) % len(names)])
        else:
            super().on_menu(action, source)
        arrived = isinstance(self.focus, Tab) and action in ("up", "down")
        if arrived or (on_tabs and action in ("left", "right")):
            self.focus = self._tabs[self.page_name]

    def draw_behind(self, canvas: Canvas) -> None:
        super().draw_behind(canvas)
        names = self.services.controls.button_names
        for prompt, x in (("{previous}", 62), ("{next}", WIDTH - 62)):
            left = x - prompt_width(prompt, 22, names) / 2
            draw_prompt(canvas, prompt, left, _ROW, 22, names, CREAM, INK)
