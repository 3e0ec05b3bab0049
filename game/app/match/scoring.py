"""The points in one round of a match.

A bubble brings anyone up to the front, so most points are for getting somewhere first, and a
player who has just been carried must wait before it can win any.
"""

from collections import Counter
from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from enum import Enum, auto

from game.sim.tuning import TICK_RATE


class Feat(Enum):
    LEAD = auto()  # first into a stretch of the course
    FLAG = auto()
    STAR = auto()
    HIT = auto()  # on a boss
    ROCKET = auto()
    BUBBLE = auto()


POINTS = {Feat.LEAD: 1, Feat.FLAG: 2, Feat.STAR: 2, Feat.HIT: 3}
ROCKET_POINTS = 8, 5, 3, 2  # by the order of arrival
LIFT_POINTS = 1  # at the rocket, for one who is still waiting after a bubble
STRETCHES = 10  # of every course, so that the lead is worth as much on any level


@dataclass(frozen=True)
class Toll:
    points: int
    ticks: int  # after the bubble, in which nothing can be won


MISHAP = Toll(1, 2 * TICK_RATE)  # splatted, or left behind
CHOICE = Toll(3, 8 * TICK_RATE)
ENTRY = Toll(0, CHOICE.ticks)  # for joining in the middle of a round


@dataclass(frozen=True)
class Score:
    tick: int
    number: int  # the player's
    feat: Feat
    points: int


class Card:
    """It is told what happens, in order. Those who do a thing in the same tick are paid alike."""

    def __init__(self) -> None:
        self.scores: list[Score] = []
        self.points: Counter[int] = Counter()  # by player; never below 0
        self._claimed: set[tuple[Feat, Hashable]] = set()
        self._arrived = 0  # under their own steam
        self._tolls: dict[int, Toll] = {}  # of those who are out of play
        self._free_at: dict[int, int] = {}  # the tick from which each can score again

    def is_out(self, number: int) -> bool:
        return number in self._tolls

    def wait_of(self, number: int, tick: int) -> int:
        """Ticks of play until it can score."""
        left = max(0, self._free_at.get(number, 0) - tick)
        return max(left, self._tolls[number].ticks) if self.is_out(number) else left

    def go_out(self, tick: int, number: int, toll: Toll) -> None:
        """It may be told again and again. One spell out of play costs the dearest of its tolls."""
        paid = self._tolls.get(number, Toll(0, 0))
        self._tolls[number] = Toll(max(paid.points, toll.points), max(paid.ticks, toll.ticks))
        if (due := min(self.points[number], toll.points - paid.points)) > 0:
            self._add(Score(tick, number, Feat.BUBBLE, -due))

    def come_back(self, tick: int, number: int) -> None:
        self._free_at[number] = tick + self.wait_of(number, tick)
        self._tolls.pop(number, None)

    def claim(self, tick: int, numbers: Iterable[int], feat: Feat, what: Hashable) -> bool:
        """Each thing pays once. If none of these can score, it is left for the next to come."""
        able = [number for number in numbers if not self.wait_of(number, tick)]
        if not able or (feat, what) in self._claimed:
            return False
        self._claimed.add((feat, what))
        for number in able:
            self._add(Score(tick, number, feat, POINTS[feat]))
        return True

    def arrive(self, tick: int, numbers: Iterable[int]) -> None:
        """One who has had a lift takes nobody's place."""
        points = ROCKET_POINTS[min(self._arrived, len(ROCKET_POINTS) - 1)]
        for number in numbers:
            if (Feat.ROCKET, number) not in self._claimed:
                self._claimed.add((Feat.ROCKET, number))
                had_lift = self.wait_of(number, tick) > 0
                self._arrived += not had_lift
                self._add(Score(tick, number, Feat.ROCKET, LIFT_POINTS if had_lift else points))

    def points_for(self, number: int, feat: Feat) -> int:
        return sum(
            each.points for each in self.scores if (each.number, each.feat) == (number, feat)
        )

    def _add(self, score: Score) -> None:
        self.scores.append(score)
        self.points[score.number] += score.points
