"""A melted friend, as a slide and as a bridge."""

import pytest

from game.sim.command import AWAY, IDLE, Command
from tests.scenes import MELT, RIGHT, is_crossed
from tests.sim.friends.party import party, play

OOZE = Command(x=1, melt=True)


def gap(width, floor="^"):
    """From x = 20, and one tile deep. The banks are at y = 2."""
    return "..S\n" + "#" * 20 + floor * width + "#" * 20 + "\n" + "#" * (40 + width)


def bridged(**options):
    world, bridge, friend = party((18.6, 3.3), (14, 2.8), picture=gap(8), **options)
    play(world, 35, MELT)
    assert bridge.span
    return world, bridge, friend


def test_a_friend_shoots_off_a_puddle_which_stays_put():
    world, puddle, runner = party((24, 1.8), (17, 1.8))
    play(world, 65, MELT, RIGHT)
    assert runner.centre.x > 28
    assert runner.velocity.x > 16
    assert puddle.centre.x == pytest.approx(24, abs=0.3)


def test_a_friend_runs_over_spikes_on_a_bridge_which_then_follows():
    world, bridge, friend = bridged()
    events = play(world, 116, MELT, RIGHT)
    assert friend.centre.x > 32  # at a full run
    events += play(world, 40)
    assert not {"die", "hurt"} & set(events)
    assert bridge.centre.get_distance((29.3, 2.7)) < 0.4
    assert not world.spans
    assert not is_crossed(world, bridge)


def test_a_bubble_sets_a_friend_down_on_a_bridge():
    world, bridge, friend = party(
        (18.6, 1.9), (14, 1.9), picture="..S\n" + "#" * 20 + "." * 8 + "#" * 20
    )
    play(world, 35, MELT)
    play(world, 2, MELT, Command(retry=True))
    events = play(world, 120, MELT, Command(jump=True))
    assert [kind for kind in events if kind in ("pop", "die", "hurt")] == ["pop"]
    assert friend.support.body is bridge.span.plank


def test_a_bridge_that_nobody_crosses_goes_back():
    world, bridge, _ = bridged()
    play(world, 40)
    assert bridge.centre.get_distance((18.7, 2.7)) < 0.4


@pytest.mark.parametrize(
    ("players", "width", "floor", "command", "spans"),
    [
        (2, 12, "^", MELT, True),
        (2, 13, "^", MELT, False),
        (1, 6, "^", MELT, False),
        (2, 6, "^", OOZE, True),
        (2, 6, ".", MELT, True),
        (2, 6, ".", OOZE, False),  # it may mean to go down there
        (2, 2, ".", MELT, False),  # a crack is for pouring down
    ],
)
def test_when_a_puddle_reaches_across(players, width, floor, command, spans):
    world, *_ = party(*((18.6, 2.8), (12, 2.8))[:players], picture=gap(width, floor))
    play(world, 25, command)
    assert bool(world.spans) == spans


@pytest.mark.parametrize("command", [AWAY, Command(retry=True, melt=True)])
def test_a_bridge_is_gone_when_its_player_leaves_or_bubbles(command):
    world, _, _ = bridged()
    play(world, 3, command, IDLE)
    assert not world.spans
    assert "die" in play(world, 70, command, RIGHT)


def test_a_bridge_does_not_split_over_the_spikes():
    world, bridge, _ = bridged(sizes=(2,))
    play(world, 3, Command(melt=True, split=True))
    assert play(world, 3, MELT) == []
    assert (bridge.size, len(world.spans)) == (2, 1)
