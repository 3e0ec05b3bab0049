"""Showing a file in the system's own file manager."""

import subprocess
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from queue import SimpleQueue


class FileManager:
    """It is asked from a thread, because some do not answer until their window is closed."""

    def __init__(self, on_failure: Callable[[Path], None]) -> None:
        self._on_failure = on_failure
        self._failures: SimpleQueue[Path] = SimpleQueue()

    def reveal(self, path: Path) -> None:
        threading.Thread(target=self._ask, args=(path,), daemon=True).start()

    def update(self) -> None:
        while not self._failures.empty():
            self._on_failure(self._failures.get())

    def _ask(self, path: Path) -> None:
        try:
            status = _run(command_to_reveal(path, sys.platform))
        except OSError:
            self._failures.put(path)
            return
        if status and sys.platform != "win32":  # Explorer gives 1 even when all is well
            self._failures.put(path)


def command_to_reveal(path: Path, platform: str) -> list[str]:
    """No shell reads it, and a whole path cannot be taken for a flag."""
    path = path.absolute()
    commands = {"win32": ["explorer", "/select,", str(path)], "darwin": ["open", "-R", str(path)]}
    return commands.get(platform, ["xdg-open", str(path.parent)])


def _run(command: list[str]) -> int:
    nowhere = subprocess.DEVNULL
    return subprocess.call(command, stdin=nowhere, stdout=nowhere, stderr=nowhere)
