"""A giant asleep, whose belly is ground that breathes. Disturb him, and he sneezes."""

import math
from typing import ClassVar

import numpy as np
from pymunk import Vec2d

from game.level.creatures import Giant
from game.sim.creatures.creature import Mood, Spell
from game.sim.creatures.giant_body import HEAD, HEAD_RADIUS, Bed, axes_of, body_on
from game.sim.creatures.puppet import Muscle, Puppet, PuppetToy, eased, to_and_fro
from game.sim.events import EventKind
from game.sim.jelly.jumping import spring
from game.sim.jelly.state import Jelly
from game.sim.physics.engine import Floats
from game.sim.planets.gravity import field_at
from game.sim.toys.siting import depth_to_ground, seated_track
from game.sim.toys.stance import Stance, Zone
from game.sim.toys.touch import toys_within
from game.sim.toys.tracks import Round, Straight, Track
from game.sim.tuning import TICK
from game.sim.world import World

HEAVY = 3  # the least size whose running disturbs him
_TIPTOE = 7.5  # tiles/s; a crawl and an ooze are slower, and a run is faster
_TREAD = 1 / 110  # unrest in a tick, for each member of a heavy jelly that runs
_THUMP = 0.45  # the same for its landing at full speed
_CALMING = 1 / 300  # in a tick
_MUSCLE = Muscle(up=900.0, down=900.0, sideways=900.0)
_GASP, _HEAVE, _SLUMP = -0.7, 1.3, -0.3  # tiles of his navel over its rest, around a sneeze
_SPINE = 0.6  # tiles; skin that is no higher stays on the ground
_FASTEST = 0.3  # tiles that it moves in a tick
_THROWING_TICKS = 8
_NEAR = 0.6  # tiles over his belly, within which a sneeze still catches a jelly
_LEAST_BED = 4.0  # tiles
_MOST_GIRTH = 0.6  # share of the way round a planet


class GiantToy(PuppetToy[Giant]):
    spells: ClassVar = {
        Mood.WARNING: Spell(54, Mood.ACTING),
        Mood.ACTING: Spell(18, Mood.RESTING),
        Mood.RESTING: Spell(80, Mood.IDLE),
    }

    def __init__(self, world: World, spec: Giant, track: Track) -> None:
        self.bed = bed = Bed(world, track, -1.0 if spec.head == "left" else 1.0)
        super().__init__(world, spec, track, Puppet(world, body_on(world, bed), _MUSCLE))
        self.size = track.length, bed.belly_height * bed.scale
        self.unrest = 0.0  # at 1 he stirs
        self.swell = 0.0  # tiles of his navel over its rest
        self._flat = bed.flat(self.puppet.rest)
        along, heights = self._flat.T
        self._shares: Floats = bed.dome(along) * (heights - _SPINE).clip(0, 1)  # of a breath
        self._headroom = _headroom_over(world, bed, self.puppet.rest, self._flat, self._shares)
        self._lie_on(bed)
        self.reset(world)

    @property
    def breath(self) -> float:
        """From 0, when it is all out, to 1."""
        return to_and_fro(self.breaths)

    @property
    def mouth(self) -> Vec2d:
        return self.stance.at(*self.bed.stance_at((HEAD[0], HEAD[1] + HEAD_RADIUS)).origin)

    @property
    def navel(self) -> Vec2d:
        middle = sum(self.bed.belly) / 2
        return self.stance.at(*self.bed.stance_at((middle, self.bed.belly_height)).origin)

    def home(self, tick: int) -> Stance:
        """On the ground under his middle."""
        return self.track.at(self.track.length / 2, tick) if self.track.carrier else self.bed.axes

    def shape_at_home(self) -> Floats:
        lifts = np.minimum(self._shares * self.swell, self._headroom)
        shape: Floats = self._rest + self._ups * lifts[:, None]
        return shape

    def sweep(self, tick: int) -> list[Zone]:
        steps = math.ceil(self.track.length / 2)
        places = (self.track.length * (step + 0.5) / steps for step in range(steps))
        height = max(self.height + self.spec.breath + _HEAVE, HEAD[1] + HEAD_RADIUS)
        return [self.track.at(place, tick).beside(1.2, height) for place in places]

    def threatens(self, jelly: Jelly) -> bool:
        return self.is_dangerous and _is_on_belly(self, jelly)

    def is_belly(self, bead: int) -> bool:
        return bool(self._shares[bead] > 0.15)

    def follow_planet(self, world: World) -> None:
        """As it is resized, he is bent more or less."""
        if self._radius != _radius_of(self.track):
            self._lie_on(Bed(world, self.track, self.bed.head_side))

    def reset(self, world: World) -> None:
        self.unrest = self.swell = self.breaths = 0.0
        self.follow_planet(world)
        super().reset(world)

    def _lie_on(self, bed: Bed) -> None:
        self._rest = self.puppet.rest + bed.bent(self._flat) - self.bed.bent(self._flat)
        self._ups, self._radius = bed.ups(self._flat[:, 0]), _radius_of(self.track)


def build(world: World, spec: Giant) -> GiantToy:
    track = seated_track(world, spec, spec.width)
    if isinstance(track, Round):
        girth = math.tau * track.planet.spec.smallest * _MOST_GIRTH
        track = seated_track(world, spec, max(_LEAST_BED, min(spec.width, girth)))
    elif track.length < _LEAST_BED:
        track = Straight(_LEAST_BED, axes_of(world, track, world.tick))
    return GiantToy(world, spec, track)


def update(world: World, toy: GiantToy) -> None:
    if toy.mood is Mood.IDLE:
        _snore(world, toy)
        toy.unrest = max(0.0, toy.unrest + (_disturbance(world, toy) or -_CALMING))
        if toy.unrest >= 1 and not world.progress.won:
            toy.unrest = toy.breaths = 0.0
            toy.become(world, Mood.WARNING)
    elif toy.mood is Mood.ACTING and toy.mood_ticks < _THROWING_TICKS:
        _throw(world, toy)
    elif toy.mood is Mood.RESTING:
        toy.unrest = min(1.0, toy.unrest + _slams_on(world, toy))  # it tells once he has settled
    headroom = toy.puppet.headroom(world, toy.stance, toy.width / 2)
    change = max(-_FASTEST, min(_FASTEST, _wanted_swell(toy) - toy.swell, headroom * 0.2))
    toy.swell = max(_GASP, toy.swell + change)
    toy.follow_planet(world)
    toy.puppet.reshape(world, toy.shape_at_home())
    toy.move(world, toy.home(world.tick - 1), toy.home(world.tick))


def _wanted_swell(toy: GiantToy) -> float:
    share = toy.share_of_spell()
    match toy.mood:
        case Mood.WARNING:  # he catches his breath, in gasps
            gasping = _GASP * share + 0.25 * to_and_fro(share * 3)
            return toy.swell + (gasping - toy.swell) * 0.15
        case Mood.ACTING:
            return _HEAVE if share < 0.5 else _SLUMP
        case Mood.RESTING:
            return _SLUMP * (1 - eased(share))
    return toy.spec.breath * toy.breath


def _snore(world: World, toy: GiantToy) -> None:
    before, toy.breaths = toy.breaths, toy.breaths + TICK / toy.spec.period
    if before % 1 < 0.1 <= toy.breaths % 1:
        toy.cry(world, EventKind.MURMUR)


def _disturbance(world: World, toy: GiantToy) -> float:
    """Each jelly is judged by itself, so a crowd of small ones is never noticed."""
    unrest = _slams_on(world, toy)
    landings = {
        event.jelly: event.strength for event in world.events if event.kind is EventKind.LAND
    }
    for jelly in world.jellies:
        is_heavy = jelly.size >= HEAVY and not jelly.is_holding_on
        if is_heavy and jelly.support and _is_on_belly(toy, jelly):
            pace = (jelly.velocity - toy.puppet.soft.velocity).dot(jelly.support.forward)
            is_running = abs(pace) > _TIPTOE and not jelly.melted
            unrest += jelly.size * (_TREAD * is_running + _THUMP * landings.get(jelly, 0.0))
    return unrest


def _slams_on(world: World, toy: GiantToy) -> float:
    """Anywhere on him."""
    slammers = (event.jelly for event in world.events if event.kind is EventKind.SLAM)
    return float(any(j and j.support and j.support.soft is toy.puppet.soft for j in slammers))


def _is_on_belly(toy: GiantToy, jelly: Jelly) -> bool:
    patches = (surface.patch for surface in jelly.surfaces if surface.gap < _NEAR * jelly.scale)
    return any(p and p.soft is toy.puppet.soft and toy.is_belly(p.bead) for p in patches)


def _throw(world: World, toy: GiantToy) -> None:
    """All that is on his belly and does not hold on, and any heap of jellies on that."""
    thrown = [jelly for jelly in world.jellies if jelly.alive and _is_on_belly(toy, jelly)]
    for jelly in world.jellies:
        is_heaped = jelly.jostled_ticks and any(_is_over(jelly, other) for other in thrown)
        is_free = jelly.alive and not (jelly.is_holding_on or (jelly.leap and jelly.leap.sprung))
        if is_free and (is_heaped or jelly in thrown):
            spring(jelly, toy.spec.height)
            jelly.carried_velocity = toy.body.velocity
            world.emit(EventKind.BOUNCE, jelly, jelly.body.leading_bead(jelly.down))
    if toy.mood_ticks == 0:
        _throw_loose_things(world, toy)


def _is_over(jelly: Jelly, other: Jelly) -> bool:
    offset, reach = jelly.centre - other.centre, jelly.body.tuning.radius + other.body.tuning.radius
    return offset.dot(jelly.up) > 0 and offset.length < 2 * reach


def _throw_loose_things(world: World, toy: GiantToy) -> None:
    ring = toy.puppet.soft.ring
    for loose in toys_within(world, toy, toy.width):
        place = loose.body.position
        squares = np.square(ring - tuple(place)).sum(axis=1)
        reach, bead = math.hypot(*loose.size) / 2 + _NEAR, int(squares.argmin())
        if len(loose.bodies) == 1 and squares[bead] < reach * reach and toy.is_belly(bead):
            pull = field_at(world, place)
            speed = math.sqrt(2 * pull.length * toy.spec.height)
            world.physics.tick_acceleration[loose.row, :2] -= tuple(
                pull.normalized() * (speed / TICK)
            )


def _radius_of(track: Track) -> float:
    return track.planet.radius if isinstance(track, Round) else 0.0


def _headroom_over(world: World, bed: Bed, ring: Floats, flat: Floats, shares: Floats) -> Floats:
    """How far each bead can rise before it meets a ceiling."""
    room = np.full(len(ring), math.inf)
    ups = bed.ups(flat[:, 0])
    for bead in shares.nonzero()[0].tolist():
        up = bed.axes.at(*ups[bead].tolist()) - bed.axes.origin
        upward = Stance.facing(bed.axes.at(*ring[bead].tolist()), -up.normalized())
        room[bead] = max(0.0, depth_to_ground(world, upward, 6.0) - 0.5)
    return room
