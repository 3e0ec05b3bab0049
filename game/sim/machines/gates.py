"""A gate draws back into one of its own ends, as a shutter does, so it is never in the way of
anything outside its rectangle."""

import math

import pymunk
from pymunk import Vec2d

from game.level.machines import Gate
from game.sim.events import Event, EventKind
from game.sim.jelly.running import approach
from game.sim.machines.machine import Machine
from game.sim.machines.pace import Pace
from game.sim.toys.parts import box_shape, driven_body, surfaced
from game.sim.toys.siting import fixed_track
from game.sim.toys.stance import Stance, Zone
from game.sim.toys.toy import TrackedToy
from game.sim.tuning import TICK
from game.sim.world import World

_QUICKEST = 0.4  # seconds, from shut to open
_TOP_SPEED = 14.0  # tiles/s
_ROUNDING = 0.1  # tiles, as `box_shape` has
_INTO_WALL = 0.3  # tiles past an end, where ground is looked for


class GateToy(Machine[Gate], TrackedToy[Gate]):
    """Its stance and its sprite are those of its whole rectangle, however open it is."""

    is_wall = True
    kept = (*Machine.kept, "openness")
    openness: float = 0.0  # 0 is shut. The slab fills the rest, at the end that it draws back into
    way: Vec2d  # that it opens, in its own axes: (0, 1) is up, and (-1, 0) to its left

    @property
    def length(self) -> float:
        """Along its way."""
        return self.spec.width if self.way.x else self.spec.height

    @property
    def is_on(self) -> bool:
        """With no signal to open it, it is a wall."""
        return self.is_powered and bool(self.when)

    def sweep(self, tick: int) -> list[Zone]:
        return [self.zone_at(self.track.at(0.0, tick))]


def build_gate(world: World, gate: Gate) -> GateToy:
    track, size = fixed_track(world, gate), (gate.width, gate.height)
    body = driven_body(world, track.at(0.0, 0))
    world.physics.add(box_shape(body, size))
    toy = GateToy(gate, size, [body], track)
    toy.way = _way_to_open(world, gate, toy.stance)
    return toy


def slide_gate(world: World, toy: GateToy, pace: Pace) -> bool:
    wanted, before = float(toy.is_on), toy.openness
    if pace is Pace.TICK:
        toy.openness = approach(before, wanted, TICK / max(_QUICKEST, toy.length / _TOP_SPEED))
    elif pace is Pace.SETTLE:
        toy.openness = wanted
    _fit_slab(world, toy)
    if pace is Pace.TICK and before != toy.openness == wanted:
        world.events.append(Event(EventKind.CLANG, toy.stance.origin, machine=toy.spec))
    return toy.openness != wanted


def _fit_slab(world: World, toy: GateToy) -> None:
    (shape,) = toy.body.shapes
    assert isinstance(shape, pymunk.Poly)
    drawn = toy.way * (toy.length * toy.openness / 2)
    x, y = (
        max(0.001, side / 2 - abs(d) - _ROUNDING) for side, d in zip(toy.size, drawn, strict=True)
    )
    shape.unsafe_set_vertices([drawn + corner for corner in ((x, y), (-x, y), (-x, -y), (x, -y))])
    if toy.openness < 1:
        surfaced(shape)
    else:
        shape.filter = pymunk.ShapeFilter(categories=0, mask=0)
    if toy.awake:
        world.physics.space.reindex_shape(shape)


def _way_to_open(world: World, gate: Gate, stance: Stance) -> Vec2d:
    """Along its longer side, and into the ground if only one end has any. Otherwise up, or left."""

    def is_housed(way: Vec2d) -> bool:
        end = stance.at(
            way.x * (gate.width / 2 + _INTO_WALL), way.y * (gate.height / 2 + _INTO_WALL)
        )
        planet = world.sky.nearest(end)
        return (
            world.level.terrain.is_inside(*end)
            or (planet.height_of(end) if planet else math.inf) < 0
        )

    ways = [Vec2d(0, 1), Vec2d(0, -1)] if gate.height >= gate.width else [Vec2d(-1, 0), Vec2d(1, 0)]
    return next(filter(is_housed, ways), ways[0])
