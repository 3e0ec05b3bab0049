"""Where a vine is rooted, and how it lies before anything has touched it."""

import itertools
import math

import numpy as np
import pymunk
from pymunk import Vec2d

from game.level.things import Vine
from game.sim.toys.siting import fixed_track, plumb_at, pull_at
from game.sim.toys.tracks import Straight, Track
from game.sim.vines.obstacles import SOLID, is_clear, is_open
from game.sim.vines.rope import Knot, Rope
from game.sim.vines.state import VineToy
from game.sim.world import World

_LINK = 0.6  # tiles, at most
_ROOTING = 0.5  # tiles; a point this near to the ground or a platform grows from it
_OVER_PLANET = 3.0  # tiles past its tip, within which a moving planet carries it along
_THIN, _DEEPEST = 1.4, 3.0  # tiles of ground that it grows down through, and out of by any way
_PROBE = 0.125  # tiles
_SHEER = 0.1  # sine
_HALVINGS = 10
_BENDS = 6  # steps to each side, from straight down to level, by which it feels its way


def build_vine(world: World, spec: Vine) -> VineToy:
    point = Vec2d(spec.x, spec.y)
    if _is_on_ground(world, point):
        track: Track = Straight(0.0, plumb_at(world, point))
    else:
        track = fixed_track(world, spec, spec.full_length + _OVER_PLANET)
    down = _down_at(world, point, -track.at(0.0, 0).up)
    rope = _rope(
        point, point + (spec.dx, spec.dy) if spec.is_slung else None, spec.full_length, down
    )
    vine = VineToy(spec, rope, track, None if spec.is_slung else _platform_at(world, point))
    vine.stance = vine.stance_at(world.tick)
    world.vines.add(vine)
    return vine


def lay(world: World, vine: VineToy) -> None:
    """Bring its ends out of the ground, and lead it round what is in its way."""
    vine.is_laid, length, down = True, vine.rope.length, -vine.stance.up
    if not vine.spec.is_slung:
        down = _down_at(world, vine.root, down)
    root = _way_out(world, vine.root, down, 0.0 if vine.spec.is_slung else _THIN)
    end = _way_out(world, vine.tip, down, 0.0) if vine.spec.is_slung else root
    if root is None or end is None:
        vine.is_buried = True
    elif vine.spec.is_slung:
        length += (end - root).length - (vine.tip - vine.root).length  # for much the same sag
        vine.rope = _rope(root, end, max(length, (end - root).length + _LINK / 4, 2 * _LINK), down)
    else:
        length = max(2 * _LINK, length - (root - vine.root).dot(down))  # its tip stays where it was
        vine.rope = _let_down(world, root, length, down)
    for knot in vine.rope.knots:
        feel_pull(world, knot)


def feel_pull(world: World, knot: Knot) -> None:
    knot.pull = pull_at(world, knot.place)


def _rope(root: Vec2d, end: Vec2d | None, length: float, down: Vec2d) -> Rope:
    """Straight down or, if it has a far end, in a parabola."""
    count = math.ceil(length / _LINK)
    shares = [index / count for index in range(count + 1)]
    if end is None:
        return Rope([root + down * (length * share) for share in shares], length)
    chord = end - root
    if abs(chord.normalized().cross(down)) < _SHEER:  # it must bow to one side
        down = (down + down.perpendicular() * _SHEER).normalized()
    least, most = 0.0, length
    for _ in range(_HALVINGS):  # for the sag that uses all of its length
        sag = (least + most) / 2
        curve = [root + chord * s + down * (4 * sag * s * (1 - s)) for s in shares]
        reached = np.cumsum([0.0, *((b - a).length for a, b in itertools.pairwise(curve))])
        least, most = (sag, most) if reached[-1] < length else (least, sag)
    xs, ys = (np.interp(np.multiply(shares, reached[-1]), reached, a) for a in np.transpose(curve))
    return Rope(list(zip(xs.round(6).tolist(), ys.round(6).tolist(), strict=True)), length)


def _let_down(world: World, root: Vec2d, length: float, down: Vec2d) -> Rope:
    """Each link goes as nearly down as it can. On a floor it makes for the nearer drop."""
    count = math.ceil(length / _LINK)
    places, side = [root], 0.0
    for _ in range(count):
        here = places[-1]
        down = _down_at(world, here, down)
        ways = [down]
        if not _can_lie(world, here, down * (length / count)):
            side = side or _side_of_drop(world, here, down, length)
            turns = (step / _BENDS for step in range(1, _BENDS + 3))
            ways = [
                down * (1 - t) + down.perpendicular() * (s * t)
                for t in turns
                for s in (side, -side)
            ]
        links = [way.normalized() * (length / count) for way in ways]
        places.append(next((here + to for to in links if _can_lie(world, here, to)), here))
    return Rope(places, length)


def _can_lie(world: World, start: Vec2d, link: Vec2d) -> bool:
    return is_open(world, start + link) and is_clear(world, start, start + link)


def _side_of_drop(world: World, start: Vec2d, down: Vec2d, most: float) -> float:
    """1 is to the right."""
    for tiles in range(1, math.ceil(most)):
        for side in (1.0, -1.0):
            aside = down.perpendicular() * (side * tiles)
            if _can_lie(world, start, aside) and _can_lie(world, start + aside, down * 2 * _LINK):
                return side
    return 1.0


def _way_out(world: World, point: Vec2d, down: Vec2d, thin: float) -> Vec2d | None:
    """The nearest open place, or one under it if what it is in is no thicker than `thin`."""
    world.ground.cover(point)
    right = down.perpendicular()
    depths = [step * _PROBE for step in range(round(_DEEPEST / _PROBE) + 1)]
    offsets = [down * depth for depth in depths if depth <= thin]
    offsets += [way * depth for depth in depths for way in (down, right, -right, -down)]
    return next((point + offset for offset in offsets if is_open(world, point + offset)), None)


def _down_at(world: World, point: Vec2d, otherwise: Vec2d) -> Vec2d:
    pull = pull_at(world, point)
    return pull.normalized() if pull.length > world.tuning.orbit.least_pull else otherwise


def _is_on_ground(world: World, point: Vec2d) -> bool:
    ways = (0.0, 0.0), (_ROOTING, 0.0), (-_ROOTING, 0.0), (0.0, _ROOTING), (0.0, -_ROOTING)
    return any(world.level.terrain.is_inside(*(point + way)) for way in ways)


def _platform_at(world: World, point: Vec2d) -> pymunk.Body | None:
    """A driven body that is no planet."""
    near = world.physics.space.point_query_nearest(point, _ROOTING, SOLID)
    body = near.shape.body if near and near.shape else None
    if body is None or any(body is planet.body for planet in world.sky.planets):
        return None
    return body if body.body_type == pymunk.Body.KINEMATIC else None
