"""A gate draws back into one of its own ends, as a shutter does, so it is never in the way of
anything outside its rectangle.

Its slab is a body that stays put and changes its length, so nothing that stands on a trapdoor is
dragged along. While it closes, a second body leads the way, and that one shoves and crushes.
"""

import math

import pymunk
from pymunk import Vec2d

from game.level.grid import Point
from game.level.machines import Gate
from game.sim.events import Event, EventKind
from game.sim.machines.machine import Machine, Pace
from game.sim.physics.materials import FOOTHOLDS, Material
from game.sim.softbody.body import ZERO
from game.sim.softs import sleep
from game.sim.toys.parts import box_shape, drive, drive_body, driven_body, fixed_body, refit_box
from game.sim.toys.siting import fixed_track
from game.sim.toys.stance import Stance, Zone
from game.sim.toys.toy import TrackedToy
from game.sim.tuning import TICK
from game.sim.world import World

_OPENING, _CLOSING = 0.35, 0.55  # seconds, at the least; the second lets a jelly squirm out
_TOP_SPEED = 14.0  # tiles/s
_EDGE = 0.5  # tiles; the length of the body that leads
_INTO_WALL = 0.3  # tiles past an end, where ground is looked for
_FEELS = 4  # places in each tick's travel at which it feels for something in its way
_GRAZE = 0.08  # tiles off each side of those
_LONGEST = 3.0  # times its radius, that a puddle reaches
_JAMMING = 0.5  # the strength of that clang
_NOT_JELLIES = pymunk.ShapeFilter(categories=Material.GRIPPY, mask=FOOTHOLDS | int(Material.DEBRIS))


class GateToy(Machine[Gate], TrackedToy[Gate]):
    """Its stance and its sprite are those of its whole rectangle, however open it is."""

    kept = (*Machine.kept, "openness", "is_jammed")
    gauges = ("openness",)
    openness: float = 0.0  # 0 is shut. The slab fills the rest, at the end that it draws back into
    was_open: float = 0.0  # its openness a tick ago, for drawing between ticks
    way: Vec2d  # that it opens, in its own axes: (0, 1) is up, and (-1, 0) to its left
    is_jammed: bool = False  # something loose or soft holds it open

    @property
    def length(self) -> float:
        """Along its way."""
        return self.spec.width if self.way.x else self.spec.height

    @property
    def thickness(self) -> float:
        return self.spec.height if self.way.x else self.spec.width

    @property
    def is_on(self) -> bool:
        """With no signal to open it, it is a wall."""
        return self.is_powered and bool(self.when)

    def lip(self, openness: float) -> Vec2d:
        """The middle of its leading face, in its own axes."""
        return self.way * (self.length * (openness - 0.5))

    def holds(self, point: Vec2d) -> bool:
        """Whether that is in its slab."""
        place = self.stance.resolve(point - self.stance.origin)
        is_within = abs(place.x) < self.width / 2 and abs(place.y) < self.height / 2
        return is_within and (place - self.lip(self.openness)).dot(self.way) > 0

    def sweep(self, tick: int) -> list[Zone]:
        return [self.zone_at(self.track.at(0.0, tick))] if self.when else []

    def halt(self) -> None:
        """It goes on working wherever the jellies are."""

    def haunts(self) -> list[Point]:
        return [*super().haunts(), *(self.stance.at(*self.lip(end)) for end in (0, 1))]


def build_gate(world: World, gate: Gate) -> GateToy:
    track, size = fixed_track(world, gate), (gate.width, gate.height)
    stance = track.at(0.0, world.tick)
    bodies = (
        (driven_body if track.carrier else fixed_body)(world, stance),
        driven_body(world, stance),
    )
    world.physics.add(*(box_shape(body, size) for body in bodies))
    toy = GateToy(gate, size, bodies, track)
    toy.way = _way_to_open(world, gate, stance)
    return toy


def carry_gate(world: World, toy: GateToy) -> None:
    if toy.track.carrier:
        drive(toy, toy.track.at(0.0, world.tick - 1), toy.track.at(0.0, world.tick))


def slide_gate(world: World, toy: GateToy, pace: Pace) -> bool:
    wanted, was_jammed = float(toy.is_on), toy.is_jammed
    before = toy.was_open = toy.openness = wanted if pace is Pace.SETTLE else toy.openness
    if pace is Pace.TICK:
        step = TICK / max(_OPENING if toy.is_on else _CLOSING, toy.length / _TOP_SPEED)
        if toy.is_on:
            toy.openness, toy.is_jammed = min(1.0, before + step), False
        else:
            _close(world, toy, step)
    _fit(world, toy, before)
    if toy.is_jammed and not was_jammed:
        _clang(world, toy, _JAMMING)
    elif before != toy.openness == wanted:
        _clang(world, toy, 1.0)
    if pace is Pace.TICK and not before and not wanted:
        _free_skins(world, toy)
    return before != wanted  # so once more after it has arrived, which brings its edge to rest


def gates_in(world: World) -> list[GateToy]:
    return [machine for machine in world.signals.machines if isinstance(machine, GateToy)]


def is_gate_between(world: World, start: Vec2d, end: Vec2d) -> bool:
    slabs = [gate.body for gate in gates_in(world)]
    hits = world.physics.space.segment_query(start, end, 0.0, _NOT_JELLIES) if slabs else ()
    return any(hit.shape and hit.shape.body in slabs for hit in hits)


def _close(world: World, toy: GateToy, step: float) -> None:
    """It stops short of a crate, which it could only drive into the ground."""
    aside = toy.way.perpendicular() * (toy.thickness / 2 - _GRAZE)
    for _ in range(_FEELS if toy.openness else 0):
        lip = toy.lip(further := max(0.0, toy.openness - step / _FEELS))
        ends = toy.stance.at(*(lip - aside)), toy.stance.at(*(lip + aside))
        hits = world.physics.space.segment_query(*ends, 0.0, _NOT_JELLIES)
        toy.is_jammed = any(hit.shape and _would_give(world, hit.shape) for hit in hits)
        if toy.is_jammed:
            return
        toy.openness = further


def _would_give(world: World, shape: pymunk.Shape) -> bool:
    return shape.body.body_type == pymunk.Body.DYNAMIC or shape in world.softs.patches


def _clang(world: World, toy: GateToy, strength: float) -> None:
    world.events.append(Event(EventKind.CLANG, toy.stance.origin, strength, machine=toy.spec))


def _free_skins(world: World, toy: GateToy) -> None:
    """Of any jelly whose centre got out in time. Beads under a thin gate would be held for good."""
    middle, zone = toy.stance.origin, toy.zone_at(toy.stance)
    along = toy.stance.at(*toy.way) - middle
    for jelly in world.jellies:
        body, across = jelly.body, along.perpendicular()
        across *= math.copysign(1, (jelly.centre - middle).dot(across))
        room = (jelly.centre - middle).dot(across) - toy.thickness / 2
        if not (
            jelly.alive and room > 0 and zone.gap_to(jelly.centre) < _LONGEST * body.ring_radius
        ):
            continue
        x, y = (body.ring - tuple(jelly.centre)).T
        reaches = -(x * across.x + y * across.y)  # toward the gate
        places = x * along.x + y * along.y + (jelly.centre - middle).dot(along)
        are_caught = (reaches > room) & (abs(places) < toy.length / 2 + body.bead_radius / 2)
        if are_caught.any():
            share = max(0.0, room - body.bead_radius) / reaches[are_caught].max()
            drawn_in = body.ring + (reaches * (1 - share))[:, None] * tuple(across)
            body.move_beads(drawn_in, are_caught | (reaches > 0) & (reaches <= room))


def _fit(world: World, toy: GateToy, before: float) -> None:
    """Make its bodies, and all that depends on them, agree with how open it is."""
    (slab, edge), is_closing = toy.bodies, toy.openness < before
    reach = toy.length * (1 - max(before, toy.openness))  # in closing, it follows its edge
    _fit_box(world, toy, slab, toy.lip(1) - toy.way * reach, reach)
    if is_closing:
        now, onward = toy.track.at(0.0, world.tick - 1), toy.track.at(0.0, world.tick)
        start, end = now.at(*toy.lip(before)), onward.at(*toy.lip(toy.openness))
        drive_body(edge, now.moved_to(start), onward.moved_to(end))
    else:
        edge.velocity, edge.angular_velocity = ZERO, 0.0
    _fit_box(world, toy, edge, ZERO, min(_EDGE, toy.length * (1 - toy.openness)) * is_closing)
    world.physics.read_one(edge)
    world.water.set_open(toy.spec, toy.openness)
    if world.softs.all and before != toy.openness:
        for soft in world.softs.near(toy.stance.origin, math.hypot(*toy.size) / 2 + 1):
            sleep.unsettle(world, soft)


def _fit_box(world: World, toy: GateToy, body: pymunk.Body, face: Vec2d, length: float) -> None:
    """From the middle of its leading face, back along the gate's way."""
    size = (length, toy.thickness) if toy.way.x else (toy.thickness, length)
    refit_box(world, body, face + toy.way * (length / 2), size)


def _way_to_open(world: World, gate: Gate, stance: Stance) -> Vec2d:
    """Along its longer side, and into the ground if only one end has any. Otherwise up, or left."""

    def is_housed(way: Vec2d) -> bool:
        end = stance.at(*way * (max(gate.width, gate.height) / 2 + _INTO_WALL))
        planet = world.sky.nearest(end)
        return world.level.terrain.is_inside(*end) or bool(planet and planet.height_of(end) < 0)

    ways = [Vec2d(0, 1), Vec2d(0, -1)] if gate.height >= gate.width else [Vec2d(-1, 0), Vec2d(1, 0)]
    return next(filter(is_housed, ways), ways[0])
