"""Several players, played in the real physics and looked at in the real scene."""

import numpy as np
import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from game.level.model import PLAYERS
from game.level.things import Kin
from game.render.colours import JELLY, kin_colour
from game.render.gfx.cameras import CameraView
from game.render.outfit import DYES, Outfit
from game.render.players import badge_of
from game.render.ui.faces import moods
from game.render.ui.hud import draw_hud
from game.render.world.jellies.ghost import draw_ghost
from game.replay.model import ABOARD, STEPS, Ghost, Pose
from game.sim.command import AWAY, IDLE, Command
from game.sim.events import EventKind
from tests.render.studio import UNPAINTED, Studio, drawn
from tests.scenes import JUMP, LEFT, RIGHT

PLAIN = "." * 20 + "S" + "." * 8 + "G" + "." * 20 + "\n" + ("#" * 50 + "\n") * 3
RETRY = Command(retry=True)


@pytest.fixture
def studio(studio):
    studio.style.high_contrast = True  # for a plain sky, in which colours are easy to find
    return studio


def showing(picture, colour, within=0.13):
    return np.abs(picture - colour[:3]).max(axis=-1) < within


def pixels_of(studio, colour, place, reach=1.0):
    x, y = place
    box = studio.within(x - reach, y - reach, x + reach, y + reach)
    return showing(studio.picture(), colour)[box].sum()


def play_until(studio, kind, *row):
    assert any(kind in studio.play(1, *row) for _ in range(400))


def hud(studio):
    return studio.painting(lambda: draw_hud(studio.canvas, studio.world))


def face_of(studio, jelly):
    return studio.stage.scene.cast._figures[jelly].face


def test_each_has_its_colour_and_a_mark_that_does_not_shrink_in_a_wide_view(studio):
    studio.load(drawn(PLAIN), players=4).play(30)
    studio.aim(CameraView(20, 8, 40))
    for leader in studio.world.leaders:
        colour = badge_of(leader.player.number).colour
        assert pixels_of(studio, colour, leader.centre, 0.8) > 15
        assert pixels_of(studio, colour, leader.centre + (0, 1.7), 0.7) > 30


def test_a_bought_colour_is_worn_alone_and_gives_way_for_the_rest_of_a_go_with_company(studio):
    studio.style.outfit = Outfit("lime")
    leader = studio.load(drawn(PLAIN)).world.leader
    studio.play(20)
    assert pixels_of(studio, DYES["lime"].top, leader.centre) > 50
    for row in (IDLE, IDLE), (IDLE, AWAY):
        studio.play(2, *row)
        assert pixels_of(studio, JELLY, leader.centre) > 50
        assert not pixels_of(studio, DYES["lime"].top, leader.centre)


def test_a_piece_wears_its_player_s_colour_and_a_lost_one_its_own(studio):
    studio.load(drawn(PLAIN, things=[Kin(14, 4), Kin(25, 4)]), players=2)
    play_until(studio, EventKind.MERGE, IDLE, LEFT)
    studio.play(30)
    studio.play(2, IDLE, Command(split=True, y=-1))
    studio.play(40, IDLE, LEFT)
    (_, piece), (lost,) = studio.world.pieces_of(studio.world.players[1]), studio.world.lost_kin
    studio.aim(CameraView(19, 8, 18))
    assert pixels_of(studio, badge_of(2).colour, piece.centre, 0.8) > 100
    assert not pixels_of(studio, kin_colour(piece.members[0]), piece.centre, 0.8)
    assert pixels_of(studio, kin_colour(lost.members[0]), lost.centre, 0.8) > 100


def test_only_one_who_chose_its_bubble_is_shown_the_way_out(studio):
    def picture(second_s):
        names = {1: {"jump": "A"}, 2: {"jump": second_s}}
        return studio.painting(lambda: studio.stage.draw(1.0, names[1], buttons_of=names.get))

    def is_prompted():
        return (picture("A") != picture("B")).any()

    studio.load(drawn(PLAIN)).play(5)
    studio.play(15, IDLE, IDLE)
    assert studio.world.leaders[1].is_floating
    assert not is_prompted()
    studio.play(2, IDLE, RETRY)
    assert is_prompted()
    play_until(studio, EventKind.POP, IDLE, JUMP)
    assert not is_prompted()
    assert not face_of(studio, studio.world.leaders[1]).is_shaken


def test_a_leaver_floats_off_while_a_friend_watches(studio):
    studio.load(drawn(PLAIN), players=2).play(20)
    place = studio.world.leaders[1].centre
    studio.play(35, IDLE, AWAY)
    assert pixels_of(studio, badge_of(2).colour, place + (0, 2.5)) > 100
    face = face_of(studio, studio.world.leader)
    assert face.mood.mouth is moods.FORLORN.mouth
    assert face.gaze.real < -0.8
    studio.play(30)
    assert not showing(studio.picture(), badge_of(2).colour).any()


def test_the_first_waits_in_the_rocket_under_a_countdown_and_all_leave_in_it(studio):
    studio.load(drawn(PLAIN), players=4)
    world, below_the_clock = studio.world, np.s_[245:305, 290:350]
    assert showing(hud(studio), UNPAINTED)[below_the_clock].all()
    play_until(studio, EventKind.BOARD, RIGHT, IDLE, IDLE, IDLE)
    studio.aim(CameraView(29, 10, 18)).play(55)
    assert pixels_of(studio, JELLY, world.progress.goal + (0, 2), 0.7) > 40
    assert not pixels_of(studio, JELLY, world.progress.goal, 0.7)
    first = hud(studio)[below_the_clock]
    studio.play(60)
    assert (first != hud(studio)[below_the_clock]).any(axis=-1).sum() > 200
    play_until(studio, EventKind.WIN)
    studio.play(90)
    assert showing(hud(studio), UNPAINTED)[below_the_clock].all()
    picture, (_, y) = studio.picture(), studio.places()
    for number in PLAYERS:
        assert showing(picture, badge_of(number).colour)[y > 9].sum() > 60
    assert not showing(picture, badge_of(2).colour)[y < 9].any()


def test_the_hud_has_a_chip_for_each_who_is_there_that_shows_its_state(studio):
    studio.load(drawn(PLAIN), players=(2, 3)).play(5)
    before = hud(studio)
    assert [showing(before, badge_of(n).colour).sum() > 30 for n in (1, 2, 3)] == [0, 1, 1]
    studio.play(1, AWAY, RETRY, IDLE)
    changed = (hud(studio) != before).any(axis=-1)
    assert changed[:, :285].sum() > 50
    assert not changed[:, 355:].any()


def test_the_restart_bar_fills_only_while_everybody_holds_retry(studio):
    studio.load(drawn(PLAIN), players=2)
    half = studio.world.tuning.rules.restart_ticks // 2
    studio.play(half, IDLE, RETRY)
    assert not showing(hud(studio), JELLY)[40:52].any()
    studio.play(half, RETRY, RETRY)
    assert showing(hud(studio), JELLY)[46].sum() == pytest.approx(64, abs=6)


def test_a_ghost_shows_every_player_who_was_in_play(studio):
    first, second, aboard = (
        Pose(x * STEPS, 8 * STEPS, melt, 0, player=number)
        for number, x, melt in ((2, 14, 0), (3, 18, 0), (4, 22, ABOARD))
    )
    bare = studio.load(drawn(PLAIN)).aim(CameraView(20, 8, 18)).picture()
    ghost = Ghost((first,), (), {1: (second, aboard)})
    studio.stage.scene.behind_jelly = lambda frame: draw_ghost(frame, ghost)
    changed = (studio.picture() != bare).any(axis=-1)
    assert [changed[studio.within(x - 1, 7, x + 1, 9)].any() for x in (14, 18, 22)] == [1, 1, 0]


_MOVES = AWAY, RIGHT, RIGHT, RETRY, JUMP, Command(x=1, stick=True), Command(x=1, split=True)
_SPELLS = st.tuples(st.integers(1, 40), st.tuples(*[st.sampled_from(_MOVES)] * 4))


@pytest.mark.long
@settings(max_examples=12, derandomize=True, deadline=None, database=None, phases=[Phase.generate])
@given(st.lists(_SPELLS, min_size=8, max_size=14))
def test_whoever_comes_and_goes_the_hud_shows_just_those_who_are_there(window, spells):
    studio = Studio(window).load(drawn(PLAIN, things=[Kin(23, 4), Kin(25, 4)]), players=2)
    for ticks, row in spells:
        studio.play(ticks, *row)
        studio.painting(lambda: studio.stage.draw(0.5, {"jump": "A"}))
        chips, world = hud(studio)[325:, 200:440], studio.world
        shown = [n for n in (1, 2, 3) if showing(chips, badge_of(n).colour, 0.05).sum() > 8]
        there = [
            each.player.number for each in world.leaders if not each.is_gone or world.progress.won
        ]
        assert shown == [n for n in there if n < 4 and len(world.players) > 1]
