"""What every toy has in common."""

from dataclasses import dataclass, field
from typing import Generic, TypeVar

import pymunk

from game.level.things import Thing

Spec_co = TypeVar("Spec_co", bound=Thing, covariant=True)


@dataclass(eq=False)
class Toy(Generic[Spec_co]):
    spec: Spec_co
    bodies: list[pymunk.Body]
    rows: list[int] = field(default_factory=list)  # of those bodies in the physics arrays
    since: int | None = None  # the tick at which it was last set off
