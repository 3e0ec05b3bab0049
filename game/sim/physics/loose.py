"""Rigid bodies that go wherever they are pushed. They float, and ride on growing planets."""

import functools
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
import pymunk

from game.sim.physics.engine import Flags, Floats, Indices


@dataclass(frozen=True)
class Hull:
    """A shape cut into small patches. Their wet shares add up to its submerged area."""

    patches: Floats  # centres: a row of xs and one of ys
    areas: Floats
    area: float  # of them all
    grain: float  # a patch's width, over which it goes from dry to wet
    radius: float
    turns: bool = True  # a disc's patches stay upright, or it would float at favoured angles


@dataclass(eq=False)
class LooseBody:
    body: pymunk.Body
    row: int
    hull: Hull


class LooseArrays(NamedTuple):
    """Some loose bodies side by side, so that thousands can be checked at once."""

    bodies: list[LooseBody]
    rows: Indices
    radii: Floats

    @classmethod
    def of(cls, bodies: list[LooseBody]) -> "LooseArrays":
        rows = np.array([loose.row for loose in bodies], np.intp)
        return cls(bodies, rows, np.array([loose.hull.radius for loose in bodies]))

    def where(self, chosen: Flags) -> list[LooseBody]:
        return [self.bodies[index] for index in chosen.nonzero()[0].tolist()]


@dataclass
class LooseBodies:
    by_body: dict[pymunk.Body, LooseBody] = field(default_factory=dict)  # in the order of adding

    @functools.cached_property
    def all(self) -> LooseArrays:
        return LooseArrays.of(list(self.by_body.values()))

    @functools.cached_property
    def awake(self) -> LooseArrays:
        return LooseArrays.of([loose for body, loose in self.by_body.items() if body.space])

    def add(self, loose: LooseBody) -> None:
        self.by_body[loose.body] = loose
        self.refresh()

    def remove(self, bodies: Collection[pymunk.Body]) -> list[LooseBody]:
        """Returns those of them that were loose."""
        self.refresh()
        return [self.by_body.pop(body) for body in bodies if body in self.by_body]

    def refresh(self) -> None:
        """Call after any is paused or resumed."""
        for cached in ("all", "awake"):
            vars(self).pop(cached, None)
