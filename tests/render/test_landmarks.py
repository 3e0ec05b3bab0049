"""Landmarks: every look can be drawn, and one stands where it should among the other layers."""

from dataclasses import replace
from typing import get_args

import numpy as np
import pytest
import shapely

from game.level.catalogue import campaign_ids, campaign_level
from game.level.model import WORLDS
from game.level.things import Landmark, LandmarkLook
from game.render.gfx.cameras import CameraView
from game.render.maps.framing import showpiece
from game.render.maps.map_picture import map_picture
from game.render.palettes import PALETTES
from game.render.world.landmarks.catalogue import ROOM, picture_of
from game.render.world.landmarks.cutting import cut
from game.render.world.landmarks.picture import HEIGHT, SOLE
from tests.render.studio import drawn

MILL = Landmark(20, 3, "mill", 14)
VIEW = CameraView(20, 10, 18)
FLOODED = "S" + "." * 38 + "G\n" + ("##" + "~" * 36 + "##\n") * 5 + ("#" * 40 + "\n") * 3
PLAIN = drawn("." * 40 + "\n" + ("." * 40 + "\n") * 8 + FLOODED)


@pytest.mark.parametrize("look", get_args(LandmarkLook))
def test_each_look_is_its_height_reaches_its_foot_and_keeps_to_its_room(look):
    regions = [coat.region for part in picture_of(look, 14).parts for coat in part.coats]
    assert shapely.is_valid(regions).all()
    bounds = shapely.total_bounds(regions)
    assert shapely.box(*ROOM).contains(shapely.box(*bounds))
    assert bounds[1] == (SOLE if picture_of(look, 14).foot else pytest.approx(0, abs=5))
    assert bounds[3] == pytest.approx(HEIGHT, abs=8)


def test_no_pixel_is_filled_twice():
    coats = picture_of("lighthouse", 14).parts[0].coats
    fillings = np.concatenate([filling for filling, _ in cut(coats, PALETTES["grotto", "day"])])
    area = shapely.area(shapely.polygons(fillings[:, :2].reshape(-1, 3, 2))).sum()
    assert area == pytest.approx(shapely.union_all([c.region for c in coats]).area, rel=1e-3)


@pytest.mark.parametrize("runs", [False, True], ids=["still", "running"])
def test_it_is_behind_the_land_and_shows_faintly_through_water(studio, runs):
    level = replace(PLAIN, water_as_drawn=runs)
    studio.style.reduced_motion = True
    bare = studio.load(level).aim(VIEW).picture()
    marked = studio.load(replace(level, things=(MILL,))).aim(VIEW).picture()
    change = np.abs(marked - bare).max(axis=2)
    assert (change[studio.within(16, 9, 22, 11)] > 0.02).mean() > 0.9
    wall = studio.within(15.8, 4.5, 16.6, 6.5)
    assert np.median(change[wall]) > 0.03
    assert marked[wall].mean(axis=0) @ (-1, 0, 1) > 0.3  # as blue as water
    assert not change[studio.within(10, 1, 30, 2.5)].any()


def test_it_moves_unless_motion_is_reduced_and_is_gone_in_high_contrast(studio):
    def gears():
        studio.play(10)
        return studio.picture()[studio.within(25, 9, 26.5, 10.5)]

    studio.load(replace(PLAIN, things=(MILL,))).aim(VIEW)
    assert np.abs(gears() - gears()).max() > 0.2
    studio.style.reduced_motion = True
    assert (gears() == gears()).all()
    studio.style.high_contrast = True
    assert np.ptp(gears(), axis=0).max() < 0.02


def test_it_is_darker_before_the_back_of_a_cave(studio):
    room = ("." * 40 + "\n") * 16 + "S" + "." * 38 + "G\n" + ("#" * 40 + "\n") * 3
    roofed = ("#" * 40 + "\n") * 5 + room.replace("\n.", "\n#").replace(".\n", "#\n")
    outside, inside = (
        studio.load(drawn(rows, "meadow", [MILL])).aim(VIEW).picture()[studio.within(16, 9, 22, 11)]
        for rows in (room, roofed)
    )
    assert inside.mean() < outside.mean() - 0.08


@pytest.mark.parametrize("flip", [False, True])
def test_a_buried_one_shows_only_well_inside_the_ground_in_play_and_on_a_map(studio, flip):
    tunnel = ("#" * 40 + "\n") * 6 + ("." * 22 + "#" * 18 + "\n") * 2 + ("#" * 40 + "\n") * 8
    level = drawn("S" + "." * 38 + "G\n" + tunnel)
    marked = replace(level, things=(Landmark(20, 4, "gallery", 11, flip, buried=True),))
    studio.style.reduced_motion = True
    bare, shown = (studio.load(each).aim(VIEW).picture() for each in (level, marked))
    change = np.abs(shown - bare).max(axis=2)
    assert (change[studio.within(23, 6, 28, 11)] > 0.02).mean() > 0.9
    assert not change[studio.within(5, 7.5, 22.4, 10.5)].any()
    assert not change[studio.within(5, 1, 35, 4)].any()  # it has no foot
    on_map = (np.asarray(map_picture(level, 6)) != map_picture(marked, 6)).any(axis=2)[::-1]
    assert on_map[8 * 6 : 10 * 6, 23 * 6 : 28 * 6].mean() > 0.9
    assert not on_map[8 * 6 : 10 * 6, : 22 * 6].any()


def test_a_map_shows_it_either_way_round():
    bare = np.asarray(map_picture(PLAIN, 6), int)
    plain, flipped = (
        np.abs(map_picture(replace(PLAIN, things=(replace(MILL, flip=flip),)), 6) - bare).any(
            axis=2
        )
        for flip in (False, True)
    )
    assert plain.sum() > 3000
    assert not plain[-12:].any()
    assert (plain != flipped[:, ::-1]).sum() < (plain != flipped).sum() / 2


@pytest.mark.parametrize(
    "level_id",
    [each for world in WORLDS for each in campaign_ids(world, "ordinary") if world != "orbit"],
)
def test_a_level_has_its_own_landmark_and_its_thumbnail_shows_it(level_id):
    level = campaign_level(level_id)
    landmark = level.all(Landmark)[0]
    assert showpiece(level, 2).holds(landmark.x, landmark.y + landmark.height / 2, margin=-3)
    others = (campaign_level(each) for each in campaign_ids(role="ordinary") if each != level_id)
    assert landmark.look not in {each.look for other in others for each in other.all(Landmark)}
