"""A creature that paces up and down. Its sides hurt, and its back is a springboard."""

import math

from game.level.things import Beetle
from game.sim.events import EventKind
from game.sim.jelly.jumping import fling, spring
from game.sim.jelly.senses import sore_gap
from game.sim.jelly.state import Jelly
from game.sim.rules.dying import harm
from game.sim.softbody.body import ZERO
from game.sim.toys.parts import drive, driven_body
from game.sim.toys.siting import ground_track
from game.sim.toys.stance import Stance, Zone
from game.sim.toys.touch import jellies_touching
from game.sim.toys.toy import TrackedToy
from game.sim.toys.tracks import Straight, Track
from game.sim.tuning import TICK
from game.sim.world import World

_RADIUS = 0.55  # of what hurts
_SIZE = 1.9, 1.3  # with its legs
_BOUNCE = 4.5  # tiles
_DAZED_TICKS = 150
_STOMP_HEIGHT = 0.3  # a falling jelly's centre this far above its own lands on its back
_HARM_HEIGHT = 1.1  # times a jelly's scale; any higher is clear of its sides


class BeetleToy(TrackedToy[Beetle]):
    stomped_at: int | None = None  # a tick
    facing: float = -1.0  # 1 is to its own right

    def is_dazed(self, tick: int) -> bool:
        return self.stomped_at is not None and tick < self.stomped_at + _DAZED_TICKS

    def sweep(self, tick: int) -> list[Zone]:
        track = self.track
        if isinstance(track, Straight):
            return [track.middle.beside(track.length / 2 + _RADIUS, 2 * _RADIUS)]
        steps = math.ceil(track.length) + 1
        stances = (track.at(track.length * step / steps, tick) for step in range(steps + 1))
        return [stance.beside(_RADIUS, 2 * _RADIUS) for stance in stances]


def build_beetle(world: World, beetle: Beetle) -> BeetleToy:
    track = ground_track(world, beetle, beetle.width)
    body = driven_body(world, _middle(beetle, track, world.tick))
    return BeetleToy(beetle, _SIZE, [body], track)


def patrol(world: World, toy: BeetleToy) -> None:
    spec, track, tick = toy.spec, toy.track, world.tick
    place, up, _ = stance = _middle(spec, track, tick)
    drive(toy, _middle(spec, track, tick - 1), stance)
    toy.facing = math.copysign(1, _distance(spec, track, tick) - _distance(spec, track, tick - 1))
    for jelly, _ in jellies_touching(world, toy):
        if jelly.body.gap_to(place) > _RADIUS:
            continue
        carried = track.carrier.body.velocity if track.carrier else ZERO
        is_falling = jelly.support is None and (jelly.plan.velocity - carried).dot(up) < 0
        its_height, our_height = jelly.centre.dot(up), place.dot(up)
        is_beside = its_height < our_height + _HARM_HEIGHT * jelly.scale
        is_safe = toy.is_dazed(tick) or world.progress.won
        if is_falling and its_height > our_height + _STOMP_HEIGHT:
            toy.stomped_at = tick
            _bounce_off(world, jelly, stance)
        elif is_beside and not is_safe and sore_gap(world, jelly, place) <= _RADIUS:
            harm(world, jelly)


def _bounce_off(world: World, jelly: Jelly, back: Stance) -> None:
    """Upward, unless the beetle is on a wall or a ceiling."""
    if not world.tuning.turns_toys or back.up.dot(jelly.up) > world.tuning.senses.steepest_floor:
        spring(jelly, _BOUNCE)
    else:
        fling(world, jelly, _BOUNCE, back.up)
    world.emit(EventKind.BOUNCE, jelly, back.origin)


def _middle(beetle: Beetle, track: Track, tick: int) -> Stance:
    return track.at(_distance(beetle, track, tick), tick).raised(_RADIUS)


def _distance(beetle: Beetle, track: Track, tick: int) -> float:
    walked = tick * TICK * beetle.speed % (2 * track.length) if track.length else 0.0
    return abs(walked - track.length)
