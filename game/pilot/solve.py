"""Lets the autopilot play a level to its end, with no window."""

from game.level.model import Level
from game.pilot.autopilot import Autopilot
from game.sim.run import Run


def solve(level: Level) -> Run:
    """The run, which stops at the goal, at the first death, or where the pilot gives up."""
    run = Run(level)
    pilot = Autopilot(run.world)
    while not (run.won or pilot.gave_up or run.world.progress.deaths):
        run.step(pilot.command())
    return run
