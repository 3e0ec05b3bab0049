"""Between rounds: the scoreboard, and what to race on next."""

import functools

from game.app.campaign.journey import Journey
from game.app.match.plan import Plan, Sequel, level_after, sequels_to
from game.app.match.scoring import Feat
from game.app.menus.after_play import AfterPlay
from game.app.menus.menu import Bookmark, MenuServices
from game.app.menus.widgets import row
from game.app.views.match.feats import LOOKS
from game.app.views.match.round import Round
from game.app.views.navigation import Navigation
from game.app.views.results.choices import Item
from game.render.colours import CREAM, GOLD
from game.render.gfx.cameras import WIDTH
from game.render.gfx.canvas import Canvas
from game.render.gfx.lettering import text_width
from game.render.players import badge_of
from game.render.results.league import Line, draw_league

_ALWAYS_SHOWN = Feat.LEAD, Feat.ROCKET, Feat.BUBBLE


class Interval(AfterPlay):
    """Making it ends the round."""

    footer = "{confirm} Choose"
    deaf_seconds = 1.0

    def __init__(
        self, go_to: Navigation, services: MenuServices, played: Round, plan: Plan, journey: Journey
    ) -> None:
        self._go_to, self._played, self._plan, self._journey = go_to, played, plan, journey
        match, card = played.match, played.referee.card
        standings, self._name = match.standings, match.round_name
        racers = match.racers({*services.controls.seats, *+card.points})
        rows_before = list(standings.places(racers))
        before = {number: standings.total(number) for number in racers}
        match.end_round(card)
        feats = {*_ALWAYS_SHOWN, *(score.feat for score in card.scores)}
        self._feats = [feat for feat in LOOKS if feat in feats]
        self.lines = [
            Line(
                number,
                [card.points_for(number, feat) for feat in self._feats],
                before[number],
                standings.total(number),
                rows_before.index(number),
                place,
            )
            for number, place in standings.places(racers).items()
        ]
        ways: list[Item] = [
            (each.value, functools.partial(self._go_on, each)) for each in sequels_to(match.level)
        ]
        if is_over := standings.is_over(racers):
            ways = []
        ways.append(("Podium" if is_over else "End match", lambda: go_to.podium(match)))
        super().__init__(services, row(92, *ways))
        self.open_at(Bookmark(plan.sequel.value))
        self.outlook = "Final scores" if is_over else "Where next?"
        if standings.is_tie_break and not is_over:
            self.outlook = (
                f"{names_of(standings.leaders(racers))} are level: one more round decides"
            )

    @property
    def verdict(self) -> str:
        best = max(sum(line.sources) for line in self.lines)
        winners = [line.number for line in self.lines if sum(line.sources) == best]
        if len(winners) > 1:
            return f"{names_of(winners)} share the round" if best else "Nobody scored"
        return f"{names_of(winners)} takes the round!"

    def back(self) -> None:
        """B is also melt, so it only points to the way out."""
        self.focus = self.buttons[-1]

    def draw_scenery(self, canvas: Canvas) -> None:
        self._played.stage.scene.draw(1.0, buttons=None)

    def update_behind(self, seconds: float) -> None:
        if self._played.stage.run.won:
            self._played.advance(seconds)

    def draw_behind(self, canvas: Canvas) -> None:
        super().draw_behind(canvas)
        size = min(54, int(1180 / text_width(self.verdict, 1)))
        canvas.text(self.verdict, WIDTH / 2, 672, size, GOLD)
        canvas.text(f"{self._name}  \N{MIDDLE DOT}  {self.outlook}", WIDTH / 2, 620, 24, CREAM)
        headings = [LOOKS[feat] for feat in self._feats]
        draw_league(canvas, self.services.style, headings, self.lines, self.seconds_shown)

    def _go_on(self, sequel: Sequel) -> None:
        """With too few players, the round waits at its start for another."""
        match, self._plan.sequel = self._played.match, sequel
        match.move_to(level_after(match.level, sequel, self._journey))
        self._go_to.play_round(match)


def names_of(numbers: list[int]) -> str:
    *others, last = (badge_of(number).name for number in sorted(numbers))
    return f"{', '.join(others)} and {last}" if others else last
