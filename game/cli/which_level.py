"""The level that a command's flags ask for."""

import argparse
import sys
from typing import Any

from game.errors import UserError
from game.level.catalogue import file_named, find_level
from game.level.codes import recipe_in
from game.level.formats.files import TILED_SUFFIXES, LevelFile
from game.level.generator.generate import generate
from game.level.model import Level, Recipe
from game.level.seeds import daily_seed, normalise_seed

_OPTIONS = ("world", "difficulty", "length")


def recipe_options(arguments: argparse.Namespace) -> dict[str, Any]:
    return {name: value for name in _OPTIONS if (value := getattr(arguments, name)) is not None}


def level_file(arguments: argparse.Namespace) -> LevelFile | None:
    path = None if arguments.level is None else file_named(arguments.level)
    if arguments.layer and not (path and path.suffix.lower() in TILED_SUFFIXES):
        raise UserError("--layer says what a layer of a Tiled map is, so it needs one as --level")
    return LevelFile(path, tuple(arguments.layer)) if path else None


def optional_level(arguments: argparse.Namespace) -> Level | None:
    options, file = recipe_options(arguments), level_file(arguments)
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
    if arguments.level is None:
        return None
    level = file.load() if file else find_level(arguments.level)
    for notice in level.notices:
        print(f"jellynaut: {notice}", file=sys.stderr)
    return level


def required_level(arguments: argparse.Namespace) -> Level:
    level = optional_level(arguments)
    if level is None:
        raise UserError("say which level, with --seed, --level or --daily")
    return level
