"""The autopilot on fans, conveyors and wheels, with hands on time and hands that are late."""

import pytest

from game.level.machines import Conveyor, Fan, Wheel
from game.level.things import Hint
from game.pilot.solve import solve
from tests.scenes import level_from


def cliff(x, height):
    face = ["." * x + "#" * 12] * (height - 1)
    return "\n".join(["." * (x + 7) + "G", *face, "....S".ljust(x, ".") + "#" * 12, "#" * (x + 12)])


GAP = "....S" + "." * 24 + "G\n" + ("#" * 10 + "." * 14 + "#" * 8 + "\n") * 6
TRIALS = {
    "fan": (cliff(18, 7), 1, [Fan(14, 1)], [Hint(21, 8.6, "hover")]),
    "heavy on a fan": (cliff(18, 5), 8, [Fan(14, 1, reach=24)], [Hint(21, 7, "hover")]),
    "a row of fans": (
        GAP,
        1,
        [Fan(12, 1), Fan(19, 1)],
        [Hint(19, 8, "hover"), Hint(26, 6.6, "hover")],
    ),
    "against a belt": (GAP, 1, [Conveyor(17, 6, 14, -6)], []),
    "under a belt": (
        GAP,
        1,
        [Conveyor(17, 10.5, 24, -5)],
        [Hint(7, 7, "stand"), Hint(7, 8.5, "kick"), Hint(26, 9, "ride", 1), Hint(27, 7, "drop")],
    ),
    "mill": (cliff(23, 8), 2, [Wheel(17, 8, spin=-35)], [Hint(26, 9.6, "mill")]),
    "mill, the long way": (cliff(23, 8), 1, [Wheel(17, 8, spin=35)], [Hint(26, 9.6, "mill")]),
    "sails": (cliff(24, 10), 1, [Wheel(17, 9, 5, 4, "sails", -35)], [Hint(27, 11.6, "mill")]),
}


@pytest.mark.parametrize("late", [None, 1])
@pytest.mark.parametrize("trial", TRIALS)
def test_it_gets_there(trial, late):
    picture, size, things, route = TRIALS[trial]
    level = level_from(picture, size=size, things=tuple(things), route=tuple(route))
    run = solve(level, late=late)
    assert run.won
    assert run.world.tick < 900
