"""The pause menu, which is also where the moves are listed."""

from typing import TYPE_CHECKING

from game.app.input.bindings import Source
from game.app.menus.menu import Menu
from game.app.menus.widgets import column
from game.app.views.options import Options
from game.level.codes import code_of
from game.render.colours import CREAM, INK
from game.render.gfx.cameras import WIDTH
from game.render.gfx.canvas import Canvas
from game.render.ui.prompts import draw_prompt

if TYPE_CHECKING:
    from game.app.views.play import Play

_MOVES = (
    "{move}  Roll",
    "{jump}  Jump: hold to go higher",
    "Hold {stick} to stick and climb",
    "Hold {melt} to melt, slide and dive",
    "{grow} {shrink}  Grow or shrink a planet",
    "{retry}  Back to the last flag",
)


class Pause(Menu):
    is_still = True

    def __init__(self, play: "Play") -> None:
        items = [
            ("Resume", play.resume),
            ("Start over", play.restart),
            ("Options", lambda: self.window.show(Options(self), fade=False)),
            ("Levels", play.flow.level_select),
            ("Title", play.flow.title),
        ]
        if recipe := play.stage.level.recipe:
            items.insert(3, ("Copy code", lambda: self.window.copy(code_of(recipe))))
        super().__init__(column(300 + 38 * (len(items) - 1), 380, *items))
        self._play = play

    def back(self) -> None:
        self._play.resume()

    def on_menu(self, action: str, source: Source) -> None:
        super().on_menu("back" if action == "start" else action, source)

    def update_behind(self, seconds: float) -> None:
        """The world stands still. Turning to an editor pauses, so its saves must show here."""
        if self._play.follow_file(seconds) and self.window.screen_shown is self:
            self._play.resume()

    def paint_scenery(self, canvas: Canvas) -> None:
        self._play.stage.scene.draw(1.0, buttons=None)

    def paint_behind(self, canvas: Canvas) -> None:
        super().paint_behind(canvas)
        canvas.text("Paused", WIDTH / 2, 600, 64, CREAM)
        names = self.window.controls.button_names
        for row, move in enumerate(_MOVES):
            draw_prompt(canvas, move, 640, 450 - 60 * row, 26, names, CREAM, INK)
