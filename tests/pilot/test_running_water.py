"""The autopilot in water that runs."""

import pytest

from game.level.ground.shapes import Shape
from game.level.machines import Drain, Float, Spout
from game.level.things import Hint
from game.pilot import patience
from game.pilot.autopilot import Autopilot
from game.pilot.solve import solve, verdict
from game.sim.run import Run
from tests.scenes import level_from

WELL = "\n".join(["." * 14 + "G.", *["." * 10 + "=" * 6] * 8, "..S" + "." * 7 + "=" * 6, "#" * 16])
CANAL = "\n".join(["." * 20 + "S", *["#" + "~" * 58 + "#"] * 3, "#" * 60])
MOLEHILL = Shape(((0, 0), (0, 1.3), (1, 1), (1, 0)))  # with which it goes by feel
SPELL = 150  # ticks


@pytest.fixture
def short_patience(monkeypatch):
    monkeypatch.setattr(patience, "_SPELL", SPELL)


def river(rate, *route):
    """A run, once the current to the right is steady, and its pilot."""
    taps = Spout(2, 6, rate), *(Drain(x, 3.5, rate) for x in (56.5, 57.5, 58.5))
    run = Run(level_from(CANAL, things=taps, route=route))
    for _ in range(300):
        run.world.water.stream.step(_)
    return run, Autopilot(run.world)


@pytest.mark.parametrize("shapes", [(), (MOLEHILL,)], ids=["cells", "shapes"])
def test_with_no_route_it_waits_to_be_lifted_up_a_slick_wall(shapes):
    run = solve(level_from(WELL, things=(Spout(1, 12, 15),), shapes=shapes), late=1)
    assert run.won, verdict(run)


def test_with_no_route_it_jumps_a_ditch_whose_water_has_run_away():
    ditch = "..S" + "." * 32 + "G.\n" + "=" * 20 + "~" * 6 + "=" * 11 + "\n."
    run = solve(level_from(ditch))
    assert run.won, verdict(run)


def test_it_does_not_give_up_while_a_well_fills(short_patience):
    route = Hint(8, 1.7, "stand"), Hint(8, 1.7, "expect")
    run = solve(level_from(WELL, things=(Spout(1, 12, 10), Float(8, 8, "full")), route=route))
    assert run.won, verdict(run)


@pytest.mark.parametrize(("rate", "spells"), [(0.2, 1), (4, 4)])
def test_it_gives_up_in_the_end_and_sooner_if_the_water_hardly_moves(short_patience, rate, spells):
    level = level_from(WELL, things=(Spout(8, 12, rate),), route=(Hint(2.5, -9, "drift"),))
    assert solve(level).world.tick == pytest.approx(spells * SPELL, abs=SPELL / 3)


def test_it_keeps_its_place_in_a_current():
    run, pilot = river(22, Hint(20, 30, "drift"))
    for _ in range(180):
        run.step(pilot.command())
    jelly = run.world.leader
    assert jelly.immersion.velocity.x > 3
    assert jelly.centre.x == pytest.approx(20, abs=0.6)


@pytest.mark.parametrize(("rate", "paddles"), [(25, False), (0.1, True)])
def test_it_surfs_a_current_and_paddles_in_slack_water(rate, paddles):
    run, pilot = river(rate, Hint(45, 4, "surf", 3))
    while run.world.leader.centre.x < 40 and not pilot.gave_up:
        run.step(pilot.command())
    assert not pilot.gave_up
    assert any(command.x for command in run.commands) == paddles
