"""Takes a boss's body along its trip, and squashes and stretches it as it goes."""

import math

from pymunk import Vec2d

from game.level.bosses import Stunt
from game.level.things import FASTEST
from game.sim.bosses.state import BossToy, Station, Trip
from game.sim.creatures.creature import Mood
from game.sim.creatures.puppet import eased, to_and_fro
from game.sim.jelly.running import approach
from game.sim.physics.engine import Floats
from game.sim.tuning import TICK, TICK_RATE
from game.sim.world import World

_TURNING = 0.08  # of its facing, in a tick
_SQUASHING = 0.03  # of its tallness, in a tick
_CROUCHED, _REARED, _STRETCHED, _SLUMPED = 0.84, 1.12, 1.1, 0.9  # shares of its height
_BREATH, _BREATH_TICKS = 0.03, 170
_TIDE_SHARE, _FASTEST_TIDE = 0.15, 0.3  # in a tick: of the way to the surface, and tiles
_TIDE_LOOK = 40.0  # tiles
_SETTLING_TICKS = 400  # enough for the tide to be found, after a return


def ticks_for(boss: BossToy, stunt: Stunt, aim: Vec2d) -> int:
    """Of the deed. It is drawn out if the boss would have to go too fast."""
    way = (aim - boss.station.place) if stunt.travels else aim * 0
    distance = abs(way.x) if stunt.afloat and boss.station.afloat else way.length
    return round(max(stunt.seconds, distance / FASTEST) * TICK_RATE)


def put_at(world: World, boss: BossToy, station: Station) -> None:
    boss.trip, boss.tide, boss.tallness = Trip(station, station), station.place.y, 1.0
    boss.station = station
    for _ in range(_SETTLING_TICKS if station.afloat else 0):
        _follow_tide(world, boss)
    boss.station = _along(boss, boss.trip)
    boss.reset(world)
    boss.position = boss.stance.origin
    boss.puppet.reshape(world, _shape(boss))
    boss.puppet.put(world, boss.stance)


def move(world: World, boss: BossToy) -> None:
    now = boss.home(world.tick - 1)
    boss.trip.ticks += 1
    if boss.trip.end.afloat:
        _follow_tide(world, boss)
    else:  # so that it next looks for water from where it is, and not where it last floated
        boss.tide = boss.station.place.y
    boss.station = _along(boss, boss.trip)
    boss.lean += (_lean_under_load(boss) - boss.lean) * 4 * TICK
    boss.facing = approach(boss.facing, _way_to_face(world, boss), _TURNING)
    boss.tallness = approach(boss.tallness, _tallness(world, boss), _SQUASHING)
    boss.puppet.reshape(world, _shape(boss))
    boss.move(world, now, boss.home(world.tick))


def _along(boss: BossToy, trip: Trip) -> Station:
    start, end, share = trip.start, trip.end, trip.share
    goal = Vec2d(end.place.x, max(end.place.y, boss.tide)) if end.afloat else end.place
    return Station(
        start.place.interpolate_to(goal, share) + trip.arc * (4 * share * (1 - share)),
        start.angle + (end.angle - start.angle) * share,
        start.scale + (end.scale - start.scale) * share,
        end.afloat,
    )


def _follow_tide(world: World, boss: BossToy) -> None:
    """Of the water over the place that it is making for."""
    x, lowest = boss.trip.end.place
    probe = Vec2d(x, max(lowest, boss.tide))
    depths = (pool.depth_at(probe)[0] for pool in world.water.pools_near(probe, _TIDE_LOOK))
    rise = min(depths, key=abs, default=-math.inf) * _TIDE_SHARE
    boss.tide = probe.y + max(-_FASTEST_TIDE, min(_FASTEST_TIDE, rise))


def _shape(boss: BossToy) -> Floats:
    """Its underside stays where it is."""
    scale, tallness = boss.station.scale, boss.tallness
    shape: Floats = boss.puppet.rest * (scale / math.sqrt(tallness), scale * tallness)
    return shape + (0.0, (tallness - 1) * boss.height * scale / 2 * boss.stance.up.y)


def _lean_under_load(boss: BossToy) -> float:
    lean = 0.0
    for weakness in boss.open_weaknesses:
        if weakness.spec.by == "weight":
            across = (boss.spot_of(weakness) - boss.stance.origin).x / boss.half_width
            lean -= across * (0.1 * min(1.0, weakness.load) + 0.15 * weakness.strain)
    return lean


def _way_to_face(world: World, boss: BossToy) -> float:
    """Where it is going or aiming, or else whoever is in front."""
    turn, place = boss.turn, boss.stance.origin
    if boss.mood is Mood.DAZED:
        return math.copysign(1, boss.facing)
    is_intent = turn and turn.spec.do in ("charge", "lash", "spit")
    is_going = turn and turn.spec.travels and turn.is_acting
    target = turn.aim if turn and (is_intent or is_going) else world.front.centre
    across = boss.stance.resolve(target - place).x
    return math.copysign(1, across if abs(across) > boss.half_width / 2 else boss.facing)


def _tallness(world: World, boss: BossToy) -> float:
    turn = boss.turn
    if turn and boss.mood is Mood.WARNING:
        most = _CROUCHED if turn.spec.travels else _REARED
        return 1 + (most - 1) * eased(turn.share_of_warning() * 1.3)
    if turn and turn.is_acting and turn.spec.travels and turn.spec.height:
        return _STRETCHED
    if turn and boss.mood is Mood.ACTING and not turn.spec.travels:
        return _SLUMPED
    return 1 + _BREATH * to_and_fro((world.tick - boss.began) / _BREATH_TICKS)
