"""Everything that changes while a level is played."""

from dataclasses import dataclass, field

from pymunk import Vec2d

from game.level.grid import Point, Spot
from game.level.model import Level
from game.level.things import Thing
from game.sim.command import IDLE, Command
from game.sim.events import Event, EventKind
from game.sim.jelly.state import Jelly
from game.sim.physics.engine import Physics
from game.sim.planets.planet import Planet, Sky
from game.sim.toys.toy import Chart, Toy
from game.sim.tuning import Tuning
from game.sim.water.state import Water


@dataclass
class Progress:
    """How far the player has got."""

    start: Vec2d
    goal: Vec2d
    gems: list[Point]  # sorted
    stars: list[Point]  # in the file's order
    checkpoints: list[Spot]  # the flags in the map, sorted; those on planets belong to the planets
    shut_targets: int  # the goal opens at 0
    taken: set[Point] = field(default_factory=set)
    stars_taken: set[int] = field(default_factory=set)  # as places in `stars`
    checkpoint: Spot | Planet | None = None
    lost_ticks: int = 0  # since it last touched anything
    drift_ticks: int = 0  # out of every field
    deaths: int = 0
    respawn_wait: int = 0  # ticks; the jelly is gone while this runs
    retry_held: int = 0  # ticks
    finish_tick: int | None = None

    @property
    def won(self) -> bool:
        return self.finish_tick is not None

    @property
    def gems_taken(self) -> int:
        return len(self.taken)

    @property
    def gem_total(self) -> int:
        return len(self.gems)


@dataclass
class World:
    level: Level
    tuning: Tuning
    physics: Physics
    jelly: Jelly
    progress: Progress
    water: Water
    sky: Sky
    toys: list[Toy[Thing]] = field(default_factory=list)
    local_toys: list[Toy[Thing]] = field(default_factory=list)  # updated when near; sorted by x
    toys_in_range: range = range(0)  # of those
    constant_toys: list[Toy[Thing]] = field(default_factory=list)  # updated whenever awake
    chart: Chart = field(init=False)
    tick: int = 0
    previous_command: Command = IDLE
    shielded: bool = False  # by this tick's command
    events: list[Event] = field(default_factory=list)

    @property
    def alive(self) -> bool:
        return self.progress.respawn_wait == 0

    def emit(self, kind: EventKind, position: Vec2d, strength: float = 1.0) -> None:
        self.events.append(Event(kind, position, min(1.0, strength)))
