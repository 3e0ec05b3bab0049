"""How far through the campaign the player is."""

from dataclasses import dataclass

from game.app.saves.profile import Profile
from game.level.catalogue import campaign_ids, campaign_level
from game.level.things import Star


@dataclass(frozen=True)
class Tally:
    finished: int
    levels: int
    stars_taken: int
    stars: int
    golds: int
    kin_home: int
    kin: int

    @property
    def prizes(self) -> str:
        kin = f"{self.kin_home} of {self.kin} kin      " if self.kin else ""
        return f"{self.stars_taken} of {self.stars} stars      {kin}{self.golds} gold"


def next_unfinished(profile: Profile) -> str | None:
    ids = (i for i in campaign_ids() if not profile.record_of(campaign_level(i)).finished)
    return next(ids, None)


def tally(profile: Profile, world: str = "") -> Tally:
    levels = [campaign_level(level_id) for level_id in campaign_ids(world)]
    records = [profile.record_of(level) for level in levels]
    return Tally(
        finished=sum(record.finished for record in records),
        levels=len(levels),
        stars_taken=sum(len(record.stars) for record in records),
        stars=sum(len(level.all(Star)) for level in levels),
        golds=sum(record.medal == "gold" for record in records),
        kin_home=sum(len(record.kin) for record in records),
        kin=sum(level.kin_count for level in levels),
    )
