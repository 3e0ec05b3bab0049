"""The rest of the picture takes notice of every player, whichever seats they have."""

import numpy as np
import pytest
from pymunk import Vec2d

from game.app.play.stage import Stage
from game.level.bosses import Boss, Stunt
from game.level.things import Planet
from game.render.gfx.cameras import CameraView
from game.render.players import badge_of
from game.render.ui.pointers import draw_pointers, pointers
from game.render.world.creatures.boss.looks.void import LIMB
from game.render.world.planets import paths
from game.render.world.planets.expressions import Mood
from game.render.world.planets.faces import Faces
from game.render.world.planets.looks import looks_of
from game.sim.build import build_world
from game.sim.command import AWAY, IDLE
from game.sim.rules.spawning import spawn
from game.sim.step import step
from tests.render.studio import drawn
from tests.render.test_creatures import pixels_of
from tests.render.test_planets import sky

FIELD = "." * 20 + "S" + "." * 118 + "G\n" + ("#" * 140 + "\n") * 12
ROW = AWAY, IDLE, AWAY, IDLE  # nobody is player 1
PLANETS = sky(*(Planet(x, 0, 5, field=12) for x in (0, 30, 70)))


def stand(world, *places):
    for leader, place in zip(world.leaders, places, strict=True):
        spawn(world, leader, Vec2d(*place))
        leader.bubble = None
    return world


def seat(studio, level, *places):
    studio.stage = Stage(studio.canvas, level, studio.style, players=(2, 4))
    studio.stage.scene.start(stand(studio.world, *places))


def test_a_player_out_of_the_picture_has_a_pointer_in_their_colour(studio):
    seat(studio, drawn(FIELD), (20, 13), (60, 13))
    assert not pointers(studio.world, studio.view)
    for x, number, side in (20, 4, np.s_[:, -70:]), (60, 2, np.s_[:, :70]):
        view = CameraView(x, 15, 18)
        picture = studio.painting(lambda v=view: draw_pointers(studio.canvas, studio.world, v, ()))
        found = {n: pixels_of(picture[side], badge_of(n).colour).sum() > 150 for n in (2, 4)}
        assert found == {number: True, 6 - number: False}


def test_each_player_wakes_their_own_planet():
    world = stand(build_world(PLANETS, players=(2, 4)), (0, 5.8), (30, 5.8))
    faces = Faces(world, looks_of(PLANETS))
    for _ in range(10):
        faces.advance(world, step(world, *ROW))
    assert [faces.mood_of(each) is Mood.ASLEEP for each in world.sky.planets] == [0, 0, 1]


def test_all_who_fly_have_a_path_and_share_the_cost_of_one(studio, monkeypatch):
    seat(studio, PLANETS, (0, 11.5), (30, 11.5))
    forecasts, drawn_from, jelly_path = [], [], paths.jelly_path
    monkeypatch.setattr(paths, "jelly_path", lambda *it: forecasts.append(it) or jelly_path(*it))
    monkeypatch.setattr(paths, "_draw_dots", lambda _, path, __: drawn_from.append(path[0]))
    for _ in range(4):
        studio.stage.tick(*ROW)
        studio.picture()
    assert len(forecasts) == 2 + 3
    studio.stage.tick(*ROW)
    next_places = [complex(*leader.centre) for leader in studio.world.leaders]
    assert drawn_from[-2:] == pytest.approx(next_places, abs=0.02)


def test_a_whirl_for_one_who_is_swallowed_does_not_hide_a_friend(studio):
    gulp = Stunt(110, 14, "gulp", warning=0.1, seconds=3, reach=8)
    seat(studio, drawn(FIELD, things=(Boss(29, 17, "void"), gulp)), (23, 13), (52, 13))
    swallowed, friend = studio.world.leaders
    while swallowed.centre.x < 75 and studio.world.tick < 400:
        studio.stage.tick(*ROW)
    whirl = pixels_of(studio.aim(CameraView(62, 16, 36)).picture(), LIMB)
    assert friend.alive
    assert whirl.any()
    assert not whirl[studio.within(44, 0, 60, 40)].any()


@pytest.mark.parametrize(("x", "is_rich", "detail"), [(24, 0, 1), (60, 0, 0), (60, 1, 1)])
def test_a_view_that_has_pulled_back_drops_its_trifles_unless_it_is_rich(
    studio, x, is_rich, detail
):
    studio.style.rich = is_rich
    seat(studio, drawn(FIELD), (20, 13), (x, 13))
    lean, studio.stage.scene._detail = studio.picture(), lambda: 1.0
    assert np.array_equal(lean, studio.picture()) == bool(detail)
