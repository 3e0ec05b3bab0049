"""One go at a level: its world, and every command that it has been given."""

from game.level.model import Level
from game.sim.build import build_world
from game.sim.command import Command
from game.sim.events import Event, EventKind
from game.sim.step import step
from game.sim.tuning import TODAY, Tuning


class Run:
    def __init__(self, level: Level, tuning: Tuning = TODAY, players: int = 1) -> None:
        self.world = build_world(level, tuning, players)
        self.commands_by_player: list[list[Command]] = [[] for _ in range(players)]

    @property
    def commands(self) -> list[Command]:
        """The first player's."""
        return self.commands_by_player[0]

    @property
    def won(self) -> bool:
        return self.world.progress.won

    def step(self, *commands: Command) -> list[Event]:
        """Play one tick. A restart replaces `world`, and the commands carry on."""
        old = self.world
        if not self.won:  # before the tick, so that a crash log holds the command that caused it
            for kept, command in list(zip(self.commands_by_player, commands, strict=True)):
                kept.append(command)
        events = step(old, *commands)
        if any(event.kind == EventKind.RESTART for event in events):
            self.world = build_world(old.level, old.tuning, len(old.players))
            for player, before in zip(self.world.players, old.players, strict=True):
                player.retry_held = before.retry_held  # still held, which is not a new press
        return events
