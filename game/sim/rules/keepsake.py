"""How a level was when a flag was taken; see `keeping`."""

from collections.abc import Callable
from typing import NamedTuple

from game.level.things import Thing
from game.sim.toys.toy import Toy

PutBack = Callable[[], None]


class Keepsake(NamedTuple):
    toys: dict[Toy[Thing], PutBack]
    others: list[PutBack]  # in order, after the toys
