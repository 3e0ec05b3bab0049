"""A jelly: its body, what it can feel, what it means to do, and the state of each move."""

import math
from dataclasses import dataclass, field
from enum import Enum, auto

import pymunk
from pymunk import Vec2d

from game.sim.command import IDLE, Command
from game.sim.friends.state import Bond, Bounce, Span
from game.sim.jelly.player import HEARD_AFTER, HERO, Player
from game.sim.physics.edges import GroundEdge
from game.sim.physics.materials import FOOTHOLDS
from game.sim.planets.attractor import Attractor
from game.sim.planets.flags import Flag
from game.sim.softbody.body import ZERO
from game.sim.softbody.cored import CoredBody
from game.sim.softs.state import Patch, SoftInPlay
from game.sim.tuning import TICK
from game.sim.vines.state import Grip
from game.sim.water.pools import Immersion

DOWN = Vec2d(0.0, -1.0)
RIGHT = DOWN.perpendicular()


class Role(Enum):
    LEADING = auto()  # the piece that has the hero in it
    FOLLOWING = auto()  # a piece that obeys the same commands
    SITTING = auto()  # left behind, until it is called or touched
    LOST = auto()  # nobody's, until it is touched


@dataclass(slots=True)
class Surface:
    """The nearest point of something solid, as felt from the jelly's centre."""

    point: Vec2d
    normal: Vec2d  # toward the jelly
    distance: float  # from the centre
    gap: float  # from the skin
    velocity: Vec2d  # that something riding on it would have, at the jelly's centre
    body: pymunk.Body
    slick: bool
    edge: GroundEdge | None = None  # if it is ground of that kind
    bend: float = 1.0  # the cosine of the turn, at an outer corner between two edges
    patch: Patch | None = None  # if it is the skin of something soft
    friend: "Jelly | None" = None  # if it is another player's jelly
    forward: Vec2d = field(init=False)  # clockwise: right on a floor, up a wall on the right

    def __post_init__(self) -> None:
        self.forward = Vec2d(self.normal.y, -self.normal.x)

    @property
    def is_chain(self) -> bool:
        return self.edge is not None

    @property
    def soft(self) -> SoftInPlay | None:
        return self.patch.soft if self.patch else None

    @property
    def steady_velocity(self) -> Vec2d:
        """Without a soft skin's wobble, which a jump or a landing must not be measured from."""
        if self.friend:  # nor a friend's own running and jumping
            return self.friend.carried_velocity
        return self.patch.soft.velocity if self.patch else self.velocity

    @property
    def rounded_off(self) -> float:
        """How far the true corner stands out of the collider."""
        return self.edge.rounded_off(self.bend) if self.edge else 0.0


@dataclass
class Plan:
    """The motion that the moves want in this tick. Accelerations are in tiles/s^2."""

    velocity: Vec2d = ZERO  # as measured, plus the course correction; each move starts from this
    course_correction: Vec2d = ZERO  # like `even_acceleration`, but counted in `velocity`
    even_acceleration: Vec2d = ZERO  # acts on every part alike, as gravity does
    muscle_acceleration: Vec2d = ZERO  # its own effort: it wobbles, and its support feels a share
    holding_acceleration: Vec2d = ZERO  # keeps it on its support, which feels all of it
    drift: float = 0.0  # tiles/s forward, at which wind or water slides it along its floor
    spin: float | None = None  # rad/s, or None to coast
    jumped_from: Surface | None = None

    def correct_course(self, change: Vec2d) -> None:
        """Change the velocity over this tick, and let later moves plan from the result."""
        self.course_correction += change / TICK
        self.velocity += change


@dataclass
class Leap:
    """A jump that is still rising."""

    height: float
    origin: Vec2d  # where it would be if it had stayed at rest on the ground
    sprung: bool = False  # thrown by something, so letting go of jump does not cut it short
    ticks: int = 0
    guided_ticks: int = 0  # if more than usual, because what threw it is still pushing
    throw: Vec2d | None = None  # the velocity to reach, if it is aimed and not just upward


@dataclass
class Rebound:
    """A jelly's sinking into something springy."""

    soft: SoftInPlay
    normal: Vec2d
    speed: float  # that it came in at
    height: float  # that it will be thrown to, above `start`
    start: Vec2d
    ticks: int = 0


@dataclass
class Crawl:
    """The way a stuck jelly is going. It holds round corners until the input changes."""

    asked: Vec2d = ZERO
    direction: float = 0.0  # 1 is `Surface.forward`


@dataclass
class Peel:
    """What a jelly is stuck to, or is still coming away from."""

    normal: Vec2d
    ticks: int = 0  # since it let go


@dataclass
class Bubble:
    """What keeps a jelly safe just after it forms; see `rules.bubble`."""

    last_tick: int
    lasts: bool = True  # setting off does not pop it
    is_waiting: bool = True  # where it first formed, for its player to steer
    needs_rescue: bool = False


@dataclass(frozen=True)
class Hold:
    """Where a creature has a jelly at the end of this tick; see `kin.holding`."""

    place: Vec2d
    share: float = 1.0  # of its width, that it is squeezed to
    outlook: Vec2d = ZERO  # the velocity that it is likely to leave with, for the camera


@dataclass(eq=False)
class Jelly:
    """A leader stays the same object through every death and return. Its body changes with size."""

    body: CoredBody
    player: Player
    members: tuple[int, ...] = (HERO,)  # who it is made of; the first wears the face
    role: Role = Role.LEADING
    command: Command = IDLE  # what it does in this tick: its player's, or a will of its own
    previous_command: Command = IDLE
    scale: float = field(init=False)  # its width, as a multiple of size 1's

    is_floating: bool = False  # carried in a bubble, over everything, and out of play
    hold: Hold | None = None  # a creature's, which also keeps it out of play
    safe_ticks: int = 0  # left, after harm
    shy_ticks: int = 0  # left, after parting from another, before a touch merges it
    jostled_ticks: int = 0  # left, since it was last in a crush with another
    called_ticks: int = 0  # for which it has been hurrying to its leader
    next_gulp: int = 0  # the first tick in which it can take in another
    home: Vec2d = ZERO  # where it is brought back to, while it is lost
    shelter: Vec2d | None = None  # the safe place nearest to that, once a bubble has needed one
    facing: float = 1.0  # the way that it last steered; 1 is right
    respawn_wait: int = 0  # ticks; it is gone while this runs, and for good if it is negative
    bubble: Bubble | None = None
    lost_ticks: int = 0  # since it last touched anything
    drift_ticks: int = 0  # out of every field
    flattened_ticks: int = 0  # in a row; see `crushing`
    buried_ticks: int = 0
    flags_at_hand: list[Flag] = field(default_factory=list)

    gravity: Vec2d = ZERO
    down: Vec2d = DOWN  # these three are set together, by `turn_to`
    up: Vec2d = -DOWN
    right: Vec2d = RIGHT
    turning: float = 0.0  # rad/s counter-clockwise, at which they last turned
    planet: Attractor | None = None  # the one that `down` points at
    hopping: bool = False  # it left that planet itself, and no other has a say yet
    sweep: Vec2d = ZERO  # at which running water takes it along the ground
    carried_velocity: Vec2d = ZERO  # of what it left, which it steers relative to

    surfaces: list[Surface] = field(default_factory=list)  # nearest first
    ground_below: bool = False  # close under its centre, so this is a slope and not a ledge
    is_by_tip: bool = False  # that it may have to go round, sharp enough to hook it
    is_at_brink: bool = False  # it is stuck, and by an outer corner
    support: Surface | None = None  # what it stands on or is stuck to
    stuck: bool = False
    last_support: Surface | None = None  # kept for the length of a late jump
    ticks_unsupported: int = 0
    push_off_limit: tuple[float, float] | None = None  # set by its footing, or by its last one
    recent_speed: float = 0.0  # its highest in the last few ticks

    plan: Plan = field(default_factory=Plan)
    pace: float = 0.0  # the speed along the ground that the last tick aimed for
    plunge: float = 0.0  # in the air, the speed that a dip would give it; see `riding.swoop`
    slip: float = 0.0  # tiles moved since it came to a stand
    leap: Leap | None = None
    rebound: Rebound | None = None
    is_flung: bool = False  # by a launcher, whose speed it keeps until it comes down
    jump_wish: int = 0  # ticks for which a press is still remembered
    crawl: Crawl = field(default_factory=Crawl)
    friends: list[Surface] = field(default_factory=list)  # other players' jellies that are near
    bond: Bond | None = None  # to the one that it is stuck to
    swing_speed: float = 0.0  # at the bottom of its swing in a chain; kept for a late jump
    load: float = 0.0  # of those on top of it, as a multiple of its own weight
    burden: Vec2d = ZERO  # the force from those stuck to it, which its own hold has to take
    bounce: Bounce | None = None  # on a friend
    squashed_ticks: int = 0  # left, under one who bounces
    sliding_ticks: int = 0  # left, since it was on a melted one
    lying_ticks: int = 0  # for which it has lain melted and unsteered, with company
    span: Span | None = None  # while it is a bridge
    grip: Grip | None = None  # on a vine
    last_grip: Grip | None = None
    unstuck_ticks: int = 0  # left, after jumping off a surface, before it can stick again
    melt: float = 0.0  # 0 is firm and 1 a puddle
    pour: float = 0.0  # when melted, 0 lies flat and 1 is an upright drip
    hang: float = 0.0  # when melted, 1 is drawn right out by its ends hanging over edges
    wobble: float = 0.0  # as much as its scale after a hard landing; it runs down as it stands
    stride: float = 0.0  # from 0 to 1 through a lollop
    drip: float = 0.0  # 1 has oozed out to its full length, under what it is stuck to
    peel: Peel | None = None
    immersion: Immersion | None = None
    wet: float = 0.0  # share of it that is under water
    afloat: bool = False  # wet enough to swim
    corking: bool = False

    def __post_init__(self) -> None:
        self.set_members(self.members)
        self.footholds = pymunk.ShapeFilter(categories=self.body.category, mask=FOOTHOLDS)

    @property
    def size(self) -> int:
        return len(self.members)

    @property
    def centre(self) -> Vec2d:
        return self.body.centre

    @property
    def velocity(self) -> Vec2d:
        """As measured. What the moves want is in `plan`."""
        return self.body.velocity

    @property
    def alive(self) -> bool:
        """In play: not gone, floating or held."""
        return self.respawn_wait == 0 and not self.is_floating and self.hold is None

    @property
    def is_gone(self) -> bool:
        """Waiting to return, or removed."""
        return self.respawn_wait != 0

    @property
    def is_playing(self) -> bool:
        """In play, or held by something that will let it go on."""
        return not (self.is_gone or self.is_floating)

    @property
    def is_called(self) -> bool:
        return self.player.calling_ticks >= HEARD_AFTER and self.role is not Role.LEADING

    @property
    def obeys(self) -> bool:
        return self.role in (Role.LEADING, Role.FOLLOWING) and not self.is_floating

    @property
    def shielded(self) -> bool:
        return self.player.command.shield

    @property
    def melted(self) -> bool:
        return self.melt > 0.5

    @property
    def is_on_balloon(self) -> bool:
        soft = self.support.soft if self.stuck and self.support else None
        return soft is not None and soft.is_buoyant

    @property
    def is_holding_on(self) -> bool:
        """To a surface or a vine."""
        return self.stuck or self.grip is not None

    @property
    def bearer(self) -> "Jelly | None":
        """The friend that it stands on or is stuck to."""
        return self.support.friend if self.support else None

    @property
    def base(self) -> "Jelly":
        """The foot of its tower, or the top of its chain. With no bearer, that is itself."""
        jelly = self
        while jelly.support and jelly.support.friend:
            jelly = jelly.support.friend
        return jelly

    @property
    def is_held_up(self) -> bool:
        """By the ground, a wall, a vine or water, through however many friends."""
        base = self.base
        return bool(base.support or base.grip or base.afloat)

    @property
    def swimming(self) -> bool:
        return self.afloat and self.support is None and self.leap is None and self.grip is None

    def bears(self, other: "Jelly") -> bool:
        """Whether that is itself, or is on it through any number of friends."""
        link: Jelly | None = other
        while link and link is not self:
            link = link.bearer
        return link is self

    def set_members(self, members: tuple[int, ...]) -> None:
        self.members, self.scale = members, math.sqrt(len(members))

    def turn_to(self, down: Vec2d) -> None:
        self.turning = self.down.cross(down) / TICK
        if down is not self.down:
            self.down, self.up, self.right = down, -down, down.perpendicular()

    def let_go(self) -> None:
        """Leave the ground for good: no late jump, and nothing holds it down."""
        self.support = self.last_support = self.grip = self.bond = self.span = None
        self.stuck = False

    def start_afresh(self) -> None:
        """Forget all but what and whose it is."""
        kept = self.members, self.role, self.command, self.previous_command
        vars(self).update(vars(Jelly(self.body, self.player, *kept)))
        self.body.velocity_before, self.body.ticks_since_crash = ZERO, 0
