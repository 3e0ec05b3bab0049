"""Whatever presses a jelly, it is squeezed into the open or it is crushed."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from game.level.seeds import Dice
from game.level.things import Crate, Platform
from game.sim.command import IDLE, Command
from game.sim.step import step
from game.sim.tuning import FIRM, GOO
from tests.scenes import hold, plain, throw, unprotected, watch, world_from, x_of
from tests.sim.presses import endure, press
from tests.stress import mashing

ROOM = "#" * 40 + "\n" + ("#" + "." * 29 + "#\n") * 17 + "#" + "." * 28 + "S#\n" + "#" * 40


@example(5936)
@given(st.integers(0, 10**6))
def test_nothing_presses_a_living_jelly_into_a_wall(seed):
    world, commands, is_forbidden = press(seed)
    outcome = endure(world, commands, is_forbidden)
    assert not outcome.passed_through
    assert outcome.buried_ticks <= world.tuning.rules.buried_ticks


@pytest.mark.parametrize("crates", [1, 2, 3])
def test_a_platform_crushes_through_a_row_of_crates(crates):
    row = [Crate(26 - 3.1 * index, 2.5, size=3, density=20) for index in range(crates)]
    ram = Platform(row[-1].x - 4, 3, height=4, dx=6, period=4)
    world = unprotected(world_from(ROOM, things=(*row, ram), settle=0))
    outcome = endure(world, [IDLE] * 200, lambda x, y: x > 30)
    assert outcome.died_at
    assert not outcome.passed_through


def test_a_crate_that_only_leans_on_the_jelly_does_no_harm():
    world = plain(things=(Crate(10.5, 4),))
    assert "die" not in hold(world, IDLE, 300)


def test_pushing_a_crate_against_a_wall_does_no_harm():
    world = world_from(
        ROOM.replace("." * 28 + "S", "." * 20 + "S" + "." * 8), things=(Crate(25, 2),)
    )
    assert "die" not in hold(world, Command(x=1), 400)
    assert x_of(world) > 26


@settings(max_examples=15)
@example(37)
@example(77)
@given(st.integers(0, 10**6))
def test_a_light_crate_flings_nobody(seed):
    dice = Dice("fling", seed)
    size = dice.between(1.5, 6)
    crate = Crate(150, 1 + size / 2, size, dice.pick((0.05, 0.05, 0.1, 0.12)))
    world = plain(300, things=(crate,), settle=0)
    throw(world, (150, size + 2))
    for command in mashing(dice, 400)[:400]:
        step(world, command)
        assert abs(world.leader.velocity.x) < 20  # it runs at 10


@pytest.mark.parametrize(
    ("tuning", "density", "least", "most"),
    [(FIRM, 0.05, 10, 16), (FIRM, 0.2, 20, 25), (GOO, 0.05, 9, 16), (GOO, 0.2, 9, 25)],
    ids=["firm, airy", "firm", "goo, airy", "goo"],
)
def test_hopping_at_a_crate_gains_only_so_much_speed(tuning, density, least, most):
    """Unchecked, the firm body reaches 29 and 26. An ordinary crate keeps most of that."""
    world = plain(
        300, things=(Crate(50, 2, 2, density),), start=(45, 1.9), settle=20, tuning=tuning
    )
    speeds = []
    for command in [Command(x=1, jump=True), Command(x=1)] * 35:
        speeds += watch(world, command, 3, lambda w: w.leader.velocity.x)
    assert least < max(speeds) < most
