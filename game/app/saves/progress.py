"""The player's records, and their file."""

import dataclasses
import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal, NoReturn

from game.app.saves.progress_upgrades import add_campaign, credit_gems
from game.app.saves.store import Codec, NewerFormatError
from game.errors import UserError
from game.file_format import FileFormat
from game.level.formats.fields import LongText, read_table
from game.level.limits import MAX_KIN, MAX_OBJECTS
from game.level.things import Between, Longest
from game.replay.medals import MEDALS, best_of, medal_for
from game.replay.script import format_of
from game.sim.tuning import TODAY
from game.text_file import json_table

FORMAT = FileFormat(latest=3, upgrades={1: add_campaign})  # 3 only adds keys
_TODAYS_BODY = format_of(TODAY)
_RECENT_SEEDS = 20

Count = Annotated[int, Between(0, 999_999_999)]
_Medal: Any = Literal[("", *MEDALS)]


@dataclass
class Achievements:
    """What a level that ships keeps when it is edited."""

    finished: bool = False
    # As places in the level's list.
    stars: Annotated[list[Count], Longest(MAX_OBJECTS)] = field(default_factory=list)
    # The most who came home in one go, by their numbers.
    kin: Annotated[list[Count], Longest(MAX_KIN)] = field(default_factory=list)
    gems: Count = 0  # the most that were carried to the rocket in one go

    def add_gems(self, gems: int) -> None:
        self.gems = max(self.gems, gems)

    def add_stars(self, stars: Iterable[int]) -> None:
        self.stars = sorted({*stars, *self.stars})

    def bring_home(self, kin: Iterable[int]) -> None:
        self.kin = max(self.kin, sorted(set(kin)), key=len)

    def include(self, other: "Achievements") -> None:
        self.finished |= other.finished
        self.add_stars(other.stars)
        self.bring_home(other.kin)
        self.add_gems(other.gems)


@dataclass
class Times:
    """The best that one number of players have done, in ticks."""

    best: Count | None = None
    best_assisted: Count | None = None
    earlier_medal: _Medal = ""  # earned against the par of an earlier body

    def best_time(self, assisted: bool) -> int | None:
        return self.best_assisted if assisted else self.best

    def add_time(self, ticks: int, assisted: bool) -> None:
        fastest = min(ticks, self.best_time(assisted) or ticks)
        if assisted:
            self.best_assisted = fastest
        else:
            self.best = fastest

    def medal_against(self, par: int | None) -> str | None:
        return best_of((medal_for(self.best, par), self.earlier_medal))


@dataclass
class Record(Times, Achievements):
    """The best of all the goes at one level, exactly as it was then.

    Its own times are those of one player. Prizes are shared, however many played.
    """

    name: LongText = ""  # only for someone who reads the file
    par: Count | None = None  # the autopilot's time, with the fewest players who can finish
    par_route: str = ""  # the fingerprint of the route that it followed
    par_body: Count = 1  # and the body that it had, as the format of that body's scripts
    parties: dict[str, Times] = field(default_factory=dict)  # by the number of players, from 2

    @property
    def medal(self) -> str | None:
        return self.medal_of(1)

    @property
    def all_times(self) -> list[Times]:
        return [self, *self.parties.values()]

    def times_of(self, players: int) -> Times:
        return self if players == 1 else self.parties.get(str(players), Times())

    def medal_of(self, players: int) -> str | None:
        return self.times_of(players).medal_against(self.par)

    def par_for(self, route: str) -> int | None:
        """None unless it was timed on that route, with today's body."""
        return self.par if (self.par_route, self.par_body) == (route, _TODAYS_BODY) else None

    def set_par(self, ticks: int, route: str) -> None:
        """A new body may be quicker, but takes no medal away."""
        if self.par_body != _TODAYS_BODY:
            for times in self.all_times:
                times.earlier_medal = times.medal_against(self.par) or ""
        self.par, self.par_route, self.par_body = ticks, route, _TODAYS_BODY

    def add_finish(self, ticks: int, assisted: bool, players: int = 1) -> None:
        self.finished = True
        if players > 1:
            self.parties.setdefault(str(players), Times())
        self.times_of(players).add_time(ticks, assisted)


@dataclass
class SavedProgress:
    # These have no defaults, so that a file that has lost one is not taken for a fresh start.
    records: dict[str, Record]  # by the level's fingerprint
    campaign: dict[str, Achievements]  # by the level's id; the levels for two are here as well
    recent_seeds: list[LongText] = field(default_factory=list)  # codes, latest first
    scenes_seen: list[LongText] = field(default_factory=list)  # of the story, by their ids
    owned: list[LongText] = field(default_factory=list)  # things to wear, by their ids

    def record_of(self, fingerprint: str) -> Record:
        return self.records.get(fingerprint, Record())

    def add_recent(self, code: str) -> None:
        others = [other for other in self.recent_seeds if other != code]
        self.recent_seeds = [code, *others][:_RECENT_SEEDS]

    def add_scene(self, scene_id: str) -> None:
        self.scenes_seen = list(dict.fromkeys((*self.scenes_seen, scene_id)))

    def add_owned(self, item_id: str) -> None:
        self.owned = list(dict.fromkeys((*self.owned, item_id)))


def _write(progress: SavedProgress) -> str:
    return json.dumps({"format": FORMAT.latest, **dataclasses.asdict(progress)}, indent=1) + "\n"


def _read(text: str, source: str) -> SavedProgress:
    def complain(key: str, cause: str) -> NoReturn:
        raise UserError(f"{source} is damaged: {cause}")

    try:
        table = json_table(text)
    except ValueError as error:
        complain("", str(error))
    version = table.pop("format", None)
    if FORMAT.too_new(version):
        raise NewerFormatError
    if not FORMAT.knows(version):
        complain("format", "its format is missing or unknown")
    return read_table(SavedProgress, credit_gems(FORMAT.upgraded(table, version)), complain)


CODEC = Codec(FORMAT, lambda: SavedProgress({}, {}), _read, _write)
