"""The countdown at the rocket."""

from game.level.things import Kin
from game.sim.command import AWAY, IDLE
from tests.scenes import RIGHT
from tests.sim.party.sofa import RETRY, heard, together

PAD = "S".ljust(40) + "G\n" + "#" * 60


def test_the_rocket_leaves_five_seconds_after_the_first_boards_and_takes_everybody():
    world, slow, _ = together((20, 1.9), (36, 1.9), picture=PAD, things=(Kin(20, 3),))
    assert heard(world, 40, IDLE, RIGHT) == [("board", 2), ("count", None)]
    boarded = world.progress.launch_tick - 300
    events = heard(world, 400, IDLE, RETRY)
    assert events == [("count", None)] * 4 + [("win", 2), ("float", 1)]
    progress = world.progress
    assert (progress.finish_tick, progress.arrivals, progress.kin_home) == (
        boarded + 300,
        [2],
        (1,),
    )
    assert (slow.centre - progress.goal).length < 6


def test_it_leaves_as_soon_as_the_last_is_aboard():
    world, *_ = together((26, 1.9), (36, 1.9), (31, 1.9), picture=PAD)
    events = heard(world, 100, RIGHT, RIGHT, RIGHT, kinds=["board", "win"])
    assert events == [("board", 2), ("board", 3), ("win", 1)]
    assert world.progress.arrivals == [2, 3, 1]


def test_nobody_waits_for_a_bubble():
    world, *_ = together((36, 1.9), (20, 1.9), picture=PAD)
    assert heard(world, 40, RIGHT, RETRY) == [("float", 2), ("win", 1)]


def test_it_still_leaves_if_the_one_aboard_has_gone():
    world, *_ = together((36, 1.9), (20, 1.9), picture=PAD)
    heard(world, 40, RIGHT, IDLE)
    assert heard(world, 300, AWAY, IDLE, kinds=["win"]) == [("win", 2)]
