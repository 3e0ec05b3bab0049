"""One go at a level: its world, and every command that it has been given."""

from game.level.model import Level
from game.sim.build import build_world
from game.sim.command import Command
from game.sim.events import Event, EventKind
from game.sim.step import step
from game.sim.tuning import Tuning


class Run:
    def __init__(self, level: Level, tuning: Tuning | None = None) -> None:
        self.world = build_world(level, tuning)
        self.commands: list[Command] = []

    @property
    def won(self) -> bool:
        return self.world.progress.won

    def step(self, command: Command) -> list[Event]:
        """Play one tick. A restart replaces `world`, and the commands carry on."""
        if not self.won:
            self.commands.append(command)
        events = step(self.world, command)
        if any(event.kind == EventKind.RESTART for event in events):
            held = self.world.progress.retry_held
            self.world = build_world(self.world.level, self.world.tuning)
            self.world.progress.retry_held = held  # still held, which is not a new press
        return events
