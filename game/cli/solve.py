"""`jellynaut solve`"""

import argparse
import functools
import multiprocessing
import signal
from pathlib import Path

from tqdm import tqdm

from game.cli.which_level import recipe_options, required_level
from game.errors import UserError
from game.level.codes import code_of
from game.level.generator.generate import generate
from game.level.model import DIFFICULTIES, Level, Recipe
from game.pilot.solve import solve, verdict
from game.replay.script import script_text
from game.text_file import check_writable, write_file

NOT_SOLVED = 1
_MOST_SEEDS = 1_000_000


def run(arguments: argparse.Namespace) -> int:
    if arguments.seeds is None:
        if arguments.spread:
            raise UserError("--spread needs --seeds")
        level = required_level(arguments)
        return _solve_one(
            level, arguments.output, arguments.stars, arguments.late, arguments.players
        )
    if arguments.output:
        raise UserError("-o writes one script, so it cannot go with --seeds")
    if arguments.stars or arguments.late is not None:
        raise UserError("--stars and --late are for one level, so they cannot go with --seeds")
    if arguments.layer:
        raise UserError("--layer is for a Tiled map, so it cannot go with --seeds")
    if arguments.spread and arguments.difficulty:
        raise UserError("--spread chooses the difficulties, so it cannot go with --difficulty")
    if len(arguments.seeds) > _MOST_SEEDS:
        raise UserError(f"--seeds can span {_MOST_SEEDS:,} at most")
    recipes = []
    for seed in arguments.seeds:
        spread = {"difficulty": DIFFICULTIES[seed % len(DIFFICULTIES)]} if arguments.spread else {}
        recipes.append(Recipe(str(seed), **recipe_options(arguments) | spread))
    return _solve_many(recipes, arguments.players)


def _solve_one(
    level: Level, output: Path | None, for_stars: bool, late: int | None, players: int | None
) -> int:
    if players and players < level.players:
        raise UserError(f"this level needs {level.players} players, and --players gives {players}")
    if output:
        check_writable(output, overwrite=True)
    attempt = solve(level, for_stars, late, players)
    print(verdict(attempt))
    if output and attempt.won:
        write_file(output, script_text(attempt.rows, attempt.world.tuning).encode())
    progress = attempt.world.progress
    missed = for_stars and len(progress.stars_taken) < len(progress.stars)
    return 0 if attempt.won and not missed else NOT_SOLVED


def _solve_many(recipes: list[Recipe], players: int | None) -> int:
    failures = 0
    with multiprocessing.Pool(
        initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN)
    ) as pool:
        results = pool.imap(functools.partial(_failure, players=players), recipes)
        # With `disable=None`, there is a bar only on a terminal.
        for failure in tqdm(results, total=len(recipes), unit="level", leave=False, disable=None):
            if failure:
                failures += 1
                tqdm.write(failure)
    print(f"solved {len(recipes) - failures} of {len(recipes)} {recipes[0].world} levels")
    return NOT_SOLVED if failures else 0


def _failure(recipe: Recipe, players: int | None) -> str | None:
    attempt = solve(generate(recipe), players=players)
    return None if attempt.won else f"{code_of(recipe)}: {verdict(attempt)}"
