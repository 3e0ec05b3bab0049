"""Creatures on the screen."""

import numpy as np
import pytest

from game.level.creatures import Nibbler, Pitcher
from game.render.colours import WARNING, kin_colour
from game.render.style import Style
from game.sim.build import build_world
from game.sim.command import IDLE
from game.sim.creatures.creature import Mood
from tests.scenes import RIGHT, hold, level_from
from tests.sim.habitats import FIELD, HABITATS, creature


def pixels_of(picture, colour):
    return np.abs(picture - colour[:3]).max(axis=2) < 0.06


def play_until(studio, is_done):
    for _ in range(400):
        if is_done():
            return
        studio.play(1)
    raise AssertionError("it did not happen")


@pytest.mark.parametrize("kind", [Nibbler, Pitcher])
def test_high_contrast_marks_it_only_while_it_is_dangerous(studio, kind):
    studio.style = Style(high_contrast=True)
    toy = creature(studio.load(HABITATS["flat"](kind, 1)).world)
    studio.play(30)
    assert pixels_of(studio.picture(), WARNING).sum() < 20
    play_until(studio, lambda: toy.mood is Mood.WARNING)
    assert pixels_of(studio.picture(), WARNING).sum() > 150


def test_a_kin_that_is_carried_off_is_seen_under_the_nibbler(studio):
    toy = creature(studio.load(HABITATS["flat"](Nibbler, 2)).world)
    play_until(studio, lambda: toy.held and toy.mood_ticks > 50)
    x, y = toy.body.position
    seen = np.abs(studio.picture() - kin_colour(1)[:3]).max(axis=2) < 0.2
    assert seen[studio.within(x - 1, y - 2.2, x + 1, y - 0.5)].sum() > 150


@pytest.mark.parametrize("kind", [Nibbler, Pitcher])
def test_drawing_changes_nothing(studio, kind):
    level = HABITATS["hills"](kind, 8)
    unseen, seen = build_world(level), studio.load(level).world
    assert "seize" in hold(unseen, RIGHT, 10) + hold(unseen, IDLE, 160)
    studio.play(10, RIGHT)
    for _ in range(8):
        studio.play(20)
        studio.picture()
    assert seen.physics.state.tobytes() == unseen.physics.state.tobytes()


@pytest.mark.parametrize("aim", [0, -45, -80])
def test_the_camera_keeps_up_with_the_hardest_shot(studio, aim):
    world = studio.load(level_from(FIELD, things=(Pitcher(24, 1, aim, 40),))).world
    play_until(studio, lambda: world.leader.hold)
    for _ in range(160):
        studio.play(1)
        assert studio.view.sees(*world.leader.centre, -0.8)
