"""A timed run waits for anybody's first input, so that reading a sign costs no time."""

import dataclasses
import math

from game.app.input.controls import Controls
from game.sim.command import IDLE, Command, Row, seats_in

_DRIFT = 0.15  # of full tilt; a worn stick can rest this far outside its dead zone
_LETTING_GO_TICKS = 15  # a direction that was pushed in a menu, and is held for longer, is meant


class StartingLine:
    caption = "Move to start"

    def __init__(self, controls: Controls) -> None:
        self._controls = controls
        self._ticks_held: dict[int, int] = {}  # by those who are making a move

    def is_crossed_by(self, row: Row) -> bool:
        """Call once a tick, until it is."""
        movers = (number for number in seats_in(row) if _is_a_move(row[number - 1]))
        self._ticks_held = {number: self._ticks_held.get(number, 0) + 1 for number in movers}
        return any(
            ticks > _LETTING_GO_TICKS or not self._controls.hands[number].is_left_over
            for number, ticks in self._ticks_held.items()
        )


def _is_a_move(command: Command) -> bool:
    """Retry is not one, as it may still be held from starting over. Nor is the assist's shield."""
    buttons = dataclasses.replace(command, x=0.0, y=0.0, retry=False, shield=False)
    return buttons != IDLE or math.hypot(command.x, command.y) > _DRIFT
