"""Colours, hats and trails, on a jelly in the real physics."""

import numpy as np
import pytest

from game.render.gfx.cameras import CameraView
from game.render.outfit import DYES, Outfit
from game.render.ui.faces.hats import HATS
from game.render.world.jellies.trail import TRAILS
from game.sim.command import Command
from tests.render.studio import drawn
from tests.render.test_kin import PLAIN, tap
from tests.render.test_style import SPACE
from tests.scenes import RIGHT


@pytest.fixture
def studio(studio):
    studio.style.high_contrast = True  # for a plain sky, which is quick to draw
    return studio


def picture_in(studio, outfit):
    studio.style.outfit = outfit
    return studio.aim(CameraView(*studio.world.leader.centre, 12)).picture()


def hat_from_leader(studio):
    """Where the pixels are that a hat changes."""
    bare, hatted = (picture_in(studio, Outfit(hat=hat)) for hat in ("none", "wizard"))
    changed = np.abs(hatted - bare).max(axis=2) > 0.1
    assert changed.sum() > 300
    return -studio.world.leader.centre + [axis[changed].mean() for axis in studio.places()]


def test_every_colour_and_hat_looks_unlike_every_other(studio):
    studio.load(drawn(PLAIN)).play(30)
    outfits = [*map(Outfit, DYES), *(Outfit(hat=hat) for hat in HATS)]
    pictures = np.array([picture_in(studio, outfit)[150:270, 280:360] for outfit in outfits])
    for picture in pictures:
        differences = (np.abs(pictures - picture).max(axis=3) > 0.1).sum(axis=(1, 2))
        assert np.sort(differences)[1] > 150


def test_each_trail_lies_behind_changes_no_physics_and_is_less_when_motion_is_reduced(studio):
    studio.load(drawn(PLAIN))
    ends = set()

    def behind(trail, is_calm=False):
        studio.style.outfit, studio.style.reduced_motion = Outfit(trail=trail), is_calm
        studio.stage.restart()
        studio.play(50, RIGHT)
        ends.add(centre := studio.world.leader.centre)
        picture = picture_in(studio, studio.style.outfit)
        return (picture[studio.within(0, 4.3, centre.x - 1.5, 8)].max(axis=1) > 0.5).sum()

    plain = behind("none")
    for trail in TRAILS:
        assert behind(trail) > behind(trail, is_calm=True) > plain, trail
    assert len(ends) == 1


def test_a_hat_follows_up_round_a_planet(studio):
    studio.load(SPACE).play(45, RIGHT)
    studio.play(40)
    up = studio.world.leader.up
    assert up.y < 0.3
    assert hat_from_leader(studio).normalized().dot(up) > 0.95


def test_a_hat_slips_to_the_side_under_a_ceiling(studio):
    studio.load(drawn("#" * 40 + "\n.\n.\n.\n.\n" + PLAIN)).play(70)
    studio.play(70, Command(y=1, jump=True, stick=True))
    assert abs(hat_from_leader(studio).x) > 0.7


def test_only_the_leader_of_a_crowd_wears_it(studio):
    studio.load(drawn(PLAIN, size=4)).play(30)
    tap(studio)
    studio.play(60)
    offset = hat_from_leader(studio)
    assert (abs(offset.x) < 0.5, 0.6 < offset.y < 2) == (True, True)
