"""The level that a command's flags ask for."""

import argparse
import sys
from typing import Any

from game.errors import UserError
from game.level.catalogue import find_level
from game.level.codes import recipe_in
from game.level.generator.generate import generate
from game.level.model import Level, Recipe
from game.level.seeds import daily_seed, normalise_seed

_OPTIONS = ("world", "difficulty", "length")


def recipe_options(arguments: argparse.Namespace) -> dict[str, Any]:
    return {name: value for name in _OPTIONS if (value := getattr(arguments, name)) is not None}


def optional_level(arguments: argparse.Namespace) -> Level | None:
    options = recipe_options(arguments)
    if coded := recipe_in(arguments.seed or ""):
        for name, value in options.items():
            if value != getattr(coded, name):
                raise UserError(f"the code already sets --{name} to {getattr(coded, name)}")
        return generate(coded)
    if arguments.seed is not None or arguments.daily:
        seed = daily_seed() if arguments.daily else normalise_seed(arguments.seed)
        return generate(Recipe(seed, **options))
    if options:
        raise UserError(f"--{next(iter(options))} shapes a seeded level, so it needs --seed")
    level = None if arguments.level is None else find_level(arguments.level)
    for notice in level.notices if level else ():
        print(f"jellynaut: {notice}", file=sys.stderr)
    return level


def required_level(arguments: argparse.Namespace) -> Level:
    level = optional_level(arguments)
    if level is None:
        raise UserError("say which level, with --seed, --level or --daily")
    return level
