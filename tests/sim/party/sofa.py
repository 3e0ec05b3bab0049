"""Small worlds with several players."""

from pymunk import Vec2d

from game.sim.build import build_world
from game.sim.command import Command
from game.sim.rules.spawning import spawn
from game.sim.step import step
from tests.scenes import level_from

START = "." * 118 + "G\n" + "\n" * 30 + "." * 10 + "S"  # the way on is to the right
FLOOR = START + "\n" + "#" * 120
RETRY = Command(retry=True)


def together(*places, picture=FLOOR, **fields):
    """A player's jelly at each place."""
    world = build_world(level_from(picture, **fields), players=len(places))
    for jelly, place in zip(world.leaders, places, strict=True):
        spawn(world, jelly, Vec2d(*place))
        jelly.bubble = None
    return world, *world.leaders


def heard(world, ticks, *commands, kinds=None):
    """Each event's kind, and the number of its player."""
    events = [event for _ in range(ticks) for event in step(world, *commands)]
    return [
        (event.kind, event.jelly and event.jelly.player.number)
        for event in events
        if event.kind in (kinds or _PARTY)
    ]


_PARTY = "join", "leave", "float", "pop", "die", "respawn", "board", "count", "win", "restart"
