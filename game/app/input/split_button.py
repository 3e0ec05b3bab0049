"""Split means one thing tapped and another held, so when it is let go matters."""

import dataclasses

from game.app.input.hands import Hands
from game.sim.command import Command
from game.sim.jelly.player import Player
from game.sim.world import World

_PUSHED = 0.5  # of full tilt, up or down


class SplitButton:
    """Holds the button for the player: after an interruption, and for a call that is toggled."""

    def __init__(self, hands: Hands) -> None:
        self._hands = hands
        self._interruptions = hands.interruptions
        self._was_down = False
        self._is_latched = False  # a toggled call is going on
        self._is_spent = False  # this press ended one, and means nothing more
        self._must_not_tap = False

    def worked(self, command: Command, world: World, player: Player) -> Command:
        """Call once a tick, with directions relative to the jelly."""
        self._follow_toggle(command, world, player)
        was_interrupted = self._interruptions != self._hands.interruptions
        self._interruptions = self._hands.interruptions
        # The world takes any early release for a tap, so one that is not meant has to wait.
        would_tap = player.command.split and not player.is_calling
        self._must_not_tap = self._is_latched or (
            would_tap and (self._must_not_tap or was_interrupted)
        )
        is_down = self._must_not_tap or (command.split and not self._is_spent)
        return dataclasses.replace(command, split=is_down)

    def _follow_toggle(self, command: Command, world: World, player: Player) -> None:
        """With pieces out, a press calls them all. Down still leaves one, and up bursts."""
        is_fresh, self._was_down = command.split and not self._was_down, command.split
        self._is_spent &= command.split
        has_pieces = len(world.pieces_of(player)) > 1
        if not ("split" in self._hands.toggles and has_pieces):
            self._is_latched = False
        elif is_fresh and self._is_latched:
            self._is_latched, self._is_spent = False, True
        elif is_fresh:
            self._is_latched = abs(command.y) < _PUSHED
