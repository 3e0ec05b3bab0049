import numpy as np
import pytest

from game.level.things import Kin
from game.render.gfx.cameras import CameraView
from game.render.world.effects.lamps import Lamplight
from game.render.world.land.masks import Window
from game.render.world.land.surveying.survey import Survey
from tests.render.studio import UNPAINTED, drawn, lightness

CAVE = "\n".join(["#" * 40, *["#" + "." * 38 + "#"] * 9, *["#" * 40] * 5])


def light_added(studio, monkeypatch):
    studio.load(drawn(CAVE, "grotto", start=(20, 5.9), goal=(36, 5))).play(2)
    lit = studio.picture()
    monkeypatch.setattr(Lamplight, "draw_on_cave", lambda self, *_: self._lit.clear())
    return lightness(lit) - lightness(studio.picture())


def test_a_jelly_lights_the_cave_and_the_rock_near_it_but_not_itself(studio, monkeypatch):
    added = light_added(studio, monkeypatch)
    assert added[studio.within(19.5, 7.3, 20.5, 7.8)].mean() > 0.08
    assert added[studio.within(19.5, 3.6, 20.5, 4.0)].mean() > 0.08
    assert added[studio.within(19.8, 5.7, 20.2, 6.1)].max() < 0.02
    assert not added[~studio.within(14, 0, 26, 12)].any()


def test_high_contrast_has_no_lamps(studio, monkeypatch):
    studio.style.high_contrast = True
    assert not light_added(studio, monkeypatch).any()


@pytest.mark.parametrize("world", ["jungle", "grotto"])
def test_a_great_hollow_shows_the_scenery(studio, world):
    studio.style.omits_garnish = True
    picture = studio.load(drawn(CAVE, world, start=(5, 5.9), goal=(3, 5))).picture()
    shades = np.unique(picture[studio.within(12, 8, 30, 11)].round(2), axis=0)
    assert len(shades) > 6
    assert not studio.stage.scene.ground.chunks.built[0, 0].hiding[7:12, 4:30].any()


def test_a_grottos_roof_goes_up_for_ever_but_an_open_floor_does_not():
    above = Window(10, 16, 20, 20)
    assert Survey(drawn(CAVE, "grotto", start=(5, 5.9))).ground(above).area == 40
    assert Survey(drawn(CAVE, "grotto", start=(5, 15.9))).ground(above).is_empty


@pytest.mark.parametrize("world", ["jungle", "grotto"])
def test_a_turned_view_is_filled_with_scenery(studio, world):
    studio.load(drawn("S..G ####", world)).aim(CameraView(2, 12, 18, 1.2))
    picture = studio.picture()
    assert not (picture == UNPAINTED[:3]).all(axis=2).any()
    for corner in picture[:90, -90:], picture[-90:, -90:]:
        assert len(np.unique(corner.reshape(-1, 3), axis=0)) > 2


def test_a_slow_machine_lights_only_the_leader(studio, monkeypatch):
    lit = []
    monkeypatch.setattr(Lamplight, "draw_on_cave", lambda self, _, lamps: lit.append(len(lamps)))
    studio.load(drawn(CAVE, "grotto", [Kin(26, 5.9)], start=(20, 5.9), goal=(36, 5))).play(2)
    studio.picture()
    studio.style.omits_garnish = True
    studio.picture()
    assert lit == [2, 1]
