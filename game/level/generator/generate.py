"""A level from a recipe.

People swap seeds, so any change to what this makes must raise `codes.GENERATOR`.
"""

import math

from game.level.generator import space
from game.level.generator.chain import Chain, toward
from game.level.generator.director import Director
from game.level.generator.pieces import Piece, Trait
from game.level.generator.sketch import HIGHEST, LOWEST, Sketch
from game.level.grid import Cell, Grid
from game.level.model import MAX_BODIES, MAX_PLANETS, Level, Recipe
from game.level.seeds import Dice

_FLAG_SECONDS = 13.0  # at a steady pace, which leaves a slower player well within twenty
_ENDING = 52  # tiles that the finale and the goal usually take


def generate(recipe: Recipe) -> Level:
    return generate_with_plan(recipe)[0]


def generate_with_plan(recipe: Recipe) -> tuple[Level, list[Piece]]:
    dice = Dice(recipe.seed, recipe.world, recipe.difficulty, recipe.length)
    return (_orbit if recipe.world == "orbit" else _land)(recipe, dice)


def _land(recipe: Recipe, dice: Dice) -> tuple[Level, list[Piece]]:
    skyline = _Skyline(dice)
    sketch = Sketch(
        dice, skyline.at(0), is_wet=recipe.world == "lagoon", teaches=recipe.difficulty < 4
    )
    sketch.paint(sketch.flat(10) + 4, sketch.y, Cell.START)

    def barred() -> Trait:
        too_high = Trait.CLIMBS if sketch.y > min(HIGHEST - 6, sketch.aim + 3) else Trait.PLAIN
        return too_high | (
            Trait.DROPS if sketch.y < max(LOWEST + 9, sketch.aim - 1) else Trait.PLAIN
        )

    plan: list[Piece] = []
    since_flag = 0.0
    for piece, heat in Director(recipe, dice).plan(
        lambda: sketch.x / max(1, recipe.length - _ENDING), barred
    ):
        if plan and since_flag + piece.seconds > _FLAG_SECONDS - 6 * (Trait.GRAND in piece.traits):
            sketch.hint("run", sketch.x)
            sketch.paint(sketch.flat(4) + 1, sketch.y, Cell.CHECKPOINT)
            since_flag = 0.0
        piece.draw(sketch, heat)
        sketch.aim = skyline.at(sketch.x)
        _link(sketch)
        plan.append(piece)
        since_flag += piece.seconds + 1
    sketch.paint(sketch.flat(14) + 6, sketch.y, Cell.GOAL)
    sketch.hint("run", sketch.x - 7)
    waves = dice.roll(2, 6) / 10 if sketch.is_wet else 0.0
    things, route = tuple(sketch.things), tuple(sketch.route)
    return Level(
        recipe.seed[:200], recipe.world, sketch.to_grid(), things, route, waves, recipe=recipe
    ), plan


class _Skyline:
    """The heightmap that the land follows between set pieces: a long swell and a short one."""

    def __init__(self, dice: Dice) -> None:
        self._waves = [
            (dice.between(*span), dice.between(0, 1), size)
            for span, size in (((160, 520), 8), ((45, 90), 3))
        ]

    def at(self, x: int) -> int:
        # Triangle waves, which every platform works out alike.
        swell = sum(
            size * (4 * abs((x / length + phase) % 1 - 0.5) - 1)
            for length, phase, size in self._waves
        )
        return math.floor((LOWEST + HIGHEST) / 2 + swell)


def _link(sketch: Sketch) -> None:
    """A breather that also brings the land back toward the skyline."""
    rise = max(-sketch.ruggedness, min(sketch.ruggedness, sketch.aim - sketch.y))
    sketch.flat(1)
    if abs(rise) > 1 and sketch.dice.chance(0.4 if sketch.is_wet else 0.8):
        sketch.slope(rise)
        sketch.flat(2 - min(0, rise))  # room to lose the speed of a descent
    sketch.flat(2)


def _orbit(recipe: Recipe, dice: Dice) -> tuple[Level, list[Piece]]:
    chain, skyline = Chain(dice), _Skyline(dice)
    start = toward(chain.centre, 90, chain.here.radius + 0.9)

    def progress() -> float:
        # A very long chain ends early, where it would pass a level's limits.
        crowding = max(len(chain.planets) / (MAX_PLANETS - 16), chain.bodies / (MAX_BODIES - 500))
        return max(chain.x / max(1, recipe.length - _ENDING), crowding)

    plan = []
    for piece, heat in Director(recipe, dice).plan(progress, lambda: Trait.PLAIN):
        chain.aim = 3 * (skyline.at(round(chain.x)) - skyline.at(0))
        piece.draw(chain, heat)
        chain.flag()
        plan.append(piece)
    if Trait.LAST not in plan[-1].traits:
        space.haven(chain)
    goal = toward(chain.centre, chain.heading + 60, chain.here.radius + 0.5)
    things = (*chain.planets, *chain.things)
    return Level(
        recipe.seed[:200], "orbit", Grid(()), things, tuple(chain.route), 0.0, start, goal, recipe
    ), plan
