"""An orbit level: a winding chain of set pieces, with outposts beside it."""

import dataclasses
import math

from game.level.generator.chain import STEEPEST, Chain, toward
from game.level.generator.character import Character, Undulation
from game.level.generator.director import PlannedPiece
from game.level.generator.set_pieces.catalogue import Trait
from game.level.generator.signposts import sign_in_space
from game.level.grid import Grid, Point
from game.level.model import MAX_PLANETS, Level, Recipe
from game.level.seeds import Dice
from game.level.things import Hint, Planet

_TILES_A_PLANET = 12  # at the least
_MOST_BODIES = 700  # every one is pulled by every planet, so a long chain has few belts
_OUTPOST_EDGE = 1.5  # tiles from each twin's surface to the other's field


class OrbitBuilder:
    def __init__(self, recipe: Recipe, character: Character, dice: Dice) -> None:
        self._recipe, self._character = recipe, character
        undulation = Undulation(Dice("swell", recipe.seed, "orbit"), min(200, character.stride))
        widest = STEEPEST * (0.5 + character.relief / 2)
        self._chain = chain = Chain(
            dice, character, lambda distance: widest * (2 * undulation.at(distance) - 1)
        )
        self._start = toward(chain.centre, chain.arrival, chain.here.radius + 0.9)
        self._rests: list[tuple[Planet, int]] = []  # and how many hints lead to each

    def room(self) -> float:
        """A very long chain ends early, where it would pass a level's limit of planets."""
        spare_planets = MAX_PLANETS - 10 - len(self._chain.planets)
        return min(self._recipe.length - self._chain.travelled, spare_planets * _TILES_A_PLANET)

    def barred(self) -> Trait:
        return Trait.CROWD if self._chain.bodies > _MOST_BODIES else Trait.PLAIN

    def favoured(self) -> Trait:
        return Trait.PLAIN

    def add(self, planned: PlannedPiece) -> None:
        chain = self._chain
        planned.piece.draw(chain, planned.heat)
        if not planned.is_finale:
            chain.flag()
            self._rests.append((chain.planets[-1], len(chain.route)))

    def finish(self) -> Level:
        chain, recipe = self._chain, self._recipe
        goal = toward(chain.centre, chain.heading + 60, chain.here.radius + 0.5)
        for home, leg in reversed(self._rests):
            if len(chain.planets) < MAX_PLANETS and chain.dice.chance(0.7):
                chain.route[leg:leg] = self._outpost(home, goal)
        signs = [sign_in_space(text, home, chain.planets) for text, home in chain.lessons.items()]
        return Level(
            recipe.seed[:200],
            "orbit",
            Grid(()),
            (*chain.planets, *chain.things, *signs),
            tuple(chain.route),
            start=self._start,
            goal=goal,
            recipe=recipe,
            light=self._character.light,
        )

    def _outpost(self, home: Planet, goal: Point) -> list[Hint]:
        """A ring of gems off the way, if there is room. Returns the legs there and back.

        It is its planet's twin, so a jump that gets there also gets back.
        """
        chain, centre = self._chain, (home.x, home.y)
        others = [p for p in chain.planets if p is not home and abs(p.x - home.x) < 70]
        for bearing in chain.dice.shuffled(range(0, 360, 20)):
            x, y = toward(centre, bearing, home.field + home.radius + _OUTPOST_EDGE)
            is_aside = math.dist((x, y), goal) > math.dist(centre, goal)
            if is_aside and all(_is_clear(other, (x, y), home.field) for other in others):
                chain.planets.append(dataclasses.replace(home, x=x, y=y))
                for height in (1, 2.7, 4.4):  # a trail, since it may be just off the screen
                    chain.gem(toward(centre, bearing, home.radius + height))
                for step in range(-2, 3):
                    chain.gem(toward((x, y), bearing + 45 * step, home.radius + 0.9))
                round_it = [toward((x, y), bearing + turn, home.radius) for turn in (-70, 0, 100)]
                return [
                    Hint(x, y, "hop", only="stars"),
                    *(Hint(*place, "walk", only="stars") for place in round_it),
                    Hint(*centre, "hop", only="stars"),
                ]
        return []


def _is_clear(planet: Planet, place: Point, field: float) -> bool:
    """Whether a field here would stay out of this planet's, wherever that travels."""
    return math.dist(planet.hub, place) > planet.orbit_radius + planet.field + field
