"""What happened in a tick. The app turns these into sound and particles."""

from dataclasses import dataclass
from enum import StrEnum, auto

from pymunk import Vec2d

from game.level.creatures import Creature
from game.level.things import Thing
from game.sim.jelly.state import Jelly
from game.sim.softs.state import SoftInPlay


class EventKind(StrEnum):
    JUMP = auto()
    LAND = auto()
    STICK = auto()
    MELT = auto()
    SPLASH = auto()
    CORK = auto()
    BOUNCE = auto()
    BREAK = auto()
    SLAM = auto()
    SQUELCH = auto()  # something soft is bumped
    GRAB = auto()  # of a vine
    RUSTLE = auto()  # a vine is brushed aside
    CREAK = auto()  # or takes a load
    GEM = auto()
    STAR = auto()
    CHECKPOINT = auto()
    TARGET = auto()
    RECALL = auto()  # a moon starts again
    MERGE = auto()  # its jelly is the one that grew, and its position where the other was
    SPLIT = auto()  # a burst; or, at half strength, one left behind
    HURT = auto()  # harm that cost a piece, and no life
    CALL = auto()  # a leader calls its pieces; again and again while the button is held
    CHIRP = auto()  # a lost jelly calls out
    FLOAT = auto()  # a bubble picks a jelly up
    WARN = auto()  # these eight are a creature's
    ACT = auto()
    SEIZE = auto()
    RELEASE = auto()
    DAZE = auto()
    REST = auto()  # it has done
    MURMUR = auto()  # to itself, while it is idle
    DEFEAT = auto()  # a boss is beaten
    SWITCH_ON = auto()  # these five are a machine's. A sender begins to send
    SWITCH_OFF = auto()
    START = auto()  # an actor begins to act
    STOP = auto()  # or leaves off
    CLANG = auto()  # a gate comes to the end of its travel
    JOIN = auto()  # these five come only with company
    LEAVE = auto()
    POP = auto()  # a player comes out of its bubble
    BOARD = auto()  # the rocket, to wait for the others
    COUNT = auto()  # each second of that wait
    DIE = auto()
    RESPAWN = auto()
    RESCUE = auto()  # its bubble has moved a jelly out of danger
    RESTART = auto()
    WIN = auto()


FORMINGS = (EventKind.RESPAWN, EventKind.RESCUE)  # a jelly is somewhere new, all at once


@dataclass(frozen=True)
class Event:
    kind: EventKind
    position: Vec2d
    strength: float = 1.0  # from 0 to 1, for impacts
    jelly: Jelly | None = None  # who did it or suffered it, if anyone
    creature: Creature | None = None  # in whose voice it is heard
    soft: SoftInPlay | None = None  # what squelched
    machine: Thing | None = None  # what switched, started or stopped
