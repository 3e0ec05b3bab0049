"""The first screen."""

import math

from game.app.flow import Flow
from game.app.menu import Menu
from game.app.views.options import Options
from game.app.widgets import Button
from game.level.catalogue import campaign
from game.render.canvas import WIDTH, Canvas


class Title(Menu):
    footer = "{confirm} Choose"

    def __init__(self, flow: Flow) -> None:
        items = (
            ("Play", lambda: flow.play(next(iter(campaign().values())))),
            ("Levels", flow.level_select),
            ("Options", lambda: self.window.show(Options(self), fade=False)),
            ("Quit", lambda: self.window.quit()),
        )
        super().__init__(
            [Button(*item, 1040, 420 - 76 * row, 280) for row, item in enumerate(items)]
        )
        self._seconds = 0.0

    def update_behind(self, seconds: float) -> None:
        super().update_behind(seconds)
        self._seconds += seconds

    def paint_behind(self, canvas: Canvas) -> None:
        self.paint_scenery(canvas)
        wobble = math.sin(self._seconds * 7) * (0.004 + 0.07 * math.exp(-self._seconds * 2))
        canvas.sprite("logo", WIDTH / 2, 585, 180 * (1 + wobble), stretch=1 - 2 * wobble)
