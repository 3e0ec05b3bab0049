"""A few animals of one kind, in one haunt."""

from typing import NamedTuple

from game.level.model import Level
from game.level.seeds import Dice
from game.render.style import Style
from game.render.world.inhabitants.animal import Animal, Home
from game.render.world.inhabitants.haunts import Haunt
from game.render.world.inhabitants.kinds import Kind, kind_for
from game.render.world.inhabitants.stirs import Stir
from game.sim.tuning import TICK

_HEED = 3.5  # times its reach, past which no animal minds a stir
_FADING = -0.03, 0.15  # each tick: as one comes back to its element, and as it is ousted
_MOST_STIRS = 3  # that a group attends to, or a crowd of pieces would be slow


class Cry(NamedTuple):
    sound: str
    at: complex


class Group:
    def __init__(self, kind: Kind, level: Level, haunt: Haunt, dice: Dice) -> None:
        self.kind, self.haunt = kind, haunt
        count = dice.roll((kind.most + 1) // 2, kind.most)
        if kind.temperament.stands:
            count = max(1, min(count, int(2 * haunt.reach / (0.7 * kind.size))))
        home = Home(level, haunt, dice, count, kind.size, kind.pace, dice.between(0, 100))
        self.animals = [kind.temperament(home, number) for number in range(count)]
        # Held here and not by the animals, or they would wait for the garbage collector.
        self._lives = [animal.live() for animal in self.animals]
        self._has_looked = False
        self.middle = haunt.advance()
        self.extent = haunt.reach + haunt.room  # tiles from that, within which they all are

    def present(self, style: Style) -> list[Animal]:
        return self.animals[: (len(self.animals) + 1) // 2] if style.omits_garnish else self.animals

    def notice(self, stirs: list[Stir], style: Style) -> None:
        haunt, middle, animals = self.haunt, self.middle, self.present(style)
        farthest = max(haunt.reach, *[abs(animal.place) for animal in animals])
        self.extent = farthest + 2 * self.kind.size
        near = [s for s in stirs if abs(s.at - middle) < farthest + s.reach * _HEED]
        if len(near) > _MOST_STIRS:
            near.sort(key=lambda stir: abs(stir.at - middle) / (stir.reach + 1e-6))
        near = [Stir(haunt.place_of(stir.at), *stir[1:]) for stir in near[:_MOST_STIRS]]
        for animal in animals:
            animal.notice(near)

    def oust(self, which: list[bool]) -> None:
        """At the first look they are simply not there."""
        for animal, is_ousted in zip(self.animals, which, strict=True):
            animal.is_ousted = is_ousted
            animal.faded = animal.faded if self._has_looked else float(is_ousted)
        self._has_looked = True

    def fade(self) -> None:
        for animal in self.animals:
            animal.faded = min(1.0, max(0.0, animal.faded + _FADING[animal.is_ousted]))

    def advance(self, style: Style) -> Cry | None:
        cry = None
        for animal, life in zip(self.present(style), self._lives, strict=False):
            animal.before, animal.cries = animal.place, False
            animal.clock += TICK
            next(life)
            if animal.cries and self.kind.cry:
                cry = Cry(self.kind.cry, self.haunt.locate(animal.place)[0])
        return cry


def settle(level: Level, haunts: list[Haunt], *name: str | int) -> list[Group]:
    """The same for the same name, whenever it is asked."""
    groups = []
    for haunt in haunts:
        dice = Dice("inhabitants", level.name, haunt.habitat.name, *name)
        if kind := kind_for(level, haunt, dice.between(0, 1)):
            groups.append(Group(kind, level, haunt, dice))
    return groups
