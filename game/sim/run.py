"""One go at a level: its world, and every command that it has been given."""

from game.level.model import Level
from game.sim.build import build_world
from game.sim.command import Command, Row, Seats
from game.sim.events import Event, EventKind
from game.sim.step import step
from game.sim.tuning import TODAY, Tuning


class Run:
    def __init__(self, level: Level, tuning: Tuning = TODAY, players: Seats = 1) -> None:
        self.world = build_world(level, tuning, players)
        self.rows: list[Row] = []

    @property
    def commands(self) -> list[Command]:
        """The first player's."""
        return [row[0] for row in self.rows]

    @property
    def won(self) -> bool:
        return self.world.progress.won

    def step(self, *commands: Command) -> list[Event]:
        """Play one tick. A restart replaces `world`, and the commands carry on."""
        old = self.world
        if not self.won:  # before the tick, so that a crash log holds the command that caused it
            self.rows.append(commands)
        events = step(old, *commands)
        if any(event.kind == EventKind.RESTART for event in events):
            self.world = build_world(old.level, old.tuning, old.seats)
            for player, before in zip(self.world.players, old.players, strict=True):
                player.retry_held = before.retry_held  # still held, which is not a new press
        return events
