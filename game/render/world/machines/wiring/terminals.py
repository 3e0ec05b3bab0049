"""Where on each machine its wires end and its badges sit."""

from dataclasses import dataclass

from pymunk import Vec2d

from game.level import machines, things
from game.level.things import Thing, When
from game.render.world.frame import Frame
from game.render.world.machines import gates, senders, taps
from game.render.world.machines.liveries import Livery, shown_of
from game.render.world.machines.wiring.badges import SPACING
from game.sim.machines.gates import GateToy
from game.sim.machines.machine import Machine
from game.sim.machines.plates import PlateToy
from game.sim.machines.taps import TapToy
from game.sim.toys.stance import Stance

_UNDERFOOT = 1.05  # tiles; clear of the turf
_ON_SLAB = 1.62  # tiles from a gate's leading edge to its first badge


@dataclass(frozen=True, eq=False)
class Terminal:
    """A machine has one for what it sends, and one for what it waits for."""

    toy: Machine[Thing]
    is_output: bool
    words: When  # those that have a badge

    @property
    def socket(self) -> Vec2d:
        toy, spec = self.toy, self.toy.spec
        if isinstance(toy, GateToy):
            return gates.housing_of(toy).origin
        if isinstance(toy, PlateToy):
            return toy.stance.at(0.65 - senders.scales_width(toy) / 2, -senders.SCALES_DEPTH)
        if isinstance(toy, TapToy):
            is_spout = isinstance(spec, machines.Spout)
            return taps.axes_of(toy).at(0, taps.PIPE if is_spout else -_UNDERFOOT)
        if isinstance(spec, things.Platform):
            return Vec2d(spec.x, spec.y)
        return toy.stance.at(0, self._height)

    @property
    def _height(self) -> float:
        """Of its socket, over its stance."""
        toy, side = self.toy, -1 if self.is_output else 1
        match spec := toy.spec:
            case things.Target():
                return -spec.radius
            case machines.Lever():
                return -_UNDERFOOT
            case machines.Float():
                return senders.GAUGE_REACH + 0.45
            case machines.Zone():
                return min(0.0, 0.9 - spec.height / 2)
            case machines.Timer():
                return side * (senders.DIAL_RADIUS + 0.35)
            case machines.Fan():
                return -spec.reach / 2 - _UNDERFOOT
            case _:
                return side * SPACING / 2 * bool(toy.sends and toy.when)

    def row(self, frame: Frame) -> Stance:
        """The middle of its badges, which run to its left and right."""
        toy = self.toy
        if isinstance(toy, GateToy):  # they ride on the slab, until they reach the housing
            axes, half = gates.axes_of(toy), (len(self.words) - 1) * SPACING / 2
            docked = axes.resolve(self.socket - axes.origin).y
            along = min(gates.edge_of(frame, toy) + min(_ON_SLAB, toy.length / 2), docked) + half
            return Stance.facing(axes.at(0, along), axes.right)
        if isinstance(toy.spec, things.Platform):
            return Stance.turned(*frame.pose(toy.row))
        return toy.stance.moved_to(self.socket)


def terminals_of(toy: Machine[Thing], liveries: dict[str, Livery]) -> list[Terminal]:
    if machines.is_hidden(toy.spec):
        return []
    ends = (True, (toy.sends,) if toy.sends else ()), (False, shown_of(toy.when, liveries))
    return [Terminal(toy, is_output, words) for is_output, words in ends if words]
