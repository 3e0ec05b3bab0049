"""The path of a flyer's dive: down to skim the ground at a jelly's head, and up again."""

from pymunk import Vec2d

from game.sim.creatures.sight import first_hit, is_clear
from game.sim.jelly.state import Jelly
from game.sim.planets.gravity import down_at
from game.sim.world import World

DIVE_TICKS = 28  # down, and as many up
_STRIDE = 4  # ticks of it that are checked as one straight line
_GIRTH = 0.3  # tiles kept from the ground
_SKIM = 2.5  # tiles, at least, over which it levels out and pulls up
_CLIMB = 2.0  # and that it climbs again
_HEAD = 0.9, 0.5  # scaled, and plain; the height of its middle, which clears a melted jelly
_DROP = 3.5  # tiles under a jelly, within which there is a floor to skim


def plan_swoop(world: World, perch: Vec2d, jelly: Jelly, lead: Vec2d) -> list[Vec2d]:
    """A place for each tick. It aims ahead of the jelly by as much of `lead` as it can get at."""
    for share in (1.0, 0.5, 0.0):
        ahead = jelly.centre + lead * share
        if not is_clear(world, jelly.centre, ahead):
            continue
        low, up = _lowest_point(world, jelly, ahead)
        across, above = (low - perch).cross(up), (perch - low).dot(up)
        onward = up.perpendicular() * (-1 if across > 0 else 1)
        reach = max(_SKIM, 0.7 * abs(across))
        for way in onward, -onward:
            dive = _bend(perch, low - way * reach, low)
            if _open_part(world, dive) == dive:
                end = low + way * (reach + _SKIM) + up * max(_CLIMB, 0.7 * above)
                return dive + _open_part(world, _bend(low, low + way * reach, end))[1:]
    return _bend(perch, perch, jelly.centre)  # it can see that far


def _lowest_point(world: World, jelly: Jelly, place: Vec2d) -> tuple[Vec2d, Vec2d]:
    """For a jelly that will be there, and which way is up from what it will be on."""
    down = down_at(world, place) or jelly.down
    if jelly.stuck and jelly.support:
        down = -jelly.support.normal
    depth = jelly.body.tuning.radius + _DROP
    floor = None if jelly.swimming else first_hit(world, place, place + down * depth)
    if floor is None:
        return place - down * jelly.body.tuning.radius, -down
    return floor.point + floor.normal * (_HEAD[0] * jelly.scale + _HEAD[1]), floor.normal


def _bend(start: Vec2d, corner: Vec2d, end: Vec2d) -> list[Vec2d]:
    """A quadratic Bezier curve."""
    shares = (tick / DIVE_TICKS for tick in range(DIVE_TICKS + 1))
    return [start * (1 - s) * (1 - s) + corner * (2 * s * (1 - s)) + end * s * s for s in shares]


def _open_part(world: World, path: list[Vec2d]) -> list[Vec2d]:
    for index in range(0, len(path) - _STRIDE, _STRIDE):
        if first_hit(world, path[index], path[index + _STRIDE], _GIRTH):
            return path[: index + 1]
    return path
