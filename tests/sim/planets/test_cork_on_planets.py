import pytest

from game.level.generator.chain import least_field
from game.level.things import Planet
from game.sim.command import IDLE
from tests.scenes import MELT, cosmos, height_of, hold, watch


@pytest.mark.parametrize("falloff", ["none", "inverse-square"])
@pytest.mark.parametrize(("radius", "ocean"), [(3.5, 3.5), (4.5, 2.5)])
def test_a_cork_leaps_high_but_stays_in_the_field(radius, ocean, falloff):
    field = least_field(radius, ocean)
    world = cosmos(Planet(0, 0, radius, field=field, falloff=falloff, ocean=ocean), settle=30)
    hold(world, MELT, 90)
    peak = max(watch(world, IDLE, 200, height_of))
    assert ocean + 4 < peak < field - radius
    assert world.progress.deaths == 0
