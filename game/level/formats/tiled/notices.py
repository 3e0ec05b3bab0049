"""What the reader guessed or left out. Each kind of notice is given once, with its subjects."""

import contextlib
from collections.abc import Iterator

from game.level.formats.tiled.parsing.node import MapError

LATER_FORMAT = "set format to 2 in Map > Map Properties"
_MOST_NAMED = 20


class Notices:
    def __init__(self, is_strict: bool) -> None:
        self._is_strict = is_strict
        self._subjects: dict[str, dict[str, None]] = {}  # in order, and each once

    def add(self, text: str, subject: str) -> None:
        self._subjects.setdefault(text, {})[subject] = None

    @contextlib.contextmanager
    def excusing(self, text: str, subject: str = "") -> Iterator[None]:
        """A fault refuses a map made for this game. In another's, it only ends the block."""
        try:
            yield
        except MapError as error:
            if self._is_strict:
                raise
            self.add(text, subject or error.cause)

    def __iter__(self) -> Iterator[str]:
        for text, subjects in self._subjects.items():
            named = sorted(subjects, key=lambda subject: "layer '" not in subject)[:_MOST_NAMED]
            rest = len(subjects) - len(named)
            yield f"{text}: {', '.join(named)}" + (f" and {rest:,} more" if rest else "")
