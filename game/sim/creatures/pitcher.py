"""A plant that gapes, sucks in every jelly that is not stuck down, and spits them along its aim.

Each leaves from the same point at the same speed, so the flight is the same at every size.
"""

import math
from collections.abc import Iterator
from typing import ClassVar

from pymunk import Vec2d

from game.level.creatures import Pitcher
from game.sim.creatures.creature import CreatureToy, Mood, Spell
from game.sim.creatures.draught import draw_in
from game.sim.creatures.sight import prey_near, way_to_fixed
from game.sim.jelly.jumping import throw
from game.sim.jelly.running import approach
from game.sim.jelly.state import Hold, Jelly, Role
from game.sim.kin.holding import has_room
from game.sim.planets.gravity import field_at
from game.sim.rules.dying import harm
from game.sim.softbody.body import ZERO
from game.sim.toys.parts import drive
from game.sim.toys.siting import fixed_track, ground_track
from game.sim.toys.stance import Stance, Zone
from game.sim.toys.tracks import SEATING
from game.sim.tuning import TICK, TICK_RATE
from game.sim.world import World

SWAY_TICKS = 210  # to one side, to the other and back
SWALLOWING_TICKS = 20  # before it can spit
_WARNING_TICKS = 30
_NOTICE, _FASTEST = 2.5, 40.0  # tiles beyond its reach, and tiles/s; it notices a fast one sooner
_THROAT = 0.9  # tiles from its middle to the skin of a jelly that it gulps
_TURNING, _FARTHEST_LEAN = 0.2, math.radians(110)  # radians a tick, and to either side
_BELLY = 0.76, 0.38  # the radius of what a size 1 is squeezed to, and the power of the size
_LONGEST_GAP = 24  # ticks between one spit and the next, if the first is slow to get clear
_CHOKING_TICKS = 120  # with no room to spit
_RISES = 1.0, 2.0, 3.0, 4.5, 6.0  # tiles over its belly, tried in turn if something has rolled in
_SLIDING, _SQUEEZING = 0.7, 0.3  # shares in a tick: of the way in that is left, and of the squeeze


class PitcherToy(CreatureToy[Pitcher]):
    """Its middle is the middle of its belly, round which the jug turns."""

    spells: ClassVar = {
        Mood.WARNING: Spell(_WARNING_TICKS, Mood.ACTING),
        Mood.ACTING: Spell(180, Mood.RESTING),
        Mood.RESTING: Spell(45, Mood.IDLE),
    }
    lean = lean_before = 0.0  # of the jug, in radians counter-clockwise from its own up
    is_triggered = False  # Jump has been pressed inside it
    shot: float | None = None  # the lean at which it has begun to spit
    spat: Jelly | None = None  # the last one
    spat_at = gulped_at = -TICK_RATE  # ticks

    @property
    def is_dangerous(self) -> bool:
        return super().is_dangerous or (self.spec.stings and self.mood is Mood.HOLDING)

    @property
    def patience(self) -> int:
        """Ticks from a gulp until it spits by itself."""
        waiting = max(SWALLOWING_TICKS, round(self.spec.wait * TICK_RATE))
        return waiting + SWAY_TICKS * bool(self.spec.sway)

    @property
    def fullness(self) -> float:
        """The radius of what it holds."""
        return _BELLY[0] * math.pow(sum(jelly.size for jelly in self.held), _BELLY[1])

    def aim_after(self, ticks: float) -> float:
        """As `lean`, this long after a gulp. It is at `aim` when its patience runs out."""
        swaying = math.sin(math.tau * (ticks - self.patience) / SWAY_TICKS)
        return math.radians(self.spec.aim + self.spec.sway * swaying)

    def threatens(self, jelly: Jelly) -> bool:
        return _gap(self, jelly) < self.spec.reach + _NOTICE

    def sweep(self, tick: int) -> list[Zone]:
        home, side = self.home(tick), 2 * self.spec.reach
        return [home.zone((side, side), [home.origin])]

    def reset(self, world: World) -> None:
        super().reset(world)
        self.lean = self.lean_before = _resting_lean(self)


def build(world: World, spec: Pitcher) -> PitcherToy:
    track = ground_track(world, spec) if spec.angle is None else fixed_track(world, spec, SEATING)
    toy = PitcherToy(world, spec, track)
    toy.lean = toy.lean_before = _resting_lean(toy)
    return toy


def update(world: World, toy: PitcherToy) -> None:
    drive(toy, toy.home(world.tick - 1), toy.home(world.tick))
    wanted = _hold(world, toy) if toy.mood is Mood.HOLDING else _hunt(world, toy)
    toy.lean_before, toy.lean = toy.lean, approach(toy.lean, wanted, _TURNING)
    if toy.mood is Mood.ACTING or (toy.mood is Mood.HOLDING and toy.shot is None):
        _inhale(world, toy)
    _pack(toy, toy.home(world.tick))


def flight(world: World, toy: PitcherToy, lean: float, ticks: int) -> Iterator[Vec2d]:
    """Where one that it spat now would be after each so many ticks, until it met the ground."""
    place, velocity, seconds = toy.stance.origin, _muzzle_velocity(toy, lean), ticks * TICK
    pull, fastest_fall = field_at(world, place), world.tuning.moves.top_fall_speed
    while True:
        place += (velocity + pull * (seconds / 2)) * seconds
        planet = world.sky.nearest(place)
        if world.level.terrain.is_inside(*place) or (planet and planet.height_of(place) < 0):
            return
        yield place
        before, pull = pull, field_at(world, place)
        velocity += (before + pull) * (seconds / 2)
        down = pull.normalized()
        velocity -= down * max(0.0, velocity.dot(down) - fastest_fall)


def _hunt(world: World, toy: PitcherToy) -> float:
    """Returns the lean that it wants."""
    if toy.mood is Mood.RESTING:
        return toy.lean if toy.mood_ticks < SWALLOWING_TICKS else _resting_lean(toy)
    farthest = toy.spec.reach + _NOTICE + _FASTEST * _WARNING_TICKS * TICK
    near = [j for j in prey_near(world, toy.stance.origin, farthest) if _is_coming(toy, j)]
    if not near:
        if toy.mood is Mood.ACTING:
            toy.become(world, Mood.IDLE)
        return _resting_lean(toy)
    if toy.mood is Mood.IDLE:
        toy.become(world, Mood.WARNING)
    across, above = toy.stance.resolve(near[0].centre - toy.stance.origin)
    return max(-_FARTHEST_LEAN, min(_FARTHEST_LEAN, math.atan2(-across, above)))


def _is_coming(toy: PitcherToy, jelly: Jelly) -> bool:
    """Whether it could be in reach by the end of a warning."""
    way = (toy.stance.origin - jelly.centre).normalized()
    closing = max(0.0, (jelly.velocity - toy.body.velocity).dot(way))
    return _gap(toy, jelly) < toy.spec.reach + _NOTICE + closing * _WARNING_TICKS * TICK


def _inhale(world: World, toy: PitcherToy) -> None:
    middle = toy.stance.origin
    for jelly in prey_near(world, middle, toy.spec.reach):
        if jelly.is_holding_on or not has_room(world, jelly, middle):
            continue
        if _gap(toy, jelly) < _THROAT:
            _gulp(world, toy, jelly)
        else:
            draw_in(jelly, middle, toy.body.velocity)


def _gulp(world: World, toy: PitcherToy, jelly: Jelly) -> None:
    toy.seize(world, jelly)
    toy.gulped_at = world.tick
    if toy.mood is not Mood.HOLDING:
        toy.become(world, Mood.HOLDING)
        toy.is_triggered, toy.shot, toy.spat = False, None, None


def _pack(toy: PitcherToy, belly: Stance) -> None:
    """Side by side, each with its share of the room."""
    if not toy.held:
        return
    whole, room = sum(jelly.size for jelly in toy.held), toy.fullness
    outlook = _muzzle_velocity(toy, _resting_lean(toy))
    for index, jelly in enumerate(toy.held):
        radius = room * math.sqrt(jelly.size / whole)
        seat = Vec2d(0.0, room - radius).rotated(math.tau * index / len(toy.held))
        behind = (jelly.centre - toy.stance.at(*seat)) * _SLIDING
        was = jelly.hold.share if jelly.hold else 1.0
        share = was + (jelly.body.share_within(radius) - was) * _SQUEEZING
        jelly.hold = Hold(belly.at(*seat) + behind, share, outlook)


def _hold(world: World, toy: PitcherToy) -> float:
    """Returns the lean that it wants."""
    players = (jelly.player for jelly in toy.held)
    toy.is_triggered |= any(p.command.jump and not p.previous_command.jump for p in players)
    is_due = toy.is_triggered or toy.mood_ticks >= toy.patience
    if toy.shot is None and is_due and toy.mood_ticks >= SWALLOWING_TICKS:
        toy.shot, toy.spat_at = toy.aim_after(toy.mood_ticks), world.tick
    if toy.shot is not None and toy.held:
        _spit_next(world, toy, toy.shot)
    if not toy.held:
        toy.become(world, Mood.RESTING)
    return toy.aim_after(toy.mood_ticks) if toy.shot is None else toy.shot


def _spit_next(world: World, toy: PitcherToy, lean: float) -> None:
    """A leader first, and each of the rest when the one before is out of its way."""
    jelly = min(toy.held, key=lambda each: each.role is not Role.LEADING)
    waited, before = world.tick - toy.spat_at, toy.spat
    if before and waited < _LONGEST_GAP and _gap(toy, before) < 2 * jelly.body.tuning.radius:
        return
    velocity = _muzzle_velocity(toy, lean)
    carried = toy.track.carrier.body.velocity if toy.track.carrier else ZERO
    outlets = _outlets(world, toy, jelly) if waited > _LONGEST_GAP else [toy.stance.origin]
    if not any(toy.release(world, jelly, place, velocity + carried) for place in outlets):
        if waited > _CHOKING_TICKS:
            toy.give_up(world)
        return
    toy.spat, toy.spat_at = jelly, world.tick
    if toy.spec.stings and not (toy.is_triggered or toy.held or world.progress.won):
        harm(world, jelly)  # only the last, or a leader whose pieces were still inside would die
    if jelly.alive:
        throw(world, jelly, velocity + jelly.gravity * TICK)  # it is held to this from next tick


def _outlets(world: World, toy: PitcherToy, jelly: Jelly) -> list[Vec2d]:
    """Its belly, and then the places over it that only loose things stand between."""
    belly, top = toy.stance.origin, _RISES[-1]
    room = way_to_fixed(world, jelly, belly, toy.stance.up, top)
    return [belly, *(toy.stance.at(0.0, rise) for rise in _RISES if rise <= room)]


def _muzzle_velocity(toy: PitcherToy, lean: float) -> Vec2d:
    return toy.stance.up.rotated(lean) * toy.spec.power


def _resting_lean(toy: PitcherToy) -> float:
    """Its aim, so that a player can see where it would send them."""
    return math.radians(toy.spec.aim)


def _gap(toy: PitcherToy, jelly: Jelly) -> float:
    return (jelly.centre - toy.stance.origin).length - jelly.body.tuning.radius
