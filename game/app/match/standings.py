"""A match from round to round: the totals, the places, and when it is over."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

ROUNDS, USUAL_ROUNDS = range(1, 10), 3


@dataclass
class Standings:
    """`seats` are the players to be compared. One who leaves keeps its points, for a return."""

    rounds: int
    turn: int = 0  # matches before this one, so that a rematch has another starting order
    played: list[Mapping[int, int]] = field(default_factory=list)  # each round's points, by player

    @property
    def is_tie_break(self) -> bool:
        """Whether the next round is one."""
        return len(self.played) >= self.rounds

    def total(self, number: int) -> int:
        """A tie-break adds nothing: it only orders those who are level."""
        return sum(points.get(number, 0) for points in self.played[: self.rounds])

    def places(self, seats: Collection[int]) -> dict[int, int]:
        """From 1, with the best first. Those who are level share a place."""
        merits = {number: self._merit(number) for number in sorted(seats)}
        places = {
            n: 1 + sum(other > merit for other in merits.values()) for n, merit in merits.items()
        }
        return dict(sorted(places.items(), key=lambda item: item[1]))

    def leaders(self, seats: Collection[int]) -> list[int]:
        return [number for number, place in self.places(seats).items() if place == 1]

    def is_over(self, seats: Collection[int]) -> bool:
        return self.is_tie_break and len(self.leaders(seats)) == 1

    def grid(self, seats: Collection[int]) -> list[int]:
        """The starting order: the last in the match is in front, and equals take turns."""
        numbers = sorted(seats)
        shift = (self.turn + len(self.played)) % len(numbers)
        return sorted(numbers[shift:] + numbers[:shift], key=self._merit)

    def _merit(self, number: int) -> tuple[int, ...]:
        tie_breaks = self.played[self.rounds :]
        return self.total(number), *(points.get(number, 0) for points in tie_breaks)
