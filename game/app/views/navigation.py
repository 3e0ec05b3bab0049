"""The ways from one screen to another, so that a view never makes its neighbours."""

from pathlib import Path
from typing import Protocol

from game.app.match.match import Match
from game.app.menus.menu import Menu
from game.app.shell.screen import Screen
from game.level.model import Level
from game.replay.model import Ghost, Replay


class Navigation(Protocol):
    def title(self) -> None: ...

    def set_out(self) -> None:
        """From the title: the opening if it is unseen, then the first level or what is next."""

    def world_map(self) -> None:
        """At the stop that was last chosen or played, after any scene that is due."""

    def carry_on(self, level: Level) -> None:
        """After a win in the campaign: any scene that is due, then the next level or the map.

        After one of the levels for two: the next of those, or their list.
        """

    def level_select(self, shelf: str | None = None) -> None: ...

    def seed_entry(self) -> None: ...

    def options(self, parent: Menu) -> None: ...

    def home(self) -> None: ...

    def wardrobe(self) -> None: ...

    def scenes(self) -> None: ...

    def ending(self) -> None: ...

    def play(self, level: Level, rival: Ghost | None = None) -> None:
        """While the switch is at Race, a level with no rival leads to the lobby."""

    def lobby(self) -> None:
        """It puts the switch at Race, until the title is next seen."""

    def play_round(self, match: Match) -> None: ...

    def podium(self, match: Match) -> None: ...

    def watch(self, replay: Replay) -> None: ...

    def pause(self) -> None: ...

    def results(self) -> None: ...

    def return_to(self, screen: Screen, fade: bool = False) -> None: ...

    def open(self, path: Path) -> None:
        """A level or a replay. If it cannot be read, whatever is on the screen stays."""
