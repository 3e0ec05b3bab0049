import pytest

from game.level.model import LIGHTS, WORLDS
from game.render.palettes import PALETTES
from game.render.world.scenery.reef import water_colour
from tests.render.studio import lightness


@pytest.mark.parametrize("light", LIGHTS)
@pytest.mark.parametrize("world", WORLDS)
def test_ground_is_darker_than_the_water_beside_it(world, light):
    palette = PALETTES[world, light]
    assert lightness(water_colour(palette, 4)) - lightness(palette.ground) > 0.1
