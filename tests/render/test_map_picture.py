import dataclasses

import numpy as np
import pytest

from game.level.catalogue import campaign_level
from game.level.creatures import Giant
from game.level.grid import Grid
from game.level.ground.shapes import Shape
from game.level.model import LIGHTS, WORLDS, Level
from game.level.softs.soft import STUFF_OF, Soft
from game.level.things import Checkpoint, Crate, Kin, Ledge, Planet, Platform
from game.render.colours import CREAM, HAZARD, JELLY, WOOD, kin_colour, mix
from game.render.maps import patch
from game.render.maps.framing import bounds_of, perch, showpiece
from game.render.maps.map_picture import map_picture, thumbnail
from game.render.palettes import glaze_of, palette_of
from game.render.world.land.surveying.soils import soils_of
from game.render.world.scenery.reef import water_colour
from tests.render.studio import drawn


def share_of(colour, picture):
    pixels = np.asarray(picture)[..., :3] / 255
    return (np.abs(pixels - colour[:3]).max(axis=-1) < 0.03).mean()


@pytest.mark.parametrize("whole", [False, True])
@pytest.mark.parametrize("world", WORLDS)
def test_a_thumbnail_has_its_size_round_corners_and_its_own_light(world, whole):
    level = campaign_level(f"{world}-1")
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


def box(left, bottom, right, top, **keys):
    return Shape(((left, bottom), (right, bottom), (right, top), (left, top)), **keys)


def disc(x, y, radius, **keys):
    points = (x + radius, y), (x, y + radius), (x - radius, y), (x, y - radius)
    return Shape(points, smooth=True, **keys)


def field_with(*shapes, marks=(), width=40, **keys):
    """Eight rows of ground under twelve of air."""
    rows = [[cell] * width for cell in "#" * 8 + "." * 12]
    for x, y, cell in ((1, 8, "S"), (width - 2, 8, "G"), *marks):
        rows[y][x] = cell
    return Level("a", "meadow", Grid(tuple(map("".join, rows))), shapes=shapes, **keys)


def in_space(*shapes, **keys):
    return Level("a", "orbit", Grid(()), start=(-20, 0), goal=(20, 0), shapes=shapes, **keys)


def viewer(level, scale=20):
    """Gives the share of a colour round a place."""
    picture, area = map_picture(level, scale), bounds_of(level)

    def share(colour, x, y, reach=0.05):
        sides = (
            x - reach - area.left,
            area.top - y - reach,
            x + reach - area.left,
            area.top - y + reach,
        )
        return share_of(colour, picture.crop([side * scale for side in sides]))

    return share


def test_the_land_is_where_the_terrain_says(monkeypatch):
    slope = Shape(((3, 8), (14, 8), (14, 15)))
    marks = [(20, 8, "/"), (21, 8, "#"), (22, 8, "\\")]
    shapes = slope, disc(30, 8, 5, cut=True), disc(30, 8, 2), box(36, 12, 44, 23)
    level = field_with(*shapes, marks=marks)
    dressed = np.asarray(map_picture(level, 10)) / 255
    monkeypatch.setattr("game.render.maps.land._stones", lambda *_: ())
    palette, picture = palette_of(level), np.asarray(map_picture(level, 10)) / 255
    inks = np.array([palette.ground, palette.stratum, palette.lip, palette.lip_light])[:, :3]
    is_land = (np.abs(picture[:, :, None] - inks).max(axis=3) < 0.003).any(axis=2)
    is_land |= (dressed != picture).any(axis=2)  # what is buried counts as land too
    ys, xs = np.mgrid[230:0:-1, 0:440] / 10
    assert is_land.shape == xs.shape
    is_wrong = is_land != level.terrain.are_inside(xs + 0.05, ys - 0.05)
    assert is_wrong.sum() < 80  # the map's own corners are rounded, and the jelly has a foot


def test_water_lies_to_its_shore_and_stays_behind_a_thin_wall():
    bowl, wall = disc(20, 8, 6, cut=True), box(22.3, 1, 22.6, 9)
    level = field_with(bowl, wall, marks=[(20, 6, "~")])
    share, water = viewer(level), water_colour(palette_of(level), 0.5)
    assert share(water, 14.4, 6.6) == share(water, 22.15, 6.6) == 1
    assert share(water, 22.8, 6.6) == share(water, 20, 7.3) == 0


def test_spikes_and_flags_stand_on_a_slope():
    slope = Shape(((4, 8), (36, 8), (36, 16)))
    share = viewer(field_with(slope, marks=[(13, 11, "^"), (20, 13, "C")]))
    assert share(HAZARD, 13.7, 10.65, 0.1) > 0.5
    assert share(HAZARD, 13.5, 11.85, 0.1) == 0
    assert share(CREAM, 20.5, 12.4) == 1


def test_a_planet_has_turf_all_round_and_a_line_where_its_pull_ends():
    level = in_space(box(-4, -4, 4, 4, field=5), box(8, 10, 14, 14))
    share, palette = viewer(level), palette_of(level)
    soil = soils_of(level, palette)[1]
    for x, y in (3.85, 0), (-3.85, 0), (0, 3.85), (0, -3.85):
        assert share(soil.turf_top, x, y) == 1
    assert share(soil.strata[0], 0, 0, 3) == 1
    assert share(palette.lip_light, 11, 13.85) == share(palette.ground, 11, 10.15) == 1
    faint = mix(palette.sky_middle, CREAM, 0.2)
    assert share(faint, 0, -9, 0.2) > 0.1 > share(faint, 0, -8, 0.2)


def test_flesh_lines_what_is_cut_from_it_and_later_rock_covers_it():
    flesh, room = box(6, 8, 22, 18, surface="flesh"), box(12, 11, 16, 15, cut=True)
    level = field_with(flesh, room, box(18, 8, 22, 18))
    share, (earth, *_, soil) = viewer(level), soils_of(level, palette_of(level))
    assert share(soil.strata[0], 9, 13, 1) == share(soil.turf_top, 14, 15.15) == 1
    assert share(earth.turf_top, 20, 17.85) == 1
    assert not level.terrain.is_slick(9, 13)


@pytest.mark.parametrize("world", WORLDS)
def test_slick_cells_and_shapes_take_the_worlds_glaze(world):
    level = field_with(disc(10, 8, 3, surface="slick"), marks=[(20, 4, "=")])
    level = dataclasses.replace(level, world=world)
    share, glaze = viewer(level), glaze_of(level)
    assert (
        share(glaze.body, 10, 6)
        == share(glaze.body, 20.5, 4.5)
        == share(glaze.shine, 10, 10.85)
        == 1
    )


@pytest.mark.parametrize(
    "planet", [{"things": (Planet(0, 0, 4),)}, {"shapes": (disc(0, 0, 4, field=6),)}]
)
def test_toys_and_flags_stand_up_from_a_planet_unless_they_have_an_angle(planet):
    toys = Ledge(-7, 0, width=6), Platform(0, 7, width=6, angle=45), Checkpoint(9, 0)
    level = dataclasses.replace(in_space(), **planet)
    share = viewer(dataclasses.replace(level, things=level.things + toys))
    assert share(WOOD, -7, 2.5) == share(WOOD, 1.7, 8.7) == share(CREAM, 5, 0) == 1
    assert share(WOOD, -9.5, 0) == share(WOOD, 1.7, 5.3) == 0


def test_a_thumbnail_finds_the_curves_and_a_seat_for_the_jelly():
    level = field_with(disc(220, 12, 6, surface="slick"), disc(220, 12, 4, cut=True), width=300)
    picture = thumbnail(level, (540, 220))
    assert share_of(glaze_of(level).body, picture) > 0.03
    assert share_of(JELLY, picture) > 0.002


def test_no_seam_shows_where_a_large_picture_is_drawn_in_parts(monkeypatch):
    shapes = disc(20, 8, 6, cut=True), disc(31, 14, 3, field=2), box(3, 5, 9, 11, surface="slick")
    level = field_with(*shapes, marks=[(20, 6, "~")])
    whole = map_picture(level, 7)
    monkeypatch.setattr(patch, "_PIXELS", 900)
    assert map_picture(level, 7) == whole


def test_the_field_of_a_ragged_planet_ends_as_far_from_its_teeth():
    teeth = tuple((step / 20 - 10, 1 + step % 2 * 2) for step in range(401))
    level = in_space(Shape((*teeth, (10, 0), (-10, 0)), field=5))
    share, faint = viewer(level), mix(palette_of(level).sky_middle, CREAM, 0.2)
    assert share(faint, 0, 8, 0.1) > 0.3 > share(faint, 0, 7.7, 0.1)


def soft_box(*sides, **keys):
    return Soft(box(*sides).points, **keys)


def colour_at(level, x, y, scale=20):
    area = bounds_of(level)
    return map_picture(level, scale).getpixel(((x - area.left) * scale, (area.top - y) * scale))


@pytest.mark.parametrize("scale", [2, 20])
def test_each_look_of_soft_has_a_colour_of_its_own_that_is_not_the_ground_s(scale):
    levels = [field_with(softs=(soft_box(10, 8, 16, 14, look=look),)) for look in STUFF_OF]
    colours = {colour_at(level, 13, 9, scale) for level in levels}
    colours |= {colour_at(field_with(), 13, y, scale) for y in (9, 7.9, 6)}
    assert len(colours) == len(STUFF_OF) + 3


def test_a_soft_shows_in_water_but_not_in_the_ground():
    pool = field_with(disc(20, 8, 6, cut=True), marks=[(20, 6, "~")])
    softs = soft_box(4, 7, 10, 12, pins=((7, 7),)), soft_box(18, 3.5, 22, 6)
    level = dataclasses.replace(pool, softs=softs)
    for x, y, shows in (7, 7.4, False), (7, 8.5, True), (20, 4.5, True):
        assert (colour_at(level, x, y) != colour_at(pool, x, y)) == shows


def test_a_map_takes_in_its_softs_but_nothing_past_its_side_walls():
    assert bounds_of(field_with(softs=(soft_box(-0.2, 30, 4, 34),))) == (0, 0, 40, 35.5)
    assert bounds_of(in_space(softs=(soft_box(40, 0, 44, 4),))).right > 44


@pytest.mark.parametrize("x", [3, 3.9, 9])
def test_a_flag_stands_up_from_a_soft_planet_which_has_a_line_where_its_pull_ends(x):
    level = in_space(softs=(soft_box(-4, -4, 4, 4, field=5),), things=(Checkpoint(x, 0),))
    share, faint = viewer(level), mix(palette_of(level).sky_middle, CREAM, 0.2)
    assert share(CREAM, 6.5, 0) == 1
    assert share(faint, 0, -9, 0.2) > 0.1


def test_a_thumbnail_finds_a_soft_and_seats_the_jelly_on_it_and_not_in_it():
    level = field_with(softs=(soft_box(200, 8, 250, 11),), width=300)
    area = showpiece(level, 2.4)
    assert area.holds(225, 10)
    assert perch(level, area) == (225, 12.1)


def test_a_thumbnail_prefers_a_creature_to_a_few_toys():
    level = field_with(things=(Crate(60, 9), Crate(63, 9), Giant(200, 8)), width=300)
    assert showpiece(level, 2.4).holds(200, 9)
    assert abs(perch(level, showpiece(level, 2.4))[0] - 200) > 10
