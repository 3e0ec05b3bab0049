"""The card of a round and the standings of a match, with no world and no window."""

from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from game.app.match.scoring import CHOICE, MISHAP, Card, Feat
from game.app.match.standings import Standings


def test_a_thing_pays_once_and_pays_all_who_get_there_together():
    card = Card()
    card.claim(10, [2, 4], Feat.FLAG, "a")
    card.claim(11, [1], Feat.FLAG, "a")
    card.arrive(20, [1, 3])
    card.arrive(21, [2])
    card.arrive(22, [1])
    assert card.points == {1: 8, 2: 2 + 3, 3: 8, 4: 2}


def test_what_a_player_fresh_from_a_bubble_passes_is_left_for_the_next():
    card = Card()
    card.go_out(0, 1, MISHAP)
    card.come_back(100, 1)
    card.claim(100 + MISHAP.ticks - 1, [1], Feat.FLAG, "a")
    card.arrive(100 + MISHAP.ticks - 1, [1])
    card.claim(300, [2], Feat.FLAG, "a")
    card.arrive(301, [2])
    assert card.points == {1: 1, 2: 2 + 8}
    assert card.claim(100 + MISHAP.ticks, [1], Feat.STAR, "b")


def test_one_spell_out_costs_its_dearest_toll_and_never_more_than_there_is():
    card = Card()
    for flag in "abc":
        card.claim(0, [1], Feat.FLAG, flag)
    for tick, toll in enumerate((MISHAP, MISHAP, CHOICE, CHOICE, MISHAP)):
        card.go_out(tick, 1, toll)
        card.go_out(tick, 2, toll)
    assert (card.points[1], card.points[2]) == (6 - CHOICE.points, 0)


def test_a_splat_does_not_cut_short_the_wait_for_a_chosen_bubble():
    card = Card()
    for tick, toll in (0, CHOICE), (10, MISHAP):
        card.go_out(tick, 1, toll)
        card.come_back(tick + 1, 1)
    assert card.wait_of(1, 11) == CHOICE.ticks - 10


STEPS = st.lists(
    st.tuples(st.integers(1, 300), st.sampled_from([1, 2]), st.sampled_from([*Feat][:4] + ["out"])),
    max_size=25,
)


@given(STEPS, st.permutations([1, 2]), st.integers(1, 600))
def test_asking_for_a_bubble_never_pays_better_than_being_given_one(steps, arrivals, last):
    def margin(toll):
        card, tick = Card(), 0
        for index, (later, number, what) in enumerate(steps):
            tick += later
            if what == "out":
                card.go_out(tick, number, toll if number == 1 else MISHAP)
                card.come_back(tick, number)
            else:
                for each in number, 3 - number:
                    card.claim(tick, [each], what, index)
        for number in arrivals:
            card.arrive(tick + last, [number])
        assert min(card.points.values()) >= 0
        return card.points[1] - card.points[2]

    assert margin(CHOICE) <= margin(MISHAP)


def test_a_tie_break_orders_those_who_are_level_and_nobody_else():
    seats, standings = [1, 2, 3], Standings(rounds=2, played=[{1: 9, 2: 4, 3: 5}])
    assert not standings.is_over(seats)
    standings.played.append({1: 3, 2: 8, 3: 6})
    assert (standings.places(seats), standings.is_over(seats)) == ({1: 1, 2: 1, 3: 3}, False)
    standings.played.append({1: 2, 2: 2, 3: 20})
    assert not standings.is_over(seats)
    standings.played.append({2: 1})
    assert list(standings.places(seats).items()) == [(2, 1), (1, 2), (3, 3)]
    assert (standings.is_over(seats), standings.total(3)) == (True, 11)


@given(st.sets(st.integers(1, 4), min_size=2))
def test_equals_take_each_starting_place_in_turn(seats):
    grids = [Standings(3, turn).grid(seats) for turn in range(len(seats))]
    assert all(Counter(place) == Counter(seats) for place in zip(*grids, strict=True))


def test_whoever_is_last_starts_in_front():
    assert Standings(3, played=[{1: 5, 2: 9, 3: 7}]).grid([1, 2, 3, 4]) == [4, 1, 3, 2]
