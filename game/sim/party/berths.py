"""Places beside a friend, where a player can be put into play."""

from collections.abc import Iterable, Iterator

from pymunk import Vec2d

from game.sim.jelly.senses import clearance, room_at
from game.sim.jelly.state import Jelly
from game.sim.kin.placing import recall, would_hurt
from game.sim.party.outs import take_into_bubble
from game.sim.rules import forming
from game.sim.world import World

# Across and up, in the friend's own axes.
BESIDE = Vec2d(-1.0, 0.1), Vec2d(1.0, 0.1)
ABOVE = (Vec2d(0.0, 1.0),)

_ELBOW_ROOM = 0.45  # tiles between their skins
_LEAST_ROOM = 0.6  # round its centre; a big one that does not fit leaves kin waiting in bubbles
_STEP_DOWN = 1.5  # tiles that its floor may be below the friend's


def berths_by(world: World, jelly: Jelly, friend: Jelly, ways: Iterable[Vec2d]) -> Iterator[Vec2d]:
    """Those that are free, on the friend's side of any wall, and over safe ground or water."""
    radius, its_radius = jelly.body.tuning.radius, friend.body.tuning.radius
    distance = radius + its_radius + _ELBOW_ROOM
    others = [other for other in world.jellies if other.alive and other not in (jelly, friend)]
    for across, up in ways:
        way = (friend.right * across + friend.up * up).normalized()
        place = friend.centre + way * distance
        depth = way.dot(friend.up) * distance + its_radius + _STEP_DOWN
        if (
            all((each.centre - place).length > radius + each.body.tuning.radius for each in others)
            and clearance(world, friend, friend.centre, way, distance) == distance
            and room_at(world, friend, place, _LEAST_ROOM) >= _LEAST_ROOM
            and _can_land(world, jelly, friend, place, depth)
        ):
            yield place


def line_up(world: World, leader: Jelly) -> None:
    """At the start or a flag: behind those who stand there, or on top, or else in a bubble."""
    friends = [each for each in world.leaders if each.alive and each is not leader]
    course, reached = world.progress.course, world.progress.reached
    for ways in BESIDE, ABOVE:
        if places := [at for friend in friends for at in berths_by(world, leader, friend, ways)]:
            form_at(world, leader, min(places, key=lambda at: course.distance_to(at, reached)))
            return
    forming.call_back(world, leader)
    take_into_bubble(world, leader)


def form_at(world: World, leader: Jelly, place: Vec2d) -> None:
    recall(world, leader, place)
    forming.form(world, leader, place, may_put_back=False)


def _can_land(world: World, jelly: Jelly, friend: Jelly, place: Vec2d, depth: float) -> bool:
    feeler = jelly if friend.span else friend  # a bridge cannot feel its own plank
    drop = clearance(world, feeler, place, friend.down, depth)
    rest = place + friend.down * max(0.0, drop - world.tuning.body.radius)
    is_wet = any(pool.depth_at(rest)[0] > 0 for pool in world.water.pools_near(rest, 0.0))
    return (drop < depth or is_wet) and not any(would_hurt(world, at, 1) for at in (place, rest))
