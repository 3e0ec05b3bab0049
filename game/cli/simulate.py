"""`jellynaut simulate`"""

import argparse

from game.cli.which_level import required_level
from game.replay.script import load_script
from game.replay.trace import trace_line
from game.sim.run import Run


def run(arguments: argparse.Namespace) -> int:
    level = required_level(arguments)
    script = load_script(arguments.inputs, level)
    attempt = Run(level, script.tuning)
    for row in script.rows:
        events = attempt.step(*row)
        print(trace_line(attempt, events))
        if attempt.won:
            break
    return 0
