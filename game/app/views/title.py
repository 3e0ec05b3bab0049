"""The first screen."""

import math

from game.app.menus.menu import Menu
from game.app.menus.widgets import Button
from game.app.play.campaign import next_unfinished
from game.app.views.navigation import Flow
from game.app.views.options import Options
from game.level.catalogue import campaign_level
from game.render.gfx.cameras import WIDTH
from game.render.gfx.canvas import Canvas


class Title(Menu):
    footer = "{confirm} Choose"

    def __init__(self, flow: Flow) -> None:
        has_played = any(
            r.finished for r in self.current_window().profile.progress.records.values()
        )
        self._flow = flow
        items = (
            ("Continue" if has_played else "Play", self._carry_on),
            ("Levels", flow.level_select),
            ("Seeds", lambda: flow.level_select("Seeds")),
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
        wobble *= not self.window.look.reduced_motion
        canvas.sprite("logo", WIDTH / 2, 585, 180 * (1 + wobble), stretch=1 - 2 * wobble)

    def _carry_on(self) -> None:
        if level_id := next_unfinished(self.window.profile):
            self._flow.play(campaign_level(level_id))
        else:
            self._flow.level_select()
