"""The temperaments of those that live on a floor."""

import math

from game.render.world.inhabitants.animal import Animal, Life, Pose
from game.render.world.inhabitants.stirs import WARY, Stir
from game.sim.tuning import TICK

_FLIGHT = 7.0 + 5.5j  # tiles away and up, by which it is out of sight
_FLIGHT_SECONDS, _RETURN_SECONDS = 1.5, 1.7
_PEEKING = 0.38  # share of it that stays in the ground while its eyes are out
_HUGE = 1.8  # tiles; a jelly of this radius awes the friendly, until it stops
_STILL = 1.0  # tiles/s
_WAVING, _CHEERING = 0.3, 0.7  # the frights at which they begin
_STURDY = 4.0  # tiles less than a shock's reach within which it bowls them over; no landing does
_FLIMSY = 3.0  # times a shock's reach within which it flings the floaty
_RISING = 0.25  # share of their flight


class Flighty(Animal):
    """Pecks and hops, looks up, flies off, and comes back. Its own poses are two wingbeats."""

    poses = 5
    _perch = 0j  # where its flight begins or ends

    def live(self) -> Life:
        while True:
            yield from self._feed()
            way = -self.side_of_stir
            for _ in self.ticks(0.0, 0.15):  # so that a flock goes in a ripple
                self.pose, self.squash = Pose.ALERT, 0.8
                yield
            self.cries, self.facing, self.squash = True, way, 1.0
            far = complex(way * _FLIGHT.real, _FLIGHT.imag * self.dice.between(0.75, 1.2))
            for share in self.shares(_FLIGHT_SECONDS):
                self._fly(far, share, 0.5 * way)
                yield
            yield from self._wait_for_peace()
            self.facing, self._perch = -way, complex(self.spot_near_seat(), 0)
            for share in self.shares(_RETURN_SECONDS):
                self._fly(far, (1 - share) ** 2, -0.4 * way * share)
                yield
            self.lean = 0.0

    def _feed(self) -> Life:
        """Until it is scared."""
        for _ in self._peck_and_hop():
            yield
            while WARY < self.fright < 1 and not self.place.imag:
                self.pose, self.facing = Pose.ALERT, self.side_of_stir
                yield
            if self.fright >= 1:
                self._perch = self.place
                return

    def _peck_and_hop(self) -> Life:
        while True:
            for _ in self.ticks(0.3, 1.2):
                self.pose = Pose.REST
                yield
            for _ in self.ticks(0.4, 1.1):
                self.beat(3.5, Pose.BUSY, Pose.REST)
                yield
            start, end = self.place.real, self.spot_near_seat()
            self.pose, self.facing = Pose.REST, math.copysign(1, end - start)
            for share in self.shares(0.2):
                self.place = complex(start + (end - start) * share, 0.8 * share * (1 - share))
                yield

    def _fly(self, far: complex, share: float, lean: float) -> None:
        """It climbs steeply at first, and then levels off."""
        along, rise = share * (0.4 + 0.6 * share), share * (1.6 - 0.6 * share)
        self.place = self._perch + complex(far.real * along, far.imag * rise)
        self.gone, self.lean = share**2, lean
        self.beat(7, Pose.OWN, Pose.OTHER)

    def _wait_for_peace(self) -> Life:
        wait = left = len(self.ticks(1.0, 2.5))
        while left:
            left = wait if self.fright > 0.8 else left - 1
            yield


class Shy(Animal):
    """Ducks into the ground, and peeks before it comes out. If it has a pace it runs first."""

    poses = 4

    def heap(self, sunk: float) -> float:
        """One that runs digs wherever it stops."""
        return min(1.0, 3 * sunk) if self.home.pace else 1.0

    def live(self) -> Life:
        while True:
            yield from self._potter()
            self.cries, self.pose = True, Pose.ALERT
            yield from self._bolt()
            yield from self._hide()
            while self.sunk:
                yield from self._hide() if self.fright >= 1 else self._peek()

    def _potter(self) -> Life:
        """Until it is scared. It shrinks down as its fright grows."""
        goal, pace = self.place.real, self.home.pace
        while self.fright < 1:
            step = min(max(goal - self.place.real, -pace * TICK / 6), pace * TICK / 6)
            if self.fright > WARY:
                self.pose, self.facing = Pose.ALERT, self.side_of_stir
            else:
                self.place += step
                self.beat(5 if abs(step) > 1e-6 else 0.45, Pose.REST, Pose.BUSY)
                if self.dice.chance(TICK / 2):
                    goal, self.facing = self.spot_near_seat(), self.dice.pick((-1.0, 1.0))
            cowering = 0.0 if pace else max(0.0, self.fright - WARY) * _PEEKING / (1 - WARY)
            self.sunk += (cowering - self.sunk) * 0.15
            self.squash = 1 + 0.035 * math.sin(self.clock * 2.6 + self.number * 2)
            yield

    def _bolt(self) -> Life:
        way, reach = -self.side_of_stir, self.home.haunt.reach
        ahead = self.number if way < 0 else self.home.headcount - 1 - self.number
        end = way * (reach - ahead * self.home.size * 0.7)
        for _ in self.ticks(0.35, 0.55) if self.home.pace else ():
            if (end - self.place.real) * way < self.home.pace * TICK:
                break
            self.place += way * self.home.pace * TICK
            self.beat(10, Pose.ALERT, Pose.BUSY)
            yield
        for share in self.shares(0.1):  # it starts up before it drops
            self.squash, self.sunk = 1 + 0.25 * share, self.sunk * 0.7
            yield

    def _hide(self) -> Life:
        wait = left = len(self.ticks(0.35, 0.9))
        while left:
            self.sunk, self.squash = min(1.0, self.sunk + 7 * TICK), 1.0
            left = wait if self.fright >= 1 else left - 1
            yield

    def _peek(self) -> Life:
        """It ends right out of the ground, unless it is scared again."""
        patience = len(self.ticks(0.8, 1.5))
        while self.sunk and self.fright < 1:
            patience -= self.fright < WARY * 1.4
            self.pose, self.facing = Pose.ALERT, self.side_of_stir
            self.sunk = max(_PEEKING if patience > 0 else 0.0, self.sunk - 2.5 * TICK)
            yield


class Friendly(Animal):
    """Strolls, waves, cheers, and is bowled over by a shock. Its own poses: a wave and a cheer."""

    poses = 5
    _is_shaken = False  # a shock is remembered until it has landed

    def notice(self, stirs: list[Stir]) -> None:
        super().notice(stirs)
        if stirs and any(not s.jelly and abs(s.at - self.place) < self._upset_by(s) for s in stirs):
            self._is_shaken = True

    def _upset_by(self, shock: Stir) -> float:
        """Within how many tiles."""
        return shock.reach - _STURDY

    def live(self) -> Life:
        while True:
            if self._is_shaken:
                yield from self._tumble()
            elif not self.stir or self.fright < _WAVING:
                yield from self._stroll()
            elif self.fright < _CHEERING:
                self.facing = self.side_of_stir
                self.beat(3, Pose.OWN, Pose.OTHER)
                yield
            elif self.stir.radius > _HUGE and self.stir.speed > _STILL:
                self.pose, self.facing = Pose.ALERT, self.side_of_stir
                yield
            else:
                yield from self._cheer()

    def _stroll(self) -> Life:
        goal, stride = self.spot_near_seat(), self.home.pace * TICK
        for _ in self.ticks(1.5, 3.5):
            self.pose = Pose.REST
            if abs(goal - self.place.real) > stride:
                self.facing = math.copysign(1, goal - self.place.real)
                self.place += self.facing * stride
                self.beat(3, Pose.REST, Pose.BUSY)
            yield
            if self.fright >= _WAVING:
                return

    def _cheer(self) -> Life:
        """A hop. It tires of a jelly that is going nowhere, and only waves for a while."""
        self.cries = is_keen = bool(self.stir and self.stir.speed > _STILL)
        self.pose, self.facing = Pose.OTHER, self.side_of_stir
        height = self.dice.between(0.5, 0.9)
        for share in self.shares(self.dice.between(0.33, 0.42)):
            self._leap(height, share)
            yield
        for tick in self.ticks(0.05, 0.15) if is_keen else self.ticks(0.6, 2.0):
            if self._is_shaken:
                break
            self.squash = min(1.0, 0.78 + tick * 0.04)
            self.beat(2, Pose.OWN, Pose.OTHER)
            yield
        self.squash = 1.0

    def _tumble(self) -> Life:
        way, height = self.side_of_stir, self.dice.between(1, 1.5)
        self.pose, self.cries = Pose.ALERT, True
        for share in self.shares(0.65):
            self._leap(height, share)
            self.lean = way * math.tau * share
            yield
        for share in self.shares(0.6):  # dizzy
            self.lean = 0.3 * (1 - share) * math.sin(share * 14)
            yield
        self._is_shaken = False

    def _leap(self, height: float, share: float) -> None:
        self.place = complex(self.place.real, 4 * height * share * (1 - share))
        self.squash = 1 + 0.15 * abs(1 - 2 * share) * (share < 1)


class Floaty(Friendly):
    """So light that any landing flings it up, head over heels. It paddles slowly down again."""

    def _upset_by(self, shock: Stir) -> float:
        return shock.reach * _FLIMSY

    def _tumble(self) -> Life:
        way, height = self.side_of_stir, self.dice.between(1.6, 2.4)
        self.pose, self.cries, self.squash = Pose.ALERT, True, 1.0
        for share in self.shares(self.dice.between(1.7, 2.2)):
            risen, fallen = min(1.0, share / _RISING), max(0.0, share - _RISING) / (1 - _RISING)
            self.place = complex(self.place.real, height * (risen * (2 - risen) - fallen**2))
            self.lean = way * math.tau * (1 - (1 - share) ** 3)
            if share > 0.5:
                self.beat(4, Pose.OWN, Pose.OTHER)
            yield
        self.lean, self._is_shaken = 0.0, False
