"""Gives a level its shape: a safe opening, rising challenge, rests and a finale."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Protocol

from game.level.generator.set_pieces.catalogue import PIECES, Piece, Trait
from game.level.model import Level, Recipe
from game.level.seeds import Dice

REST_EVERY = 4  # pieces
_LEAST_ROOM = 12  # tiles worth starting another piece in
_LOVED, _SHUNNED = 7.0, 0.1  # weights of one family each, which give a seed its theme
_FAVOURED = 4.0  # of a piece that suits the place
_STALE = 0.25  # for each recent use


@dataclass(frozen=True)
class PlannedPiece:
    piece: Piece
    heat: float  # from 0, for the opening of an easy level, to 1 for the finale of the hardest
    is_finale: bool = False


class Builder(Protocol):
    """A level under construction."""

    def room(self) -> float:
        """Tiles left to fill."""

    def barred(self) -> Trait: ...
    def favoured(self) -> Trait: ...
    def add(self, planned: PlannedPiece) -> None: ...
    def finish(self) -> Level: ...


class Director:
    def __init__(self, recipe: Recipe, builder: Builder) -> None:
        self._recipe, self._builder = recipe, builder
        self._dice = Dice("director", recipe.seed, recipe.world, recipe.difficulty, recipe.length)
        native = [piece for piece in PIECES if recipe.world in piece.worlds]
        self._pieces = [piece for piece in native if piece.difficulty <= recipe.difficulty]
        families = sorted({piece.family for piece in native})
        loved, shunned, *_ = Dice("theme", recipe.seed, recipe.world).shuffled(families)
        self._taste = {loved: _LOVED, shunned: _SHUNNED}
        self._recent: deque[Piece] = deque(maxlen=8)
        self._owed = Trait.SKILL if recipe.difficulty > 1 else Trait.PLAIN
        if recipe.world != "orbit":
            self._owed |= Trait.POOL

    def plan(self) -> Iterator[PlannedPiece]:
        """Each piece must be added to the builder before the next is asked for."""
        difficulty, whole, count = self._recipe.difficulty, self._builder.room(), 0
        finales = [piece.tiles for piece in self._pieces if Trait.GRAND in piece.traits]
        kept_back = sum(finales) // len(finales) + _LEAST_ROOM // 2
        while (room := self._builder.room() - kept_back) > _LEAST_ROOM or not count:
            done = 1 - self._builder.room() / whole
            heat = (difficulty - 1) * 0.17 + 0.3 * done
            # What is owed falls due a third of the way in, or sooner in a short level.
            due = self._owed if done > 0.35 or room < 2 * kept_back else Trait.PLAIN
            if count % REST_EVERY == 0:
                yield PlannedPiece(self._pick(Trait.CALM | due & Trait.POOL, room), heat / 2)
            else:
                yield PlannedPiece(self._pick(next(iter(due), Trait.PLAIN), room), heat)
            count += 1
        while self._owed and not self._options(Trait.GRAND | self._owed, is_finale=True):
            yield PlannedPiece(self._pick(next(iter(self._owed)), 0), difficulty * 0.17)
        finale = self._pick(Trait.GRAND | self._owed, self._builder.room(), is_finale=True)
        yield PlannedPiece(finale, min(1.0, difficulty * 0.17 + 0.2), is_finale=True)

    def _options(self, wanted: Trait, is_finale: bool) -> list[Piece]:
        barred = self._builder.barred() | (Trait.PLAIN if is_finale else Trait.LAST)
        last = self._recent[-1] if self._recent else None
        allowed = (piece for piece in self._pieces if not barred & piece.traits)
        return [piece for piece in allowed if wanted in piece.traits and piece is not last]

    def _pick(self, wanted: Trait, room: float, is_finale: bool = False) -> Piece:
        options = self._options(wanted, is_finale)
        room = max(room, min(piece.tiles for piece in options)) + _LEAST_ROOM
        options = [piece for piece in options if piece.tiles <= room]
        favoured = self._builder.favoured() | Trait.LAST
        weights = []
        for piece in options:
            weight = self._taste.get(piece.family, 1.0)
            for _ in range(self._recent.count(piece)):
                weight *= _STALE
            for _ in favoured & piece.traits:
                weight *= _FAVOURED
            weights.append(weight)
        piece = self._dice.weighted(options, weights)
        self._recent.append(piece)
        self._owed &= ~piece.traits
        return piece
