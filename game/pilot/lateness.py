"""A pilot with human reactions, to show that a route forgives them."""

from collections.abc import Callable

from game.level.seeds import Dice
from game.sim.command import BUTTONS, IDLE, Command

MOST_LATE = 6  # ticks


class LateHands:
    """Each press, release and change of direction arrives late; until then the old one is held.

    Easing a stick that is already pushed is not a reaction, and goes straight through.
    """

    def __init__(self, decide: Callable[[], Command], seed: int) -> None:
        self._decide, self._dice = decide, Dice("late", seed)
        self._held = self._wanted = IDLE
        self._ticks_late = 0

    def command(self) -> Command:
        if self._ticks_late:
            self._ticks_late -= 1
        else:
            self._wanted = self._decide()
            if _pressed(self._wanted) != _pressed(self._held):
                self._ticks_late = self._dice.roll(0, MOST_LATE)
        if not self._ticks_late:
            self._held = self._wanted
        return self._held


def _pressed(command: Command) -> list[int]:
    ways = [(amount > 0) - (amount < 0) for amount in (command.x, command.y)]
    return ways + [getattr(command, button) for button in BUTTONS]
