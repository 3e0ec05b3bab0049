"""`jellynaut levels`"""

import argparse

from game.level.catalogue import campaign


def run(arguments: argparse.Namespace) -> int:
    for level_id, level in campaign().items():
        print(f"{level_id:10} {level.name}")
    return 0
