"""A round of a match: play, with a count to the start and a score. It sets no records."""

from game.app.match.grid import take_places
from game.app.match.match import FEWEST_RACERS, Match
from game.app.match.referee import Referee
from game.app.match.scoring import CHOICE, Feat, Score
from game.app.views.match.countdown import BEAT_TICKS, Countdown
from game.app.views.match.feats import LOOKS
from game.app.views.navigation import Navigation
from game.app.views.play import Play, PlayServices
from game.level.model import Level
from game.render.gfx.canvas import Canvas
from game.render.results.live_score import (
    POP_UP_SECONDS,
    PopUp,
    Tote,
    draw_count,
    draw_pop_ups,
    draw_totes,
)
from game.sim.bosses.state import bosses_in
from game.sim.command import Seats
from game.sim.events import Event
from game.sim.tuning import TICK

_GO_TICKS = 30
_TOTES, _TOTES_OVER_BOSS = 42, 96  # heights on the screen; a boss's bar has the lower place


class Round(Play):
    may_end_early = True

    def __init__(self, go_to: Navigation, services: PlayServices, match: Match) -> None:
        self.match = match
        super().__init__(go_to, services, match.level, source=match.source)

    @property
    def tag(self) -> str:
        return self.match.round_name

    @property
    def players_needed(self) -> int:
        return max(FEWEST_RACERS, super().players_needed)

    def follow_file(self, seconds: float) -> bool:
        """A level that has been saved is raced afresh."""
        if is_reloaded := super().follow_file(seconds):
            self.match.level = self.stage.level
            self.stage.restart()
            self._begin()
        return is_reloaded

    def on_draw(self) -> None:
        super().on_draw()
        canvas, is_still = self._services.canvas, self._services.style.reduced_motion
        view = self.stage.scene.camera.view(self._clock.blend)
        draw_pop_ups(canvas, view, self._pop_ups, is_still)
        draw_totes(canvas, self.totes, self._totes_height, is_still)
        self._draw_count(canvas, is_still)

    @property
    def totes(self) -> list[Tote]:
        """The match so far, with this round in it. A tie-break is scored by itself."""
        world, standings, card = self.stage.run.world, self.match.standings, self.referee.card
        points = {
            number: card.points[number] + standings.total(number) * (not standings.is_tie_break)
            for number in world.seats
        }
        racing = self.match.racers(world.seats)
        rivals = [n for n in points if not standings.is_tie_break or n in standings.leaders(racing)]
        best = [n for n in rivals if points[n] == max(points[rival] for rival in rivals)]
        changed = {score.number: score.tick for score in card.scores}
        return [
            Tote(
                number,
                points[number],
                is_leading=best == [number] and points[number] > 0,
                wait=0 if world.progress.won else card.wait_of(number, world.tick) / CHOICE.ticks,
                since=(world.tick - changed.get(number, -_GO_TICKS)) * TICK,
            )
            for number in points
        ]

    def _draw_count(self, canvas: Canvas, is_still: bool) -> None:
        tick, countdown = self.stage.run.world.tick, self._countdown
        if not tick and countdown.ticks:
            age = (countdown.ticks - 1) % BEAT_TICKS * TICK
            draw_count(canvas, str(countdown.beats_left), self.tag, age, is_still)
        elif 0 < tick < _GO_TICKS:
            draw_count(canvas, "Go!", "", tick * TICK, is_still)

    def _starters(self, level: Level) -> Seats:
        """Nobody changes seats, since the points go with them."""
        return self._services.controls.seats

    def _begin(self, is_whole: bool = True) -> None:
        world = self.stage.run.world
        if is_whole:
            take_places(world, self.match.standings.grid(world.seats))
            self.stage.scene.start(world)
        super()._begin(is_whole=False)
        self._starting_line = self._countdown = Countdown(self._services.controls, self._beat)
        self.referee = Referee(world)
        self._pop_ups: list[PopUp] = []
        self._totes_height = _TOTES_OVER_BOSS if bosses_in(world) else _TOTES
        self._banner_height = self._totes_height + 64

    def _beat(self, left: int) -> None:
        self._services.audio.play("count", pitch=1.0 if left else 2.0)

    def _note(self, events: list[Event]) -> None:
        super()._note(events)
        for score in self.referee.note(events):
            self._show(score)
        places = {
            each.player.number: complex(*each.centre) for each in self.stage.run.world.leaders
        }
        for pop_up in self._pop_ups:
            pop_up.age += TICK
            pop_up.place = places.get(pop_up.number, pop_up.place)
        self._pop_ups = [
            each for each in self._pop_ups if each.age < POP_UP_SECONDS and each.number in places
        ]

    def _show(self, score: Score) -> None:
        self._pop_ups.append(PopUp(score.number, score.points, LOOKS[score.feat][1], 0j))
        if score.feat is Feat.LEAD:  # the rest have sounds of their own
            self._services.audio.play("ping", volume=0.6)
