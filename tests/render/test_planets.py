"""Round planets: their faces answer the jelly, and their kinds keep their meanings."""

from dataclasses import replace

import numpy as np
import pytest

from game.level.grid import Grid
from game.level.model import Level
from game.level.things import Planet
from game.render.gfx.cameras import CameraView
from game.render.world.planets.expressions import CHARACTERS, Mood, expression
from game.render.world.planets.faces import Faces
from game.render.world.planets.looks import looks_of
from game.sim.build import build_world
from game.sim.command import IDLE, Command
from game.sim.step import step
from tests.render.studio import lightness
from tests.scenes import throw

HOME = Planet(0, 0, 5, 2, 9, field=12)


def sky(*planets, start=(0, 6)):
    return Level("T", "orbit", Grid(()), planets, start=start, goal=(999, 0))


def moods(faces, world, ticks, command=IDLE):
    """That each planet has shown."""
    shown = [set() for _ in world.sky.planets]
    for _ in range(ticks):
        faces.advance(world, step(world, command))
        for each, planet in zip(shown, world.sky.planets, strict=True):
            each.add(faces.mood_of(planet))
    return shown


def test_one_winces_at_a_landing_and_then_watches_while_another_sleeps_and_a_sun_glares():
    level = sky(HOME, Planet(30, 0, 4, field=5), Planet(-30, 0, 4, field=5, surface="sun"))
    faces = Faces(world := build_world(level), looks_of(level))
    throw(world, (0, 11))
    home, far, sun = moods(faces, world, 120)
    assert {Mood.AGAPE, Mood.WINCING} <= home
    assert (far, sun) == ({Mood.ASLEEP}, {Mood.GLARING})
    assert moods(faces, world, 20)[0] == {Mood.WATCHING}


@pytest.mark.parametrize(("way", "mood"), [("grow", Mood.PUFFING), ("shrink", Mood.PINCHED)])
def test_it_shows_which_way_it_is_being_resized(way, mood):
    faces = Faces(world := build_world(level := sky(HOME)), looks_of(level))
    moods(faces, world, 60)
    moods(faces, world, 30, Command(**{way: True}))
    assert faces.mood_of(world.sky.planets[0]) is mood


def test_every_face_keeps_to_its_planet():
    for sketch in (expression(it, mood, (0.5, 0.5, 0.5, 1)) for it in CHARACTERS for mood in Mood):
        assert (np.hypot(*sketch[:, :2].T) + np.hypot(*sketch[:, 2:4].T)).max() < 0.7


def test_twelve_kinds_come_in_turn_and_none_has_a_crust_as_pale_as_ice():
    rocks = [Planet(20 * number, 0, 4) for number in range(12)]
    *looks, ice = looks_of(sky(*rocks, Planet(-20, 0, 4, surface="slick")))
    assert len(set(looks)) == 12
    assert max(lightness(look.crust) for look in looks) < lightness(ice.crust) - 0.12


def test_high_contrast_has_no_faces(studio):
    def darkest():
        return lightness(studio.picture()[studio.within(-2, -2, 2, 2)]).min()

    studio.load(sky(replace(HOME, surface="slick"))).aim(CameraView(0, 0, 18))
    assert darkest() < 0.3
    studio.style.high_contrast = True
    assert darkest() > 0.5
