"""Running the window from start to end, and clearing up however it ends."""

import argparse
import contextlib
import signal
import sys
from collections.abc import Callable

from game.app.game import Game
from game.app.saves.crash import write_crash_log
from game.app.shell.window import open_window
from game.cli.libraries import silenced_stderr
from game.errors import UserError

CRASHED = 70  # EX_SOFTWARE


def host(arguments: argparse.Namespace, begin: Callable[[Game], None]) -> int:
    with silenced_stderr():
        window = open_window(arguments.fullscreen, arguments.mute)
    for notice in window.notices.texts:  # about saves; here they can be read at leisure
        print(f"jellynaut: {notice}", file=sys.stderr)
    for name in {"SIGTERM", "SIGHUP"} & set(dir(signal)):
        signal.signal(getattr(signal, name), lambda *_: window.quit())
    game = Game(window)
    try:
        begin(game)
        window.play()
    except UserError:
        raise
    except Exception as error:
        run = game.playing.stage.run if game.playing else None
        log = write_crash_log(error, window.level_in_hand, run)
        where = f"the log is at {log}" if log else "no log could be written"
        print(f"jellynaut: unexpected {type(error).__name__}; {where}", file=sys.stderr)
        return CRASHED
    finally:
        game.close()
        if not window.profile.is_saved:
            print("jellynaut: your latest progress could not be saved", file=sys.stderr)
        with contextlib.suppress(Exception):  # after an error, the window may be past closing
            window.close()
    return 0
