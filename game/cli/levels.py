"""`jellynaut levels`"""

import argparse

from game.level.catalogue import campaign, examples, together


def run(arguments: argparse.Namespace) -> int:
    levels = examples() if arguments.examples else campaign() | together()
    width = max(map(len, levels)) + 2
    for level_id, level in levels.items():
        print(f"{level_id:{width}} {level.name}")
    return 0
