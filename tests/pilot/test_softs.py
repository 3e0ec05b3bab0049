"""The autopilot on soft things, with hands that are on time and hands that are late."""

import pytest

from game.level.things import Hint
from game.pilot.solve import solve
from tests.scenes import level_from
from tests.sim.softs import ball, hill, leaf, slab, stalk, trampoline

PLAIN = "...S" + "." * 50 + "G\n" + "#" * 60
CLIFF = (
    "." * 30
    + "G\n"
    + ("." * 22 + "#" * 12 + "\n") * 9
    + "...S"
    + "." * 18
    + "#" * 12
    + "\n"
    + "#" * 34
)
GAP = "...S" + "." * 30 + "G\n" + ("#" * 10 + "." * 20 + "#" * 8 + "\n") * 6

TRIALS = {
    "no route": (PLAIN, (hill(15), slab(26, 1, 30, 3, pins=((28, 1),)), stalk(38)), ()),
    "fruit in the way": (PLAIN, (ball(20, 3, 2, density=8),), ()),
    "bounce": (CLIFF, (trampoline(16, 2.8, 6),), (Hint(23.5, 11.8, "bounce"),)),
    "soar": (CLIFF, (ball(14, 7, 2.3, look="balloon", waits=True),), (Hint(25, 11.8, "soar"),)),
    "trundle": (
        "...S\n" + ".\n" * 3 + "." * 25 + "G\n" + "^" * 14 + "\n" + "#" * 30,
        (ball(3.5, 3.1, 2.1, look="fruit", density=0.2),),
        (Hint(9, 3, "trundle"), Hint(18, 2, "jump")),
    ),
    "leaves": (
        GAP,
        (leaf(12, 6, 6), leaf(21, 6, 6)),
        (
            Hint(9, 7),
            Hint(14.5, 7, "jump"),
            Hint(16, 7),
            Hint(23, 7, "jump"),
            Hint(25, 7),
            Hint(31, 7, "jump"),
        ),
    ),
}


@pytest.mark.parametrize("late", [None, 1, 2])
@pytest.mark.parametrize("name", TRIALS)
def test_it_finishes(name, late):
    picture, softs, route = TRIALS[name]
    run = solve(level_from(picture, softs=softs, route=route), late=late)
    assert (run.won, run.world.progress.deaths) == (True, 0)
    assert run.world.tick < 900


def test_it_drops_kin_to_sail_up_a_cliff_and_calls_them_to_come_down():
    route = Hint(14, 4, "sail", 3), Hint(14, 4, "ballast", 1), Hint(16, 13, "sail")
    route += Hint(25, 13, "ballast", 3), Hint(25, 13, "sail")
    balloon = ball(14, 7.5, 2.3, look="balloon", waits=True)
    run = solve(level_from(CLIFF, softs=(balloon,), route=route, size=3), late=1)
    assert (run.won, run.world.progress.deaths, run.world.leader.size) == (True, 0, 3)
