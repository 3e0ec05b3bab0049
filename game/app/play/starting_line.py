"""A timed run waits for the player's first input, so that reading a sign costs no time."""

import dataclasses
import math

from game.app.input.controls import Controls
from game.sim.command import IDLE, Command

_DRIFT = 0.15  # of full tilt; a worn stick can rest this far outside its dead zone
_LETTING_GO_TICKS = 15  # a direction that was pushed in a menu, and is held for longer, is meant


class StartingLine:
    def __init__(self, controls: Controls) -> None:
        self._controls = controls
        self._ticks_held = 0

    def is_crossed_by(self, command: Command) -> bool:
        """Call once a tick, until it is."""
        self._ticks_held = self._ticks_held + 1 if _is_a_move(command) else 0
        return self._ticks_held > (_LETTING_GO_TICKS if self._controls.is_left_over else 0)


def _is_a_move(command: Command) -> bool:
    """Retry is not one, as it may still be held from starting over. Nor is the assist's shield."""
    buttons = dataclasses.replace(command, x=0.0, y=0.0, retry=False, shield=False)
    return buttons != IDLE or math.hypot(command.x, command.y) > _DRIFT
