"""The signals that are on."""

from dataclasses import dataclass

from game.level.things import When


@dataclass
class Signals:
    on: frozenset[str] = frozenset()  # as the senders left them a tick ago, so a loop cannot hang

    def allow(self, when: When) -> bool:
        """True of an empty one."""
        return all((word.removeprefix("!") in self.on) != word.startswith("!") for word in when)
