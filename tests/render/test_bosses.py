"""A boss on the screen and on a map."""

from dataclasses import replace

import pytest

from game.level.bosses import BUILDS, Boss, Stunt, Weakness
from game.level.things import Planet
from game.render.colours import HAZARD_TIP
from game.render.style import Style
from game.render.world.camera.follow import FollowCamera
from game.render.world.creatures.boss.looks.void import LIMB
from game.sim.command import Command
from game.sim.step import step
from tests.render.studio import lightness
from tests.render.test_creatures import pixels_of, play_until
from tests.scenes import level_from, throw, world_from
from tests.sim.habitats import FIELD

ATTACKS = {
    "beetle": Stunt(12, 4, "charge"),
    "toad": Stunt(12, 4, "charge", height=5),
    "octopus": Stunt(12, 2, "lash"),
    "angler": Stunt(14, 1.5, "spit", count=3, reach=2),
    "void": Stunt(14, 9, "lash", dy=-9),
}


@pytest.mark.parametrize("look", BUILDS)
def test_it_is_in_the_picture_with_the_jelly_and_marks_where_it_will_strike(studio, look):
    things = Boss(38, 6, look), Stunt(38, 6, seconds=0.2, rest=0), ATTACKS[look]
    studio.load(level_from(FIELD, things=things)).play(5)
    assert studio.view.sees(43, 6, 0)
    assert studio.view.sees(15, 2, 0)
    clear_of_it = studio.within(0, 0, 26, 12)
    before = pixels_of(studio.picture(), HAZARD_TIP)[clear_of_it].sum()
    studio.play(45)
    assert pixels_of(studio.picture(), HAZARD_TIP)[studio.within(0, 0, 26, 12)].sum() > before + 100


def test_a_jelly_that_falls_away_from_it_stays_clear_of_the_foot_of_the_picture():
    rows = ["." * 40] * 40 + ["." * 15 + "S" + "." * 24, "#" * 40]
    world = world_from("\n".join(rows), things=(Boss(28, 36, "beetle"),))
    throw(world, (15, 22))
    camera, depths = FollowCamera(world, Style()), []
    for _ in range(90):
        camera.follow(world, step(world, Command()))
        view = camera.view(1.0)
        depths.append((view.y - world.leader.centre.y) / (view.height / 2))
    assert world.leader.support
    assert max(depths) < 0.75


@pytest.mark.parametrize(("x", "is_hidden"), [(60, False), (110, True)])
def test_a_whirl_hides_only_a_long_trip_down_its_throat(studio, x, is_hidden):
    gulp = Stunt(x, 3, "gulp", warning=0.5, seconds=3, reach=12)
    studio.load(level_from(FIELD, things=(Boss(29, 7, "void"), gulp)))
    play_until(studio, lambda: studio.world.leader.centre.x > 42)
    assert (pixels_of(studio.picture(), LIMB).mean() > 0.05) == is_hidden


@pytest.mark.parametrize(("x", "is_on_land"), [(20, False), (80, True)])
def test_a_fight_with_a_down_is_set_in_space_if_it_starts_on_a_planet(x, is_on_land):
    level = level_from("G\n####", things=(Planet(x, 20, 4, field=10),), down=True, start=(20, 25))
    assert replace(level, world="orbit").is_set_on_land == is_on_land


@pytest.mark.parametrize(
    ("storm", "style", "is_dark"),
    [(1, Style(), True), (2, Style(), False), (1, Style(high_contrast=True), False)],
)
def test_a_storm_darkens_the_sky_in_its_own_phase_but_not_in_high_contrast(
    studio, storm, style, is_dark
):
    def sky(storm):
        things = Boss(38, 6, storm=storm), Weakness(38, 9), Weakness(38, 9, phase=2)
        picture = studio.load(level_from(FIELD, things=things)).picture()
        return lightness(picture[-len(picture) // 4 :]).mean()

    studio.style = style
    assert sky(storm) < sky(0) / 2 if is_dark else sky(storm) == pytest.approx(sky(0))
