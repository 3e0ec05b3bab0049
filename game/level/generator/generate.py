"""A level from a recipe.

People swap seeds, so any change to what this makes must raise `codes.GENERATOR`.
"""

from game.level.generator.character import character_of
from game.level.generator.director import Beat, Director, Site
from game.level.generator.overland import Overland
from game.level.generator.system import System
from game.level.model import Level, Recipe
from game.level.seeds import Dice


def generate(recipe: Recipe) -> Level:
    return generate_with_plan(recipe)[0]


def generate_with_plan(recipe: Recipe) -> tuple[Level, list[Beat]]:
    site, plan = site_for(recipe), []
    for beat in Director(recipe, site).plan():
        site.add(beat)
        plan.append(beat)
    return site.finish(), plan


def site_for(recipe: Recipe) -> Site:
    dice = Dice(recipe.seed, recipe.world, recipe.difficulty, recipe.length)
    kind = System if recipe.world == "orbit" else Overland
    return kind(recipe, character_of(recipe.seed, recipe.world), dice)
