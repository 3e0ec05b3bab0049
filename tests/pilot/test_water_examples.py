"""The examples of running water and machines can be won, and only by means of those."""

from dataclasses import replace

import pytest

from game.level.catalogue import find_level
from game.pilot.autopilot import Autopilot
from game.pilot.solve import solve, verdict
from game.sim.command import Command
from game.sim.run import Run
from game.sim.tuning import TICK
from tests.pilot.proofs import without
from tests.pilot.test_examples import WATERY, farthest, starting_at

DAM, LOCK, TOWER = map(find_level, WATERY)


@pytest.mark.long
@pytest.mark.parametrize("level", [DAM, LOCK, TOWER], ids=WATERY)
def test_the_route_takes_every_star_and_brings_everyone_home_with_late_reactions(level):
    run = solve(level, for_stars=True, late=1)
    progress = run.world.progress
    assert run.won, verdict(run)
    assert progress.stars_taken == {0, 1, 2}
    assert len(progress.kin_home) == level.kin_count
    assert 45 <= run.world.tick * TICK <= 90


@pytest.mark.parametrize(
    ("level", "start", "wall"),
    [
        pytest.param(without(DAM, "water"), (330, 21), 352, id="the gorge with no flood"),
        pytest.param(without(LOCK, "lever"), (54, 9), 67, id="a lock with no lever"),
        pytest.param(without(TOWER, "fan"), (33, 9), 47, id="the cliff with no fan"),
        pytest.param(
            without(without(TOWER, "block"), "water"), (113, 20), 146, id="the quay with no water"
        ),
        pytest.param(without(TOWER, "timer"), (178, 18), 188, id="the gate with no timer"),
    ],
)
def test_the_route_is_stopped_by(level, start, wall):
    run = Run(starting_at(level, *start))
    assert wall - 10 < farthest(run, Autopilot(run.world).command, 420) < wall


@pytest.mark.parametrize(("level", "lifts"), [(LOCK, True), (without(LOCK, "spout"), False)])
def test_the_wheel_lifts_a_rider_only_while_its_race_runs(level, lifts):
    route = tuple(hint for hint in level.route if hint.do == "mill")
    run = Run(replace(starting_at(level, 85, 16), route=route))
    pilot, highest = Autopilot(run.world), 0
    for _ in range(420):
        run.step(pilot.command())
        highest = max(highest, run.world.leader.centre.y)
    assert (highest > 27) == lifts


def test_the_dam_cannot_be_passed_whole():
    run = Run(starting_at(DAM, 116, 119))

    def leap_on():
        return Command(x=1, jump=run.world.tick % 40 < 30)

    assert 126 < farthest(run, leap_on, 240) < 128
