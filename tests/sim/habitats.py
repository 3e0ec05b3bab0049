"""Places to meet a creature in."""

from pymunk import Vec2d

from game.level.grid import Grid
from game.level.ground.shapes import Shape
from game.level.model import Level
from game.level.things import Planet
from game.sim.build import build_world
from game.sim.command import IDLE, Command
from game.sim.creatures.kinds import creatures_in
from game.sim.step import step
from tests.scenes import hold, level_from

SIZES = 1, 3, 8
FIELD = "." * 20 + "S\n" + "#" * 120  # the jelly is at x = 20.5, and the ground at y = 1


def field(*things, size=1):
    """With the jelly settled, and still in its bubble."""
    world = build_world(level_from(FIELD, things=things, size=size))
    hold(world, IDLE, 30)
    return world


def creature(world):
    return creatures_in(world)[0]


def until(world, command, is_done, most=600):
    """Returns the ticks that it took."""
    for ticks in range(most):
        if is_done():
            return ticks
        step(world, *[command] * len(world.players))
    raise AssertionError(f"it did not happen in {most} ticks")


def burst(world):
    hold(world, Command(split=True), 3)
    hold(world, IDLE, 2)


def _at(kind, foot, up=(0, 1), **keys):
    """Standing there, or hovering over it."""
    return kind(*Vec2d(*foot) + Vec2d(*up) * (0 if kind.traits.stands else 5.5), **keys)


def _flat(kind, size):
    return level_from(FIELD, things=(_at(kind, (26, 1)),), size=size)


def _pool(kind, size):
    """The jelly floats, over or beside it."""
    picture = ("#" + "." * 58 + "#\n") * 20 + "#" + "." * 19 + "S" + "." * 38 + "#\n"
    picture += ("#" + "~" * 58 + "#\n") * 4 + "#" * 60
    return level_from(picture, things=(_at(kind, (25, 1 if kind.traits.stands else 4)),), size=size)


def _hills(kind, size):
    tops = (80, 9), (60, 3), (44, 7), (28, 4), (20, 3), (10, 5), (0, 9)
    hills = Shape(((0, -4), (80, -4), *tops), smooth=True, corners=(1, 2, 3, 9))
    things = (_at(kind, (28, 4)),)
    ends = {"start": (21, 4.2), "goal": (70, 60)}
    return Level("Test", "meadow", Grid(("." * 80,)), things, shapes=(hills,), size=size, **ends)


def _in_orbit(kind, size, planet):
    up, start = Vec2d(0, 1).rotated_degrees(140), Vec2d(0, planet.radius + 1).rotated_degrees(180)
    things = planet, _at(kind, up * planet.radius + (planet.x, planet.y), up)
    start = tuple(start + (planet.x, planet.y))
    return Level("Test", "orbit", Grid(()), things, start=start, goal=(999, 0), size=size)


def _slab(kind, size):
    slab = Shape(((-16, -4), (16, -4), (16, 4), (-16, 4)), field=30)
    things, ends = (_at(kind, (3, -4), (0, -1)),), {"start": (-3, -6.5), "goal": (999, 0)}
    return Level("Test", "orbit", Grid(()), things, shapes=(slab,), size=size, **ends)


# In each, a jelly that stays where it starts is noticed.
HABITATS = {
    "flat": _flat,
    "pool": _pool,
    "hills": _hills,
    "planet": lambda kind, size: _in_orbit(kind, size, Planet(0, 0, 8)),
    "moving planet": lambda kind, size: _in_orbit(kind, size, Planet(40, 0, 8, spin=15, period=40)),
    "shaped planet": _slab,
}
