"""Everything that changes while a level is played."""

from dataclasses import dataclass, field

from pymunk import Vec2d

from game.level.grid import Spot
from game.level.model import Level
from game.level.things import Thing
from game.sim.command import IDLE, Command
from game.sim.events import Event, EventKind
from game.sim.jelly import Jelly
from game.sim.physics import Physics
from game.sim.toys.toy import Toy
from game.sim.tuning import Tuning
from game.sim.water.state import Water


@dataclass
class Progress:
    """How far the player has got."""

    respawn: Vec2d  # where the jelly re-forms
    goal: Vec2d
    gems: set[Spot]  # those still to be had
    gem_total: int
    checkpoints: list[Spot]  # sorted
    checkpoint: Spot | None = None  # the one that `respawn` belongs to
    deaths: int = 0
    respawn_wait: int = 0  # ticks; the jelly is gone while this runs
    retry_held: int = 0  # ticks
    finish_tick: int | None = None

    @property
    def won(self) -> bool:
        return self.finish_tick is not None

    @property
    def gems_taken(self) -> int:
        return self.gem_total - len(self.gems)


@dataclass
class World:
    level: Level
    tuning: Tuning
    physics: Physics
    jelly: Jelly
    progress: Progress
    water: Water
    toys: list[Toy[Thing]] = field(default_factory=list)
    working_toys: list[Toy[Thing]] = field(default_factory=list)  # with an update; sorted by x
    tick: int = 0
    previous_command: Command = IDLE
    events: list[Event] = field(default_factory=list)

    @property
    def alive(self) -> bool:
        return self.progress.respawn_wait == 0

    def emit(self, kind: EventKind, position: Vec2d, strength: float = 1.0) -> None:
        self.events.append(Event(kind, position, min(1.0, strength)))
