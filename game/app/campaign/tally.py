"""How far through the campaign the player is."""

import operator
from collections.abc import Iterable
from dataclasses import astuple, dataclass

from game.app.saves.profile import Profile
from game.level.catalogue import campaign_ids, skimmed_level
from game.level.things import Star


@dataclass(frozen=True)
class Tally:
    finished: int = 0
    levels: int = 0
    stars_taken: int = 0
    stars: int = 0
    golds: int = 0
    kin_home: int = 0
    kin: int = 0

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(*map(operator.add, astuple(self), astuple(other)))

    @property
    def prize_list(self) -> list[str]:
        kin = [f"{self.kin_home} of {self.kin} kin"] if self.kin else []
        return [f"{self.stars_taken} of {self.stars} stars", *kin, f"{self.golds} gold"]

    @property
    def prizes(self) -> str:
        return "      ".join(self.prize_list)


def level_tally(profile: Profile, level_id: str, players: int = 1) -> Tally:
    level, record = skimmed_level(level_id), profile.record_at(level_id)
    return Tally(
        finished=int(record.finished),
        levels=1,
        stars_taken=len(record.stars),
        stars=len(level.all(Star)),
        golds=int(record.medal_of(players) == "gold"),
        kin_home=len(record.kin),
        kin=level.kin_count,
    )


def tally(profile: Profile, world: str) -> Tally:
    return tally_of(profile, campaign_ids(world))


def tally_of(profile: Profile, level_ids: Iterable[str], players: int = 1) -> Tally:
    """The golds are those of that many players."""
    return sum((level_tally(profile, level_id, players) for level_id in level_ids), Tally())
