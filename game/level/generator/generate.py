"""A level from a recipe.

People swap seeds, so any change to what this makes must raise `codes.GENERATOR`.
"""

from game.level.generator.character import character_of
from game.level.generator.director import Builder, Director, PlannedPiece
from game.level.generator.land_builder import LandBuilder
from game.level.generator.orbit_builder import OrbitBuilder
from game.level.model import Level, Recipe
from game.level.seeds import Dice


def generate(recipe: Recipe) -> Level:
    return generate_with_plan(recipe)[0]


def generate_with_plan(recipe: Recipe) -> tuple[Level, list[PlannedPiece]]:
    builder, plan = builder_for(recipe), []
    for planned in Director(recipe, builder).plan():
        builder.add(planned)
        plan.append(planned)
    return builder.finish(), plan


def builder_for(recipe: Recipe) -> Builder:
    dice = Dice(recipe.seed, recipe.world, recipe.difficulty, recipe.length)
    kind = OrbitBuilder if recipe.world == "orbit" else LandBuilder
    return kind(recipe, character_of(recipe.seed, recipe.world), dice)
