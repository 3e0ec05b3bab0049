"""Noticing that a level's file has been saved."""

from game.level.formats.files import LevelFile

_EVERY = 0.15  # seconds between looks


class FileWatch:
    def __init__(self, file: LevelFile) -> None:
        self.file = file
        self._loaded = self._seen = self._stamp()
        self._waited = 0.0

    def has_changed(self, seconds: float) -> bool:
        """True once for each save, when two looks agree that the editor has finished writing."""
        self._waited += seconds
        if self._waited < _EVERY:
            return False
        self._waited, before, self._seen = 0.0, self._seen, self._stamp()
        if self._seen != before or self._seen == self._loaded:
            return False
        self._loaded = self._seen
        return True

    def _stamp(self) -> tuple[int, int, int] | None:
        try:
            facts = self.file.path.stat()
        except OSError:
            return None
        return facts.st_mtime_ns, facts.st_size, facts.st_ino
