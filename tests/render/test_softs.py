"""Soft things, as a real scene draws them."""

import typing
from dataclasses import replace

import numpy as np
import pytest
import shapely
from pymunk import Vec2d

from game.level.grid import Grid
from game.level.model import Level
from game.level.softs.mould import mould_of
from game.level.softs.soft import Look
from game.level.things import Checkpoint, Sign
from game.render.colours import CREAM, WOOD_LIGHT, rgb
from game.render.gfx.cameras import CameraView
from game.render.world.effects.particles import Particles
from game.render.world.softs import drawer
from game.render.world.softs.skin import Hide, as_pairs
from game.sim.command import Command
from game.sim.softbody.body import Anchor
from game.sim.softs import placing, sleep
from tests.render.studio import lightness
from tests.scenes import MELT, level_from, throw
from tests.sim.softs import ball, hill, horseshoe, leaf, slab, stalk, star, trampoline

LOOKS = typing.get_args(Look)
CUSTARD = rgb("f7d27a")  # the first pudding of a meadow
VIEW = CameraView(20, 5, 10)


def showing(studio, *softs, view=VIEW, picture="...S\n" + "#" * 90, **fields):
    return studio.load(level_from(picture, softs=softs, **fields)).aim(view)


def plainly(studio):
    """Against the black of high contrast, with nothing astir."""
    studio.style.high_contrast = studio.style.reduced_motion = True
    return studio


def pixels_in(studio, region):
    return shapely.contains_xy(region, *studio.places())


def body_of(soft):
    return shapely.Polygon(soft.ring).buffer(soft.mould.bead_radius)


def is_backdrop(picture):
    return picture.max(axis=2) < 0.1


def has_colour(picture, colour):
    return np.abs(picture - colour[:3]).max(axis=2) < 0.03


def changed(one, other):
    return np.abs(one - other).max(axis=2) > 0.1


@pytest.mark.parametrize("look", LOOKS)
def test_any_look_fills_any_outline_and_little_else(studio, look):
    keys = {"look": look, "pins": ()}
    outlines = horseshoe(8, 9), star(17, 9), ball(24, 9, 0.5), leaf(28, 9), slab(6, 14, 30, 14.3)
    softs = [replace(soft, **keys) for soft in outlines]
    showing(plainly(studio), *softs, replace(hill(20), look=look), view=CameraView(21, 9, 19))
    is_empty = is_backdrop(studio.picture())
    bodies = shapely.union_all([body_of(soft) for soft in studio.world.softs])
    assert not is_empty[pixels_in(studio, bodies.buffer(-0.1))].any()
    reach = 3.0 if look == "balloon" else 1.5  # of a string, or of a stem or a tip
    assert is_empty[studio.within(5, 2, 40, 18) & ~pixels_in(studio, bodies.buffer(reach))].all()
    assert is_empty[studio.within(8.6, 8.8, 9.4, 9.2)].mean() > 0.7  # in the horseshoe


@pytest.mark.parametrize("look", LOOKS)
def test_in_grey_every_look_has_a_pale_rim_inside_a_dark_line_and_a_gloss(studio, look):
    studio.style.reduced_motion = True
    showing(studio, ball(20, 6, 2, look=look), view=CameraView(20, 6, 5))
    grey, body = lightness(studio.picture()), body_of(studio.world.softs.all[0])

    def band(outer, inner):
        return np.median(grey[pixels_in(studio, body.buffer(outer) - body.buffer(inner))])

    assert band(0.03, -0.01) + 0.3 < band(-0.08, -0.15) > band(-0.25, -0.4) + 0.04
    gleam = (grey > 0.93) & pixels_in(studio, body.buffer(-0.25))
    assert (gleam & studio.within(18, 6, 20, 8)).sum() > 300


def test_the_gloss_of_a_fruit_stays_up_as_its_markings_roll(studio):
    showing(plainly(studio), ball(20, 6, 2, look="fruit"))
    (fruit,), before = studio.world.softs, studio.picture()
    placing.put_at(studio.world, fruit, Anchor(fruit.centre, facing=Vec2d(0, -1)))
    after, inside = studio.picture(), pixels_in(studio, body_of(fruit).buffer(-0.3))
    assert changed(before, after)[inside].mean() > 0.25
    x, y = (axis[inside & (after.min(axis=2) > 0.85)] for axis in studio.places())
    assert x.mean() < 19.7
    assert y.mean() > 7


@pytest.mark.parametrize("size", [1, 8])
def test_a_dent_is_drawn_as_deep_as_it_is_and_hugs_the_jelly(studio, monkeypatch, size):
    monkeypatch.setattr(Particles, "emit", lambda *_: None)
    showing(plainly(studio), hill(20), size=size)
    (pudding,), jelly = studio.world.softs, studio.world.leader
    throw(studio.world, (20, 9), (0, -20))
    tops = []
    for _ in range(12):
        studio.play(2, MELT)
        picture, body = studio.picture(), body_of(pudding)
        own = shapely.Polygon(jelly.body.ring).buffer(jelly.body.bead_radius)
        assert not is_backdrop(picture)[pixels_in(studio, body.buffer(-0.03))].any()
        is_pudding = has_colour(picture, CUSTARD)
        assert not is_pudding[~pixels_in(studio, body) | pixels_in(studio, own.buffer(-0.2))].any()
        if own.distance(body) < 0.02:
            seam = shapely.shortest_line(own, body).buffer(0.08)
            assert not is_backdrop(picture)[pixels_in(studio, seam)].any()
            tops.append(own.bounds[1])
    assert min(tops) < 4.0  # the hill is 4.5 high


def test_a_place_at_rest_goes_with_the_flesh_round_it():
    hide = Hide(mould_of(horseshoe(0, 0)))
    places = np.array((2 + 1.5j, 2 - 1.5j, -2 + 0j))
    assert hide.over(hide.ring * 1j + 7).at(places) == pytest.approx(places * 1j + 7, abs=1e-3)
    lift = 0.4j * np.maximum(0, hide.ring.real) * (hide.ring.imag > 0)  # of its upper arm
    bent = hide.over(hide.ring + lift)
    assert bent.at(places) - places == pytest.approx([0.8j, 0, 0], abs=0.08)
    a, b, c = bent.edge[bent.cutting].reshape(-1, 3).T
    covered = np.abs(((b - a).conj() * (c - a)).imag).sum() / 2
    assert covered == pytest.approx(shapely.Polygon(as_pairs(bent.edge)).area, rel=0.01)


def test_a_leaf_reaches_the_point_that_was_drawn(studio):
    showing(plainly(studio), leaf(15, 6))
    x = studio.places()[0][~is_backdrop(studio.picture()) & studio.within(15, 5, 28, 8)]
    assert x.max() == pytest.approx(22, abs=0.15)


def test_only_a_pin_in_mid_air_has_a_peg(studio):
    showing(studio, trampoline(17, 6), stalk(25, height=5))
    is_peg = has_colour(studio.picture(), WOOD_LIGHT)
    near_pins = studio.within(13, 5, 14.2, 6.2), studio.within(19.8, 5, 21, 6.2)
    assert all(is_peg[near].sum() > 60 for near in near_pins)
    assert not is_peg[studio.within(24, 0, 26, 2.5)].any()


def test_one_that_waits_has_a_halo_until_it_is_taken(studio):
    showing(plainly(studio), ball(20, 6, 1.5, look="balloon", waits=True))
    (balloon,) = studio.world.softs
    body = body_of(balloon)
    around = pixels_in(studio, body.buffer(0.6) - body.buffer(0.2)) & studio.within(0, 5, 40, 9)
    assert has_colour(studio.picture(), CREAM)[around].sum() > 100
    balloon.is_waiting = False
    assert is_backdrop(studio.picture())[around].all()


@pytest.mark.parametrize("is_calm", [False, True])
def test_a_sleeper_quivers_unless_motion_is_reduced(studio, is_calm):
    studio.style.high_contrast, studio.style.reduced_motion = True, is_calm
    showing(studio, hill(20))
    before = studio.picture()
    studio.play(60)
    assert not studio.world.softs.awake
    assert changed(before, studio.picture())[studio.within(12, 1.5, 28, 6)].any() != is_calm


def test_waking_does_not_show(studio):
    pond = "...S\n" + ("#" * 12 + "~" * 16 + "#" * 9 + "\n") * 6 + "#" * 37
    showing(studio, hill(18, width=8), stalk(25), picture=pond)
    studio.play(25)
    asleep = studio.picture()
    for soft in studio.world.softs:
        sleep.wake(studio.world, soft)
    assert changed(asleep, studio.picture()).sum() < 150  # the bits in the pudding waver too


def test_a_frame_between_ticks_shows_it_between_its_places(studio):
    showing(plainly(studio), ball(10, 9, 1), view=CameraView(10, 7, 9))
    studio.play(16)

    def height(blend):
        picture = studio.painting(lambda: studio.stage.scene.draw(blend, None))
        return studio.places()[1][~is_backdrop(picture) & studio.within(8, 3, 12, 12)].mean()

    first, middle, last = map(height, (0.0, 0.5, 1.0))
    assert first - last > 0.1
    assert middle == pytest.approx((first + last) / 2, abs=0.02)


def test_one_that_is_put_back_springs_out_at_home_without_a_smear(studio):
    studio.style.high_contrast = True
    showing(studio, ball(9, 8, 1), view=CameraView(9, 6, 11))
    studio.play(59)
    studio.picture()
    placing.reset_softs(studio.world)
    sleep.wake(studio.world, studio.world.softs.all[0])
    studio.stage.wait()
    is_drawn = ~is_backdrop(studio.painting(lambda: studio.stage.scene.draw(0.5, None)))
    assert not is_drawn[studio.within(7, 1.5, 11, 7)].any()
    assert 0.05 < is_drawn[studio.within(8, 7, 10, 9)].mean() < 0.4


def test_only_those_near_the_view_are_dressed_and_a_restart_keeps_them(studio, monkeypatch):
    dressed, outfit = [], drawer.Outfit
    monkeypatch.setattr(drawer, "Outfit", lambda *a: dressed.append(a[1].number) or outfit(*a))
    showing(studio, *(ball(20 + 8 * n, 5, 1, waits=True) for n in range(40)))
    for _ in range(4):
        studio.aim(VIEW).picture()
        studio.stage.restart()
    assert sorted(dressed) == [0, 1, 2]


@pytest.mark.parametrize("is_soft", [False, True])
def test_a_landing_raises_dust_from_rock_and_drops_from_pudding(studio, monkeypatch, is_soft):
    thrown = []
    monkeypatch.setattr(Particles, "emit", lambda self, jelly, burst, *_: thrown.append(burst))
    showing(studio, *[hill(20)] * is_soft)
    throw(studio.world, (20, 9), (0, -15))
    assert "land" in studio.play(60)
    assert "jump" in studio.play(10, Command(jump=True))
    assert any(burst.is_dust for burst in thrown) != is_soft
    assert any(CUSTARD in burst.colours for burst in thrown) == is_soft


def test_a_sign_steps_out_of_a_soft_thing(studio):
    showing(studio, hill(20), things=(Sign(20, 3, "Soft"),))
    is_sign = changed(studio.picture(), studio.picture({}))
    assert is_sign.sum() > 500
    assert not is_sign[pixels_in(studio, body_of(studio.world.softs.all[0]))].any()


def test_nothing_grows_where_a_soft_thing_lies(studio, monkeypatch):
    studio.style.reduced_motion = True
    monkeypatch.setattr(drawer, "_draw", lambda *_: None)
    bare, covered = showing(studio).picture(), showing(studio, slab(12, 1, 22, 2)).picture()
    is_cleared = changed(bare, covered)
    assert is_cleared[studio.within(12, 1, 22, 2)].sum() > 200
    assert not is_cleared[studio.within(24, 0, 30, 3)].any()


def test_a_soft_planet_has_a_field_and_carries_its_flag(studio):
    places = {"start": (0, -6), "goal": (99, 0)}
    level = Level("Test", "orbit", Grid(()), (Checkpoint(0, 5),), **places)
    plainly(studio).load(replace(level, softs=(ball(0, 0, 4, field=6),))).aim(CameraView(0, 2, 14))
    (planet,), picture = studio.world.softs, studio.picture()
    assert not is_backdrop(picture)[studio.within(9.8, -0.1, 10.1, 0.1)].all()

    def top_of_flag():
        is_flag = studio.picture().max(axis=2) > 0.6
        return studio.places()[1][is_flag & studio.within(-0.3, 4, 0.3, 9)].max()

    before = top_of_flag()
    placing.put_at(studio.world, planet, Anchor(planet.centre - (0, 1)))
    assert top_of_flag() == pytest.approx(before - 1, abs=0.1)


def test_a_missed_balloon_fills_in_at_its_home_as_its_return_nears(studio):
    showing(plainly(studio), replace(ball(20, 6, 2), look="balloon", waits=True))
    (soft,), home = studio.world.softs.of_level, studio.within(18, 4, 22, 8)
    soft.anchor, soft.is_waiting = None, False
    placing.put_at(studio.world, soft, Anchor(Vec2d(60, 30)))
    areas = []
    for ticks_ago in (0, 120, 230):
        soft.touched_at = studio.world.tick - ticks_ago
        areas.append((lightness(studio.picture())[home] > 0.12).sum())
    assert 0 < 2 * areas[0] < areas[1] < areas[2] / 2


def test_a_pin_in_mid_air_has_a_stem_down_to_the_ground(studio):
    studio.style.reduced_motion = True
    pictures = [
        showing(studio, replace(ball(20, 8, 1), pins=pins)).picture() for pins in ((), ((20, 9),))
    ]
    differs = np.abs(pictures[0] - pictures[1]).max(axis=-1) > 0.04
    assert all((differs & studio.within(19, y, 21, y + 1)).sum() > 100 for y in range(1, 6))
