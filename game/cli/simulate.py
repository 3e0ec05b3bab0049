"""`jellynaut simulate`"""

import argparse
import json

from game.cli.which_level import required_level
from game.sim.run import Run
from game.sim.script import load_script
from game.sim.trace import trace_of


def run(arguments: argparse.Namespace) -> int:
    attempt = Run(required_level(arguments))
    for command in load_script(arguments.inputs):
        events = attempt.step(command)
        print(json.dumps(trace_of(attempt, events)))
        if attempt.won:
            break
    return 0
