"""The toad, the puffer and the giant on the screen."""

import numpy as np
import pytest

from game.render.colours import HAZARD, WARNING
from game.render.gfx.cameras import CameraView
from game.render.style import Style
from game.render.ui.faces import moods
from game.sim.creatures.creature import Mood
from game.sim.creatures.kinds import creatures_in
from game.sim.creatures.puffer import gulp
from tests.render.test_creatures import pixels_of, play_until
from tests.scenes import throw
from tests.sim.menagerie import PLACES


def facing(studio, place):
    (toy,) = creatures_in(studio.load(PLACES[place]).world)
    studio.aim(CameraView(*toy.stance.raised(1.5).origin, 12))
    return toy


@pytest.mark.parametrize("place", ["toad", "puffer", "giant"])
def test_high_contrast_marks_its_skin_only_while_it_is_dangerous(studio, place):
    studio.style = Style(high_contrast=True)
    toy = facing(studio, place)
    assert pixels_of(studio.picture(), WARNING).sum() < 20
    toy.become(studio.world, Mood.WARNING)
    assert pixels_of(studio.picture(), WARNING).sum() > 150


def test_a_puffer_s_prickles_are_drawn_on_both_sides_and_not_on_its_back(studio):
    toy = facing(studio, "puffer on land")
    gulp(studio.world, toy, toy.stance)
    play_until(studio, lambda: toy.ticks_up > 20)
    (x, y), is_dark = toy.puppet.soft.centre, pixels_of(studio.picture(), HAZARD)
    left, right, back = (
        np.count_nonzero(is_dark & studio.within(*box))
        for box in (
            (x - 4, y - 2, x - 2, y + 2),
            (x + 2, y - 2, x + 4, y + 2),
            (x - 2, y + 2, x + 2, y + 4),
        )
    )
    assert (left == pytest.approx(right, rel=0.4), right > 60, back) == (True, True, 0)


def test_a_toad_s_mark_shows_over_the_land_and_frightens_a_jelly_that_is_by_it(studio):
    toy = facing(studio, "toad")
    face = studio.stage.scene.cast._figures[studio.world.leader].face

    def dark_in_the_turf():
        return (pixels_of(studio.picture(), HAZARD) & studio.within(12, 0.4, 28, 0.9)).sum()

    assert dark_in_the_turf() == 0
    play_until(studio, lambda: toy.mood is Mood.ACTING)
    assert (dark_in_the_turf() > 300, face.mood is moods.FRIGHTENED) == (True, False)
    throw(studio.world, (toy.stance.origin.x + 3.5, 2))
    studio.play(2)
    assert face.mood is moods.FRIGHTENED
