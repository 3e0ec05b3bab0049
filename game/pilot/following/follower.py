"""A player who takes a pilot's route a little way behind it, and rides in its bubble when not."""

import math

from pymunk import Vec2d

from game.level.things import Hint
from game.pilot.autopilot import LEGS, Autopilot
from game.pilot.following.claims import Claims
from game.pilot.following.openings import has_opening
from game.pilot.following.room import ELBOW_ROOM, TOUCHING, gap_within, reach_of
from game.pilot.following.staying import can_stay, stay
from game.pilot.following.verbs import ERRANDS, OPEN, WAITS, can_follow, without_delay
from game.pilot.steering import Commands, in_flight, retrying
from game.sim.command import IDLE, Command
from game.sim.jelly.state import Jelly
from game.sim.world import World

_FORESIGHT, _BRAKING = 0.04, 0.25  # seconds that it looks ahead, to leave play and to stop
_GRAZE = 0.02  # tiles between skins; a bubble lets it out not much farther from a pilot
_HEADWAY = 12  # ticks that it stays stopped, so that it does not creep along in jerks
_TAKE_OFF = 2.5  # tiles short of a leap, where it can still think better of it
_SLOW = 3.0  # tiles/s
# Shares of the party's spread from its guide. So the camera need never draw right back.
_LEFT_BEHIND, _DAWDLING, _ABREAST = 0.6, 0.4, 0.2
_DAWDLE, _PATIENCE = 45, 150  # ticks without getting a tile nearer to the end of a leg
_FALLEN = 4.0  # tiles under both ends of a leg
_SHORTEST_RIDE = 40  # ticks


class Follower:
    def __init__(self, world: World, jelly: Jelly, pilots: list[Autopilot], claims: Claims) -> None:
        self._world, self.jelly, self._pilots, self._claims = world, jelly, pilots, claims
        self.fellows: list[Follower] = []
        self._guide = pilots[-1]  # the pilot whose route it is on
        self._played_at = world.tick - 1  # the last tick that it began in play
        self._staying: Commands | None = None
        self._stay_until = 0
        self._take_up(0)

    def command(self, may_play: bool) -> Command:
        world, jelly = self._world, self.jelly
        if world.progress.won or jelly.player.is_aboard or jelly.is_gone:
            return IDLE
        if jelly.is_floating:
            return self._ride(may_play)
        if self._played_at < world.tick - 1:  # it has just popped out, or come back to a flag
            self._take_up(self._guide.leg)
            self._staying = None
            self._stop()
        self._played_at = world.tick
        if not may_play or self._would_spoil() or self._is_astray():
            return retrying(jelly)
        return self._play() or retrying(jelly)

    @property
    def standing(self) -> tuple[int, float]:
        """The greater, the farther along the route."""
        return self._leg, -(self.jelly.centre - self._place).length

    @property
    def _hint(self) -> Hint:
        return self._guide.hint_at(self._leg)

    @property
    def _place(self) -> Vec2d:
        return Vec2d(self._hint.x, self._hint.y)

    def _ride(self, may_play: bool) -> Command:
        """Jump asks to be let out, and Retry takes that back."""
        world, jelly, player = self._world, self.jelly, self.jelly.player
        self._guide = next((p for p in self._pilots if p.jelly is world.front), self._guide)
        is_rested = world.tick > self._played_at + _SHORTEST_RIDE
        if may_play and is_rested and has_opening(world, jelly, self._guide, self._claims):
            return Command(jump=player.is_riding and not player.command.jump)
        return IDLE if player.is_riding else retrying(jelly)

    def _take_up(self, leg: int) -> None:
        self._leg, self._began_at = leg, self.jelly.centre
        self._commands: Commands | None = None
        self._nearest, self._neared_at, self._tries = math.inf, self._world.tick, 0

    def _play(self) -> Command | None:
        """It never begins a leg before its guide has. None, if it cannot go on."""
        if (to_go := (self.jelly.centre - self._place).length) < self._nearest - 1:
            self._nearest, self._neared_at, self._tries = to_go, self._world.tick, 0
        if can_stay(self.jelly) and (self._is_crowding() or self._is_landing_taken(to_go)):
            self._stop()
        if self._staying and self._world.tick < self._stay_until:
            return next(self._staying)
        while can_follow(hint := self._hint):
            if hint.do not in ERRANDS:
                if self._commands is None:
                    self._commands = LEGS[hint.do](self._world, self.jelly, without_delay(hint))
                if command := next(self._commands, None):
                    self._staying, self._tries = None, self._tries + (hint.do not in WAITS)
                    return command
            if self._leg >= self._guide.leg:
                return next(self._stop())
            self._take_up(self._leg + 1)
        return None

    def _stop(self) -> Commands:
        self._staying = self._staying or stay(self._world, self.jelly)
        self._stay_until = self._world.tick + _HEADWAY
        return self._staying

    def _is_crowding(self) -> bool:
        """Or would be, if it set off again."""
        jelly, claims, velocity = self.jelly, self._claims, self.jelly.velocity
        if self._staying:
            velocity = (
                self._place - jelly.centre
            ).normalized() * self._world.tuning.moves.run_speed
        ahead = (f.jelly for f in self.fellows if f.jelly.alive and f.standing > self.standing)
        gaps = [gap_within(_BRAKING, jelly, velocity, each) for each in (*claims.jellies(), *ahead)]
        path = jelly.centre, jelly.centre + velocity * _BRAKING
        return min([*gaps, claims.gap_to_toys(path) - reach_of(jelly)]) < ELBOW_ROOM

    def _is_landing_taken(self, to_go: float) -> bool:
        """That of the next leg, which it could not stop in."""
        hint, room = self._guide.hint_at(self._leg + 1), reach_of(self.jelly) + TOUCHING
        if to_go > _TAKE_OFF or hint.do in OPEN | ERRANDS:
            return False
        landing = Vec2d(hint.x, hint.y)
        idlers = (each for each in self._claims.jellies() if each.velocity.length < _SLOW)
        gaps = [(each.centre - landing).length - reach_of(each) for each in idlers]
        return min([*gaps, self._claims.gap_to_toys([self._place, landing])]) < room

    def _would_spoil(self) -> bool:
        jelly, claims = self.jelly, self._claims
        for other in claims.jellies():
            is_sticky = jelly.command.stick or other.command.stick
            least = self._world.tuning.moves.stick_reach if is_sticky else 0.0
            if gap_within(_FORESIGHT, jelly, jelly.velocity, other) < least + _GRAZE:
                return True
        path = jelly.centre, jelly.centre + jelly.velocity * _FORESIGHT
        gap = min(claims.gap_to_toys(path), claims.gap_to_switches(path))
        return gap < reach_of(jelly) + TOUCHING

    def _is_astray(self) -> bool:
        """Stuck, falling or left behind; or in front, where bubbles and the camera would go."""
        world, jelly = self._world, self.jelly
        is_dawdling = world.tick > self._neared_at + _DAWDLE
        share = _ABREAST if jelly is world.front else _DAWDLING if is_dawdling else _LEFT_BEHIND
        (across, up), (wide, high) = (
            jelly.centre - self._guide.jelly.centre,
            world.tuning.party.spread,
        )
        is_far = abs(across) > wide * share or abs(up) > high * share
        is_low = jelly.centre.y < min(self._began_at.y, self._hint.y) - _FALLEN
        is_falling = is_low and in_flight(jelly) and not (jelly.planet or jelly.wet)
        return is_far or is_falling or self._tries > _PATIENCE
