"""The example levels can be won, and those about kin only by changing size.

Each of those has a slick wall that stands 11 tiles or more above the ground before it, with nothing
near to climb or bounce on. So the only way on is the opening at its foot.
"""

from dataclasses import replace

import pytest

from game.level.catalogue import campaign_ids, examples, find_level, id_of
from game.level.grid import Cell, Grid
from game.level.things import Beetle, Crate, Kin
from game.pilot.autopilot import Autopilot
from game.pilot.solve import solve, verdict
from game.sim.command import Command
from game.sim.run import Run
from game.sim.tuning import TICK

GROW, SPLIT = find_level("example-grow"), find_level("example-split")
DOOR, CRACK = 191, 30  # the x of each one's wall
WATERY = "example-dam", "example-lock", "example-tower"  # long, and played once in their own tests
every_example = pytest.mark.parametrize("level_id", examples())
kin_example = pytest.mark.parametrize("level_id", ["example-grow", "example-split"])


def without_kin(level, *verbs):
    """And without the legs of its route that have these verbs."""
    things = tuple(thing for thing in level.things if not isinstance(thing, Kin))
    return replace(level, things=things, route=tuple(h for h in level.route if h.do not in verbs))


def starting_at(level, x, y):
    rows = tuple(row.replace(Cell.START, Cell.AIR) for row in level.grid.rows)
    route = tuple(hint for hint in level.route if hint.x > x)
    return replace(level, grid=Grid(rows), start=(x, y), route=route)


def farthest(run, command, ticks):
    reached = 0
    for _ in range(ticks):
        run.step(command())
        reached = max(reached, run.world.leader.centre.x)
    return reached


@kin_example
def test_the_route_brings_everyone_home_in_good_time(level_id):
    run = solve(find_level(level_id))
    assert run.won, verdict(run)
    assert run.world.progress.kin_home == (1, 2, 3, 4, 5, 6, 7)
    assert 30 <= run.world.tick * TICK <= 50


@pytest.mark.long
@pytest.mark.parametrize("level_id", [each for each in examples() if each not in WATERY])
def test_the_route_forgives_late_reactions(level_id):
    run = solve(find_level(level_id), late=1)
    assert run.won, verdict(run)
    assert len(run.world.progress.kin_home) == run.world.level.kin_count


@pytest.mark.long
@pytest.mark.parametrize("level_id", ["example-loop", "example-planets", "example-skate"])
def test_the_route_over_shapes_takes_every_prize(level_id):
    run = solve(find_level(level_id), for_stars=True)
    progress = run.world.progress
    assert run.won, verdict(run)
    assert len(progress.stars_taken) == len(progress.stars) > 1
    assert len(progress.gems_taken) > 0.9 * len(progress.gems)


@pytest.mark.long
@pytest.mark.parametrize("level_id", ["example-creatures", "example-soft"])
def test_the_route_among_soft_things_and_creatures_takes_every_star(level_id):
    run = solve(find_level(level_id), for_stars=True)
    assert run.won, verdict(run)
    assert run.world.progress.stars_taken == {0, 1, 2}


@every_example
def test_an_example_is_no_part_of_the_campaign(level_id):
    level = find_level(level_id.upper())
    assert level_id not in campaign_ids()
    assert id_of(level) is None


@pytest.mark.parametrize(("size", "passes"), [(1, False), (5, True)])
def test_the_route_through_the_door_needs_the_five_that_its_sign_asks_for(size, passes):
    run = Run(replace(starting_at(without_kin(GROW, "collect"), 176, 24), size=size))
    reached = farthest(run, Autopilot(run.world).command, 400)
    assert reached > DOOR + 5 if passes else DOOR - 3 < reached < DOOR


@pytest.mark.parametrize("x", [DOOR - 2.5, DOOR - 0.4], ids=["middle", "edge"])
def test_a_lone_jelly_cannot_slam_the_crate_under_the_door(x):
    # The crate's top is 0.8 above the door's, and a puddle needs 0.5 more. The shaft is 0.2 wider
    # than the crate, so nothing gets beside it, or under it to the water.
    run = Run(starting_at(without_kin(GROW), DOOR - 2.5, 23))
    jelly = run.world.leader
    (crate,) = (toy.body for toy in run.world.toys if isinstance(toy.spec, Crate))
    afloat, heights = crate.position.y, []

    def slam_in_time_with_its_bobbing():
        heights.append(crate.position.y)
        is_rising = crate.velocity.y > 0
        pressing = bool(jelly.support) and is_rising and not jelly.command.jump
        melting = not (jelly.leap or (jelly.support and is_rising))
        tilt = max(-1.0, min(1.0, x - jelly.centre.x))
        return Command(x=tilt, jump=pressing or bool(jelly.leap), melt=melting)

    assert farthest(run, slam_in_time_with_its_bobbing, 600) < DOOR
    assert 0.3 < afloat - min(heights) < 1.3


@pytest.mark.parametrize(("left_out", "passes"), [(["split"], False), ([], True)])
def test_the_route_through_the_crack_needs_its_split(left_out, passes):
    run = Run(without_kin(SPLIT, *left_out))
    reached = farthest(run, Autopilot(run.world).command, 400)
    assert reached > CRACK + 5 if passes else CRACK - 1 < reached < CRACK


def test_nothing_but_splitting_makes_the_big_jelly_smaller():
    # Harm would knock kin off, and from size 3 it could ooze through the crack.
    assert not SPLIT.all(Beetle)
    assert not any(Cell.SPIKES in row for row in SPLIT.grid.rows)


@pytest.mark.parametrize("melted_ticks", [105, 110, 115, 125])
def test_the_loop_is_made_wherever_at_the_foot_of_its_hill_melt_is_let_go(melted_ticks):
    run = Run(find_level("example-loop"))
    for melt, ticks in (False, 50), (True, melted_ticks), (False, 120):
        farthest(run, lambda melt=melt: Command(x=1, melt=melt), ticks)
    assert run.world.progress.stars_taken == {0}
