"""A route can use a toad, a puffer or a giant, and the pilot gets past each with none."""

from dataclasses import replace

import pytest

from game.level.creatures import Giant, Puffer, Toad
from game.level.things import Hint, Planet, Vine
from game.pilot.solve import solve, verdict
from tests.scenes import level_from
from tests.sim.menagerie import POND, in_space

FLAT = "...S" + "." * 32 + "G\n" + "#" * 40


def cliff(height, x, floor="#" * 36):
    """Slick, and too high for any jump. The goal is on top."""
    rows = ["." * 34 + "G", *["." * x + "=" * (36 - x)] * height]
    rows[-1] = "....S" + rows[-1][5:]
    return "\n".join([*rows, floor])


_LAKE = ("#" * 8 + "~" * 16 + "=" * 12 + "\n") * 9 + "#" * 36
_SEA = in_space(Planet(0, 0, 9, ocean=7), Puffer(0, 11), start=(-12, 12))
USES = {
    "leapfrog": (level_from(cliff(9, 20), things=(Toad(15, 1, 3),)), (21, 10.8)),
    "hitch": (level_from(cliff(5, 24, _LAKE), things=(Puffer(18.5, 3, 2),)), (26, 15.8)),
    "tickle": (level_from(cliff(12, 26), things=(Giant(16.5, 1),)), (28, 13.8)),
}
OBSTACLES = {
    "toad": level_from(FLAT, things=(Toad(20, 1, phase=0.25),)),
    "puffer": level_from(POND.replace("S", "S" + "." * 31 + "G"), things=(Puffer(20, 8, stay=1),)),
    "giant": level_from(FLAT, things=(Giant(20, 1, 14, "right"),)),
}


def unharmed(level, size, late):
    run = solve(replace(level, size=size), late=late)
    assert run.won, verdict(run)
    assert run.world.leader.size == size


@pytest.mark.parametrize("verb", USES)
@pytest.mark.parametrize(("size", "late"), [(1, 1), (8, None)])
def test_a_route_uses_one_to_get_up_a_cliff(verb, size, late):
    level, place = USES[verb]
    unharmed(replace(level, route=(Hint(*place, verb),)), size, late)


def test_a_bounce_catches_a_vine_at_its_place():
    level = level_from(cliff(18, 20), things=(Toad(14, 1, 0), Vine(19.8, 19, 11)))
    unharmed(replace(level, route=(Hint(19, 10, "leapfrog"), Hint(22, 19.8, "shin"))), 1, 1)


def test_a_route_hitches_a_lift_in_an_ocean():
    unharmed(replace(_SEA, route=(Hint(0, 22.5, "hitch"),), goal=(0, 22.5)), 1, 1)


@pytest.mark.parametrize("kind", OBSTACLES)
@pytest.mark.parametrize(("route", "size"), [((), 1), ((Hint(29, 1, "dodge"),), 3)])
def test_it_gets_past_with_late_hands(kind, route, size):
    unharmed(replace(OBSTACLES[kind], route=route), size, 2)
