"""Lets `python -m game` stand in for `jellynaut`."""

import sys

from game.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
