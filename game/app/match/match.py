"""A match in progress."""

from collections.abc import Collection
from dataclasses import dataclass

from game.app.match.scoring import Card
from game.app.match.standings import Standings
from game.level.formats.files import LevelFile
from game.level.model import Level

FEWEST_RACERS = 2


@dataclass
class Match:
    standings: Standings
    level: Level  # of the round in hand
    source: LevelFile | None = None  # that level's, to reload when it is saved

    @property
    def round_name(self) -> str:
        """Of the next to be played."""
        standings = self.standings
        if standings.is_tie_break:
            return "Tie-break"
        return f"Round {len(standings.played) + 1} of {standings.rounds}"

    def racers(self, seats: Collection[int]) -> list[int]:
        """Those who are seated, and any who have left with points to their name."""
        scorers = (n for points in self.standings.played for n in points if points[n])
        return sorted({*seats, *scorers})

    def end_round(self, card: Card) -> None:
        self.standings.played.append(dict(card.points))

    def move_to(self, level: Level) -> None:
        if level is not self.level:
            self.level, self.source = level, None
