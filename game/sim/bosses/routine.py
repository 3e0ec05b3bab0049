"""A boss goes round those of its stunts that the signals allow, in the order of the file."""

import math

from pymunk import Vec2d

from game.level.bosses import Boss, Stunt, Weakness
from game.sim.bosses import attacks, knocks, moving, weaknesses
from game.sim.bosses.state import BossToy, Station, StuntToy, Trip, Turn, WeaknessToy, bosses_in
from game.sim.creatures.creature import Mood
from game.sim.events import EventKind
from game.sim.machines.machine import LONG_AGO
from game.sim.planets.gravity import field_at
from game.sim.toys.stance import UP
from game.sim.tuning import TICK_RATE
from game.sim.world import World

_FLINCH_TICKS = 20  # after a hit; time too for its signal to get round
_MARK = 1.0, 1.0  # tiles; the size of a toy that is only a point


def build_boss(world: World, spec: Boss) -> BossToy:
    return BossToy(world, spec)


def build_stunt(world: World, spec: Stunt) -> StuntToy:
    return StuntToy(spec, _MARK, [])


def build_weakness(world: World, spec: Weakness) -> WeaknessToy:
    return WeaknessToy(spec, _MARK, [])


def sense_stunt(world: World, toy: StuntToy) -> bool:
    return toy.is_acting and bool(toy.sends)


def sense_weakness(world: World, toy: WeaknessToy) -> bool:
    return toy.is_hit and bool(toy.sends)


def begin_fight(world: World) -> None:
    """Once the machines have settled."""
    for boss in bosses_in(world):
        boss.stunts = [toy for toy in world.toys if isinstance(toy, StuntToy)]
        boss.weaknesses = [toy for toy in world.toys if isinstance(toy, WeaknessToy)]
        weaknesses.seat(boss)
        reset_boss(world, boss)


def reset_boss(world: World, boss: BossToy) -> None:
    """It is where the first stunt that would move it ends, and begins again from the top."""
    _drop_turn(boss)
    boss.done, boss.meals, boss.hit_at, boss.lean = set(), {}, LONG_AGO, 0.0
    boss.knocks = {}
    station = Station(Vec2d(boss.spec.x, boss.spec.y))
    if first := next((each for each in _allowed(world, boss) if each.spec.travels), None):
        station = Station.of(first.spec, Vec2d(first.spec.x, first.spec.y))
        boss.done.add(first)
    moving.put_at(world, boss, station)


def update_boss(world: World, boss: BossToy) -> None:
    boss.pass_time(world)
    if weaknesses.strain(world, boss):
        _drop_turn(boss)
    if world.tick > boss.hit_at + _FLINCH_TICKS:
        _go_on(world, boss)
    moving.move(world, boss)
    knocks.catch_the_knocked(world, boss)
    attacks.attack(world, boss)


def _go_on(world: World, boss: BossToy) -> None:
    if turn := boss.turn:
        turn.ticks += 1
        if not world.signals.allow(turn.spec.when) or world.progress.won:
            _drop_turn(boss)
        elif turn.is_over:
            boss.done.add(turn.stunt)
            _drop_turn(boss)
            _take_turn(world, boss, after=turn)
    if boss.turn is None:
        _take_turn(world, boss)
    if turn := boss.turn:
        _act_out(world, boss, turn)
    elif boss.mood is not (mood := Mood.DAZED if boss.is_beaten else Mood.IDLE):
        boss.become(world, mood)


def _allowed(world: World, boss: BossToy) -> list[StuntToy]:
    is_peace = boss.is_beaten or world.progress.won
    return [
        each
        for each in boss.stunts
        if world.signals.allow(each.spec.when)
        and not (each.spec.once and each in boss.done)
        and not (is_peace and each.spec.is_attack)
    ]


def _take_turn(world: World, boss: BossToy, after: Turn | None = None) -> None:
    """After a return it waits, as any creature does, until the player sets off."""
    allowed, order = _allowed(world, boss), boss.stunts.index
    if not allowed or all(player.is_just_back for player in world.players):
        return
    later = (each for each in allowed if after and order(each) > order(after.stunt))
    stunt = next(later, allowed[0])
    spec, aim = stunt.spec, Vec2d(stunt.spec.x, stunt.spec.y)
    aim += _toward_prey(world, spec, aim, _up_at(world, aim))
    is_chained = after and after.spec.do == spec.do == "charge" and not after.spec.rest
    warning = round(spec.warning * TICK_RATE) if spec.is_attack and not is_chained else 0
    boss.turn = Turn(stunt, aim, _up_at(world, aim), warning, moving.ticks_for(boss, spec, aim))


def _up_at(world: World, place: Vec2d) -> Vec2d:
    pull = field_at(world, place)
    return -pull.normalized() if pull.length else UP


def _toward_prey(world: World, spec: Stunt, aim: Vec2d, up: Vec2d) -> Vec2d:
    """Along the ground; but any way for a lash from the mouth, or for prey on a planet."""
    jellies = (jelly for jelly in world.jellies if jelly.obeys and jelly.alive)
    if (prey := min(jellies, key=lambda each: aim.get_distance(each.centre), default=None)) is None:
        return UP * 0
    way = prey.centre - aim
    if not prey.planet and (spec.do != "lash" or spec.dx or spec.dy):
        way -= up * way.dot(up)
    return way * min(1.0, spec.follows / max(way.length, math.ulp(1.0)))


def _act_out(world: World, boss: BossToy, turn: Turn) -> None:
    spec, turn.stunt.is_acting = turn.spec, turn.is_acting
    if turn.ticks == turn.warning and spec.travels:
        is_steady = bool(spec.height) or (spec.do == "charge" and not spec.rest)
        end, arc = Station.of(spec, turn.aim), turn.up * spec.height
        if end != boss.trip.end or spec.height:  # or it would lag behind a tide
            boss.trip = Trip(boss.station, end, turn.deed, arc, is_steady)
    has_landed = spec.travels and (spec.height or (spec.is_attack and spec.rest))
    if turn.ticks == turn.warning + turn.deed - 1 and has_landed:
        foot = boss.target_of(turn) - turn.up * (boss.height / 2 * spec.scale)
        boss.cry(world, EventKind.REST, place=foot)
    if (mood := _mood_in(turn)) is not boss.mood or (mood is Mood.WARNING and not turn.ticks):
        boss.become(world, mood)


def _mood_in(turn: Turn) -> Mood:
    if not turn.spec.is_attack:
        return Mood.DAZED if turn.spec.do == "flop" else Mood.IDLE
    if turn.ticks < turn.warning:
        return Mood.WARNING
    return Mood.ACTING if turn.is_acting else Mood.RESTING


def _drop_turn(boss: BossToy) -> None:
    if boss.turn:
        boss.turn.stunt.is_acting = False
    boss.turn = None
