"""The ways from one screen to another, so that no view has to import its neighbours."""

from typing import Protocol

from game.level.model import Level


class Flow(Protocol):
    def title(self) -> None: ...

    def level_select(self) -> None: ...

    def seed_entry(self) -> None: ...

    def play(self, level: Level) -> None: ...
