"""Kin, size and splitting, played in the real physics and looked at in the real scene."""

import numpy as np
import pytest
from pymunk import Vec2d

from game.level.things import Kin
from game.render.colours import kin_colour
from game.render.ui.badges import draw_kin_badge
from game.render.ui.hud import draw_hud
from game.render.world.jellies.figure import Figure
from game.sim.command import IDLE, Command
from game.sim.events import EventKind
from tests.render.studio import UNPAINTED, drawn, lightness
from tests.scenes import JUMP, LEFT, RIGHT

FLOOR = ("#" * 90 + "\n") * 4
PLAIN = "." * 20 + "S" + "." * 65 + "G\n" + FLOOR
SPLIT = Command(split=True)


@pytest.fixture
def studio(studio):
    studio.style.high_contrast = True  # for a plain sky, in which tints are easy to find
    return studio


def tinted(picture, member):
    return np.abs(picture - kin_colour(member)[:3]).max(axis=-1) < 0.13


def play_until(studio, kind, command):
    assert any(kind in studio.play(1, command) for _ in range(400))


def tap(studio, y=0):
    studio.play(2, Command(y=y, split=True))
    studio.play(1)


def round_leader(studio, reach):
    x, y = studio.world.leader.centre
    return studio.within(x - reach, y - reach, x + reach, y + reach)


def test_no_two_kin_have_the_same_face(studio):
    def ink(member):
        picture = studio.painting(lambda: draw_kin_badge(studio.canvas, 99, 99, 90, member, True))
        return lightness(picture[20:80, 20:80]) < 0.2

    faces = np.array([ink(member).ravel() for member in range(9)])
    differences = (faces[:, None] != faces).sum(axis=2) + 999 * np.eye(9)
    assert differences.min() > 60


def test_a_lost_one_is_sucked_in_and_is_then_seen_inside(studio):
    studio.load(drawn(PLAIN, things=[Kin(26, 5)]))
    play_until(studio, EventKind.MERGE, RIGHT)
    areas = []
    for ticks in (0, 7, 50):
        studio.play(ticks)
        areas.append(tinted(studio.picture(), 1)[round_leader(studio, 3.5)].sum())
    assert areas[0] > 1.3 * areas[1] > 2 * areas[2] > 10
    assert tinted(studio.picture(), 1)[round_leader(studio, 1.4)].sum() == areas[2]


def test_the_family_keeps_its_tints_through_a_split_and_onto_the_rocket(studio):
    def seen(where):
        picture = studio.picture()[where]
        return [member for member in range(5) if tinted(picture, member).sum() > 4]

    studio.style.reduced_motion = True  # for no confetti
    studio.load(drawn("." * 20 + "S........G\n" + FLOOR, things=[Kin(38, 5)], size=4)).play(30)
    assert seen(round_leader(studio, 2)) == [0, 2, 3, 4]
    tap(studio)
    studio.play(50)
    assert seen(studio.within(0, 4, 27, 9)) == [0, 2, 3, 4]
    play_until(studio, EventKind.WIN, RIGHT)
    studio.play(48)
    assert seen(studio.within(27.8, 4, 31.2, 10)) == [0, 2, 3, 4]
    assert seen(studio.within(0, 4, 27, 9)) == []
    assert 1 in seen(studio.within(36, 4, 40, 7))  # the lost one stays


def test_a_bubble_is_seen_as_it_passes_through_the_ground(studio):
    wall = "." * 26 + "#" * 6
    studio.load(drawn(f"{wall}\n" * 12 + PLAIN.replace("S" + "." * 11, "S.....######"), size=2))
    tap(studio, y=-1)
    studio.world.leader.body.place(Vec2d(36, 5))
    play_until(studio, EventKind.FLOAT, SPLIT)
    while studio.world.jellies[1].centre.x < 28.5:
        studio.play(1, SPLIT)
    assert tinted(studio.picture(), 1)[studio.within(27, 4, 31, 16)].sum() > 100


def test_strands_stretch_from_a_ceiling_and_then_snap(studio):
    studio.load(drawn("#" * 40 + "\n.\n.\n.\n.\n" + PLAIN)).play(70)
    studio.play(60, Command(y=1, jump=True, stick=True))
    assert studio.world.leader.stuck

    def goo_under_the_ceiling():
        return tinted(studio.picture(), 0)[studio.within(18, 8.4, 23, 8.7)].sum()

    while studio.world.leader.body.ring[:, 1].max() > 8.1:
        studio.play(1)
    assert goo_under_the_ceiling() > 3
    studio.play(45)
    assert goo_under_the_ceiling() == 0


def test_harm_pales_it_gently_for_as_long_as_it_is_safe(studio):
    studio.load(drawn(PLAIN.replace("S......", "S....^^"), size=3)).play(70)

    def pallor():
        red, green, blue = studio.picture()[round_leader(studio, 0.9)].T
        return np.median(green[(red > 0.8) & (blue > 0.5)])

    usual = pallor()
    play_until(studio, EventKind.HURT, RIGHT)
    safe = []
    for _ in range(10):
        studio.play(3, LEFT)
        safe.append(pallor())
    assert min(safe) > usual + 0.1
    assert np.abs(np.diff(safe)).max() < 0.1
    studio.play(studio.world.leader.safe_ticks + 30)
    assert pallor() == pytest.approx(usual, abs=0.05)


def test_eight_pieces_raise_little_more_dust_than_one(studio):
    def dust(size):
        studio.load(drawn(PLAIN, size=size))
        tap(studio)
        studio.play(120)
        alive, landings = set(), 0
        for tick in range(70):
            landings += studio.play(1, JUMP if tick < 20 else IDLE).count(EventKind.LAND)
            alive |= {particle.size for particle in studio.stage.scene._particles._alive}
        assert landings > size / 2
        return len(alive)

    assert dust(8) < 2.5 * dust(1)


def test_a_jelly_bursts_at_the_size_that_it_was_and_not_that_at_its_flag(studio):
    def splash(size):
        studio.load(drawn(PLAIN, size=size))
        tap(studio)
        studio.play(60)
        studio.play(1, Command(retry=True))
        return max(particle.size for particle in studio.stage.scene._particles._alive)

    assert splash(6) == splash(1)


def test_jellies_out_of_sight_are_not_worked_out(studio, monkeypatch):
    studio.load(drawn(PLAIN, things=[Kin(26, 5), Kin(46, 5)])).play(1)
    worked, outline = [], Figure.outline
    monkeypatch.setattr(Figure, "outline", lambda f, *a: worked.append(f.members) or outline(f, *a))
    studio.picture()
    assert len(studio.world.jellies) == 3
    assert sorted(worked) == [(0,), (1,)]


@pytest.mark.parametrize("world", ["meadow", "lagoon", "orbit"])
def test_the_wider_view_of_a_big_jelly_is_all_painted(studio, world):
    studio.style.high_contrast = False
    studio.load(drawn(".. ..S...G ########", world, size=8, down=True)).play(2)
    assert studio.view.height > 22
    assert not (studio.picture() == UNPAINTED[:3]).all(axis=2).any()


def test_the_hud_shows_who_is_found_and_only_where_there_are_kin(studio):
    def corner():
        return studio.painting(lambda: draw_hud(studio.canvas, studio.world))[300:, :250]

    studio.load(drawn(PLAIN))
    assert (corner() == UNPAINTED[:3]).all()
    studio.load(drawn(PLAIN, things=[Kin(60, 5), Kin(25, 5)]))
    assert not tinted(corner(), 2).any()
    play_until(studio, EventKind.MERGE, RIGHT)
    assert [tinted(corner(), member).any() for member in (1, 2)] == [False, True]
