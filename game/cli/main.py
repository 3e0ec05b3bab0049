"""The `jellynaut` command."""

import importlib
import os
import sys

from game.cli.libraries import load_arcade, uncollected
from game.errors import UserError

BAD_INPUT = 2
_INTERRUPTED = 130


def main(argv: list[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if reconfigure := getattr(stream, "reconfigure", None):
            reconfigure(errors="backslashreplace")  # a name that the console cannot show
    try:
        with uncollected():
            from game.cli.arguments import parse

            arguments = parse(sys.argv[1:] if argv is None else argv)
            if arguments.command != "levels":
                is_shown = arguments.command == "play" or not getattr(arguments, "verify", True)
                load_arcade(with_sound=is_shown and not arguments.mute)
            command = importlib.import_module(f"game.cli.{arguments.command}")
        status: int = command.run(arguments)
        sys.stdout.flush()
    except UserError as error:
        print("jellynaut:", *str(error).splitlines(), file=sys.stderr)
        return BAD_INPUT
    except BrokenPipeError:  # piped into something like `head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        return _INTERRUPTED
    return status
