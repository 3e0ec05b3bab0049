"""How far an actor is to go toward what its signal asks."""

from enum import Enum, auto


class Pace(Enum):
    TICK = auto()  # a tick's worth
    SETTLE = auto()  # all the way, at the start of the level
    STAY = auto()  # nowhere: its fields have been put back, and the world must agree with them
