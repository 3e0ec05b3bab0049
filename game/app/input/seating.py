"""Who sits where: the one account of which device drives which player, on every screen."""

import enum
from dataclasses import dataclass

from game.level.model import PLAYERS


@dataclass(frozen=True, eq=False)
class Pad:
    """One pad, from when it is plugged in until it is pulled out."""

    model: str = ""
    serial: str = ""  # many have none
    port: str = ""
    family: str = "xbox"  # says what its buttons are called

    def likeness_to(self, lost: "Pad") -> int:
        """How sure it is that this is that pad come back, with 0 for when it cannot be."""
        if (self.model, self.serial) != (lost.model, lost.serial):
            return 0
        return 2 if self.port == lost.port else 1


class Half(enum.Enum):
    """Of the keyboard. Until the other is seated too, a half has all of the keys."""

    LEFT = "left"
    RIGHT = "right"


Holder = Pad | Half


@dataclass
class Seat:
    """With neither, it waits for the first device that is free."""

    holder: Holder | None = None
    lost: Pad | None = None  # unplugged, and expected back


class Seating:
    """A device holds one seat at most. With only one player present, all devices drive it."""

    def __init__(self) -> None:
        self.seats = {1: Seat()}  # by number. When there is only one, nothing holds it
        self._pads: list[Pad] = []
        self._used: list[Holder] = []  # for the only seat, the latest last
        self._last_lost = 1

    @property
    def present(self) -> tuple[int, ...]:
        """Those in the game. One whose pad is unplugged is away, unless that would leave nobody."""
        numbers = sorted(number for number, seat in self.seats.items() if not seat.lost)
        return tuple(numbers) or (self._last_lost,)

    @property
    def is_alone(self) -> bool:
        return len(self.present) == 1

    @property
    def waiting(self) -> list[int]:
        """Those who are in the game, and have nothing to play with yet."""
        return [] if self.is_alone else [n for n in self.present if not self.seats[n].holder]

    @property
    def halves(self) -> list[Half]:
        return [half for half in Half if self.held_by(half)]

    def held_by(self, holder: Holder) -> int | None:
        return next((number for number, seat in self.seats.items() if seat.holder is holder), None)

    def driven_by(self, holder: Holder) -> int | None:
        return self.present[0] if self.is_alone else self.held_by(holder)

    def is_in_use(self, holder: Holder) -> bool:
        return holder in self._used or self.held_by(holder) is not None

    def use(self, holder: Holder) -> None:
        """Somebody has pressed something on it."""
        if len(self.seats) == 1:
            self._used = [*(other for other in self._used if other is not holder), holder]
        elif self.waiting and not self.held_by(holder):
            self.seats[self.waiting[0]] = Seat(holder)

    def toggle(self, holder: Holder) -> None:
        """Its button for joining and leaving has been pressed."""
        if len(self.seats) == 1:
            self._join_the_only_player(holder)
        elif number := self.held_by(holder):
            self._leave(number)
        elif vacant := self._vacant():
            self.seats[vacant[0]] = Seat(holder)

    def fill(self, count: int) -> None:
        """Seat so many afresh: on pads, and on the keyboard if there are too few of those."""
        halves: list[Holder] = [*Half][: max(0, count - len(self._pads))]
        holders = iter([*halves, *self._pads] if count > 1 else [])
        self.seats = {number: Seat(next(holders, None)) for number in PLAYERS[:count]}
        self._used = []

    def close_ranks(self) -> None:
        """Between goes, whoever has been left alone becomes player 1."""
        if len(self.seats) == 1:
            self.seats = {1: Seat()}

    def plug_in(self, pad: Pad) -> None:
        self._pads.append(pad)
        lost = {n: pad.likeness_to(seat.lost) for n, seat in self.seats.items() if seat.lost}
        if any(lost.values()):
            self.seats[max(sorted(lost), key=lost.__getitem__)] = Seat(pad)
        elif self.waiting:
            self.use(pad)

    def unplug(self, pad: Pad) -> None:
        self._pads.remove(pad)
        self._used = [other for other in self._used if other is not pad]
        if number := self.held_by(pad):
            self.seats[number], self._last_lost = Seat(lost=pad), number

    def _vacant(self) -> list[int]:
        """Those that lack a device come first: a spare pad stands in for one that has gone flat."""
        unheld = sorted(number for number, seat in self.seats.items() if not seat.holder)
        return unheld + [number for number in PLAYERS if number not in self.seats]

    def _join_the_only_player(self, joiner: Holder) -> None:
        """That player keeps the other device that they used last, or else waits for one."""
        others = [holder for holder in self._used if holder is not joiner]
        if not others and (self._used or joiner is Half.LEFT):
            return  # nothing else has driven the jelly, so this is its player
        if not others and joiner is Half.RIGHT:
            others = [Half.LEFT]
        (number,) = self.seats
        free = next(other for other in PLAYERS if other != number)
        self.seats = {number: Seat(others[-1] if others else None), free: Seat(joiner)}
        self._used = []

    def _leave(self, number: int) -> None:
        """The last who has a device cannot, and gives up waiting for the others instead."""
        others = {other: seat for other, seat in self.seats.items() if other != number}
        is_last = not any(seat.holder for seat in others.values())
        self.seats = {number: self.seats[number]} if is_last else others
        if len(self.seats) == 1:
            ((number, seat),) = self.seats.items()
            self._used = [seat.holder if isinstance(seat.holder, Pad) else Half.LEFT]
            self.seats = {number: Seat()}
