"""Running the window from start to end, and clearing up however it ends."""

import argparse
import signal
import sys
from collections.abc import Callable

import arcade

from game.app.game import Game
from game.app.saves.crash import write_crash_log
from game.cli.libraries import silenced_stderr
from game.errors import UserError

CRASHED = 70  # EX_SOFTWARE


def host(arguments: argparse.Namespace, begin: Callable[[Game], None]) -> int:
    with silenced_stderr():
        game = Game(arguments.fullscreen, arguments.mute)
    for notice in game.notices.texts:  # about saves; here they can be read at leisure
        print(f"jellynaut: {notice}", file=sys.stderr)
    for name in {"SIGTERM", "SIGHUP"} & set(dir(signal)):
        signal.signal(getattr(signal, name), lambda *_: arcade.exit())
    try:
        begin(game)
        game.window.run()
    except UserError:
        raise
    except Exception as error:
        run = game.playing.stage.run if game.playing else None
        log = write_crash_log(error, game.level_in_hand, run)
        where = f"the log is at {log}" if log else "no log could be written"
        print(f"jellynaut: unexpected {type(error).__name__}; {where}", file=sys.stderr)
        return CRASHED
    finally:
        game.close()
        if not game.profile.is_saved:
            print("jellynaut: your latest progress could not be saved", file=sys.stderr)
    return 0
