"""The one way in which settings, progress, levels, scripts and replays outlive their formats."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeGuard

from game.text_file import quoted

Table = dict[str, Any]


@dataclass(frozen=True)
class FileFormat:
    """The history of one kind of file. Its reader need only understand the latest format.

    A format that only adds keys or words needs no more than a higher `latest`.
    """

    latest: int
    # By the format that each leads from, to the next.
    upgrades: Mapping[int, Callable[[Table], Table]] = field(default_factory=dict)
    # What each format means by a key that is left out, where that is not the code's own default.
    defaults: Mapping[int, Table] = field(default_factory=dict)

    def knows(self, version: object) -> TypeGuard[int]:
        return type(version) is int and 1 <= version <= self.latest

    def too_new(self, version: object) -> str | None:
        """The cause for refusing a file that this game would misread, if it is one."""
        is_newer = type(version) is int and version > self.latest
        return f"format {quoted(version)} needs a newer Jellynaut" if is_newer else None

    def upgraded(self, table: Table, version: int) -> Table:
        """What a table from a file of that version would be in the latest."""
        table = _filled(table, self.defaults.get(version, {}))
        for start, upgrade in sorted(self.upgrades.items()):
            if start >= version:
                table = upgrade(table)
        return table


def _filled(table: Table, defaults: Table) -> Table:
    filled = defaults | table
    for key, inner in defaults.items():
        if isinstance(inner, dict) and isinstance(filled[key], dict):
            filled[key] = _filled(filled[key], inner)
    return filled
