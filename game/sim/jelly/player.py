"""Whoever gives a jelly its commands."""

from dataclasses import dataclass

from game.sim.command import IDLE, Command
from game.sim.planets.planet import PlanetInPlay


@dataclass(eq=False)
class Player:
    """Every jelly that has this player obeys the same command."""

    number: int  # from 1; the lost kin have a player of their own, numbered 0
    command: Command = IDLE  # this tick's or, between ticks, the last one's
    previous_command: Command = IDLE
    retry_held: int = 0  # ticks
    is_calling: bool = False  # split has been held for too long to be a tap
    marked: PlanetInPlay | None = None  # the one that grow and shrink act on

    def give(self, command: Command) -> None:
        self.previous_command, self.command = self.command, command
        self.retry_held = self.retry_held + 1 if command.retry else 0
