"""The autopilot gets past each creature, and makes use of it, even with late hands."""

import dataclasses

import pytest

from game.level.creatures import Nibbler, Pitcher
from game.level.things import Hint
from game.pilot.autopilot import Autopilot
from game.pilot.lateness import LateHands
from game.pilot.solve import solve
from game.sim.run import Run
from tests.scenes import level_from
from tests.sim.habitats import HABITATS

ROAD = "..S" + "." * 42 + "G\n" + "#" * 50
HANDS = pytest.mark.parametrize("late", [None, 1])


def events_of(level, late, is_done, most=900):
    run = Run(level)
    pilot = Autopilot(run.world)
    hands, events = pilot if late is None else LateHands(pilot.command, late), []
    while not is_done(run.world, events):
        assert run.world.tick < most, events
        events += [event.kind for event in run.step(hands.command())]
    return events


def has_won(world, events):
    return world.progress.won


@pytest.mark.parametrize(
    ("size", "late", "verb"), [(1, 1, "dodge"), (3, None, "explore"), (8, 2, "dodge")]
)
def test_it_gets_past_both(size, late, verb):
    route = (Hint(45.5, 1.7, verb),)
    level = level_from(ROAD, things=(Nibbler(17, 7), Pitcher(35, 1, 45)), route=route, size=size)
    events = events_of(level, late, has_won)
    assert events.count("act") >= 2
    assert not {"seize", "hurt", "die"}.intersection(events)


@pytest.mark.parametrize(("habitat", "size"), list(zip(HABITATS, (8, 3, 2, 3, 2, 8), strict=True)))
def test_it_is_bitten_and_gets_its_kin_back_anywhere(habitat, size):
    level = HABITATS[habitat](Nibbler, size)
    start = Run(level).world.leader.centre
    level = dataclasses.replace(level, route=(Hint(*start, "bait"), Hint(*start, "bump")))
    events = events_of(level, 1, lambda world, events: "merge" in events)
    story = [name for name in events if name in ("warn", "seize", "daze", "merge", "die")]
    assert story[-4:] == ["warn", "seize", "daze", "merge"]


@pytest.mark.parametrize(("habitat", "size"), list(zip(HABITATS, (3, 8, 1, 8, 3, 1), strict=True)))
def test_it_gets_itself_spat_anywhere(habitat, size):
    level = dataclasses.replace(HABITATS[habitat](Pitcher, size), route=(Hint(0, 0, "shoot"),))
    assert "die" not in events_of(level, 1, lambda world, events: "release" in events, most=300)


@pytest.mark.parametrize("kind", [Nibbler, Pitcher])
@pytest.mark.parametrize(
    ("habitat", "place", "size"),
    [("hills", (42, 7.5), 3), ("planet", (-8, 3), 8), ("shaped planet", (14, -5), 1)],
)
def test_it_dodges_on_curves_and_planets(kind, habitat, place, size):
    level = dataclasses.replace(HABITATS[habitat](kind, size), route=(Hint(*place, "dodge"),))
    events = events_of(level, 2, lambda world, _: world.leader.centre.get_distance(place) < 3)
    assert "act" in events
    assert not {"seize", "hurt", "die"}.intersection(events)


@HANDS
def test_it_crosses_a_pit_on_a_nibbler_s_back(late):
    picture = "..S" + "." * 25 + "G\n" + ("#" * 10 + "." * 13 + "#" * 8 + "\n") * 6
    route = Hint(9, 6.7), Hint(15.5, 7.6, "jump", 3), Hint(25, 6.7, "drop")
    assert solve(level_from(picture, things=(Nibbler(15.5, 6.5),), route=route), late=late).won


@HANDS
def test_it_picks_the_moment_to_leave_a_pitcher_that_sways_and_stings(late):
    picture = "..S" + "." * 32 + "G\n" + "#" * 14 + "." * 17 + "#" * 7
    pitcher = Pitcher(10, 1, aim=0, power=32, sway=45, stings=True)
    level = level_from(picture, things=(pitcher,), route=(Hint(33, 1.7, "shoot"),))
    assert solve(level, late=late).won
