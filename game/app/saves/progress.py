"""The player's records, and their file."""

import dataclasses
import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from game.app.saves.progress_upgrades import add_campaign
from game.app.saves.store import Codec, NewerFormatError
from game.errors import UserError
from game.file_format import FileFormat

FORMAT = FileFormat(latest=2, upgrades={1: add_campaign})
_RECENT_SEEDS = 20


@dataclass
class Achievements:
    """What a campaign level keeps when it is edited."""

    finished: bool = False
    stars: list[int] = field(default_factory=list)  # as places in the level's list

    def add_stars(self, stars: Iterable[int]) -> None:
        self.stars = sorted({*stars, *self.stars})

    def include(self, other: "Achievements") -> None:
        self.finished |= other.finished
        self.add_stars(other.stars)


@dataclass
class Record(Achievements):
    """The best of all the goes at one level, exactly as it was then. Times are in ticks."""

    name: str = ""  # only for someone who reads the file
    best: int | None = None
    best_assisted: int | None = None
    par: int | None = None  # the autopilot's time
    par_route: str = ""  # the fingerprint of the route that it followed

    def best_time(self, assisted: bool) -> int | None:
        return self.best_assisted if assisted else self.best

    def set_par(self, ticks: int, route: str) -> None:
        self.par, self.par_route = ticks, route

    def add_finish(self, ticks: int, assisted: bool) -> None:
        self.finished = True
        fastest = min(ticks, self.best_time(assisted) or ticks)
        if assisted:
            self.best_assisted = fastest
        else:
            self.best = fastest


@dataclass
class SavedProgress:
    records: dict[str, Record] = field(default_factory=dict)  # by the level's fingerprint
    campaign: dict[str, Achievements] = field(default_factory=dict)  # by the level's id
    recent_seeds: list[str] = field(default_factory=list)  # codes, latest first

    def record_of(self, fingerprint: str) -> Record:
        return self.records.get(fingerprint, Record())

    def add_recent(self, code: str) -> None:
        others = [other for other in self.recent_seeds if other != code]
        self.recent_seeds = [code, *others][:_RECENT_SEEDS]


def _write(progress: SavedProgress) -> str:
    return json.dumps({"format": FORMAT.latest, **dataclasses.asdict(progress)}, indent=1) + "\n"


def _read(text: str, source: str) -> SavedProgress:
    try:
        table = json.loads(text)
        version = table.pop("format")
        if FORMAT.too_new(version):
            raise NewerFormatError
        table = FORMAT.upgraded(table, version)
        progress = SavedProgress(**table)
        progress.records = {key: Record(**values) for key, values in table["records"].items()}
        progress.campaign = {key: Achievements(**kept) for key, kept in table["campaign"].items()}
        if version in FORMAT.versions and _is_sound(progress):
            return progress
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        pass
    raise UserError(f"{source} is damaged")


def _is_sound(progress: SavedProgress) -> bool:
    def is_sound(record: Record) -> bool:
        times = [t for t in (record.best, record.best_assisted, record.par) if t is not None]
        are_texts = isinstance(record.name, str) and isinstance(record.par_route, str)
        return are_texts and all(map(_is_count, times))

    def are_sound(achieved: Achievements) -> bool:
        return isinstance(achieved.finished, bool) and all(map(_is_count, achieved.stars))

    seeds, records = progress.recent_seeds, progress.records.values()
    are_codes = isinstance(seeds, list) and all(isinstance(code, str) for code in seeds)
    achievements = [*records, *progress.campaign.values()]
    return are_codes and all(map(is_sound, records)) and all(map(are_sound, achievements))


def _is_count(value: Any) -> bool:
    return type(value) is int and 0 <= value < 10**9


CODEC = Codec(FORMAT, SavedProgress, _read, _write)
