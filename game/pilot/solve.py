"""Lets the autopilot play a level to its end, with no window."""

from collections.abc import Iterator

from game.level.model import Level
from game.pilot.autopilot import Autopilot
from game.pilot.crew import Crew
from game.sim.run import Run
from game.sim.tuning import TICK


def solve(
    level: Level, for_stars: bool = False, late: int | None = None, players: int | None = None
) -> Run:
    """The run, which stops at the goal, at a death with no excuse, or where a pilot gives up.

    `late` is the seed of the delays in its reactions; with none, it reacts at once.
    With no number of `players`, there are as many as the level needs.
    """
    for run, crew in attempts(level, for_stars, late, players or level.players):
        while not is_over(run, crew):
            run.step(*crew.commands())
    return run


def attempts(
    level: Level, for_stars: bool, late: int | None, players: int
) -> Iterator[tuple[Run, Crew]]:
    """To be played in turn. If followers spoil the first, they ride through a second."""
    for are_riding in False, True:
        run = Run(level, players=players)
        crew = Crew(run.world, for_stars, late, are_riding)
        yield run, crew
        if run.won or not crew.followers:
            return


def is_over(run: Run, pilot: Autopilot | Crew) -> bool:
    return run.won or pilot.has_failed


def verdict(run: Run) -> str:
    world = run.world
    seconds, progress = world.tick * TICK, world.progress
    if run.won:
        gems = f"{len(progress.gems_taken)} of {len(progress.gems)} gems"
        if progress.stars:
            gems += f" and {len(progress.stars_taken)} of {len(progress.stars)} stars"
        times = "once" if progress.deaths == 1 else f"{progress.deaths} times"
        setbacks = f", after going back to a flag {times}" if progress.deaths else ""
        return f"solved in {world.tick} ticks ({seconds:.1f} s), with {gems}{setbacks}"
    trouble = "died" if progress.deaths else "got stuck"
    x, y = world.leader.centre
    advice = "" if world.level.route else "; the level has no route hints"
    return f"not solved: {trouble} at x = {x:.1f}, y = {y:.1f} after {seconds:.1f} s{advice}"
