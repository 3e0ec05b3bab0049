"""Friends who stand on, stick to and bridge for each other, as the pilots play it."""

import pytest

from game.pilot.crew import Crew
from game.render.gfx.cameras import CameraView
from game.render.players import badge_of
from game.render.ui.faces import moods
from game.sim.command import Command
from tests.pilot.test_friends import bridge, level_for, swing, tower
from tests.render.together.test_company import face_of, showing


def fly_until(studio, move, has_happened, ticks_more):
    studio.style.high_contrast = True  # for a plain sky
    crew = Crew(studio.load(level_for(*move()), players=2).world, for_stars=False)
    while not has_happened(*studio.world.leaders):
        assert studio.world.tick < 900
        studio.play(1, *crew.commands())
    for _ in range(ticks_more):
        studio.play(1, *crew.commands())
    return studio.world.leaders


def test_one_who_is_stood_on_looks_up_squashed(studio):
    under, _ = fly_until(studio, tower, lambda _, second: second.bearer, 12)
    face = face_of(studio, under)
    assert face.mood.mouth is moods.SQUASHED.mouth
    assert face.gaze.imag > 0.7


def test_goo_joins_a_chain_whose_top_heaves_and_is_gone_soon_after_they_part(studio):
    top, below = fly_until(studio, swing, lambda _, second: second.bond, 0)
    studio.play(45, Command(stick=True), Command(stick=True))  # the pilot would swing and leap
    assert below.bond
    assert face_of(studio, top).mood == moods.HEAVING
    studio.aim(CameraView(*top.centre, 9))
    bonds = studio.stage.scene.cast._bonds

    def goo():
        seen, strengths = studio.picture(), bonds._strengths
        bonds._strengths = {}
        bare, bonds._strengths = studio.picture(), strengths
        return (seen != bare).any(axis=-1)

    x, y = (places[goo()] for places in studio.places())
    assert len(x) > 300
    assert (x.mean(), y.mean()) == pytest.approx(tuple((top.centre + below.centre) / 2), abs=0.5)
    studio.play(16, Command(stick=True), Command())
    assert not goo().any()


def test_a_bridge_is_seen_when_only_its_end_is_in_view(studio):
    span, _ = fly_until(studio, bridge, lambda first, _: first.span, 30)
    studio.aim(CameraView(span.centre.x + 12, 4, 9))
    assert showing(studio.picture(), badge_of(1).dye.melted).sum() > 200
