"""Which gaps a puddle bridges: on curves and planets, and never one that it means to go down."""

import math

import pytest

from game.level.ground.shapes import Shape
from game.level.things import Block
from game.sim.command import IDLE, Command
from tests.scenes import MELT, RIGHT, level_from
from tests.sim.friends.party import party, play

OOZE = Command(x=1, melt=True)


def shaft(*rows):
    """From x = 20, with its banks at y = 1 more than its depth."""
    walled = ("#" * 20 + row + "#" * 20 for row in rows)
    return "\n".join(["..S", *walled, "#" * (40 + len(rows[0]))])


def shaped(*shapes):
    return level_from("..S\n" + "\n" * 16 + "." * 60, shapes=shapes)


def banks(far=((30, 10), (55, 10)), **keys):
    near = Shape(((0, 10), (20, 10), (19, 2), (0, 2)), **keys)
    return shaped(near, Shape((*far, (55, 2), (31, 2)), **keys))


def notched_planet():
    angles = (step * math.tau / 24 for step in range(24))
    ball = tuple((25 + 10 * math.cos(a), 10 * math.sin(a)) for a in angles)
    notch = (22, 12), (28, 12), (27, 4), (23, 4)
    return shaped(Shape(ball, smooth=True, field=8), Shape(notch, cut=True))


@pytest.mark.parametrize(
    ("level", "places", "far_bank"),
    [
        (lambda: banks(field=6), ((18.5, 10.8), (15, 10.8)), 30),
        (notched_planet, ((20.6, 9.7), (17, 7.4)), 27.7),
    ],
    ids=["between two planets", "round the curve of one"],
)
def test_a_friend_crosses_a_bridge_in_a_field(level, places, far_bank):
    world, bridge, friend = party(*places, level=level())
    play(world, 50, MELT)
    play(world, 105, MELT, RIGHT)
    assert friend.centre.x > far_bank
    play(world, 20)
    assert bridge.centre.x > far_bank


def test_it_gathers_itself_on_top_of_a_bank_that_rises():
    level = banks(far=((30, 10), (34, 13), (55, 13)))
    world, bridge, _ = party((18.5, 10.8), (40, 13.8), level=level)
    play(world, 50, MELT)
    play(world, 17)
    assert bridge.centre.x > 30
    assert not level.terrain.is_inside(*(bridge.centre - (0, 0.5)))


def test_it_follows_a_friend_who_is_already_the_next_bridge():
    picture = "..S\n" + "#" * 20 + "^" * 6 + "#" * 6 + "^" * 6 + "#" * 9 + "\n" + "#" * 47
    world, first, _ = party((18.8, 2.8), (31, 2.8), picture=picture)
    play(world, 30, MELT, MELT)
    assert len(world.spans) == 2
    play(world, 20, IDLE, MELT)
    assert first.centre.x > 26


@pytest.mark.parametrize(
    "rows",
    [
        ("......", "~~~~~~", "~~~~~~", "~~~~~~", "^^^^^^"),
        ("......", "......", "......", "##....", "##^^^^"),
    ],
    ids=["a pool with urchins at the bottom", "a step over spikes"],
)
def test_one_who_oozes_over_an_edge_goes_down(rows):
    world, diver, _ = party((18.6, 6.8), (12, 6.8), picture=shaft(*rows))
    play(world, 35, OOZE)
    assert not diver.span
    assert diver.centre.y < 6


def test_one_who_melts_just_before_steering_goes_down_a_shaft():
    world, diver, _ = party((18.6, 6.6), (12, 6.8), picture=shaft(*["....."] * 5))
    play(world, 15, MELT)
    play(world, 40, OOZE)
    assert diver.centre.y < 5


def test_a_slam_beside_blocks_lays_no_bridge_over_them():
    lid = Block(22, 5, width=4, height=2)
    world, slammer, _ = party((19, 9), (12, 6.8), picture=shaft(*["...."] * 5), things=(lid,))
    play(world, 60, MELT)
    assert slammer.support
    assert not world.spans
