"""Small worlds with several players."""

from game.sim.command import Command
from game.sim.step import step
from tests.sim.friends.party import party

START = "." * 118 + "G\n" + "\n" * 30 + "." * 10 + "S"  # the way on is to the right
FLOOR = START + "\n" + "#" * 120
RETRY = Command(retry=True)


def together(*places, picture=FLOOR, **fields):
    return party(*places, picture=picture, **fields)


def heard(world, ticks, *commands, kinds=None):
    """Each event's kind, and the number of its player."""
    events = [event for _ in range(ticks) for event in step(world, *commands)]
    return [
        (event.kind, event.jelly and event.jelly.player.number)
        for event in events
        if event.kind in (kinds or _PARTY)
    ]


_PARTY = "join", "leave", "float", "pop", "die", "respawn", "board", "count", "win", "restart"
