"""Follows a level's route, one leg after another."""

import importlib
import math
import pkgutil
from collections.abc import Callable
from dataclasses import replace
from typing import get_args

from pymunk import Vec2d

from game.level.things import Hint, Verb
from game.pilot import legs
from game.pilot.bookmarks import Bookmarks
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
        self._world, self.jelly = world, jelly or world.leader
        skipped = "finish" if for_stars else "stars"
        self.route = [
            *(h for h in world.level.route if h.only != skipped and h.player in (0, part)),
            Hint(*world.progress.goal, "seek" if world.level.world == "orbit" else "explore"),
        ]
        self.leg = 0
        self.partners: list[Autopilot] = []
        self._bookmarks = Bookmarks(world, self.jelly, self.route)
        self._getting_ready: Commands = iter(())
        self._commands: Commands | None = None
        self._patience = Patience(world)
        self._ticks_pressed = 0
        self.lives = _LIVES
        self.gave_up = False

    @property
    def has_failed(self) -> bool:
        return self.gave_up or self._world.progress.deaths > 0

    def command(self) -> Command:
        world = self._world
        self._bookmarks.note(self.leg)
        if self.jelly.is_gone:
            self.take_up(self._bookmarks.leg)
            self._getting_ready = self._bookmarks.get_ready()
            self.gave_up |= world.progress.deaths >= self.lives
        elif self.jelly.is_floating and not world.progress.won:  # a partner may be waiting for it
            self.gave_up |= self._patience.has_run_out(math.inf)
        is_riding = self.jelly.player.is_riding and self.hint_at(self.leg).do == "bubble"
        is_out = not (self.jelly.is_playing or is_riding) or self.jelly.player.is_aboard
        if self.gave_up or world.progress.won or is_out:
            return IDLE
        if command := next(self._getting_ready, None):
            return command
        while self.leg < len(self.route):
            hint = self.route[self.leg]
            if self._is_waiting():  # for a partner whose own patience is running
                self.gave_up, self._patience = not self.partners, Patience(world)
                held = self.jelly.player.command
                return Command(stick=held.stick, melt=held.melt)
            self._commands = self._commands or LEGS[hint.do](world, self.jelly, hint)
            if (command := next(self._commands, None)) is not None:
                distance = (self.jelly.centre - (hint.x, hint.y)).length
                self.gave_up = self._patience.has_run_out(distance)
                return self._pressed_afresh(command)
            self.take_up(self.leg + 1)
        self.gave_up = True
        return IDLE

    def take_up(self, leg: int) -> None:
        """Begin that leg of `route`, from wherever the jelly is."""
        self.leg, self._commands, self._patience = leg, None, Patience(self._world)

    def hint_at(self, leg: int) -> Hint:
        """Past the end of the route, its last."""
        return self.route[min(leg, len(self.route) - 1)]

    def way_ahead(self) -> list[Vec2d]:
        """From where it is to the goal, by the places that its route has yet to name."""
        hints = (hint for hint in self.route[self.leg : -1] if hint.do != "meet")
        goal = self._world.progress.goal
        return [self.jelly.centre, *(Vec2d(hint.x, hint.y) for hint in hints), goal]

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
        is_idle = command.jump and self.jelly.last_support is not None
        self._ticks_pressed = self._ticks_pressed + 1 if is_idle else 0
        if self._ticks_pressed < _SPENT_PRESS:
            return command
        self._ticks_pressed = 0
        return replace(command, jump=False)
