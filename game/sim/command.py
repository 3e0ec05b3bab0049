"""All that a player can say to the world in one tick."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.level.grid import Point

BUTTONS = ("jump", "stick", "melt", "grow", "shrink", "retry", "split")


@dataclass(frozen=True)
class Command:
    """What is held. Directions run from -1 to 1, relative to the jelly's own down."""

    x: float = 0.0
    y: float = 0.0
    jump: bool = False
    stick: bool = False
    melt: bool = False
    grow: bool = False
    shrink: bool = False
    retry: bool = False
    pointer: Point | None = None  # where a mouse button is held, in the world
    shield: bool = False  # the assist: spikes, suns and creatures do no harm
    split: bool = False  # a tap bursts, or with down leaves one behind; a hold calls them back
    away: bool = False  # nobody is in this seat, so joining and leaving are commands like any other

    @property
    def is_steering(self) -> bool:
        return replace(self, retry=False, shield=False) != IDLE


IDLE = Command()
AWAY = Command(away=True)
# One tick's, by seat: the first is player 1's. Those past its end are away.
Row = tuple[Command, ...]
Seats = int | Sequence[int]  # how many play, or their numbers


def seats_in(row: Row) -> list[int]:
    return [number for number, command in enumerate(row, 1) if not command.away]


def numbers_of(seats: Seats) -> list[int]:
    return list(range(1, seats + 1)) if isinstance(seats, int) else sorted(seats)


def command_for(number: int, row: Row) -> Command:
    """A player who stays although its seat is empty does nothing."""
    return row[number - 1] if number <= len(row) and not row[number - 1].away else IDLE
