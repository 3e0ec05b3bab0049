"""The signals that are on, and the machines that they join."""

from dataclasses import dataclass, field
from typing import NamedTuple

from pymunk import Vec2d

from game.level.machines import is_met, names_in
from game.level.things import Thing, When
from game.sim.machines.machine import Machine


class Passer(NamedTuple):
    """A jelly, or something loose, that is on the move."""

    centre: Vec2d
    velocity: Vec2d
    radius: float


@dataclass
class Signals:
    on: frozenset[str] = frozenset()  # as the senders left them a tick ago, so a loop cannot hang
    heard: frozenset[str] = frozenset()  # those that the actors last answered
    machines: list[Machine[Thing]] = field(default_factory=list)  # in the order of `World.toys`
    senders: dict[str, list[Machine[Thing]]] = field(default_factory=dict)  # by signal
    actors: dict[str, list[Machine[Thing]]] = field(default_factory=dict)  # "!a" is under "a"
    busy: list[Machine[Thing]] = field(default_factory=list)  # actors that are not yet at rest
    passers: list[Passer] = field(default_factory=list)  # see `passers`
    passers_at: int = -1  # the tick in which those were found

    def allow(self, when: When) -> bool:
        """True of an empty one."""
        return is_met(when, self.on)

    def join(self, machine: Machine[Thing]) -> None:
        self.machines.append(machine)
        if machine.sends:
            self.senders.setdefault(machine.sends, []).append(machine)
        for name in names_in(machine.when):
            self.actors.setdefault(name, []).append(machine)

    def leave(self, machine: Machine[Thing]) -> None:
        for group in (self.machines, self.busy, *self.senders.values(), *self.actors.values()):
            if machine in group:
                group.remove(machine)
        self.gather()

    def gather(self) -> None:
        """A signal is on while any of its senders is."""
        self.on = frozenset(each.sends for each in self.machines if each.is_sending)
