"""Whoever gives a jelly its commands."""

from dataclasses import dataclass

from game.sim.command import IDLE, Command
from game.sim.planets.planet import PlanetInPlay

HERO = 0  # the member that a player is; kin are numbered from 1, and keep their numbers
HEARD_AFTER = 2  # ticks of a call; so a press can be let go as neither a tap nor a call


@dataclass(eq=False)
class Player:
    """Its leader and the pieces that follow it obey the same command."""

    number: int  # from 1; the lost kin have a player of their own, numbered 0
    command: Command = IDLE  # this tick's or, between ticks, the last one's
    previous_command: Command = IDLE
    retry_held: int = 0  # ticks
    split_held: int = 0
    is_leaving: bool = False  # down has been held during this press of split
    is_just_back: bool = False  # at a flag, and has not steered since
    members_at_flag: tuple[int, ...] = (HERO,)
    calling_ticks: int = 0  # since split has been held for too long to be a tap
    marked: PlanetInPlay | None = None  # the one that grow and shrink act on
    is_riding: bool = False  # it chose its bubble, and stays in until it presses jump
    is_aboard: bool = False  # the rocket, waiting for the others
    astray_ticks: int = 0  # in a row, too far from whoever is in front

    @property
    def is_calling(self) -> bool:
        return self.calling_ticks > 0

    def give(self, command: Command) -> None:
        self.previous_command, self.command = self.command, command
        self.retry_held = self.retry_held + 1 if command.retry else 0
        self.is_just_back = self.is_just_back and not command.is_steering
