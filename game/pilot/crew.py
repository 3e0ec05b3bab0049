"""A pilot or a follower for every player."""

from collections import Counter

from game.pilot.autopilot import Autopilot
from game.pilot.bookmarks import SHIFTS
from game.pilot.following.claims import Claims
from game.pilot.following.follower import Follower
from game.pilot.lateness import LateHands
from game.pilot.steering import retrying
from game.sim.command import AWAY, IDLE, Command, Row
from game.sim.jelly.state import Jelly
from game.sim.planets.flags import Flag
from game.sim.world import World

_OTHER_DICE = 1000  # so that two are not late as one
_EXCUSES = len(SHIFTS)  # for each flag


class Crew:
    """As many as the level needs are pilots, each with its part of the route. The others follow.

    When a pilot is splatted, everybody gives up, so that they all return to the flag. A follower
    may have been to blame, so with any about, that is excused, and so is getting stuck. They then
    stay in their bubbles until the next flag.
    """

    def __init__(
        self,
        world: World,
        for_stars: bool = False,
        late: int | None = None,
        are_riding: bool = False,
    ) -> None:
        """`late` is the seed of the delays in the pilots' reactions; with none, there are none.

        Followers who `are_riding` stay in their bubbles all the way.
        """
        self._world, self._are_riding = world, are_riding
        leaders, needed = world.leaders, world.level.players
        self.pilots = [
            Autopilot(world, for_stars, leader, part)
            for part, leader in enumerate(leaders[:needed], 1)
        ]
        claims = Claims(world, self.pilots)
        self.followers = [Follower(world, each, self.pilots, claims) for each in leaders[needed:]]
        for pilot in self.pilots:
            pilot.partners = [other for other in self.pilots if other is not pilot]
        for follower in self.followers:
            follower.fellows = [other for other in self.followers if other is not follower]
        self._hands = [
            pilot if late is None else LateHands(pilot.command, late + index * _OTHER_DICE)
            for index, pilot in enumerate(self.pilots)
        ]
        self._excused: Counter[Flag | None] = Counter()  # returns to each flag
        self._deaths = world.progress.deaths  # that it has taken note of
        self._is_turning_back = False

    @property
    def gave_up(self) -> bool:
        return any(pilot.gave_up for pilot in self.pilots)

    @property
    def has_failed(self) -> bool:
        """It has given up, or has gone back to a flag with no excuse."""
        deaths = self._world.progress.deaths
        is_excusing = deaths > self._deaths and self._has_excuse
        return self.gave_up or deaths > self._excused.total() + is_excusing

    def commands(self) -> Row:
        self._note_any_return()
        given = {
            p.jelly: hands.command() for p, hands in zip(self.pilots, self._hands, strict=True)
        }
        self._turn_back_if_beaten()
        may_play = not (self._are_riding or self._excused[self._world.progress.checkpoint])
        given |= {follower.jelly: follower.command(may_play) for follower in self.followers}
        if self._is_turning_back:
            given = {jelly: retrying(jelly) if jelly.is_playing else IDLE for jelly in given}
        return _by_seat(given)

    @property
    def _has_excuse(self) -> bool:
        return bool(self.followers) and self._excused[self._world.progress.checkpoint] < _EXCUSES

    def _note_any_return(self) -> None:
        progress = self._world.progress
        if progress.deaths == self._deaths:
            return
        if self._has_excuse:
            self._excused[progress.checkpoint] += 1
            for pilot in self.pilots:
                pilot.lives += 1
        self._deaths, self._is_turning_back = progress.deaths, False

    def _turn_back_if_beaten(self) -> None:
        jellies = [pilot.jelly for pilot in self.pilots]
        is_out = any(each.is_gone for each in jellies) or all(each.is_floating for each in jellies)
        self._is_turning_back |= is_out and self._world.has_living_besides([])
        if self.gave_up and self._has_excuse and self._world.has_living_besides([]):
            self._is_turning_back = True
            for pilot in self.pilots:
                pilot.gave_up = False


def _by_seat(given: dict[Jelly, Command]) -> Row:
    commands = {jelly.player.number: command for jelly, command in given.items()}
    return tuple(commands.get(number, AWAY) for number in range(1, max(commands) + 1))
