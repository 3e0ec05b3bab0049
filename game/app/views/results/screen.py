"""The results screen: a verdict, the jellies acting it out, the figures and the ways on."""

from game.app.menus.menu import Menu, MenuServices
from game.app.menus.widgets import row
from game.app.play.race import Finish
from game.app.views.navigation import Navigation
from game.app.views.play import Play
from game.app.views.results import scoreboard
from game.app.views.results.choices import choices
from game.app.views.results.scoreboard import Scoreboard
from game.app.views.results.sharing import Sharing
from game.level.codes import code_of
from game.render.colours import CREAM, GOLD
from game.render.gfx.cameras import WIDTH
from game.render.gfx.canvas import Canvas
from game.render.gfx.lettering import shortened
from game.render.results.casting import Outcome, cast
from game.render.results.figurine import draw_figurines
from game.render.ui.hud import by_line, level_title

_DEAF_SECONDS = 0.4  # about as long as it takes to see that play is over


class Results(Menu):
    def __init__(self, go_to: Navigation, services: MenuServices, play: Play) -> None:
        self._sharing = Sharing(services.notices.tell, play.window.set_clipboard_text)
        super().__init__(services, row(92, *choices(go_to, play, self.copy, self._sharing.share)))
        self._play, self._age = play, 0.0  # seconds
        self._finish = finish = play.race.finish if play.race.counts else None
        self.scoreboard = Scoreboard(play, services.style)
        if finish and finish.is_best and finish.best_before:
            self.services.audio.play("record")

    @property
    def is_ready(self) -> bool:
        """Jump is also the button that chooses, and the player may still be pressing it."""
        return self._age > _DEAF_SECONDS

    @property
    def outcome(self) -> Outcome:
        stage, finish = self._play.stage, self._finish
        progress = stage.run.world.progress
        return Outcome(
            stage.level.kin_count,
            progress.kin_home,
            progress.deaths,
            is_triumph=self.scoreboard.medal == "gold" or bool(finish and finish.is_best),
            lead=finish.lead if finish and finish.is_challenge else None,
        )

    def back(self) -> None:
        self.buttons[-1].action()

    def update_behind(self, seconds: float) -> None:
        self._age += seconds
        self._play.advance(seconds)
        self._sharing.update()
        if self.scoreboard.medal:
            if not self.scoreboard.medal_age:
                self.services.audio.play("medal")
            self.scoreboard.medal_age += seconds
        if self._play.follow_file(seconds):
            self._play.resume()

    def draw_scenery(self, canvas: Canvas) -> None:
        self._play.stage.scene.draw(1.0, buttons=None)

    def draw_behind(self, canvas: Canvas) -> None:
        super().draw_behind(canvas)
        play, style, outcome = self._play, self.services.style, self.outcome
        level, rival = play.stage.level, play.race.rival
        title = level_title(level)
        if play.replay and play.replay.ghost.name:
            title += f"    Played{by_line(play.replay.ghost.name)}"
        title += f"    Code: {code_of(level.recipe)}" if level.recipe else ""
        canvas.text(shortened(_verdict(self._finish, outcome), 58, 1180), WIDTH / 2, 670, 58, GOLD)
        canvas.text(shortened(title, 24, 1180), WIDTH / 2, 615, 24, CREAM)
        self.scoreboard.draw(canvas)
        figurines = cast(outcome, None if style.reduced_motion else self._age)
        floor = complex(WIDTH / 2, scoreboard.TOP)
        figurines = [figurine.moved(floor) for figurine in figurines]
        time = 0.0 if style.reduced_motion else self._age
        draw_figurines(canvas, style, figurines, time, rival.name if rival else "")


def _verdict(finish: Finish | None, outcome: Outcome) -> str:
    """A name comes last, so that one written from the right does not turn the line round."""
    if not (finish and finish.rival and finish.is_challenge):
        return "Everyone is home!" if outcome.are_all_home else "Lift-off!"
    name = finish.rival.name or "the ghost"
    if not finish.lead:
        return f"A dead heat with {name}!"
    return f"Beaten by {name}" if finish.is_lost else f"You beat {name}!"
