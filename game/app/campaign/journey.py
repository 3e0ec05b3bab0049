"""The campaign's rules: what is open, and what comes next. They go by ids, and load no level."""

import itertools
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from game.app.saves.profile import Profile
from game.app.saves.progress import Achievements
from game.level.catalogue import campaign_ids, role_of, together_ids, world_of

LEVELS_FOR_BOSS = 5  # of its world's eight
STARS_FOR_BONUS = {"1": 10, "2": 18}  # by the end of its id; a world's main line holds 27


@dataclass(frozen=True)
class Lock:
    """What a level is waiting for, in its own world."""

    wants: Literal["levels", "stars"]
    have: int
    need: int

    def __str__(self) -> str:
        return f"{self.have} of {self.need} {self.wants}"


def main_line(world: str = "") -> list[str]:
    """All but the bonus levels."""
    return [level_id for level_id in campaign_ids(world) if role_of(level_id) != "bonus"]


def together_after(level_id: str) -> str | None:
    return dict(itertools.pairwise(together_ids())).get(level_id)


@dataclass(frozen=True)
class Journey:
    achieved: Mapping[str, Achievements]  # by id
    opens_all: bool = False

    @classmethod
    def of(cls, profile: Profile) -> "Journey":
        return cls(profile.progress.campaign, profile.settings.open_all)

    @property
    def has_begun(self) -> bool:
        return any(self.at(level_id).finished for level_id in campaign_ids())

    def at(self, level_id: str) -> Achievements:
        return self.achieved.get(level_id) or Achievements()

    def stars(self, world: str) -> int:
        """Those that count toward its bonus levels."""
        return sum(len(self.at(level_id).stars) for level_id in main_line(world))

    def lock_on(self, level_id: str) -> Lock | None:
        """A level that has been finished stays open, however it was reached."""
        world, role = world_of(level_id), role_of(level_id)
        if role == "ordinary" or self.opens_all or self.at(level_id).finished:
            return None
        if role == "boss":
            finished = sum(self.at(each).finished for each in campaign_ids(world, "ordinary"))
            lock = Lock("levels", finished, LEVELS_FOR_BOSS)
        else:
            lock = Lock("stars", self.stars(world), STARS_FOR_BONUS[level_id[-1]])
        return lock if lock.have < lock.need else None

    def open_ids(self) -> list[str]:
        return [level_id for level_id in campaign_ids() if not self.lock_on(level_id)]

    def next_id(self) -> str | None:
        """Onward along the main line; then what was left behind a boss; then the bonus levels."""
        waiting = (level_id for level_id in self.open_ids() if not self.at(level_id).finished)
        return min(waiting, key=self._put_off, default=None)

    def id_after(self, level_id: str) -> str | None:
        """The one that follows on its world's main line, if there is one and it is open."""
        line = main_line(world_of(level_id))
        following = line[line.index(level_id) + 1 :] if level_id in line else []
        return following[0] if following and not self.lock_on(following[0]) else None

    def stop_after(self, level_id: str) -> str | None:
        """Where to go on the map when no level follows: past a boss, or to what one still needs."""
        world, line = world_of(level_id), main_line()
        if level_id in line[:-1] and role_of(level_id) == "boss":
            return line[line.index(level_id) + 1]
        return self.next_in(world) or self.next_id()

    def next_in(self, world: str) -> str | None:
        """On its main line."""
        waiting = (each for each in main_line(world) if not self.at(each).finished)
        return next((each for each in waiting if not self.lock_on(each)), None)

    def next_together(self) -> str | None:
        """Of the levels for two, which are all open."""
        return next((each for each in together_ids() if not self.at(each).finished), None)

    def _put_off(self, level_id: str) -> tuple[bool, bool]:
        is_bonus = role_of(level_id) == "bonus"
        return is_bonus, not is_bonus and self.at(f"{world_of(level_id)}-boss").finished
