"""Handing a run to the player as a file, to send to a friend."""

from collections.abc import Callable
from pathlib import Path

from game.app.saves.replays import write_to_share
from game.app.saves.store import cause_of
from game.app.shell.file_manager import FileManager
from game.errors import UserError
from game.replay.model import Replay
from game.replay.script import MAX_TICKS


class Sharing:
    def __init__(self, tell: Callable[[str], None], set_clipboard: Callable[[str], None]) -> None:
        self._tell, self._set_clipboard = tell, set_clipboard
        self._file_manager = FileManager(self._tell_of_failure)

    def share(self, replay: Replay) -> None:
        if replay.ghost.ticks > MAX_TICKS:
            self._tell("This run cannot be shared: a replay holds at most an hour")
            return
        try:
            path = write_to_share(replay)
        except (OSError, UserError) as error:
            self._tell(f"This run cannot be shared yet: {cause_of(error)}")
            return
        try:
            self._set_clipboard(str(path))
        except UnicodeError:  # a folder whose name is not text
            self._tell(f"Saved {path.name}")
        else:
            self._tell(f"Saved {path.name}, and copied its path")
        self._file_manager.reveal(path)

    def update(self) -> None:
        self._file_manager.update()

    def _tell_of_failure(self, path: Path) -> None:
        self._tell(f"No file manager could show it. It is in {path.parent}")
