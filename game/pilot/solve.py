"""Lets the autopilot play a level to its end, with no window."""

from game.level.model import Level
from game.pilot.autopilot import Autopilot
from game.pilot.crew import Crew
from game.sim.run import Run
from game.sim.tuning import TICK


def solve(level: Level, for_stars: bool = False, late: int | None = None, players: int = 1) -> Run:
    """The run, which stops at the goal, at the first death, or where the pilot gives up.

    `late` is the seed of the delays in its reactions; with none, it reacts at once.
    """
    run = Run(level, players=max(players, level.players))
    crew = Crew(run.world, for_stars, late)
    while not is_over(run, crew):
        run.step(*crew.commands())
    return run


def is_over(run: Run, pilot: Autopilot | Crew) -> bool:
    return run.won or pilot.gave_up or run.world.progress.deaths > 0


def verdict(run: Run) -> str:
    world = run.world
    seconds, progress = world.tick * TICK, world.progress
    if run.won:
        gems = f"{len(progress.gems_taken)} of {len(progress.gems)} gems"
        if progress.stars:
            gems += f" and {len(progress.stars_taken)} of {len(progress.stars)} stars"
        return f"solved in {world.tick} ticks ({seconds:.1f} s), with {gems}"
    trouble = "died" if progress.deaths else "got stuck"
    x, y = world.leader.centre
    advice = "" if world.level.route else "; the level has no route hints"
    return f"not solved: {trouble} at x = {x:.1f}, y = {y:.1f} after {seconds:.1f} s{advice}"
