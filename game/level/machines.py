"""Things that send a named signal, and things that act while one is on."""

import math
from collections.abc import Container
from dataclasses import dataclass
from typing import Annotated, Literal

import shapely

from game.level.things import (
    FASTEST,
    NOT,
    Angle,
    Between,
    Block,
    KeyFaultError,
    Ledge,
    Signal,
    Thing,
    When,
    Width,
)

Length = Annotated[float, Between(0.5, 32)]
Seconds = Annotated[float, Between(0, 600)]
Rate = Annotated[float, Between(0.1, 200)]  # square tiles a second


@dataclass(frozen=True)
class Plate(Thing):
    """Sends while enough rests on it. Its point is on the ground under its middle."""

    sends: Signal
    width: Width = 3.0
    weight: Annotated[float, Between(0.1, 100)] = 0.5  # in sizes of jelly; a plain crate is 0.64
    latch: bool = False  # once on, it stays on
    angle: Angle = None


@dataclass(frozen=True)
class Lever(Thing):
    """Sends while it is thrown. Its point is on the ground under it."""

    sends: Signal
    on: bool = False  # at the start
    latch: bool = False
    angle: Angle = None


@dataclass(frozen=True)
class Float(Thing):
    """Sends while its point is under water."""

    sends: Signal
    latch: bool = False
    hidden: bool = False  # it works as ever, but is neither seen nor heard


@dataclass(frozen=True)
class Zone(Thing):
    """Sends while a player's jelly is in it. Its point is its middle."""

    sends: Signal
    width: Annotated[float, Between(0.5, 200)] = 4.0
    height: Annotated[float, Between(0.5, 200)] = 4.0
    latch: bool = False
    hidden: bool = False


@dataclass(frozen=True)
class Timer(Thing):
    """Sends for `seconds` after its `when`. With no `when` it is a clock, on and off in turn."""

    sends: Signal
    when: When = ()
    seconds: Annotated[float, Between(0.1, 600)] = 3.0
    delay: Seconds = 0.0  # before it first sends
    hidden: bool = False


@dataclass(frozen=True)
class Gate(Thing):
    """Stops bodies and water, and is open while its signal is on. Its point is its middle."""

    width: Length = 1.0
    height: Length = 4.0
    when: When = ()
    angle: Angle = None


@dataclass(frozen=True)
class Spout(Thing):
    """Its point is its mouth."""

    rate: Rate = 4.0
    when: When = ()
    vx: Annotated[float, Between(-25, 25)] = 0.0  # of the water as it leaves
    vy: Annotated[float, Between(-25, 25)] = 0.0
    hidden: bool = False


@dataclass(frozen=True)
class Drain(Thing):
    """Takes the water that lies over its point."""

    rate: Rate = 4.0
    when: When = ()
    hidden: bool = False


@dataclass(frozen=True)
class Fan(Thing):
    """Blows along its own up. Its point is on the ground under it."""

    width: Width = 3.0
    reach: Annotated[float, Between(2, 30)] = 10.0
    strength: Annotated[float, Between(2, 30)] = 12.0  # the size of jelly that it fails to lift
    when: When = ()
    angle: Angle = None


@dataclass(frozen=True)
class Conveyor(Thing):
    """Its point is the middle of its top."""

    width: Annotated[float, Between(2, 40)] = 8.0
    speed: Annotated[float, Between(-15, 15)] = 5.0  # tiles/s, to its right
    when: When = ()
    angle: Angle = None


@dataclass(frozen=True)
class Wheel(Thing):
    """Turns about its point: freely, or under power if it has a `spin`."""

    radius: Annotated[float, Between(2, 12)] = 4.0
    paddles: Annotated[int, Between(2, 12)] = 6
    look: Literal["mill", "sails"] = "mill"
    spin: Annotated[float, Between(-180, 180)] = 0.0  # degrees a second, counter-clockwise
    when: When = ()
    sends: Signal = ""  # while it turns

    def __post_init__(self) -> None:
        super().__post_init__()
        if math.radians(abs(self.spin)) * self.radius > FASTEST:
            raise KeyFaultError("spin", f"this moves its rim faster than {FASTEST} tiles a second")

    @property
    def hub(self) -> float:
        """The radius of its solid middle. A mill's is a drum, so no paddle is too tall to jump."""
        return self.radius - min(2.5, 0.42 * self.radius) if self.look == "mill" else 0.7


MACHINES: dict[str, type[Thing]] = {
    kind.__name__.lower(): kind
    for kind in (Plate, Lever, Float, Zone, Timer, Gate, Spout, Drain, Fan, Conveyor, Wheel)
}


def slab_of(thing: Block | Gate | Ledge | Conveyor, thickness: float = 0.0) -> shapely.Polygon:
    """Its outline. One that has no height is given a thickness."""
    x, y = thing.width / 2, getattr(thing, "height", thickness) / 2
    turned = shapely.affinity.rotate(shapely.box(-x, -y, x, y), thing.angle or 0)
    return shapely.affinity.translate(turned, thing.x, thing.y)


def sent_by(thing: Thing) -> Signal:
    """Its signal, or "" if it sends none."""
    return getattr(thing, "sends", "")


def awaited_by(thing: Thing) -> When:
    return getattr(thing, "when", ())


def is_hidden(thing: Thing | None) -> bool:
    return getattr(thing, "hidden", False)


def names_in(when: When) -> list[Signal]:
    """Each once, without its `NOT`."""
    return list(dict.fromkeys(word.removeprefix(NOT) for word in when))


def is_met(when: When, on: Container[Signal]) -> bool:
    """True of an empty one."""
    return all((word.removeprefix(NOT) in on) != word.startswith(NOT) for word in when)
