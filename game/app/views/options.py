"""Options, which apply at once and are remembered."""

import functools
from collections.abc import Sequence

from game.app.menu import Menu
from game.app.widgets import Button, Choice
from game.render.canvas import WIDTH, Canvas
from game.render.colours import CREAM, GOLD
from game.render.lettering import shortened

_OPTIONS: dict[str, tuple[str, Sequence[int | str]]] = {
    "music": ("Music", range(11)),
    "effects": ("Effects", range(11)),
    "quality": ("Quality", ("auto", "low", "high")),
    "orbit_camera": ("Orbit camera", ("upright", "rotating")),
    "orbit_controls": ("Orbit controls", ("screen", "clockwise")),
}


class Options(Menu):
    footer = "{move} Change     {back} Back"

    def __init__(self, parent: Menu) -> None:
        self._parent = parent
        self._choices = {}
        for row, (name, (label, values)) in enumerate(_OPTIONS.items()):
            now = values.index(getattr(parent.window.settings, name))
            words, apply = (
                [str(value).title() for value in values],
                functools.partial(self._apply, name),
            )
            self._choices[name] = Choice(
                label, apply, WIDTH / 2, 540 - 76 * row, 560, 60, words, now
            )
        super().__init__([*self._choices.values(), Button("Back", self.back, WIDTH / 2, 140)])

    def back(self) -> None:
        self.window.show(self._parent, fade=False)

    def update_behind(self, seconds: float) -> None:
        self._parent.update_behind(seconds)

    def paint_scenery(self, canvas: Canvas) -> None:
        self._parent.paint_scenery(canvas)

    def paint_behind(self, canvas: Canvas) -> None:
        super().paint_behind(canvas)
        canvas.text("Options", WIDTH / 2, 650, 48, CREAM)
        if problem := self.window.settings_file.problem:
            canvas.text(shortened(problem, 18, 1240), WIDTH / 2, 76, 18, GOLD)

    def _apply(self, name: str) -> None:
        setattr(self.window.settings, name, _OPTIONS[name][1][self._choices[name].index])
        self.window.apply_settings()
        self.window.settings_file.save()
