"""The pause menu, which is also where the moves are listed."""

from game.app.input.bindings import Source
from game.app.menus.menu import Menu, MenuServices
from game.app.menus.move_list import draw_moves
from game.app.menus.roll_call import draw_seats
from game.app.menus.widgets import column
from game.app.shell.notices import SEATING
from game.app.views.navigation import Navigation
from game.app.views.play import Play
from game.level.catalogue import id_of
from game.level.codes import code_of
from game.render.colours import CREAM
from game.render.gfx.cameras import WIDTH
from game.render.gfx.canvas import Canvas

_MIDDLE = 362  # of the buttons and the list alike


class Pause(Menu):
    own_topic = SEATING
    is_still = True

    def __init__(self, go_to: Navigation, services: MenuServices, play: Play) -> None:
        items = [
            ("Resume", play.resume),
            ("Start over", play.restart),
            ("Options", lambda: go_to.options(self)),
            ("Levels", go_to.level_select),
            ("Title", go_to.title),
        ]
        if play.may_end_early:
            items.insert(3, ("End round", go_to.results))
        elif recipe := play.stage.level.recipe:
            items.insert(3, ("Copy code", lambda: self.copy(code_of(recipe))))
        elif id_of(play.stage.level):
            items.insert(3, ("Map", go_to.world_map))
        super().__init__(services, column(_MIDDLE + 38 * (len(items) - 1), 0, *items))
        self._play = play

    def on_show_view(self) -> None:
        """Several players' moves need more room."""
        for button in self.buttons:
            button.x = 200 if len(self.services.controls.seats) > 1 else 380

    def on_seats_change(self, newcomers: int) -> None:
        super().on_seats_change(newcomers)
        self.on_show_view()

    def back(self) -> None:
        self._play.resume()

    def on_menu(self, action: str, source: Source) -> None:
        super().on_menu("back" if action == "start" else action, source)

    def update_behind(self, seconds: float) -> None:
        """The world stands still. Turning to an editor pauses, so its saves must show here."""
        if self._play.follow_file(seconds) and self.window.current_view is self:
            self._play.resume()

    def draw_scenery(self, canvas: Canvas) -> None:
        self._play.stage.scene.draw(1.0, buttons=None)

    def draw_behind(self, canvas: Canvas) -> None:
        super().draw_behind(canvas)
        controls = self.services.controls
        canvas.text("Paused", WIDTH / 2, 644, 64, CREAM)
        draw_moves(canvas, controls, _MIDDLE)
        draw_seats(canvas, controls.seating, self.services.notices.about(SEATING))
