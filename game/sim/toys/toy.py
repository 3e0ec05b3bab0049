"""What every toy has in common."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

import numpy as np
import pymunk

from game.level.things import Thing
from game.sim.physics.engine import Floats

Spec_co = TypeVar("Spec_co", bound=Thing, covariant=True)


@dataclass(eq=False)
class Toy(Generic[Spec_co]):
    spec: Spec_co
    bodies: list[pymunk.Body]
    rows: list[int] = field(default_factory=list)  # of those bodies in the physics arrays
    since: int | None = None  # the tick at which it was last set off
    awake: bool = True  # see `dormancy`


class Chart:
    """Where the toys lie along the level, as arrays. A span is a row: its left and right ends."""

    def __init__(
        self, toys: Sequence[Toy[Thing]], roamers: list[int], free: list[bool], xs: list[float]
    ) -> None:
        """`roamers` are the toys whose one body can end up anywhere, and `xs` has every body."""
        places = [[toy.spec.x, *(xs[row] for row in toy.rows)] for toy in toys]
        self.homes: Floats = np.array([(min(x), max(x)) for x in places], float).reshape(-1, 2)
        self.awake = np.ones(len(toys), bool)
        self.reviewed_at = math.inf  # where the jelly then was

        self.roamers = np.array(roamers, np.intp)
        self.roamer_rows = np.array([toys[index].rows[0] for index in roamers], np.intp)
        self.free = np.array(free, bool)  # which of them pause only at rest
        self.restless = self.free.copy()
        self.last_places: Floats = np.full((len(roamers), 2), math.inf)
