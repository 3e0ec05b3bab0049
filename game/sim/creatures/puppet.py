"""A creature's soft body, and the muscle that takes it where the creature means to be.

The muscle is only so strong. A body that meets a jelly, a crate or a wall falls behind its plan,
and catches up when the way is clear, where one that was carried on rails would crush or swallow.
"""

import math
from typing import NamedTuple, TypeVar

import shapely
from pymunk import Body, Vec2d

from game.level.creatures import Creature
from game.level.softs.soft import Soft
from game.sim.creatures.creature import CreatureToy
from game.sim.creatures.sight import way_to_fixed
from game.sim.jelly.state import Jelly, Surface
from game.sim.physics.engine import Floats
from game.sim.softbody.body import ZERO, Anchor
from game.sim.softs import placing
from game.sim.softs.state import middle_of
from game.sim.toys.parts import drive
from game.sim.toys.stance import Stance
from game.sim.toys.tracks import Track
from game.sim.tuning import TICK
from game.sim.world import World

Spec_co = TypeVar("Spec_co", bound=Creature, covariant=True)

_PULL, _DAMPING = 700.0, 36.0  # /s^2 and /s, of the whole body toward its plan
_MID_TICK = 0.75 * TICK  # the mean of the moments at which a tick's substeps measure the beads
_SIGHT = 42.0  # tiles along either axis; a little short of where a soft thing stops
_RISES = 0.0, 1.0, 2.0, 3.0, 4.5, 6.0  # tiles, tried in turn
_APART = 0.3  # tiles between the beads of two skins that only press on each other
_JELLY_HEIGHT = 1.5  # times its radius; with less room it is being squashed
_BEARING = 0.5  # cosine; a surface that faces a way this well pushes that way
_LOOK = 8.0  # tiles; a ceiling that is farther from a jelly's centre can wait


class Muscle(NamedTuple):
    """The most that it can do, in tiles/s^2."""

    up: float
    down: float
    sideways: float


class Puppet:
    def __init__(self, world: World, spec: Soft, muscle: Muscle, burrows: bool = False) -> None:
        """Its outline is given in the axes of the stances that it will be moved to."""
        self.soft = placing.add_soft(world, spec, is_anchored=True, burrows=burrows)
        self.rest: Floats = self.soft.mould.ring  # a place for each bead, in those axes
        self.lag = ZERO  # from where it is to where it should be, in those axes
        self._muscle, self._velocity = muscle, ZERO
        self._shape, self._middle = self.rest, middle_of(self.rest)
        self._moved_at = world.tick

    def reshape(self, world: World, shape: Floats) -> None:
        """Like `rest`. The beads get there by their own pull, and so wobble."""
        if not (shape == self._shape).all():
            self._shape, self._middle = shape, middle_of(shape)
            placing.reshape(world, self.soft, shape - tuple(self._middle))

    def put(self, world: World, stance: Stance, velocity: Vec2d = ZERO) -> None:
        """All at once. If something soft is there, on top of that, since two rings would lock."""
        self.lag, self._velocity, self._moved_at = ZERO, velocity, world.tick
        places = (stance.raised(rise).at(*self._middle) for rise in _RISES)
        poses = [Anchor(place, stance.right, velocity) for place in places]
        self.soft.anchor = next((pose for pose in poses if self._has_room(world, pose)), poses[0])
        placing.put_at(world, self.soft, self.soft.anchor)

    def move(self, world: World, now: Stance, next_tick: Stance) -> None:
        soft, place = self.soft, now.at(*self._middle)
        velocity = (next_tick.at(*self._middle) - place) / TICK
        if not (_is_watched(world, place) or _is_watched(world, soft.centre)):
            self.halt()
        elif (body := soft.body) is None or self._moved_at < world.tick - 1:
            self.put(world, next_tick, velocity)
        else:
            lag, slip = place - body.centre, self._velocity - body.velocity
            x, y = now.resolve((velocity - self._velocity) / TICK + lag * _PULL + slip * _DAMPING)
            up, down, sideways = self._muscle
            effort = now.right * max(-sideways, min(sideways, x)) + now.up * max(-down, min(up, y))
            world.physics.tick_acceleration[body.rows, :2] += tuple(effort)
            # The anchor goes with the beads, so that it keeps their shape and never drags them.
            origin = body.centre + (body.velocity + effort * (TICK / 2)) * _MID_TICK
            placing.steer(world, soft, Anchor(origin, next_tick.right, velocity))
            self.lag, self._velocity, self._moved_at = now.resolve(lag), velocity, world.tick

    def halt(self) -> None:
        if self.soft.anchor:
            self.soft.anchor = self.soft.anchor._replace(velocity=ZERO)

    def contacts(self, world: World, gap: float) -> list[tuple[Jelly, Surface]]:
        """Each jelly in play whose skin is that near, with what it feels."""
        living = (jelly for jelly in world.jellies if jelly.alive)
        return [(j, s) for j in living for s in j.surfaces if s.soft is self.soft and s.gap < gap]

    def headroom(self, world: World, stance: Stance, reach: float) -> float:
        """How far it can rise before a jelly that it bears, by whatever means, is squashed."""
        least = math.inf
        for jelly in world.jellies:
            across, above = stance.resolve(jelly.centre - stance.origin)
            is_over = abs(across) < reach + jelly.body.tuning.radius and 0 < above < 2 * _LOOK
            if jelly.alive and is_over and (footing := _footing(jelly, stance.up)):
                least = min(least, _spare_room(world, jelly, footing, stance.up))
        return least

    def elbow_room(self, world: World) -> float:
        """The same for its skin, in whichever way that faces."""
        touched = self.contacts(world, world.tuning.moves.stick_reach)
        return min((_spare_room(world, j, s, s.normal) for j, s in touched), default=math.inf)

    def _has_room(self, world: World, pose: Anchor) -> bool:
        area = shapely.Polygon(placing.ring_at(self.soft, pose))
        others = (soft for soft in world.softs.within(area.bounds) if soft is not self.soft)
        return self.soft.burrows or not any(
            area.dwithin(shapely.Polygon(soft.ring), _APART) for soft in others
        )


class PuppetToy(CreatureToy[Spec_co]):
    """A creature that has one. Its timetable starts afresh when the jellies all come back."""

    def __init__(self, world: World, spec: Spec_co, track: Track, puppet: Puppet) -> None:
        super().__init__(world, spec, track)
        self.puppet = puppet
        self.began = world.tick

    def move(self, world: World, now: Stance, next_tick: Stance) -> None:
        drive(self, now, next_tick)
        self.puppet.move(world, now, next_tick)

    def halt(self) -> None:
        super().halt()
        self.puppet.halt()

    def reset(self, world: World) -> None:
        self.began = world.tick
        super().reset(world)
        self.puppet.reshape(world, self.shape_at_home())
        self.puppet.put(world, self.stance)

    def shape_at_home(self) -> Floats:
        return self.puppet.rest


def eased(share: float) -> float:
    """From 0 to 1, with a gentle start and stop."""
    share = max(0.0, min(1.0, share))
    return share * share * (3 - 2 * share)


def to_and_fro(turns: float) -> float:
    """From 0 up to 1 and gently back, once in each turn."""
    return eased(1 - abs(2 * (turns % 1) - 1))


def _is_watched(world: World, place: Vec2d) -> bool:
    offsets = (jelly.centre - place for jelly in world.jellies)
    return any(abs(x) < _SIGHT and abs(y) < _SIGHT for x, y in offsets)


def _footing(jelly: Jelly, up: Vec2d) -> Surface | None:
    """What could lift it: anything under it that moves, or another jelly."""
    under = (s for s in jelly.surfaces if s.normal.dot(up) > _BEARING)
    moving = next((s for s in under if s.soft or s.body.body_type != Body.STATIC), None)
    return moving or (jelly.support if jelly.jostled_ticks else None)


def _spare_room(world: World, jelly: Jelly, footing: Surface, way: Vec2d) -> float:
    """To the first thing beyond it that will not give way."""
    ceiling = way_to_fixed(world, jelly, jelly.centre, way, _LOOK)
    return footing.distance + ceiling - _JELLY_HEIGHT * jelly.body.tuning.radius
