"""The temperaments of those that live in the air or the water."""

import cmath
import math

from game.level.basins import is_wet
from game.render.world.inhabitants.animal import Animal, Life, Pose
from game.render.world.inhabitants.stirs import Stir, crown_of
from game.sim.tuning import TICK

_RUSHING, _STILL = 5.0, 0.7  # tiles/s; a jelly that scatters the curious, and one that they land on
_LEASH = 9.0  # tiles from its seat within which a jelly is followed
_SPIRAL = 2.4  # radians, the golden angle: no two of a group are at the same point of a round


class _Drifter(Animal):
    stands = False
    velocity = 0j

    def _steer(self, goal: complex, pace: float, agility: float) -> complex:
        """Returns where that brings it."""
        wish = (goal - self.place) * 4
        wish *= pace / max(pace, abs(wish))
        self.velocity += (wish - self.velocity) * agility
        return self.place + self.velocity * TICK


class Curious(_Drifter):
    """Flutters, scatters from a rush, then follows. The first of a group lands on a still jelly."""

    def live(self) -> Life:
        while True:
            stir = self.stir
            if stir and self._is_alarming(stir):
                yield from self._scatter()
            elif stir and stir.jelly and self.fright > 0.3 and self._may_follow(stir):
                yield from self._follow(stir)
            else:
                wander = self._round(0.9) * 0.9
                self._flutter(self.seat + complex(wander.real, wander.imag * 0.5), 1.0)
                yield

    def _is_alarming(self, stir: Stir) -> bool:
        return self.fright >= 1.2 and (not stir.jelly or stir.speed > _RUSHING)

    def _may_follow(self, stir: Stir) -> bool:
        return abs(stir.at - self.seat) < _LEASH and not (stir.jelly and stir.jelly.wet > 0.8)

    def _scatter(self) -> Life:
        way = cmath.rect(3, math.pi / 2 + self.side_of_stir * self.dice.between(-0.3, 1.1))
        goal, self.cries = self.place + way, True
        for _ in self.ticks(0.5, 0.8):
            self._flutter(goal, 3.0)
            yield

    def _follow(self, stir: Stir) -> Life:
        """For one tick."""
        if self.number or not stir.jelly or stir.speed > _STILL:
            ring = self._round(1.7) * (stir.radius + 0.5)
            over = stir.at + complex(ring.real, stir.radius + self.size * 1.7 + ring.imag * 0.3)
            self._flutter(over, 1.8)
            yield
            return
        perch = self.home.haunt.place_of(crown_of(stir.jelly)) + self.size * 0.3j
        if abs(perch - self.place) > 0.25:
            self._flutter(perch, 1.2)
            yield
        else:
            self.place += (perch - self.place) * 0.4
            self.velocity, self.lean = 0j, 0.0
            self.beat(0.6, Pose.ALERT, Pose.REST)
            yield

    def _flutter(self, goal: complex, haste: float) -> None:
        bob = 0.25j * math.sin(self.clock * 7 + self.number * 2)
        place = self._steer(goal + bob, self.home.pace * haste, 0.07 * haste)
        if self._is_open(place):
            self.place = place
        elif self._is_open(aside := complex(self.place.real, place.imag)):
            self.place = aside
        else:
            self.velocity *= -0.5
        self.lean = min(max(-0.18 * self.velocity.real, -0.6), 0.6)
        self.beat(5 + haste, Pose.REST, Pose.BUSY)

    def _is_open(self, place: complex) -> bool:
        """Only away from its haunt need it ask the level."""
        haunt, terrain = self.home.haunt, self.home.level.terrain
        if abs(place.real) < haunt.reach and place.imag < haunt.room:
            return place.imag > self.size / 3
        point, _ = haunt.locate(place)
        x, y = point.real, point.imag
        return not (terrain.is_inside(x, y) or is_wet(terrain, x, y))

    def _round(self, rate: float) -> complex:
        turn = self.clock * rate + self.number * _SPIRAL
        return complex(math.cos(turn), math.sin(turn * 1.7))

    def _seat(self) -> complex:
        highest = min(2.8, self.home.haunt.room - 1)
        return complex(super()._seat().real * 0.6, self.dice.between(1.3, highest))


class Schooling(_Drifter):
    """Cruises to and fro with the rest, and parts round a jelly. It never leaves its haunt."""

    def live(self) -> Life:
        cruise = max(0.3, self.home.haunt.reach - 1.6)
        rate, offset = self.home.pace / max(1.5, cruise), self.seat
        self.place = self.before = self._within(offset + cruise * math.sin(self.clock * rate))
        was_scared = False
        while True:
            goal = offset + cruise * math.sin(self.clock * rate)
            goal += 0.15j * math.sin(self.clock * 1.3 + self.number)
            is_scared = self.fright >= 1
            self.cries, was_scared = is_scared and not was_scared, is_scared
            if stir := self.stir:
                goal = self._clear_of(stir, goal)
                if is_scared and not stir.jelly:  # a shock throws it into a dash
                    self.velocity = cmath.rect(9, cmath.phase(self.place - stir.at))
            place = self._steer(goal, 8.0 if is_scared else 2.5, 0.16 if is_scared else 0.06)
            self.place = self._within(place)
            self._swim(is_scared)
            yield

    def _clear_of(self, stir: Stir, goal: complex) -> complex:
        """It keeps to its own side, so that the school opens before a jelly and closes behind."""
        gap = stir.radius + 0.8 + 0.12 * stir.speed + 0.08 * self.number
        if abs(goal - stir.at) > gap and abs(self.place - stir.at) > gap:
            return goal
        away = self.place - stir.at
        return stir.at + cmath.rect(gap + 0.3, math.atan2(away.imag * 2.5, away.real))

    def _swim(self, is_scared: bool) -> None:
        speed = self.velocity.real
        way = math.copysign(1, speed if abs(speed) > 0.1 else self.facing)
        self.facing += (way - self.facing) * 0.3
        self.lean = way * 0.7 * math.atan2(self.velocity.imag, abs(speed) + 0.8)
        self.beat(8 if is_scared else 2, Pose.ALERT if is_scared else Pose.REST, Pose.BUSY)

    def _within(self, place: complex) -> complex:
        haunt, margin = self.home.haunt, self.size / 2
        across, top = haunt.reach - margin, haunt.room - margin
        return complex(min(max(place.real, -across), across), min(max(place.imag, margin), top))

    def _seat(self) -> complex:
        """As the seeds of a sunflower lie."""
        haunt = self.home.haunt
        slot = cmath.rect(0.46 * math.sqrt(self.number + 0.3), self.number * _SPIRAL)
        return self._within(complex(slot.real * 1.4, haunt.room / 2 + slot.imag * 0.8))
