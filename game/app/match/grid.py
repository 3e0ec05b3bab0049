"""Who starts a round where."""

from collections.abc import Sequence

from game.sim.world import World


def take_places(world: World, order: Sequence[int]) -> None:
    """Before the first tick, deal the jellies out again, the foremost to the first in the order.

    The jellies stay put and change hands, so each place is one that the level has room for.
    """
    course = world.progress.course
    leaders = sorted(
        world.leaders, key=lambda each: (each.is_floating, -course.distance_to(each.centre, 0.0))
    )
    for leader, number in zip(leaders, order, strict=True):
        leader.player.number = number
    world.players = sorted(world.players, key=lambda player: player.number)
    world.progress.front = leaders[0].player
