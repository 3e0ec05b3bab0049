"""The player's records, and their file."""

import dataclasses
import json
from dataclasses import dataclass, field
from typing import Any

from game.app.saves.store import Codec
from game.errors import UserError
from game.file_format import FileFormat

FORMAT = FileFormat(latest=1)
_RECENT_SEEDS = 20


@dataclass
class Record:
    """The best of all the goes at one level. Times are in ticks."""

    name: str = ""  # only for someone who reads the file
    best: int | None = None
    best_assisted: int | None = None
    par: int | None = None  # the autopilot's time
    par_route: str = ""  # the fingerprint of the route that it followed
    stars: list[int] = field(default_factory=list)  # as places in the level's list

    @property
    def finished(self) -> bool:
        return bool(self.best or self.best_assisted)

    def best_time(self, assisted: bool) -> int | None:
        return self.best_assisted if assisted else self.best

    def add_stars(self, stars: set[int]) -> None:
        self.stars = sorted(stars.union(self.stars))

    def set_par(self, ticks: int, route: str) -> None:
        self.par, self.par_route = ticks, route

    def add_finish(self, ticks: int, assisted: bool) -> None:
        fastest = min(ticks, self.best_time(assisted) or ticks)
        if assisted:
            self.best_assisted = fastest
        else:
            self.best = fastest


@dataclass
class Progress:
    records: dict[str, Record] = field(default_factory=dict)  # by the level's fingerprint
    recent_seeds: list[str] = field(default_factory=list)  # codes, latest first

    def record_of(self, fingerprint: str) -> Record:
        return self.records.get(fingerprint, Record())

    def add_recent(self, code: str) -> None:
        others = [other for other in self.recent_seeds if other != code]
        self.recent_seeds = [code, *others][:_RECENT_SEEDS]


def _write(progress: Progress) -> str:
    return json.dumps({"format": FORMAT.latest, **dataclasses.asdict(progress)}, indent=1) + "\n"


def _read(text: str, source: str) -> Progress:
    try:
        table = json.loads(text)
        version = table.pop("format")
        FORMAT.refuse_newer(version)
        table = FORMAT.upgraded(table, version)
        progress = Progress(**table)
        progress.records = {key: Record(**values) for key, values in table["records"].items()}
        if version in FORMAT.versions and _is_sound(progress):
            return progress
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        pass
    raise UserError(f"{source} is damaged")


def _is_sound(progress: Progress) -> bool:
    def is_sound(record: Record) -> bool:
        times = [t for t in (record.best, record.best_assisted, record.par) if t is not None]
        are_texts = isinstance(record.name, str) and isinstance(record.par_route, str)
        return are_texts and all(map(_is_count, [*times, *record.stars]))

    seeds = progress.recent_seeds
    are_codes = isinstance(seeds, list) and all(isinstance(code, str) for code in seeds)
    return are_codes and all(map(is_sound, progress.records.values()))


def _is_count(value: Any) -> bool:
    return type(value) is int and 0 <= value < 10**9


CODEC = Codec(FORMAT, Progress, _read, _write)
