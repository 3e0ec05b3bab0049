"""Rounds of a match in the real physics."""

import pytest

from game.app.campaign.journey import Journey
from game.app.match.deeds import Logbook
from game.app.match.grid import take_places
from game.app.match.plan import Plan, Sequel, level_after, sequels_to
from game.app.match.referee import Referee
from game.app.match.scoring import Feat
from game.level.bosses import Boss, Weakness
from game.level.catalogue import find_level
from game.level.generator.generate import generate
from game.level.model import Recipe
from game.sim.build import build_world
from game.sim.command import AWAY, IDLE, Command
from game.sim.step import step
from tests.scenes import MELT, RIGHT, level_from
from tests.sim.friends.party import party

LEFT, RETRY = Command(x=-1), Command(retry=True)
BARE = level_from("......S" + "." * 50 + "G..\n" + "#" * 60)
FLAGGED = level_from("......S....C.........C....G..\n" + "#" * 29)


def raced(level, commands, order=(1, 2)):
    """`commands` gives a row from the world."""
    world = build_world(level, players=sorted(order))
    take_places(world, order)
    referee = Referee(world)
    while not world.progress.won and world.tick < 9000:
        referee.note(step(world, *commands(world)))
    assert world.progress.won
    return world, referee.card


def test_the_starting_order_decides_between_equals_whatever_their_seats():
    cards = [raced(FLAGGED, lambda _: (RIGHT, RIGHT), order)[1] for order in ((1, 2), (2, 1))]
    assert cards[0].points == {1: 9 + 2 * 2 + 8, 2: 5}
    assert cards[1].points == {2: 9 + 2 * 2 + 8, 1: 5}


def test_going_back_to_a_flag_does_not_pay_again():
    def shuttle(world):
        return LEFT if 130 < world.tick < 230 else RIGHT, IDLE

    assert raced(FLAGGED, shuttle)[1].points_for(1, Feat.FLAG) == 2 * 2


@pytest.mark.parametrize("lift", [RETRY, AWAY])
def test_a_lift_to_the_rocket_loses_even_if_it_gets_there_first(lift):
    def commands(world):
        runner = world.leaders[0].centre.x
        if runner < 45:
            return RIGHT, lift if world.tick == 5 or (lift is AWAY and world.tick > 5) else IDLE
        rider = world.leaders[-1]
        is_in = world.progress.arrivals
        return RIGHT if is_in else IDLE, Command(
            x=1, jump=rider.is_floating or rider.centre.x < runner + 1
        )

    world, card = raced(BARE, commands)
    assert world.progress.arrivals == [2, 1]
    assert card.points == {1: 9 + 8, 2: 1}


def test_one_who_is_carried_all_the_way_gets_nothing():
    _, card = raced(FLAGGED, lambda world: (RETRY if world.tick == 1 else IDLE, RIGHT))
    assert (card.points[1], card.points_for(2, Feat.ROCKET)) == (0, 8)


def test_a_hit_on_a_boss_pays_the_one_who_is_there_and_only_once():
    things = Boss(34, 4), Weakness(34, 8, "slam")
    world, _, _ = party((20, 1.8), (34, 14), things=things)
    referee, logbook = Referee(world), Logbook(world)
    for _ in range(60):
        referee.note(events := step(world, IDLE, MELT))
        logbook.note(events)
    assert [referee.card.points_for(number, Feat.HIT) for number in (1, 2)] == [0, 3]
    assert [logbook.deeds[number].hits for number in (1, 2)] == [0, 1]


def test_a_flag_at_the_start_pays_nobody():
    world = build_world(level_from("......SC" + "." * 99 + "G\n" + "#" * 108), players=2)
    referee = Referee(world)
    for _ in range(40):
        referee.note(step(world, RIGHT, RIGHT))
    assert world.progress.checkpoint
    assert not referee.card.scores


def test_each_kind_of_level_has_its_sequels():
    plan, journey = Plan(), Journey({})
    seed = generate(Recipe("a", "lagoon", 3, 60))
    for level, sequel in (
        (BARE, Sequel.SAME),
        (seed, Sequel.FRESH),
        (find_level("meadow-1"), Sequel.NEXT),
    ):
        plan.choose(level)
        assert plan.sequel is sequel
        assert (Sequel.NEXT in sequels_to(level)) == (sequel is Sequel.NEXT)
    fresh = level_after(seed, Sequel.FRESH, journey).recipe
    assert (fresh.seed != "a", fresh.world, fresh.difficulty, fresh.length) == (
        True,
        "lagoon",
        3,
        60,
    )
    past_the_locks = level_after(find_level("meadow-8"), Sequel.NEXT, journey)
    assert past_the_locks is find_level("jungle-1")
