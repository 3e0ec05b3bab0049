"""What a player feels through their pad."""

from typing import NamedTuple

from game.level import machines
from game.sim.events import Event, EventKind
from game.sim.jelly.state import Jelly


class Rumble(NamedTuple):
    strength: float  # from 0 to 1
    seconds: float


_RUMBLES = {
    EventKind.LAND: Rumble(1.0, 0.07),
    EventKind.BOUNCE: Rumble(1.0, 0.08),
    EventKind.GRAB: Rumble(0.6, 0.06),
    EventKind.SPLASH: Rumble(1.0, 0.1),
    EventKind.STAR: Rumble(1.0, 0.12),
    EventKind.SLAM: Rumble(1.0, 0.15),
    EventKind.BREAK: Rumble(1.0, 0.15),
    EventKind.MERGE: Rumble(0.5, 0.08),  # light, since a call brings seven in a row
    EventKind.SPLIT: Rumble(0.8, 0.12),
    EventKind.HURT: Rumble(1.0, 0.18),
    EventKind.DIE: Rumble(1.0, 0.25),
    EventKind.SWITCH_ON: Rumble(0.5, 0.05),
    EventKind.CLANG: Rumble(0.7, 0.12),
    EventKind.JOIN: Rumble(0.8, 0.15),
    EventKind.BOARD: Rumble(0.8, 0.15),
    EventKind.WIN: Rumble(1.0, 0.4),
}
_IMPACTS = (EventKind.LAND, EventKind.BOUNCE, EventKind.SPLASH)
_GENTLE = 0.5  # an impact no stronger than this is not felt
_FELT_MACHINES = {machines.Plate: 3.0, machines.Lever: 3.0, machines.Gate: 6.0}  # within tiles


def rumble_for(events: list[Event], leader: Jelly) -> Rumble | None:
    """The greatest of a tick's, since a pad plays one at a time."""
    felt = [
        Rumble(event.strength * rumble.strength, rumble.seconds)
        for event in events
        if (rumble := _RUMBLES.get(event.kind)) and _is_felt(event, leader)
    ]
    return max(felt, key=lambda rumble: rumble.strength * rumble.seconds, default=None)


def _is_felt(event: Event, leader: Jelly) -> bool:
    if event.kind in _IMPACTS and event.strength <= _GENTLE:
        return False
    if event.machine:
        reach = _FELT_MACHINES.get(type(event.machine), 0.0)
        return event.position.get_distance(leader.centre) < reach * leader.scale
    return event.jelly is leader or event.kind == EventKind.WIN
