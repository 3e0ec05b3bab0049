"""Everyone gets a title, no two the same, and each is true."""

import dataclasses
import re

from hypothesis import given, settings
from hypothesis import strategies as st

from game import assets
from game.app.match.deeds import Deeds, Logbook
from game.app.match.honours import honours_for
from game.level.things import Gem, Kin
from game.sim.build import build_world
from game.sim.command import AWAY, IDLE, Command
from game.sim.step import step
from tests.scenes import JUMP, RIGHT, level_from
from tests.sim.friends.party import STICK, chain, party

# What each title's figure must be. Times are in ticks here, and in seconds on the screen.
COUNTS = {
    "Boss basher": "hits",
    "Star finder": "stars",
    "Trampoline": "bounces_given",
    "Most gems": "gems",
    "Gem hunter": "gems",
    "Flag raiser": "flags",
    "Never splatted": "tiles",
    "Spring in the step": "jumps",
    "Never gave up": "splats",
    "Sightseer": "tiles_floated",
    "Explorer": "tiles",
}
TIMES = {
    "First to the rocket": "arrived_at",
    "Anchor of the chain": "anchoring",
    "Living bridge": "bridging",
    "Strong shoulders": "bearing",
    "Longest flight": "longest_flight",
    "Piggyback pro": "perching",
    "Trailblazer": "leading",
    "Little fish": "swimming",
    "Super glue": "clinging",
    "Puddle artist": "melting",
    "Best passenger": "floating",
    "Cloud surfer": "floating",
    "Good company": "ticks",
}
FIGURES = sorted({*COUNTS.values(), *TIMES.values()})


@st.composite
def crews(draw):
    """Mostly of players who did little, and often of those who did just the same."""
    amounts = st.sampled_from([1, 2, 3, 40, 61, 200, 599, 4000])
    doings = st.dictionaries(st.sampled_from(FIGURES), amounts, max_size=4)
    numbers = draw(st.lists(st.integers(1, 4), min_size=2, unique=True))
    usual = draw(doings)
    crew = {number: Deeds(**{"ticks": 1} | usual | draw(doings)) for number in numbers}
    for place, number in enumerate(numbers[: draw(st.integers(0, 4))], 1):
        kin = tuple(range(draw(st.integers(0, 2))))
        crew[number] = dataclasses.replace(
            crew[number], arrival=place, arrived_at=90 * place, kin=kin
        )
    return crew


@settings(max_examples=100)
@given(crews())
def test_every_player_has_a_true_title_of_its_own(crew):
    honours = honours_for(crew)
    assert honours.keys() == crew.keys()
    assert len({honour.title for honour in honours.values()}) == len(crew)
    for number, (title, figure, emblem) in honours.items():
        deeds, others = crew[number], [crew[other] for other in crew if other != number]
        shown = [float(each) for each in re.findall(r"[\d.]+", figure.replace(",", ""))]
        assert shown[0] > 0
        assert (assets.SPRITES / f"{emblem}.png").exists()
        field = COUNTS.get(title) or TIMES.get(title)
        if title in COUNTS:
            assert shown == [getattr(deeds, field)]
        elif title in TIMES:
            seconds = shown[-1] + 60 * sum(shown[:-1])
            assert abs(getattr(deeds, field) / 60 - seconds) < 1
        else:
            assert (
                shown
                == {
                    "Kin keeper": [len(deeds.kin)],
                    "Moral support": [len(others)],
                    "Team player": [1, len(crew)],
                    "Lucky charm": [1],
                }[title]
            )
        if title.startswith(("Most", "Longest", "Best")):
            assert all(getattr(deeds, field) > getattr(other, field) for other in others)
        assert title != "First to the rocket" or deeds.arrival == 1
        assert title != "Never splatted" or not deeds.splats


def test_a_title_is_given_up_to_a_friend_who_has_no_other():
    honours = honours_for({1: Deeds(stars=1, hits=1), 2: Deeds(hits=1)})
    assert [honours[1].title, honours[2].title] == ["Star finder", "Boss basher"]


def played(world, ticks, commands):
    logbook = Logbook(world)
    for tick in range(ticks):
        logbook.note(step(world, *commands(tick)))
    return logbook.deeds


def test_a_runner_a_passenger_and_a_latecomer_are_counted_in_the_real_physics():
    things = Gem(14, 1.5), Gem(16, 1.5), Kin(24, 1.5)
    level = level_from("......S....C" + "." * 35 + "G..\n" + "#" * 50, things=things)

    def commands(tick):
        return RIGHT, Command(retry=tick == 1), AWAY if tick < 200 else Command(retry=True)

    world = build_world(level, players=2)
    deeds = played(world, 400, commands)
    runner, end = deeds[1], world.progress.finish_tick
    assert (runner.gems, runner.flags, runner.kin, runner.arrived_at) == (2, 1, (1,), end)
    assert 38 < runner.tiles < 45
    assert (deeds[2].floating, deeds[2].gems, deeds[3].ticks) == (end - 1, 0, end - 200)
    titles = [honour.title for honour in honours_for(deeds).values()]
    assert titles[:2] == ["First to the rocket", "Best passenger"]


def test_whoever_holds_a_friend_up_gets_the_credit():
    deeds = played(chain(3)[0], 20, lambda _: [STICK] * 3)
    assert [each.anchoring for each in deeds.values()] == [20, 0, 0]

    deeds = played(party((20, 1.8), (20, 7))[0], 40, lambda _: (IDLE, JUMP))
    assert [each.bounces_given for each in deeds.values()] == [1, 0]

    deeds = played(party((20, 1.8), (20, 3.5))[0], 40, lambda _: (IDLE, IDLE))
    assert deeds[1].bearing == deeds[2].perching > 20
    assert deeds[2].bearing == 0
