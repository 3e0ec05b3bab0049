"""`jellynaut`: open the window."""

import argparse
import contextlib
import signal
import sys
from pathlib import Path

from game.app.game import Game
from game.app.views.play import Play
from game.app.window import open_window
from game.cli.arguments import optional_level, required_level
from game.cli.libraries import silenced_stderr
from game.errors import UserError
from game.level.text_file import check_writable, write_file
from game.sim.run import Run
from game.sim.script import MAX_TICKS, script_text


def run(arguments: argparse.Namespace) -> int:
    needs_level = arguments.record or arguments.autoplay
    level = required_level(arguments) if needs_level else optional_level(arguments)
    recorder = _Recorder(arguments.record)
    with silenced_stderr():
        window = open_window(arguments.fullscreen, arguments.mute)
    if window.settings_file.problem:
        print(f"jellynaut: {window.settings_file.problem} (using the defaults)", file=sys.stderr)
    signal.signal(signal.SIGTERM, lambda *_: window.quit())
    game = Game(window)
    play = level and Play(game, level, arguments.autoplay, on_win=recorder.save_early)
    if play:
        game.start(play)
    else:
        game.title()
    try:
        window.play()
    finally:
        window.close()
        if play:
            recorder.save(play.stage.run)
    return 0


class _Recorder:
    """Keeps the first winning run, or else the last attempt."""

    def __init__(self, path: Path | None) -> None:
        self._path = path
        self._winner: Run | None = None
        if path:
            check_writable(path, overwrite=True)

    def save_early(self, won: Run) -> None:
        self._winner = self._winner or won
        with contextlib.suppress(UserError):  # `save` tries again at the end, and reports it
            self.save(won)

    def save(self, last: Run) -> None:
        if self._path:
            commands = (self._winner or last).commands[:MAX_TICKS]
            write_file(self._path, script_text(commands).encode())
