"""A meadow or a lagoon: set pieces, and the land that joins them."""

from game.level.generator.character import Character, SlopeStyle, Undulation
from game.level.generator.director import PlannedPiece
from game.level.generator.rockwork import carve
from game.level.generator.set_pieces import land
from game.level.generator.set_pieces.catalogue import Trait
from game.level.generator.signposts import signs_on_land
from game.level.generator.sketch import HIGHEST, LOWEST, Sketch
from game.level.grid import Cell
from game.level.model import Level, Recipe
from game.level.seeds import Dice

FLAG_SECONDS = 14.0  # at the autopilot's pace, which leaves a slower player within twenty
_LINK_SECONDS = 1.5
_GOAL_TILES = 11
_LONGEST_DROP = 11  # of any piece


class LandBuilder:
    def __init__(self, recipe: Recipe, character: Character, dice: Dice) -> None:
        self._recipe, self._character = recipe, character
        self._undulation = Undulation(Dice("swell", recipe.seed, recipe.world), character.stride)
        self._since_flag = 0.0  # seconds
        self._caverns: list[range] = []
        self._underground = False
        height, is_wet = self._skyline(0) + 2, recipe.world == "lagoon"
        self._sketch = sketch = Sketch(dice, height, is_wet, character.ruggedness)
        sketch.flat(1)
        sketch.slope(-2)
        sketch.aim = sketch.y
        sketch.paint(sketch.flat(7) + 2, sketch.y, Cell.START)

    def room(self) -> float:
        return self._recipe.length - _GOAL_TILES - self._sketch.x

    def barred(self) -> Trait:
        y, aim = self._sketch.y, self._sketch.aim
        too_high = Trait.CLIMBS if y > aim + 4 else Trait.PLAIN
        too_low = Trait.DROPS if y < max(LOWEST + _LONGEST_DROP, aim - 2) else Trait.PLAIN
        return too_high | too_low

    def favoured(self) -> Trait:
        rise = self._sketch.aim - self._sketch.y
        slant = Trait.CLIMBS if rise > 3 else Trait.DROPS if rise < -3 else Trait.PLAIN
        return slant | Trait.POOL if self._sketch.is_wet else slant

    def add(self, planned: PlannedPiece) -> None:
        sketch, piece, is_opening = self._sketch, planned.piece, not self._since_flag
        allowed = FLAG_SECONDS / 2 if Trait.GRAND in piece.traits else FLAG_SECONDS
        if not is_opening and self._since_flag + piece.seconds > allowed:
            sketch.flat(1 + sketch.is_wet)
            sketch.hint("run", sketch.x - 3.5)
            sketch.paint(sketch.x - 3, sketch.y, Cell.CHECKPOINT)
            self._since_flag = 0.0
        start = sketch.x
        piece.draw(sketch, planned.heat)
        self._roof_over(start, may=not is_opening and Trait.OPEN not in piece.traits)
        self._since_flag += piece.seconds + _LINK_SECONDS
        sketch.aim = self._skyline(sketch.x + 15)
        if not planned.is_finale:
            self._link()

    def finish(self) -> Level:
        sketch, recipe, character = self._sketch, self._recipe, self._character
        sketch.flat(1)
        sketch.slope(sketch.dice.roll(1, 2))
        sketch.paint(sketch.flat(7) + 3, sketch.y, Cell.GOAL)
        sketch.hint("run", sketch.x - 4)
        sketch.slope(2)
        grid = carve(sketch, self._caverns, character.bottomless)
        signs = signs_on_land(sketch, grid) if recipe.difficulty < 4 else []
        return Level(
            recipe.seed[:200],
            recipe.world,
            grid,
            (*sketch.things, *signs),
            tuple(sketch.route),
            character.waves,
            recipe=recipe,
            light=character.light,
        )

    def _skyline(self, x: int) -> int:
        span = min(HIGHEST - LOWEST, self._character.stride * 0.3) * self._character.relief
        return LOWEST + 2 + int(span * self._undulation.at(x))

    def _roof_over(self, start: int, may: bool) -> None:
        """Put the piece just drawn in a cavern, which tends to run on once it has begun."""
        chance = 0.65 if self._underground else self._character.caves
        carries_on = self._underground
        self._underground = may and self._sketch.dice.chance(chance)
        if self._underground:
            first = self._caverns.pop().start if carries_on else start - 1
            self._caverns.append(range(first, self._sketch.x))

    def _link(self) -> None:
        """A breather that also brings the land back toward the skyline."""
        sketch = self._sketch
        most = sketch.ruggedness + 1
        rise = max(-most, min(most, sketch.aim - sketch.y))
        sketch.flat(1)
        if sketch.is_wet:
            if abs(rise) > 3:
                sketch.slope(rise // 2 if sketch.dice.chance(0.5) else rise)
                sketch.flat(2 if rise > 0 else 4)
            return
        before = sketch.y
        _SLOPES[self._character.slopes](sketch, rise)
        sketch.flat(3 + max(0, before - sketch.y) // 2)  # room to lose the speed of a descent


def _roll(sketch: Sketch, rise: int) -> None:
    dice = sketch.dice
    if abs(rise) < 3:
        hummock = sketch.trend(1, 2)
        sketch.slope(hummock)
        sketch.flat(dice.roll(2, 3))
        rise -= hummock
    while rise:
        part = max(-dice.roll(1, 2), min(dice.roll(1, 3), rise))
        sketch.slope(part)
        rise -= part
        sketch.flat(dice.roll(1, 2) if rise else 0)


def _peak(sketch: Sketch, rise: int) -> None:
    overshoot = sketch.dice.roll(2, 4) if abs(rise) < 4 else 0
    if overshoot:
        sketch.slope(overshoot + max(0, rise))
        sketch.gem(sketch.flat(1), sketch.y + 1)
        rise = min(0, rise) - overshoot
    sketch.slope(rise)
    sketch.flat(overshoot // 2)


def _terrace(sketch: Sketch, rise: int) -> None:
    while abs(rise) > 1:
        part = max(-3, min(sketch.dice.roll(2, 3), rise))
        sketch.flat(2)
        land.step(sketch, part, 3)
        rise -= part


_SLOPES = {SlopeStyle.ROLLING: _roll, SlopeStyle.PEAKED: _peak, SlopeStyle.TERRACED: _terrace}
