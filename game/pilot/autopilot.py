"""Follows a level's route, one leg after another."""

import importlib
import pkgutil
from collections.abc import Callable
from dataclasses import replace
from typing import get_args

from game.level.things import Hint, Verb
from game.pilot import legs
from game.pilot.patience import Patience
from game.pilot.steering import Commands
from game.sim.command import IDLE, Command
from game.sim.jelly.state import Jelly
from game.sim.world import World

_MODULES = (f"{legs.__name__}.{module.name}" for module in pkgutil.iter_modules(legs.__path__))
LEGS: dict[str, Callable[[World, Jelly, Hint], Commands]] = {
    verb: getattr(module, verb)
    for module in map(importlib.import_module, _MODULES)
    for verb in get_args(Verb)
    if hasattr(module, verb)
}
_LIVES = 3
_SPENT_PRESS = 20  # ticks on the ground with jump held, by when the press has plainly been missed


class Autopilot:
    def __init__(
        self, world: World, for_stars: bool = False, jelly: Jelly | None = None, part: int = 1
    ) -> None:
        """It steers the first player's jelly, unless it is given another.

        Of the legs that name a `player`, it takes those that name its `part`.
        """
        self._world, self._jelly = world, jelly or world.leader
        skipped = "finish" if for_stars else "stars"
        self.route = [
            *(h for h in world.level.route if h.only != skipped and h.player in (0, part)),
            Hint(*world.progress.goal, "seek" if world.level.world == "orbit" else "explore"),
        ]
        self.leg = 0
        self.partners: list[Autopilot] = []
        self._leg_at_checkpoint = 0
        self._checkpoint = world.progress.checkpoint
        self._commands: Commands | None = None
        self._patience = Patience(world)
        self._ticks_pressed = 0
        self.gave_up = False

    def command(self) -> Command:
        world = self._world
        if world.progress.checkpoint != self._checkpoint:
            self._checkpoint, self._leg_at_checkpoint = world.progress.checkpoint, self.leg
        if self._jelly.is_gone:
            self.take_up(self._leg_at_checkpoint)
            self.gave_up |= world.progress.deaths >= _LIVES
        is_out = not self._jelly.is_playing or self._jelly.player.is_aboard
        if self.gave_up or world.progress.won or is_out:
            return IDLE
        while self.leg < len(self.route):
            hint = self.route[self.leg]
            if self._is_waiting():
                self.gave_up = not self.partners
                held = self._jelly.player.command
                return Command(stick=held.stick, melt=held.melt)
            self._commands = self._commands or LEGS[hint.do](world, self._jelly, hint)
            if (command := next(self._commands, None)) is not None:
                distance = (self._jelly.centre - (hint.x, hint.y)).length
                self.gave_up = self._patience.has_run_out(distance)
                return self._pressed_afresh(command)
            self.take_up(self.leg + 1)
        self.gave_up = True
        return IDLE

    def take_up(self, leg: int) -> None:
        """Begin that leg of `route`, from wherever the jelly is."""
        self.leg, self._commands, self._patience = leg, None, Patience(self._world)

    @property
    def meetings(self) -> int:
        """That it has come to so far."""
        return sum(hint.do == "meet" for hint in self.route[: self.leg + 1])

    def _is_waiting(self) -> bool:
        if self.route[self.leg].do != "meet":
            return False
        return not self.partners or any(each.meetings < self.meetings for each in self.partners)

    def _pressed_afresh(self, command: Command) -> Command:
        """A press made too long before landing does nothing until it is let go and made again."""
        is_idle = command.jump and self._jelly.last_support is not None
        self._ticks_pressed = self._ticks_pressed + 1 if is_idle else 0
        if self._ticks_pressed < _SPENT_PRESS:
            return command
        self._ticks_pressed = 0
        return replace(command, jump=False)
