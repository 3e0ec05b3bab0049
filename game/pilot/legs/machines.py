"""The legs of a route that work a machine, or wait for one."""

from typing import TypeVar

from pymunk import Vec2d

from game.level.things import Crate, Hint, Raft, Thing
from game.pilot.legs.ground import jump, run
from game.pilot.orbit_steering import across_to
from game.pilot.steering import BLOCKED_TICKS, Commands, sign, tilt_against_current, tilt_for
from game.sim.command import Command
from game.sim.jelly.state import Jelly
from game.sim.machines.gates import GateToy, gates_in
from game.sim.machines.machine import Machine
from game.sim.machines.plates import PlateToy
from game.sim.machines.senders import LeverToy, TimerToy, ZoneToy
from game.sim.toys.platforms import PlatformToy
from game.sim.toys.toy import Toy
from game.sim.world import World

_Kind = TypeVar("_Kind", bound=Toy[Thing])

_EAGERNESS = 3.0  # /s; any more, and late hands swing about a place
_SLACK = 0.3  # tiles from a place, within which it is there
_RUN_UP = 1.5  # tiles short of a lever
_PUSHING = 2.0  # tiles/s, at which a crate still stops about where it is left
_LOOK = 3.5  # tiles from the skin to a gate; room to stop in, however late
_ERRAND = 30.0  # tiles that it will go to open one
_TIME_TO_PASS = 1.0  # seconds
_LONGEST_WAIT = 1200  # ticks


def expect(world: World, jelly: Jelly, to: Hint) -> Commands:
    """Stay put until the machine nearest the place is on, and has got there. Ignores `size`."""
    yield from _wait_for(world, jelly, _nearest(world, Machine, to), True)


def outlast(world: World, jelly: Jelly, to: Hint) -> Commands:
    """The same, until it is off."""
    yield from _wait_for(world, jelly, _nearest(world, Machine, to), False)


def throw(world: World, jelly: Jelly, to: Hint) -> Commands:
    """Throw the lever nearest the place, from whichever side that takes. Ignores `size`."""
    lever = _nearest(world, LeverToy, to)
    was_on = bool(lever and lever.is_on)
    while lever and lever.is_on == was_on and not lever.is_latched:
        way = (-1.0 if was_on else 1.0) * sign(lever.stance.right.dot(jelly.right))
        if across_to(jelly, lever.stance.origin) * way < 0:
            while across_to(jelly, lever.stance.origin) * way < _RUN_UP:
                yield Command(x=-way)
        yield Command(x=way, melt=jelly.afloat)


def press(world: World, jelly: Jelly, to: Hint) -> Commands:
    """Stand on the plate nearest the place until it is on, melted if it is under water."""
    plate = _nearest(world, PlateToy, to)
    while plate and not (plate.is_on and abs(across_to(jelly, plate.stance.origin)) < plate.width):
        is_sunk = jelly.afloat and abs(across_to(jelly, plate.stance.origin)) < plate.width
        yield Command(x=_tilt_to(world, jelly, plate.stance.origin), melt=is_sunk)


def push(world: World, jelly: Jelly, to: Hint) -> Commands:
    """Push the nearest crate or raft along the ground, as far as the place."""
    place, loose = (
        Vec2d(to.x, to.y),
        (t for t in world.toys if isinstance(t.spec, Crate | Raft)),
    )
    cargo = min(loose, key=lambda toy: (toy.body.position - jelly.centre).length, default=None)
    if cargo is None:
        return
    body, berth = cargo.body, cargo.width / 2 + jelly.body.tuning.radius + _RUN_UP
    way = sign((place - body.position).dot(jelly.right))
    while (to_go := (place - body.position).dot(jelly.right) * way) > _SLACK:
        if across_to(jelly, body.position) * way < 0:  # it is on the wrong side
            while across_to(jelly, body.position) * way < -berth:
                yield Command(x=-way)
            yield from jump(world, jelly, Hint(*(body.position - jelly.right * way * berth)))
        yield Command(x=tilt_for(world, jelly, way * (_PUSHING + to_go)))


def drift(world: World, jelly: Jelly, to: Hint) -> Commands:
    """Keep over the place until water or a lift has carried it to that height, up or down."""
    place = Vec2d(to.x, to.y)
    way = sign((place - jelly.centre).dot(jelly.up))
    while (place - jelly.centre).dot(jelly.up) * way > max(to.size, _SLACK):
        yield Command(x=_tilt_to(world, jelly, place))


def get_past_gate(world: World, jelly: Jelly, way: float) -> Commands:
    """With no route: work what opens a gate that is ahead, or else wait for it."""
    gate = next((each for each in gates_in(world) if _bars(world, jelly, each, way)), None)
    if gate is None:
        return
    place = jelly.centre
    if unmet := next(iter(_senders_to_work(world, gate.when)), None):
        if (unmet.stance.origin - place).length < _ERRAND:
            yield from _work(world, jelly, unmet)
        return
    for _ in range(_LONGEST_WAIT):
        if _is_safe(world, gate):
            return
        yield Command(x=_tilt_to(world, jelly, place))


def _bars(world: World, jelly: Jelly, gate: GateToy, way: float) -> bool:
    """One that it is already in is best got out of."""
    zone, radius = gate.zone_at(gate.stance), jelly.body.tuning.radius
    gap = zone.gap_to(jelly.centre)
    if not gate.when or gap > radius + _LOOK or _is_safe(world, gate):
        return False
    is_ahead = zone.gap_to(jelly.centre + jelly.right * (way * gap)) < min(gap, radius) / 2
    return is_ahead and not (gate.is_on and gap < radius + _LOOK / 2 and gate.openness == 1)


def _is_safe(world: World, gate: GateToy) -> bool:
    """Open, and not about to be shut by a timer."""
    senders = (each for name in gate.when for each in world.signals.senders.get(name, ()))
    timers = (each for each in senders if isinstance(each, TimerToy) and each.is_on)
    times = ((timer.share_left * timer.spec.seconds, timer.spec.seconds) for timer in timers)
    is_hurried = any(left < min(_TIME_TO_PASS, whole / 2) for left, whole in times)
    return gate.is_on and gate.openness > 0.5 and not is_hurried


def _senders_to_work(world: World, when: tuple[str, ...]) -> list[Machine[Thing]]:
    """The levers, plates and zones that keep it from holding, through any timers."""
    found: list[Machine[Thing]] = []
    words = list(when)
    for word in words:  # which grow
        if not world.signals.allow((word,)):
            for sender in world.signals.senders.get(word.removeprefix("!"), ()):
                words += [each for each in sender.when if each not in words]
                is_pressed = isinstance(sender, PlateToy | ZoneToy) and not word.startswith("!")
                found += [sender] if is_pressed or isinstance(sender, LeverToy) else []
    return [sender for sender in found if not sender.is_latched]


def _work(world: World, jelly: Jelly, sender: Machine[Thing]) -> Commands:
    to = Hint(*sender.stance.origin)
    yield from run(world, jelly, to)
    if not isinstance(sender, ZoneToy) and sender.changed_at < world.tick - BLOCKED_TICKS:
        yield from (throw if isinstance(sender, LeverToy) else press)(world, jelly, to)


def _wait_for(world: World, jelly: Jelly, machine: Machine[Thing] | None, is_on: bool) -> Commands:
    place = jelly.centre
    while machine and (machine.is_on != is_on or _is_on_its_way(world, machine)):
        if jelly.support and jelly.support.velocity.length:  # it is being carried
            place = jelly.centre
        yield Command(x=_tilt_to(world, jelly, place), melt=jelly.afloat and jelly.melted)


def _is_on_its_way(world: World, machine: Machine[Thing]) -> bool:
    is_lift = isinstance(machine, PlatformToy) and machine.spec.lift
    return (is_lift or isinstance(machine, GateToy)) and machine in world.signals.busy


def _nearest(world: World, kind: type[_Kind], to: Hint) -> _Kind | None:
    """By where the level puts it."""
    found = (machine for machine in world.signals.machines if isinstance(machine, kind))
    return min(found, key=lambda it: Vec2d(it.spec.x - to.x, it.spec.y - to.y).length, default=None)


def _tilt_to(world: World, jelly: Jelly, place: Vec2d) -> float:
    across = across_to(jelly, place)
    return tilt_against_current(world, jelly, across * _EAGERNESS) if abs(across) > _SLACK else 0.0
