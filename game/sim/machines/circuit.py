"""Works the machines, however far off the jellies are.

In each tick the actors answer the signals of the tick before, and then every sender is sensed once.
So a loop of signals goes round by one machine a tick, and nothing can hang.
"""

from pymunk import Vec2d

from game.level.machines import Timer
from game.level.things import Thing
from game.sim import dormancy
from game.sim.events import Event, EventKind
from game.sim.machines.machine import Machine, Pace
from game.sim.toys.catalogue import BEHAVIOURS
from game.sim.world import World

_MOST_ROUNDS = 32  # at the start; a loop may never settle


def work_machines(world: World) -> None:
    signals = world.signals
    if not signals.machines:
        return
    if signals.on != signals.heard:
        _start(world, _answer(world))
    signals.busy = [machine for machine in signals.busy if _act(world, machine, Pace.TICK)]
    for machine in _sense(world):
        machine.changed_at = world.tick
        _emit(world, machine, EventKind.SWITCH_ON if machine.is_sending else EventKind.SWITCH_OFF)


def settle_machines(world: World) -> None:
    """Before the first tick, and in silence: as if the signals had always been as they begin."""
    signals = world.signals
    signals.gather()
    for _ in range(_MOST_ROUNDS):
        signals.heard = signals.on
        for machine in signals.machines:
            machine.is_powered = signals.allow(machine.when)
        if not _sense(world):
            break
    signals.busy = [machine for machine in signals.machines if _act(world, machine, Pace.SETTLE)]


def resume_machines(world: World) -> None:
    """After their fields have been put back."""
    signals = world.signals
    signals.busy = [machine for machine in signals.machines if _act(world, machine, Pace.STAY)]


def _act(world: World, machine: Machine[Thing], pace: Pace) -> bool:
    """Returns whether it has more to do."""
    action = BEHAVIOURS[type(machine.spec)].act
    return action is not None and action(world, machine, pace)


def _answer(world: World) -> list[Machine[Thing]]:
    """Returns the actors that were switched."""
    signals, switched = world.signals, []
    for name in sorted(signals.on ^ signals.heard):
        for machine in signals.actors.get(name, ()):
            if signals.allow(machine.when) != machine.is_powered:
                machine.is_powered = not machine.is_powered
                switched.append(machine)
    signals.heard = signals.on
    return switched


def _sense(world: World) -> list[Machine[Thing]]:
    """Returns the senders that were switched."""
    switched = []
    for senders in world.signals.senders.values():
        for machine in senders:
            sense = BEHAVIOURS[type(machine.spec)].sense
            if sense and not machine.is_latched and sense(world, machine) != machine.is_sending:
                machine.is_sending = not machine.is_sending
                switched.append(machine)
    if switched:
        world.signals.gather()
    return switched


def _start(world: World, switched: list[Machine[Thing]]) -> None:
    signals = world.signals
    for machine in switched:
        if not machine.sends:
            machine.changed_at = world.tick
        if not isinstance(machine.spec, Timer):  # which only sends
            _emit(world, machine, EventKind.START if machine.is_powered else EventKind.STOP)
    started = [machine for machine in switched if machine not in signals.busy]
    signals.busy += started
    if any(machine.bodies and (world.paused_kin or not machine.awake) for machine in started):
        dormancy.review_all(world)  # what lies on it or in its way must wake too


def _emit(world: World, machine: Machine[Thing], kind: EventKind) -> None:
    world.events.append(Event(kind, Vec2d(*machine.position), machine=machine.spec))
