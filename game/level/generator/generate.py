"""A level from a recipe."""

from game.level.generator import land, space, water
from game.level.generator.chain import Chain, toward
from game.level.generator.sketch import HIGHEST, LOWEST, Sketch
from game.level.grid import Cell, Grid
from game.level.model import Level, Recipe
from game.level.seeds import Dice

_PIECES = (
    land.hills,
    land.steps,
    land.pits,
    land.spike_beds,
    water.pond,
    water.dive_under,
    water.cork_jump,
    water.raft_crossing,
)
_CHECKPOINT_SPACING = 45  # tiles


def generate(recipe: Recipe) -> Level:
    dice = Dice(recipe.seed, recipe.world, recipe.difficulty)
    if recipe.world == "orbit":
        return _orbit(recipe, dice)
    sketch = Sketch(dice, dice.roll(LOWEST + 2, LOWEST + 6))
    sketch.paint(sketch.flat(12) + 4, sketch.y, Cell.START)
    piece, checkpoint = water.pond, 0
    while sketch.x < recipe.length - 26:
        piece(sketch, (recipe.difficulty - 1 + sketch.x / recipe.length) / 5)
        rest = sketch.flat(4)
        if rest - checkpoint > _CHECKPOINT_SPACING:
            checkpoint, sketch.aim = rest, dice.roll(LOWEST, HIGHEST)
            sketch.paint(sketch.flat(3) - 3, sketch.y, Cell.CHECKPOINT)
        piece = dice.pick([other for other in _PIECES if other is not piece])
    sketch.paint(sketch.flat(14) + 6, sketch.y, Cell.GOAL)
    sketch.hint("run", sketch.x - 7)
    return Level(
        recipe.seed[:200],
        recipe.world,
        sketch.to_grid(),
        tuple(sketch.things),
        tuple(sketch.route),
        recipe=recipe,
    )


def _orbit(recipe: Recipe, dice: Dice) -> Level:
    chain = Chain(dice)
    start = toward(chain.centre, 90, chain.here.radius + 0.9)
    pieces = [
        space.stepping_stones,
        space.spinners,
        space.ice_worlds,
        space.thorn_world,
        space.ocean_world,
        space.asteroid_belt,
        space.ferry,
        space.slingshot,
        space.grow_to_reach,
        space.shrink_to_escape,
    ]
    import os

    while chain.x < recipe.length - 30:
        (getattr(space, os.environ["P"]) if "P" in os.environ else dice.pick(pieces))(
            chain, recipe.difficulty / 5
        )
        chain.flag()
    space.moon_lock(chain, 0.5)
    goal = toward(chain.centre, 90, chain.here.radius + 0.5)
    return Level(
        recipe.seed[:200],
        "orbit",
        Grid(()),
        (*chain.planets, *chain.things),
        tuple(chain.route),
        0,
        start,
        goal,
        recipe,
    )
