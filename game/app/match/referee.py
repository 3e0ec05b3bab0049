"""Watches a round of a match, and marks its card."""

from pymunk import Vec2d

from game.app.match.scoring import CHOICE, ENTRY, MISHAP, STRETCHES, Card, Feat, Score
from game.sim.bosses.state import bosses_in
from game.sim.events import Event, EventKind
from game.sim.jelly.state import Jelly
from game.sim.planets.flags import Flag
from game.sim.world import World

_AT_THE_START = 3.0  # tiles; a flag that is reached from as near as this pays nothing
_NEARING = 8.0  # tiles; while the front is farther than this from a line, nobody is measured
_HIT_SLACK = 1.0  # tiles; all who are this nearly the nearest to a hit share in it


class Referee:
    def __init__(self, world: World) -> None:
        self.card = Card()
        self._world = world
        self._bosses = bosses_in(world)
        self._starters = set(world.seats)  # until each has first been in play
        self._seats = set(world.seats)
        self._starting_flags: set[Flag] = set()
        self._stretch = 1  # the next that nobody has led into
        self._arrivals = 0

    def note(self, events: list[Event]) -> list[Score]:
        """Call after every tick. Returns what was won and lost in it."""
        world, card, before = self._world, self.card, len(self.card.scores)
        if world.tick > (world.progress.finish_tick or world.tick):
            return []
        if not world.progress.won:  # the launch takes stragglers into bubbles, which are free
            self._watch_bubbles()
        leaders = [leader for leader in world.leaders if leader.is_playing]
        self._watch_flags(leaders)
        self._watch_lead(leaders)
        self._watch_bosses(leaders)
        for event in events:
            if event.kind is EventKind.STAR and event.jelly:
                card.claim(world.tick, [event.jelly.player.number], Feat.STAR, event.position)
        card.arrive(world.tick, world.progress.arrivals[self._arrivals :])
        self._arrivals = len(world.progress.arrivals)
        return card.scores[before:]

    def _watch_bubbles(self) -> None:
        world, card = self._world, self.card
        for leader in world.leaders:
            number = leader.player.number
            if number not in self._seats:
                card.go_out(world.tick, number, ENTRY)
            if leader.player.is_riding:
                card.go_out(world.tick, number, CHOICE)
            elif leader.is_playing:
                card.come_back(world.tick, number)
                self._starters.discard(number)
            elif not (card.is_out(number) or number in self._starters):  # who had no room
                card.go_out(world.tick, number, MISHAP)
        for number in self._seats.difference(world.seats):  # or leaving would be a free bubble
            card.go_out(world.tick, number, CHOICE)
        self._seats = set(world.seats)

    def _watch_flags(self, leaders: list[Jelly]) -> None:
        start = self._world.progress.start
        for flag in dict.fromkeys(flag for leader in leaders for flag in leader.flags_at_hand):
            there = [each for each in leaders if flag in each.flags_at_hand]
            if any((each.centre - start).length < _AT_THE_START for each in there):
                self._starting_flags.add(flag)
            if flag not in self._starting_flags:
                numbers = (each.player.number for each in there)
                self.card.claim(self._world.tick, numbers, Feat.FLAG, flag)

    def _watch_lead(self, leaders: list[Jelly]) -> None:
        """The end of the last stretch is the rocket, which has its own points."""
        world, course = self._world, self._world.progress.course
        line = course.length * self._stretch / STRETCHES
        if self._stretch < STRETCHES and world.progress.reached > line - _NEARING:
            past = (
                leader.player.number
                for leader in leaders
                if course.distance_to(leader.centre, world.progress.reached) >= line
            )
            self._stretch += self.card.claim(world.tick, past, Feat.LEAD, self._stretch)

    def _watch_bosses(self, leaders: list[Jelly]) -> None:
        tick = self._world.tick
        for boss in self._bosses:
            if boss.hit_at == tick:
                for index, weakness in enumerate(boss.weaknesses):
                    if weakness.is_hit:
                        nearest = nearest_players(self._world, boss.spot_of(weakness))
                        self.card.claim(tick, nearest, Feat.HIT, index)


def nearest_players(world: World, place: Vec2d) -> list[int]:
    """By any of their pieces. A hit on a boss may be the work of a crowd, or of what it ate."""
    gaps = [
        ((jelly.centre - place).length - jelly.body.tuning.radius, jelly.player.number)
        for jelly in world.jellies
        if jelly.obeys and jelly.is_playing
    ]
    return sorted({number for gap, number in gaps if gap <= min(gaps)[0] + _HIT_SLACK})
