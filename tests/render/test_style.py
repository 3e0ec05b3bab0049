"""Each option is switched in a scene that is already running, as the options screen does it."""

import dataclasses

import numpy as np
import pytest

from game.level.things import Beetle, Crate, Ledge, Planet
from game.render.colours import NIGHT
from game.sim.command import Command
from game.sim.events import EventKind
from tests.render.studio import drawn, lightness
from tests.scenes import RIGHT

PLAIN = "." * 20 + "S" + "." * 60 + "G\n" + ("#" * 90 + "\n") * 5
YARD = """
    ..S.....^^.............................G
    ####################~~~~~~##############
    ####################~~~~~~##############
    ########################################
"""
TOYS = Crate(13, 4), Ledge(6, 8), Beetle(17, 3, width=1, speed=0)
SPACE = drawn(".", "orbit", [Planet(0, 0, 4, field=12)], start=(0, 5), goal=(0, -4.5))
SPACE = dataclasses.replace(SPACE, grid=dataclasses.replace(SPACE.grid, rows=()))


@pytest.mark.parametrize("world", ["meadow", "lagoon"])
def test_reduced_motion_holds_the_scenery_still(studio, world):
    studio.load(drawn(PLAIN, world))

    def sky_change():
        before = studio.picture()
        studio.play(30, RIGHT)
        return np.abs(studio.picture() - before)[225:].max()  # over the tallest palm

    assert sky_change() > 0.1
    studio.style.reduced_motion = True
    assert sky_change() == 0


def test_reduced_motion_stops_the_waver_under_water(studio):
    studio.load(drawn("#..S..G#\n" + "#~~~~~~#\n" * 2 + "#~~*~~~#\n#~~~~~~#\n########", "lagoon"))
    studio.play(60)

    def change_round_the_gem():
        before = studio.picture()
        studio.stage.scene._ticks += 20  # time passes, and nothing in the world moves
        return np.abs(studio.picture() - before)[studio.within(1, 1, 7, 7)].max()

    assert change_round_the_gem() > 0.1
    studio.style.reduced_motion = True
    assert change_round_the_gem() == 0


@pytest.mark.parametrize("reduced", [False, True])
def test_reduced_motion_stops_the_shake(studio, reduced):
    studio.load(drawn(PLAIN)).play(30)
    studio.style.reduced_motion = reduced
    heights = []
    for tick in range(12):
        studio.play(1, Command(retry=tick == 0))
        heights.append(studio.view.y)
    assert (np.ptp(heights) < 0.02) == reduced


def test_reduced_motion_clears_confetti_that_is_already_flying(studio):
    studio.style.high_contrast = True  # for a plain sky
    studio.load(drawn("..S..G" + "." * 30 + "\n" + "#" * 36))
    while EventKind.WIN not in studio.play(1, RIGHT):
        pass
    studio.play(30)
    sky = studio.within(0, 6, 30, 16)
    assert lightness(studio.picture()[sky]).max() > 0.5
    studio.style.reduced_motion = True
    assert lightness(studio.picture()[sky]).max() < 0.1


def test_high_contrast_is_plain_and_dark_with_bright_lines(studio):
    studio.load(drawn(YARD, things=TOYS)).play(30)
    usual = studio.picture()
    studio.style.high_contrast = True
    picture = studio.picture()
    assert np.abs(picture[studio.within(0, 9, 32, 30)] - NIGHT[:3]).max() < 0.01
    edges = {
        "floor": (4, 2.9, 7, 3.2),
        "wall": (25.8, 1.5, 26.1, 2.2),
        "crate": (11.85, 3.6, 12.1, 4.4),
        "ledge": (5, 7.9, 7, 8.1),
    }
    for name, box in edges.items():
        assert lightness(picture[studio.within(*box)]).max() > 0.97, name
    for name, box in {"spikes": (8, 3.2, 10, 4), "beetle": (16, 3.2, 18, 4.5)}.items():
        is_yellow = np.abs(picture[studio.within(*box)] - (1, 0.9, 0)).max(axis=1) < 0.1
        assert is_yellow.mean() > 0.05, name
    studio.style.high_contrast = False
    assert (studio.picture() == usual).all()


def test_high_contrast_outlines_planets(studio):
    studio.load(SPACE).play(5)
    studio.style.high_contrast = True
    distance, picture = np.hypot(*studio.places()), studio.picture()
    assert np.median(lightness(picture[np.abs(distance - 4) < 0.03])) > 0.95
    assert np.abs(picture[distance > 13] - NIGHT[:3]).max() < 0.01


@pytest.mark.parametrize("level", [drawn(YARD, "lagoon"), SPACE], ids=["lagoon", "orbit"])
def test_rich_effects_come_and_go_and_yield_to_high_contrast(studio, level):
    studio.load(level).play(5)
    usual = studio.picture()
    studio.style.rich = True
    assert (np.abs(studio.picture() - usual).max(axis=2) > 0.02).mean() > 0.1
    studio.style.high_contrast = True
    both = studio.picture()
    studio.style.rich = False
    assert (studio.picture() == both).all()
    studio.style.high_contrast = False
    assert (studio.picture() == usual).all()
