"""Several players, put just where a test wants them."""

from pymunk import Vec2d

from game.sim.build import build_world
from game.sim.command import IDLE, Command
from game.sim.kin.sizes import resize
from game.sim.rules.spawning import spawn
from game.sim.step import step
from tests.scenes import level_from

FLOOR = "." * 10 + "S\n" + "#" * 80  # its top is at y = 1
ROOF = "#" * 60 + "\n" * 12 + "..S\n" + "#" * 60  # its underside is at y = 13
STICK = Command(stick=True)


def party(*places, picture=FLOOR, sizes=(), level=None, **fields):
    """The world, and then each player's jelly."""
    world = build_world(level or level_from(picture, **fields), players=len(places))
    for jelly, size in zip(world.leaders, sizes, strict=False):
        first = 10 * jelly.player.number
        resize(world, jelly, (0, *range(first, first + size - 1)))
    for jelly, place in zip(world.leaders, places, strict=True):
        spawn(world, jelly, Vec2d(*place))
    for jelly, place in zip(world.leaders, places, strict=True):
        jelly.body.place(Vec2d(*place))
        jelly.bubble = None
    return world, *world.leaders


def chain(count, **options):
    """Hanging from the roof at x = 30."""
    world, *jellies = party(*((30, 12.2 - 1.7 * n) for n in range(count)), picture=ROOF, **options)
    play(world, 30, *[STICK] * count)
    return world, *jellies


def play(world, ticks, *commands):
    """Whoever is given no command does nothing. Returns the names of the events."""
    row = *commands, *[IDLE] * (len(world.players) - len(commands))
    return [event.kind for _ in range(ticks) for event in step(world, *row)]


def highest(world, jelly, ticks, *commands):
    heights = []
    for _ in range(ticks):
        play(world, 1, *commands)
        heights.append(jelly.centre.y)
    return max(heights)


def pumping(jelly):
    return Command(x=1 if jelly.velocity.x >= 0 else -1, stick=True)
