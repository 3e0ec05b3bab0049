"""The pause menu, which is also where the moves are listed."""

from typing import TYPE_CHECKING

from game.app.bindings import Source
from game.app.menu import Menu
from game.app.views.options import Options
from game.app.widgets import column
from game.render.canvas import WIDTH, Canvas
from game.render.colours import CREAM, INK
from game.render.signs import draw_prompt

if TYPE_CHECKING:
    from game.app.views.play import Play

_MOVES = (
    "{move}  Roll",
    "{jump}  Jump: hold to go higher",
    "{stick}  Hold to stick and climb",
    "{melt}  Hold to melt and slide",
    "{grow} {shrink}  Resize a planet",
    "{retry}  Back to the last flag",
)


class Pause(Menu):
    def __init__(self, play: "Play") -> None:
        items = (
            ("Resume", play.resume),
            ("Start over", play.restart),
            ("Options", lambda: self.window.show(Options(self), fade=False)),
            ("Levels", play.flow.level_select),
            ("Title", play.flow.title),
        )
        super().__init__(column(430, 400, *items))
        self._play = play

    def back(self) -> None:
        self._play.resume()

    def on_menu(self, action: str, source: Source) -> None:
        super().on_menu("back" if action == "start" else action, source)

    def update_behind(self, seconds: float) -> None:
        """The world stands still."""

    def paint_scenery(self, canvas: Canvas) -> None:
        self._play.paint(canvas)

    def paint_behind(self, canvas: Canvas) -> None:
        super().paint_behind(canvas)
        canvas.text("Paused", WIDTH / 2, 560, 64, CREAM)
        names = self.window.controls.button_names
        for row, move in enumerate(_MOVES):
            draw_prompt(canvas, move, 660, 436 - 60 * row, 26, names, CREAM, INK)
