"""It hovers, swoops, and flies off with one of the jelly's kin until it is bumped.

A melted jelly gives it nothing to bite, and its back is a springboard. It remembers places from
its `home`, in that stance's axes, so that a planet carries the whole chase along.
"""

import math
from typing import ClassVar, NamedTuple

from pymunk import Vec2d

from game.level.creatures import Nibbler
from game.sim.creatures.creature import CreatureToy, Mood, Spell
from game.sim.creatures.sight import first_hit, free_way, is_clear, prey_near
from game.sim.creatures.swoop import DIVE_TICKS, plan_swoop
from game.sim.events import EventKind
from game.sim.jelly.jumping import spring
from game.sim.jelly.senses import is_touching, sore_gap
from game.sim.jelly.state import Hold, Jelly, Role
from game.sim.kin.splitting import knock_one_off
from game.sim.rules.dying import harm, is_protected
from game.sim.softbody.body import ZERO
from game.sim.toys.parts import drive
from game.sim.toys.siting import fixed_track, up_at
from game.sim.toys.stance import Stance, Zone
from game.sim.toys.touch import jellies_touching
from game.sim.tuning import TICK
from game.sim.world import World

_JAWS, _BODY = 0.6, 0.85  # radii: of what bites, and of what can be bumped
_WARNING_TICKS, _AIMING_TICKS = 45, 30  # its path follows the jelly for the first part
_CARRIED_WITHIN = 12.0  # tiles above a planet
_STOMP_HEIGHT = 0.3  # a falling jelly's centre this far above its own lands on its back
_SPEED, _HASTE = 11.0, 5.0  # tiles/s when it is not swooping, and at most this for each tile to go
_KNOCK, _KNOCK_KEPT = 22.0, 0.88  # tiles/s from a bump, and the share left after a tick
_KNOCK_ASIDE, _KNOCK_SPENT = 0.8, 0.1  # tiles across for each tile up, and tiles/s
_GETAWAY_TICKS = 40  # after a bite, before it can be bumped
_SNATCH = 4.0  # tiles; a piece that is knocked off any farther away is not caught
_HANG, _SQUEEZE = 1.3, 0.85  # tiles under it, and the share of its width, of the one it carries
_TRAILING = 0.4  # share of the way to its place that that one goes in a tick
_TAUNT_HEIGHT = 1.2, 3.0  # scaled, and plain; over a standing jelly, and well within its jump
_TAUNT_REACH, _TAUNT_TICKS = 5.0, 380  # to each side, and there and back
_DEEPEST_FLOOR = 9.0  # tiles under the bitten jelly, that it looks for one
_BOREDOM = 36.0  # tiles from every player, at which it lets go


class Roost(NamedTuple):
    """Where it bit, over which it flaunts what it took."""

    foot: Vec2d
    up: Vec2d
    way: Vec2d  # that it sets off, away from the jelly


class NibblerToy(CreatureToy[Nibbler]):
    spells: ClassVar = {
        Mood.WARNING: Spell(_WARNING_TICKS, Mood.ACTING),
        Mood.ACTING: Spell(2 * DIVE_TICKS, Mood.RESTING),
        Mood.RESTING: Spell(80, Mood.IDLE),
        Mood.DAZED: Spell(150, Mood.RESTING),
    }
    place = ZERO
    knock = ZERO  # tiles/s, of what is left of a bump
    swoop: tuple[Vec2d, ...] = ()  # a place for each tick
    trail: tuple[Vec2d, ...] = (ZERO,)  # its way home; each is in sight of the one before
    roost = Roost(ZERO, ZERO, ZERO)

    def threatens(self, jelly: Jelly) -> bool:
        is_aimed = self.mood is Mood.ACTING or self.mood_ticks > _AIMING_TICKS
        is_near = (jelly.centre - self.stance.origin).length < 2 * self.spec.reach + _TAUNT_REACH
        return self.is_dangerous and is_aimed and is_near

    def sweep(self, tick: int) -> list[Zone]:
        home, ahead = self.home(tick), self.swoop[::4] if self.is_dangerous else ()
        return [self.zone_at(home.moved_to(home.at(*place))) for place in (ZERO, *ahead)]

    def reset(self, world: World) -> None:
        super().reset(world)
        self.place, self.trail = ZERO, (ZERO,)


def build(world: World, spec: Nibbler) -> NibblerToy:
    return NibblerToy(world, spec, fixed_track(world, spec, _CARRIED_WITHIN))


def update(world: World, toy: NibblerToy) -> None:
    home = toy.home(world.tick - 1)  # as all else is, until the bodies move
    now = _stance_at(world, home, toy.place)
    if toy.mood is Mood.HOLDING and not _still_wants_it(world, toy):
        toy.give_up(world)
        toy.become(world, Mood.RESTING)
    _watch(world, toy, home)
    _move_to(world, toy, home, _next_place(world, toy, home))
    drive(toy, now, next_tick := _stance_at(world, toy.home(world.tick), toy.place))
    for kin in toy.held:
        _dangle(world, kin, next_tick)
    for jelly, _ in jellies_touching(world, toy):
        if jelly.obeys:
            _meet(world, toy, home, jelly)


def _watch(world: World, toy: NibblerToy, home: Stance) -> None:
    is_ready = toy.mood is Mood.IDLE and toy.place == ZERO and toy.spec.reach > 0
    is_aiming = toy.mood is Mood.WARNING and toy.mood_ticks <= _AIMING_TICKS
    if (is_ready or is_aiming) and (prey := prey_near(world, home.origin, toy.spec.reach)):
        if is_ready:
            toy.become(world, Mood.WARNING)
        jelly = prey[0]
        along = jelly.support.forward if jelly.support else jelly.right
        carried = toy.body.velocity_at_world_point(jelly.centre)
        seconds = (_WARNING_TICKS - _AIMING_TICKS + DIVE_TICKS) * TICK
        lead = along * (jelly.velocity - carried).dot(along) * seconds
        path = plan_swoop(world, home.origin, jelly, lead)
        toy.swoop = tuple(home.resolve(place - home.origin) for place in path)


def _next_place(world: World, toy: NibblerToy, home: Stance) -> Vec2d:
    match toy.mood:
        case Mood.ACTING:
            return toy.swoop[min(toy.mood_ticks + 1, len(toy.swoop) - 1)]
        case Mood.HOLDING:
            return _toward(toy.place, _taunting_place(world, toy, home))
        case Mood.DAZED if toy.knock.length > _KNOCK_SPENT:
            way, speed = home.moved_to(ZERO).at(*toy.knock).normalized_and_length()
            stride = _short_of_walls(world, home.at(*toy.place), way, speed * TICK)
            toy.knock *= _KNOCK_KEPT
            return toy.place + home.resolve(way) * stride
        case Mood.DAZED:
            return toy.place
    return _toward(toy.place, toy.trail[-1])


def _toward(place: Vec2d, target: Vec2d) -> Vec2d:
    way, distance = (target - place).normalized_and_length()
    stride = min(_SPEED, 1 + distance * _HASTE) * TICK
    return target if distance <= stride else place + way * stride


def _move_to(world: World, toy: NibblerToy, home: Stance, place: Vec2d) -> None:
    """It drops a mark wherever it is about to lose sight of the last, and picks them up again."""
    here, trail = home.at(*place), toy.trail
    is_going_home = toy.mood in (Mood.IDLE, Mood.RESTING)
    if len(trail) > 1 and (place == trail[-1] or is_clear(world, here, home.at(*trail[-2]))):
        toy.trail = trail[:-1]
    elif not is_going_home and not is_clear(world, here, home.at(*trail[-1])):
        toy.trail = (*trail, toy.place)
    toy.place = place


def _stance_at(world: World, home: Stance, place: Vec2d) -> Stance:
    point = home.at(*place)
    up = None if place == ZERO else up_at(world, point)
    return home.moved_to(point) if up is None else Stance.facing(point, up)


def _meet(world: World, toy: NibblerToy, home: Stance, jelly: Jelly) -> None:
    here = toy.stance.origin
    is_on_it = jelly.body.gap_to(here) < _BODY and is_clear(world, here, jelly.centre)
    rising = (jelly.plan.velocity - toy.body.velocity).dot(jelly.up)
    is_over = (jelly.centre - here).dot(jelly.up) > _STOMP_HEIGHT
    is_aloft = jelly.support is None and not jelly.leap
    aside = math.copysign(_KNOCK_ASIDE, (here - jelly.centre).dot(jelly.right))
    knock = home.resolve(jelly.up + jelly.right * aside).normalized() * _KNOCK
    if toy.mood is Mood.HOLDING and toy.mood_ticks < _GETAWAY_TICKS:
        return
    if is_on_it and is_over and is_aloft and rising < 0:
        spring(jelly, toy.spec.bounce)
        world.emit(EventKind.BOUNCE, jelly, here)
        _daze(world, toy, ZERO)  # it stays put, to be landed on again
    elif toy.mood is Mood.ACTING:
        if is_on_it and not jelly.melted and sore_gap(world, jelly, here) < _JAWS:
            _bite(world, toy, home, jelly)
    elif toy.mood is Mood.HOLDING:
        if is_on_it or any(is_touching(jelly, kin, 0.0) for kin in toy.held):
            _daze(world, toy, knock)
    elif is_on_it and jelly.leap and toy.mood is not Mood.DAZED:
        _daze(world, toy, knock)


def _bite(world: World, toy: NibblerToy, home: Stance, jelly: Jelly) -> None:
    if jelly.bubble or is_protected(jelly) or world.progress.won:
        return
    roost = _roost_over(world, toy, home, jelly)
    if jelly.size == 1 and jelly.role is not Role.LEADING:
        world.emit(EventKind.HURT, jelly, jelly.centre)
        kin: Jelly | None = knock_one_off(world, jelly)
    else:
        kin = harm(world, jelly)
    if kin and (kin.centre - jelly.centre).length < jelly.body.tuning.radius + _SNATCH:
        toy.seize(world, kin)
        toy.become(world, Mood.HOLDING)
        toy.roost, kin.hold = roost, Hold(toy.stance.origin, _SQUEEZE)


def _daze(world: World, toy: NibblerToy, knock: Vec2d) -> None:
    toy.knock = knock
    for kin in toy.held[:]:
        kin.safe_ticks, kin.shy_ticks = world.tuning.kin.shy_ticks, 0
        if is_clear(world, toy.stance.origin, kin.centre):
            toy.release(world, kin, kin.centre, toy.body.velocity / 2)
    toy.give_up(world)  # if there was no room
    toy.become(world, Mood.DAZED)


def _still_wants_it(world: World, toy: NibblerToy) -> bool:
    is_left_behind = world.distance_to_players(toy.stance.origin) > _BOREDOM
    return bool(toy.held) and not is_left_behind and not world.progress.won


def _dangle(world: World, kin: Jelly, under: Stance) -> None:
    """It swings behind, and is lifted over what is in the way."""
    radius = kin.body.tuning.radius * _SQUEEZE
    hang = free_way(world, under.origin, -under.up, _HANG + radius) - radius
    place = kin.centre.interpolate_to(under.at(0.0, -max(0.0, hang)), _TRAILING)
    kin.hold = Hold(place, _SQUEEZE)
    kin.turn_to(-under.up)


def _roost_over(world: World, toy: NibblerToy, home: Stance, jelly: Jelly) -> Roost:
    """On the floor under the jelly. With none, it stays about as high as the jelly has got."""
    below = jelly.centre + jelly.down * (jelly.body.tuning.radius + _DEEPEST_FLOOR)
    floor = None if jelly.swimming else first_hit(world, jelly.centre, below)
    foot = floor.point if floor else jelly.centre + jelly.down * _TAUNT_HEIGHT[1] / 2
    way = jelly.right * math.copysign(1, (toy.stance.origin - jelly.centre).dot(jelly.right))
    return Roost(home.resolve(foot - home.origin), home.resolve(jelly.up), home.resolve(way))


def _taunting_place(world: World, toy: NibblerToy, home: Stance) -> Vec2d:
    """To and fro, low enough for the nearest player as it is now."""
    foot, up, way = toy.roost
    here, axes = home.at(*toy.place), home.moved_to(ZERO)
    foot, up, way = home.at(*(foot + up * _JAWS)), axes.at(*up), axes.at(*way)
    scale = min(world.leaders, key=lambda jelly: (jelly.centre - here).length).scale
    height = _TAUNT_HEIGHT[0] * scale + _TAUNT_HEIGHT[1] - _JAWS
    middle = foot + up * _short_of_walls(world, foot, up, height)
    swing = _TAUNT_REACH * math.cos(math.tau * toy.mood_ticks / _TAUNT_TICKS)
    way *= math.copysign(1, swing)
    places = middle + way * _short_of_walls(world, middle, way, abs(swing)), middle, foot
    seen = next((place for place in places if is_clear(world, here, place)), here)
    return home.resolve(seen - home.origin)


def _short_of_walls(world: World, start: Vec2d, way: Vec2d, most: float) -> float:
    return max(0.0, free_way(world, start, way, most + _BODY) - _BODY)
