import dataclasses

import numpy as np
import pytest

from game.level.generator.generate import generate
from game.level.model import LIGHTS, WORLDS, Recipe
from game.level.things import Crate, Kin
from game.render.colours import JELLY, WOOD, kin_colour
from game.render.maps.map_picture import map_picture, thumbnail
from game.render.palettes import palette_of
from tests.render.studio import drawn


def share_of(colour, picture):
    pixels = np.asarray(picture)[..., :3] / 255
    return (np.abs(pixels - colour[:3]).max(axis=-1) < 0.03).mean()


@pytest.mark.parametrize("whole", [False, True])
@pytest.mark.parametrize("world", WORLDS)
def test_a_thumbnail_has_its_size_round_corners_and_its_own_light(world, whole):
    level = generate(Recipe("postcard", world, length=80))
    pictures = [
        np.asarray(thumbnail(dataclasses.replace(level, light=light), (270, 110), whole))
        for light in LIGHTS
    ]
    assert pictures[0].shape == (110, 270, 4)
    assert (pictures[0][0, 0, 3], pictures[0][55, 135, 3]) == (0, 255)
    means = np.array([picture.mean(axis=(0, 1)) for picture in pictures])
    assert (np.abs(means[:, None] - means).max(axis=2) + 99 * np.eye(4)).min() > 12


def test_a_thumbnail_finds_the_toys_and_brings_the_jelly():
    level = drawn("." * 300 + "\n" + ".\n" * 20 + "..S" + "." * 296 + "G\n" + "#" * 300)
    level = dataclasses.replace(level, things=(Crate(220, 2), Crate(224, 2)))
    picture = thumbnail(level, (540, 220))
    assert share_of(WOOD, picture) > 0.002
    assert share_of(JELLY, picture) > 0.002


def test_a_map_shows_each_kin_in_its_tint_and_the_jelly_at_its_size():
    level = drawn(".\n" * 6 + "...S...............G\n" + "#" * 20, things=(Kin(9, 2), Kin(13, 2)))
    small, big = (map_picture(dataclasses.replace(level, size=size), 20) for size in (1, 4))
    for member, x in ((1, 9), (2, 13)):
        assert share_of(kin_colour(member), small.crop((20 * x - 8, 112, 20 * x + 8, 128))) > 0.5
    assert share_of(JELLY, big) > 2 * share_of(JELLY, small) > 0


def test_a_map_leaves_caves_and_pits_open():
    level = drawn("S.......G\n" + "#####..##\n" * 2 + "#...#..##\n" * 2 + "#####..##\n" * 3)
    picture, ground = map_picture(level, 20), palette_of(level).ground
    assert picture.size == (180, 160)

    def earth_at(x, y):
        return share_of(
            ground, picture.crop((20 * x, 160 - 20 * y - 20, 20 * x + 20, 160 - 20 * y))
        )

    assert earth_at(2, 1) > 0.9
    assert earth_at(2, 4) == 0
    assert earth_at(6, 1) < 0.1
