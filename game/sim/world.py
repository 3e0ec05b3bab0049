"""Everything that changes while a level is played."""

from dataclasses import dataclass, field

from pymunk import Vec2d

from game.level.grid import Point, Spot
from game.level.model import Level
from game.level.things import Thing
from game.sim.events import Event, EventKind
from game.sim.friends.state import Span
from game.sim.jelly.player import Player
from game.sim.jelly.state import Jelly, Role
from game.sim.machines.signals import Signals
from game.sim.machines.wind import Wind
from game.sim.party.course import Course
from game.sim.physics.engine import BatchedPhysicsEngine
from game.sim.physics.ground import GroundColliders
from game.sim.physics.loose import LooseBodies
from game.sim.planets.flags import Flag
from game.sim.planets.sky import Sky
from game.sim.rules.keepsake import Keepsake
from game.sim.softbody.batch import SoftBodies
from game.sim.softbody.cored import CoredBody
from game.sim.softs.state import Softs
from game.sim.toys.indexes import ToyExtents, ToySchedule
from game.sim.toys.toy import Toy
from game.sim.tuning import Tuning
from game.sim.vines.state import Vines
from game.sim.water.state import Water


@dataclass
class LevelProgress:
    """How far the players have got, together."""

    start: Vec2d
    goal: Vec2d
    gems: list[Point]  # sorted
    stars: list[Point]  # in the file's order
    checkpoints: list[Spot]  # the flags in the map, sorted; those on planets belong to the planets
    course: Course
    shut_targets: set[Toy[Thing]] = field(default_factory=set)  # the goal waits for them all
    gems_taken: set[Point] = field(default_factory=set)
    stars_taken: set[int] = field(default_factory=set)  # as places in `stars`
    checkpoint: Flag | None = None
    # Those where a jelly had to be rescued. None is the start.
    deadly_flags: set[Flag | None] = field(default_factory=set)
    found_at: dict[int, Vec2d] = field(default_factory=dict)  # where each member last lay lost
    keepsakes: dict[Flag | None, Keepsake] = field(default_factory=dict)  # see `keeping`
    raised_flags: set[Flag] = field(default_factory=set)
    deaths: int = 0  # returns to a flag; a splat is none while a friend plays on
    front: Player | None = None  # see `World.front`; with none, it is the first
    reached: float = 0.0  # by that player, in tiles along the course
    reached_at_flag: float = 0.0  # the same, for `checkpoint`
    most_players: int = 1  # at any one time
    arrivals: list[int] = field(default_factory=list)  # players' numbers, as they reach the rocket
    launch_tick: int | None = None  # once somebody is waiting there
    kin_home: tuple[int, ...] = ()  # the members who came to the rocket, besides the heroes
    finish_tick: int | None = None

    @property
    def won(self) -> bool:
        return self.finish_tick is not None


@dataclass
class World:
    level: Level
    tuning: Tuning
    progress: LevelProgress
    physics: BatchedPhysicsEngine
    soft_bodies: SoftBodies[CoredBody]  # the jellies'
    softs: Softs  # all else that is soft
    ground: GroundColliders = field(default_factory=GroundColliders)
    loose: LooseBodies = field(default_factory=LooseBodies)
    players: list[Player] = field(default_factory=list)  # those who are present, by number
    nobody: Player = field(default_factory=lambda: Player(0))  # whose the lost kin are
    jellies: list[Jelly] = field(default_factory=list)  # replaced, never changed, so loops are safe
    paused_kin: list[Jelly] = field(default_factory=list)  # lost, far off, and not in `jellies`
    sky: Sky = field(default_factory=lambda: Sky([]))
    water: Water = field(default_factory=lambda: Water([]))
    toys: list[Toy[Thing]] = field(default_factory=list)
    toy_extents: ToyExtents = field(default_factory=ToyExtents)
    toy_schedule: ToySchedule = field(default_factory=ToySchedule)
    vines: Vines = field(default_factory=Vines)  # which are among the toys too
    spans: list[Span] = field(default_factory=list)  # the jellies that are bridges
    winds: list[Wind] = field(default_factory=list)  # one for each fan
    signals: Signals = field(default_factory=Signals)
    reviewed_at: dict[Jelly, Vec2d] = field(default_factory=dict)  # see `dormancy`
    tick: int = 0
    events: list[Event] = field(default_factory=list)

    @property
    def leader(self) -> Jelly:
        """The first player's."""
        return self.leader_of(self.players[0])

    @property
    def seats(self) -> list[int]:
        return [player.number for player in self.players]

    @property
    def leaders(self) -> list[Jelly]:
        return [self.leader_of(player) for player in self.players]

    @property
    def front(self) -> Jelly:
        """The leader that is farthest along the course, which the others must keep up with."""
        return self.leader_of(self.progress.front or self.players[0])

    @property
    def lost_kin(self) -> list[Jelly]:
        """Paused or not."""
        return [jelly for jelly in (*self.jellies, *self.paused_kin) if jelly.role is Role.LOST]

    @property
    def is_goal_open(self) -> bool:
        return not self.progress.shut_targets and self.signals.allow(self.level.goal_when)

    def leader_of(self, player: Player) -> Jelly:
        for jelly in self.jellies:
            if jelly.player is player:
                return jelly
        raise LookupError(f"player {player.number} has no jelly")

    def pieces_of(self, player: Player) -> list[Jelly]:
        """Its leader first."""
        return [jelly for jelly in self.jellies if jelly.player is player]

    def members_of(self, player: Player) -> tuple[int, ...]:
        return tuple(member for jelly in self.pieces_of(player) for member in jelly.members)

    def distance_to_players(self, point: Vec2d) -> float:
        """To the nearest jelly that is not lost."""
        return min((j.centre - point).length for j in self.jellies if j.role is not Role.LOST)

    def has_living_besides(self, jellies: list[Jelly]) -> bool:
        """Whether any other player is playing on."""
        return any(leader.is_playing and leader not in jellies for leader in self.leaders)

    def emit(self, kind: EventKind, who: Jelly | None, where: Vec2d, strength: float = 1.0) -> None:
        self.events.append(Event(kind, where, min(1.0, strength), who))
