"""The results screen: a verdict, the jellies acting it out, the figures and the ways on."""

from collections.abc import Mapping

from game.app.match.deeds import Deeds
from game.app.match.honours import honours_for
from game.app.menus.after_play import AfterPlay
from game.app.menus.menu import MenuServices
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
from game.render.results.company import Honouree, draw_company
from game.render.results.figurine import draw_figurines
from game.render.ui.hud import by_line, level_title

_CREW_SECONDS = 1.0  # or one player's jump would take the titles from all the others


class Results(AfterPlay):
    def __init__(self, go_to: Navigation, services: MenuServices, play: Play) -> None:
        self._sharing = Sharing(services.notices.tell, play.window.set_clipboard_text)
        super().__init__(services, row(92, *choices(go_to, play, self.copy, self._sharing.share)))
        self._play = play
        self._finish = finish = play.race.finish if play.race.counts else None
        self.scoreboard = Scoreboard(play, services.style)
        self.crew = crew_of(play.logbook.deeds)  # nobody, after a go alone
        if self.crew:
            self.deaf_seconds = _CREW_SECONDS
        if finish and finish.is_best and finish.best_before:
            self.services.audio.play("record")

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
        seconds, floor = self.seconds_shown, complex(WIDTH / 2, scoreboard.TOP)
        if self.crew:
            draw_company(canvas, style, self.crew, floor, seconds)
            return
        figurines = cast(outcome, seconds)
        figurines = [figurine.moved(floor) for figurine in figurines]
        draw_figurines(canvas, style, figurines, seconds or 0.0, rival.name if rival else "")


def crew_of(deeds: Mapping[int, Deeds]) -> list[Honouree]:
    """Everyone who had a part in the go, even one who has left."""
    honours = honours_for(deeds) if len(deeds) > 1 else {}
    return [
        Honouree(number, *honour, deeds[number].kin, deeds[number].arrival == 1)
        for number, honour in honours.items()
    ]


def _verdict(finish: Finish | None, outcome: Outcome) -> str:
    """A name comes last, so that one written from the right does not turn the line round."""
    if not (finish and finish.rival and finish.is_challenge):
        return "Everyone is home!" if outcome.are_all_home else "Lift-off!"
    name = finish.rival.name or "the ghost"
    if not finish.lead:
        return f"A dead heat with {name}!"
    return f"Beaten by {name}" if finish.is_lost else f"You beat {name}!"
