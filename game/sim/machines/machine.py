"""What every sender and actor has in common."""

from enum import Enum, auto

from game.level.machines import awaited_by, sent_by
from game.level.things import When
from game.sim.toys.toy import Spec_co, Toy

LONG_AGO = -1_000_000  # a tick


class Pace(Enum):
    """How far an actor is to go toward what its signal asks."""

    TICK = auto()  # a tick's worth
    SETTLE = auto()  # all the way, at the start of the level
    STAY = auto()  # nowhere: its fields have been put back, and the world must agree with them


class Machine(Toy[Spec_co]):
    """A sender has `sends` in its spec, and an actor `when`. A timer has both."""

    kept: tuple[str, ...] = ("is_sending", "is_powered")
    gauges: tuple[str, ...] = ()  # the numbers that a trace gives for it
    is_sending: bool = False
    is_powered: bool = False  # its `when` holds, as an empty one does
    changed_at: int = LONG_AGO  # the tick in which `is_on` last changed in play

    @property
    def sends(self) -> str:
        return sent_by(self.spec)

    @property
    def when(self) -> When:
        return awaited_by(self.spec)

    @property
    def is_wired(self) -> bool:
        """A kind that is an ordinary toy without a signal says so here."""
        return True

    @property
    def is_on(self) -> bool:
        return self.is_sending if self.sends else self.is_powered

    @property
    def is_latched(self) -> bool:
        """It will send what it now does for good."""
        return self.is_sending and getattr(self.spec, "latch", False)
