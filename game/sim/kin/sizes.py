"""Changing what a jelly is made of, and finding room for the result."""

import math
from collections import deque

from pymunk import Vec2d

from game.level.model import SIZES
from game.sim.jelly.senses import clearance, room_between
from game.sim.jelly.state import Jelly
from game.sim.rules.roster import make_body
from game.sim.world import World

_STEP = 0.5  # tiles between the places that are counted as room


def resize(world: World, jelly: Jelly, members: tuple[int, ...]) -> None:
    """Its new body starts where the old one lay, so nothing is ever put into the ground."""
    old, size = jelly.body, jelly.size
    jelly.set_members(members)
    if jelly.size != size:
        jelly.body = make_body(world, jelly.size, jelly.role, old.category)
        jelly.body.take_over_from(old)
        world.soft_bodies.remove(old)
        world.physics.read()
        jelly.immersion = None


def can_grow(world: World, jelly: Jelly) -> bool:
    """Whether one more has room: for the bigger core, and for the area. The rest can squeeze."""
    if jelly.size + 1 not in SIZES:
        return False
    grown = world.tuning.body_of(jelly.size + 1)
    area = math.pi * grown.radius * grown.radius * world.tuning.kin.room
    fits = room_between(world, jelly.surfaces) >= 2 * grown.melted_core_radius
    return fits and _has_space(world, jelly, area)


def size_that_fits(world: World, jelly: Jelly, place: Vec2d, up: Vec2d) -> int:
    """The most of itself that could stand round, where a jelly of size 1 has its centre."""
    for size in range(jelly.size, 1, -1):
        radius = world.tuning.body.radius * math.sqrt(size)
        rise = radius - world.tuning.body.radius
        middle, across = place + up * rise, up.perpendicular()
        if clearance(world, jelly, place, up, rise + radius) >= rise + radius:
            left, right = (clearance(world, jelly, middle, across * s, 2 * radius) for s in (1, -1))
            if left + right >= 2 * radius:
                return size
    return 1


def _has_space(world: World, jelly: Jelly, area: float) -> bool:
    """Whether that much can be reached from its centre."""
    queue, seen, needed = deque([(0, 0)]), {(0, 0)}, area / (_STEP * _STEP)
    while queue and len(seen) < needed:
        x, y = queue.popleft()
        place = jelly.centre + (x * _STEP, y * _STEP)
        for dx, dy in ((0, 1), (1, 0), (-1, 0), (0, -1)):
            onward = x + dx, y + dy
            if onward not in seen and clearance(world, jelly, place, Vec2d(dx, dy), _STEP) == _STEP:
                seen.add(onward)
                queue.append(onward)
    return len(seen) >= needed
