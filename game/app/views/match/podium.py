"""The end of a match."""

from game.app.match.match import Match
from game.app.match.plan import Plan
from game.app.menus.after_play import AfterPlay
from game.app.menus.menu import MenuServices
from game.app.menus.widgets import row
from game.app.play.stage import Stage
from game.app.views.match.interval import names_of
from game.app.views.navigation import Navigation
from game.render.colours import CREAM, GOLD
from game.render.gfx.cameras import WIDTH
from game.render.gfx.canvas import Canvas
from game.render.results.podium import Finisher, draw_podium


class Podium(AfterPlay):
    deaf_seconds = 1.0

    def __init__(
        self, go_to: Navigation, services: MenuServices, match: Match, plan: Plan, stage: Stage
    ) -> None:
        ways = (
            ("Rematch", lambda: go_to.play_round(plan.begin())),
            ("New race", go_to.lobby),
            ("Title", go_to.title),
        )
        super().__init__(services, row(92, *ways))
        self._go_to, self._stage, standings = go_to, stage, match.standings
        places = standings.places(match.racers({*services.controls.seats, *stage.run.world.seats}))
        self.finishers = [Finisher(n, place, standings.total(n)) for n, place in places.items()]
        winners, played = standings.leaders(places), len(standings.played)
        self.verdict = f"{names_of(winners)} wins!" if len(winners) == 1 else "A dead heat!"
        self._length = f"After {played} round{'s' * (played != 1)}"
        if played > standings.rounds and len(winners) == 1:
            self._length = "On a tie-break"
        services.audio.play("fanfare")

    def back(self) -> None:
        self._go_to.lobby()

    def update_behind(self, seconds: float) -> None:
        """The last round's level stands still."""

    def draw_scenery(self, canvas: Canvas) -> None:
        self._stage.scene.draw(1.0, buttons=None)

    def draw_behind(self, canvas: Canvas) -> None:
        super().draw_behind(canvas)
        draw_podium(canvas, self.services.style, self.finishers, self.seconds_shown)
        canvas.text(self.verdict, WIDTH / 2, 670, 58, GOLD)
        canvas.text(self._length, WIDTH / 2, 615, 24, CREAM)
