"""What fans, conveyors and wheels have in common: they take a moment to start and to stop."""

from collections.abc import Sequence

import pymunk

from game.level.grid import Point
from game.sim.jelly.running import approach
from game.sim.machines.machine import Machine, Pace
from game.sim.toys.toy import Spec_co, TrackedToy
from game.sim.toys.tracks import Track
from game.sim.tuning import TICK
from game.sim.world import World

_SURVEY_TICKS = 6


class Motor(Machine[Spec_co], TrackedToy[Spec_co]):
    kept = (*Machine.kept, "power")
    easing = 0.6  # seconds, from off to full power
    power: float = 0.0  # from 0 to 1, following its signal

    def __init__(
        self, spec: Spec_co, size: Point, bodies: Sequence[pymunk.Body], track: Track
    ) -> None:
        super().__init__(spec, size, bodies, track)
        self.acts_from_afar = True  # what it carries or holds up may be working another machine

    @property
    def effort(self) -> float:
        """How hard it is working, from 0 to 1."""
        return self.power

    @property
    def extent(self) -> float:
        """From its sprite's middle to the farthest that it acts."""
        return max(self.size) / 2

    def haunts(self) -> list[Point]:
        (x, y), extent = self.position, self.extent
        return [*super().haunts(), (x - extent, y - extent), (x + extent, y + extent)]

    def is_due_to_survey(self, tick: int) -> bool:
        """Whether to look for what it can move. Neighbours take turns."""
        return (tick + self.row) % _SURVEY_TICKS == 0


def ease_power(world: World, toy: Motor[Spec_co], pace: Pace) -> bool:
    wanted = float(toy.is_powered)
    if pace is Pace.TICK:
        toy.power = approach(toy.power, wanted, TICK / toy.easing)
    elif pace is Pace.SETTLE:
        toy.power = wanted
    return toy.power != wanted
