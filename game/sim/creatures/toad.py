"""A toad hops along its beat by the clock. Its back is a trampoline, and its belly is heavy."""

import math
from typing import NamedTuple

from game.level.creatures import Toad
from game.level.softs.soft import Soft
from game.sim.creatures.creature import Mood
from game.sim.creatures.puppet import Muscle, Puppet, PuppetToy, eased
from game.sim.events import EventKind
from game.sim.jelly.state import Jelly, Rebound, Surface
from game.sim.rules.dying import harm
from game.sim.toys.siting import depth_to_ground, seated_track
from game.sim.toys.stance import Stance, Zone
from game.sim.toys.tracks import Track
from game.sim.tuning import TICK, TICK_RATE
from game.sim.world import World

WIDTH, HEIGHT = Toad.traits.size
CROUCH_TICKS = 40
_SIDE = (1.25, -1.15), (1.8, -0.5), (1.55, 0.45), (0.85, 1.0)
_BODY = Soft(
    ((0, -1.17), *_SIDE, (0, 1.15), *((-x, y) for x, y in _SIDE[::-1])), True, firmness=0.9
)
_MUSCLE = Muscle(up=600.0, down=42.0, sideways=130.0)  # it bears down with no more than its weight
_GRAVITY = 30.0  # tiles/s^2; less than a jelly's, so that a rider never leaves its back
_LONGEST_HOP = 4.5  # tiles
_LOOMING = 7.0  # tiles under its middle, down to which it is a threat
_LOWEST_HOP = 0.3  # tiles, however low the ceiling
_BERTH = 1.1  # tiles at each end of its track, since it is wider than a beetle
_LANDING_TICKS = 12
_CROUCHED, _STRETCHED, _FLOPPED = 0.72, 1.2, 0.75  # shares of its height
_BACK, _BELLY = 0.55, -0.45  # cosines from its up, of the skin there
_GENTLE = 5.0  # tiles/s; a jelly that comes down no faster can stand on it
_DEEPEST_SINK, _LONGEST_SINK = 1.6, 7  # tiles and ticks, of a bounce
_SHOVE = 110.0  # tiles/s^2, that squeezes a jelly out from under it
_BRAKING = 0.3  # share of a rider's headroom that it takes up in a tick


class Moment(NamedTuple):
    """Of its timetable."""

    mood: Mood
    share: float  # of the way through a landing, a crouch or a hop
    start: float  # along its track, of this hop or the next
    end: float
    height: float

    @property
    def flown(self) -> float:
        return self.share if self.mood is Mood.ACTING else 0.0

    @property
    def distance(self) -> float:
        return self.start + (self.end - self.start) * self.flown

    @property
    def lift(self) -> float:
        return 4 * self.height * self.flown * (1 - self.flown)


class ToadToy(PuppetToy[Toad]):
    def __init__(self, world: World, spec: Toad, track: Track) -> None:
        beat = max(0.0, track.length - 2 * _BERTH)
        hops = max(1, math.ceil(round(beat / _LONGEST_HOP, 6)))
        self.stops = [(track.length - beat) / 2 + beat * hop / hops for hop in range(hops + 1)]
        self._heights = [
            _room_to_hop(world, spec, track, *self.stops[n : n + 2]) for n in range(hops)
        ]
        super().__init__(world, spec, track, Puppet(world, _BODY, _MUSCLE))
        self.lift = 0.0  # tiles; less than the timetable's, with a rider under a ceiling
        self.reset(world)

    def moment(self, tick: int) -> Moment:
        """Each period it sits, crouches and hops, and it lands as the period ends."""
        period, hops = round(self.spec.period * TICK_RATE), len(self._heights)
        number, ticks = divmod(max(0, tick - self.began) + round(self.spec.phase * period), period)
        here, there = (abs((n + hops) % (2 * hops) - hops) for n in (number, number + 1))
        height = self._heights[min(here, there)]
        flight = round(2 * math.sqrt(2 * height / _GRAVITY) * TICK_RATE)
        airborne = ticks - (period - flight)
        if airborne >= 0:
            mood, share = Mood.ACTING, airborne / flight
        elif airborne >= -CROUCH_TICKS:
            mood, share = Mood.WARNING, 1 + airborne / CROUCH_TICKS
        else:
            mood, share = Mood.IDLE, min(1.0, ticks / _LANDING_TICKS) if number else 1.0
        return Moment(mood, share, self.stops[here], self.stops[there], height)

    def place_at(self, tick: int, lift: float | None = None) -> Stance:
        """Its middle, at the end of that tick."""
        moment = self.moment(tick)
        foot = self.track.at(moment.distance, tick)
        return foot.raised(HEIGHT / 2 + (moment.lift if lift is None else lift))

    def home(self, tick: int) -> Stance:
        return self.place_at(tick)

    def threatens(self, jelly: Jelly) -> bool:
        """One that is within a hop, and not over its back."""
        across, above = self.stance.resolve(jelly.centre - self.stance.origin)
        return self.is_dangerous and abs(across) < _LONGEST_HOP and -_LOOMING < above < HEIGHT / 2

    def sweep(self, tick: int) -> list[Zone]:
        first, beat = self.stops[0], self.stops[-1] - self.stops[0]
        steps = math.ceil(beat) + 1
        stances = (self.track.at(first + beat * step / steps, tick) for step in range(steps + 1))
        return [stance.beside(WIDTH / 2, HEIGHT + max(self._heights)) for stance in stances]

    def reset(self, world: World) -> None:
        super().reset(world)
        self.lift = self.moment(world.tick).lift


def build(world: World, spec: Toad) -> ToadToy:
    return ToadToy(world, spec, seated_track(world, spec, spec.width + 2 * _BERTH))


def update(world: World, toy: ToadToy) -> None:
    moment, before = toy.moment(world.tick), toy.lift
    _keep_time(world, toy, moment)
    headroom = toy.puppet.headroom(world, toy.stance, WIDTH / 2)
    toy.lift = max(0.0, min(moment.lift, before + headroom * _BRAKING))
    tallness = _tallness(moment)
    shape = toy.puppet.rest * (1 / math.sqrt(tallness), tallness)
    toy.puppet.reshape(world, shape + (0.0, (tallness - 1) * HEIGHT / 2))
    toy.move(world, toy.place_at(world.tick - 1, before), toy.place_at(world.tick, toy.lift))
    for jelly, skin in toy.puppet.contacts(world, math.inf):
        facing = skin.normal.dot(toy.stance.up)
        if facing > _BACK:
            _bounce(world, toy, jelly, skin)
        elif facing < _BELLY and skin.gap < world.tuning.senses.touching:
            _come_down_on(world, toy, jelly, is_falling=moment.flown > 0.5)


def _keep_time(world: World, toy: ToadToy, moment: Moment) -> None:
    """If it comes into play in mid-air, it has given no warning, so that hop is harmless."""
    if moment.mood is toy.mood or (moment.mood is Mood.ACTING and toy.mood is Mood.IDLE):
        return
    if toy.mood is Mood.ACTING:
        toy.cry(world, EventKind.REST, place=toy.stance.at(0.0, -HEIGHT / 2))
    toy.become(world, moment.mood)


def _tallness(moment: Moment) -> float:
    if moment.mood is Mood.WARNING:
        return 1 + (_CROUCHED - 1) * eased(moment.share * 1.3)
    if moment.mood is Mood.ACTING:
        return 1 + (_STRETCHED - 1) * (1 - eased(moment.share * 2))
    return _FLOPPED + (1 - _FLOPPED) * eased(moment.share)


def _bounce(world: World, toy: ToadToy, jelly: Jelly, skin: Surface) -> None:
    """Always as high above its back, so the higher it is, the higher the jelly goes."""
    speed = (toy.puppet.soft.velocity - jelly.velocity).dot(skin.normal)
    is_landing = speed > _GENTLE and skin.gap < speed * TICK + world.tuning.senses.touching
    is_busy = jelly.rebound or jelly.leap or jelly.command.stick
    if is_landing and jelly.ticks_unsupported and not is_busy:
        jelly.last_support = None
        jelly.rebound = Rebound(
            toy.puppet.soft, toy.stance.up, speed, toy.spec.bounce, jelly.centre
        )
        # It kicks back early, or a big jelly would pour right round so small a trampoline.
        sinking = min(_LONGEST_SINK, round(_DEEPEST_SINK / (speed * TICK)))
        jelly.rebound.ticks = world.tuning.softs.longest_sink - sinking


def _come_down_on(world: World, toy: ToadToy, jelly: Jelly, is_falling: bool) -> None:
    if jelly.support and jelly.support.soft is toy.puppet.soft:
        return  # it hangs on underneath
    side = math.copysign(1, toy.stance.resolve(jelly.centre - toy.puppet.soft.centre).x)
    jelly.plan.even_acceleration += toy.stance.right * (side * _SHOVE)
    if is_falling and toy.mood is Mood.ACTING and jelly.obeys and not world.progress.won:
        harm(world, jelly)


def _room_to_hop(world: World, spec: Toad, track: Track, start: float, end: float) -> float:
    """Its `height`, or less under a ceiling."""
    height = spec.height
    for share in (0.2, 0.35, 0.5, 0.65, 0.8):
        middle = track.at(start + (end - start) * share, world.tick).raised(HEIGHT / 2)
        for across in (-0.3 * WIDTH, 0.3 * WIDTH):
            upward = Stance.facing(middle.at(across, 0.0), -middle.up)
            room = depth_to_ground(world, upward, spec.height + HEIGHT) - HEIGHT / 2 * _STRETCHED
            height = min(height, room / (4 * share * (1 - share)))
    return max(_LOWEST_HOP, height)
