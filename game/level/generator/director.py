"""Gives a level its shape: a safe opening, rising challenge, rests and a finale."""

from collections.abc import Callable, Iterator

from game.level.generator.pieces import PIECES, Piece, Trait
from game.level.model import Recipe
from game.level.seeds import Dice

_FAVOURITES = 4  # kinds that a seed leans on, which is what gives it a character
_FAVOUR = 5.0
_REST_EVERY = 4  # pieces


class Director:
    def __init__(self, recipe: Recipe, dice: Dice) -> None:
        self._recipe, self._dice = recipe, dice
        self._pieces = [
            p for p in PIECES if recipe.world in p.worlds and p.difficulty <= recipe.difficulty
        ]
        self._weights = dict.fromkeys(self._pieces, 1.0)
        for piece in dice.shuffled(self._pieces)[:_FAVOURITES]:
            self._weights[piece] = _FAVOUR
        for piece in self._pieces:
            if recipe.world == "lagoon" and Trait.POOL in piece.traits:
                self._weights[piece] *= 2.5
        self._owed = [Trait.SKILL] * (recipe.difficulty > 1) + [Trait.POOL] * (
            recipe.world != "orbit"
        )
        self._last: Piece | None = None

    def plan(
        self, progress: Callable[[], float], barred: Callable[[], Trait]
    ) -> Iterator[tuple[Piece, float]]:
        """Yields each piece and its heat. `progress` reaches 1 when only the finale is left."""
        count = 0
        while (done := progress()) < 1 or not count:
            heat = (self._recipe.difficulty - 1) * 0.17 + 0.3 * done
            if count % _REST_EVERY == 0:
                wanted, heat = Trait.CALM, heat / 2
            else:
                wanted = self._owed[0] if self._owed and done > 0.35 else Trait.PLAIN
            yield self._pick(wanted, barred() | Trait.LAST), heat
            count += 1
        while len(self._owed) > 1 or (
            self._owed and not self._options(Trait.GRAND | self._owed[0], barred())
        ):
            yield self._pick(self._owed[0], barred() | Trait.LAST), 0.3
        wanted = Trait.GRAND | self._owed[0] if self._owed else Trait.GRAND
        yield self._pick(wanted, barred()), min(1.0, self._recipe.difficulty * 0.17 + 0.2)

    def _options(self, wanted: Trait, barred: Trait) -> list[Piece]:
        return [
            p
            for p in self._pieces
            if wanted in p.traits and not barred & p.traits and p is not self._last
        ]

    def _pick(self, wanted: Trait, barred: Trait) -> Piece:
        options = self._options(wanted, barred) or self._options(Trait.PLAIN, barred)
        weights = [
            self._weights[piece] * (3 if Trait.LAST in piece.traits else 1) for piece in options
        ]
        self._last = piece = self._dice.weighted(options, weights)
        for other in self._weights:  # what has just been used makes way for a while
            self._weights[other] *= 0.3 if other is piece else 1.0
        if max(self._weights.values()) < 0.5:
            self._weights = {other: weight * 4 for other, weight in self._weights.items()}
        self._owed = [trait for trait in self._owed if trait not in piece.traits]
        return piece
