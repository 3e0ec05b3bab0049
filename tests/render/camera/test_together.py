"""One view for several players: who is in it, and that nothing which befalls them jolts it."""

import math
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from pymunk import Vec2d

from game.level.bosses import Boss
from game.level.catalogue import find_level
from game.level.grid import Grid
from game.level.model import Level
from game.level.things import Planet
from game.pilot.autopilot import Autopilot
from game.render.style import Style
from game.render.world.camera.follow import FollowCamera
from game.render.world.camera.framing import MOST_HEIGHT
from game.render.world.camera.tracker import VIEW_HEIGHT
from game.sim.build import build_world
from game.sim.command import AWAY, IDLE, Command
from game.sim.events import EventKind
from game.sim.rules.dying import kill
from game.sim.rules.spawning import spawn
from game.sim.step import step
from game.sim.tuning import TICK, TODAY
from tests.scenes import JUMP, LEFT, RIGHT, level_from

# Floors whose tops are at 11 and 33, with the goal far off to the right.
FLOORS = "\n".join(["." * 238 + "G", *[""] * 30, "#" * 240, *[""] * 20, "." * 30 + "S"])
FLOORS += ("\n" + "#" * 240) * 11
LOW, HIGH = 11.8, 33.8
RETRY = Command(retry=True)
ACROSS, UP = TODAY.party.spread
GENTLE = 4.0  # heights of the screen a second squared, as when a lone player sets off
FASTEST_ZOOM = 0.75  # of the view's height, in a second


class Shoot:
    """Players at the given places, and all that the camera has shown of them."""

    def __init__(self, *places, level=None, **style):
        self.world = build_world(level or level_from(FLOORS), players=len(places))
        for leader, place in zip(self.world.leaders, places, strict=True):
            spawn(self.world, leader, Vec2d(*place))
        self.camera = FollowCamera(self.world, Style(**style))
        self.cut()

    def cut(self):
        self.views, self.kinds, self.fronts, self.front_reach = [self.view], set(), set(), 0.0
        self.veils = [self.camera.veil]
        return self

    @property
    def view(self):
        return self.camera.view(1.0)

    def play(self, ticks, *row, splat=None):
        for tick in range(ticks):
            events = step(self.world, *row or [IDLE] * len(self.world.players))
            if splat and not tick:
                kill(self.world, self.world.leaders[splat - 1])
            self.camera.follow(self.world, events)
            self.views.append(self.view)
            self.veils.append(self.camera.veil)
            self.kinds |= {event.kind for event in events}
            self.fronts.add(self.world.front.player.number)
            if self.world.front.alive and not self.world.front.bubble:
                self.front_reach = max(self.front_reach, self.reach_of(self.world.front.centre))
        return self

    def reach_of(self, place):
        """0 is the middle of the screen, and 1 its edge."""
        view = self.view
        x, y = (place - (view.x, view.y)).rotated(-view.angle)
        return max(abs(x) / view.width, abs(y) / view.height) * 2

    def acceleration(self, *parts):
        """Of distances, in heights of the screen. An aim that jumped by a tile would give 8."""
        path = np.array([[getattr(view, part) for part in parts] for view in self.views])
        heights = np.array([[view.height] for view in self.views[1:-1]])
        is_seen = np.array(self.veils[1:-1]) < 1
        return np.abs(np.diff(path, 2, axis=0) / heights)[is_seen].max() / TICK**2

    def assert_steady(self):
        heights = np.array([view.height for view in self.views])
        assert self.acceleration("x", "y", "height") < GENTLE
        assert (
            np.abs(np.diff(np.log(heights)))[np.array(self.veils[1:]) < 1].max() / TICK
            < FASTEST_ZOOM
        )
        assert heights.max() <= MOST_HEIGHT
        assert self.front_reach < 0.93


def test_friends_who_keep_close_are_shown_as_near_as_one_is_and_their_hops_move_nothing():
    shoot = (
        Shoot(*((x, LOW) for x in (60, 63, 66, 69))).play(20).cut().play(60, JUMP, IDLE, JUMP, IDLE)
    )
    assert shoot.view.height == pytest.approx(VIEW_HEIGHT)
    assert np.ptp([view.y for view in shoot.views]) < 0.05


@pytest.mark.parametrize(
    "places",
    [
        [(100, LOW), (100.2 - ACROSS, LOW)],
        [(100, LOW), (100.2 - ACROSS, LOW + UP)],
        [(100, LOW + UP), (100.2 - ACROSS, LOW)],
        [(0.9, LOW), (ACROSS, LOW)],
    ],
    ids=["behind", "above", "below", "at the map's end"],
)
def test_everybody_within_the_spread_is_well_inside_the_picture(places):
    shoot = Shoot(*places).play(120)
    assert max(shoot.reach_of(leader.centre) for leader in shoot.world.leaders) < 0.97
    assert all(leader.alive for leader in shoot.world.leaders)
    assert shoot.view.x - shoot.view.width / 2 > -2.1
    assert shoot.view.height <= MOST_HEIGHT


def test_two_who_run_apart_stay_in_the_picture_until_a_bubble_comes_and_it_then_closes_in():
    shoot = Shoot((98, LOW), (102, LOW))
    while (straggler := shoot.world.leader).alive:
        is_near = shoot.world.front.centre.x - straggler.centre.x < ACROSS
        assert not is_near or shoot.reach_of(straggler.centre) < 0.95
        shoot.play(1, LEFT, RIGHT)
    assert shoot.view.height > 0.9 * MOST_HEIGHT
    shoot.play(300).assert_steady()
    assert EventKind.POP in shoot.kinds
    assert shoot.view.height < VIEW_HEIGHT + 0.5


@pytest.mark.parametrize(
    ("row", "splat", "kind"),
    [
        ((RIGHT, RIGHT), 1, EventKind.POP),
        ((RIGHT, RIGHT), 2, EventKind.POP),
        ((RIGHT, RETRY), None, EventKind.FLOAT),
        ((RIGHT, RIGHT, IDLE), None, EventKind.JOIN),
        ((AWAY, RIGHT), None, EventKind.LEAVE),
        ((RIGHT, AWAY), None, EventKind.LEAVE),
    ],
    ids=["splat behind", "splat in front", "bubble", "join", "player 1 leaves", "front leaves"],
)
def test_nothing_that_befalls_a_player_jolts_it(row, splat, kind):
    shoot = Shoot((60, LOW), (92, HIGH)).play(80, RIGHT, RIGHT).cut()
    shoot.play(170, *row, splat=splat).assert_steady()
    assert kind in shoot.kinds
    assert shoot.world.progress.deaths == 0


@pytest.mark.long
def test_a_front_who_shoots_away_downhill_is_kept_with_room_ahead():
    level = find_level("lagoon-5")
    shoot = Shoot((4, 52), (2, 52), level=level)
    pilot = Autopilot(shoot.world)
    for _ in range(170):
        shoot.play(1, pilot.command(), IDLE)
    assert shoot.world.front.velocity.x > 15
    assert shoot.front_reach < 0.9
    assert shoot.world.front.centre.x < shoot.view.x + 0.3 * shoot.view.width


def test_a_fresh_camera_glides_from_where_the_last_one_was():
    shoot = Shoot((60, LOW), (63, LOW))
    own = shoot.view
    shoot.camera.glide_from(replace(own, x=own.x + 5))
    shoot.cut().play(120).assert_steady()
    assert (shoot.views[1].x, shoot.view.x) == pytest.approx((own.x + 5, own.x), abs=0.1)


def test_it_comes_back_gently_from_a_front_who_falls_down_a_pit():
    cliff = level_from("." * 119 + "G\n" + "." * 30 + "S" + ("\n" + "#" * 60) * 20)
    shoot = Shoot((40, 20.8), (58, 20.8), level=cliff)
    while EventKind.DIE not in shoot.kinds:
        shoot.play(1, IDLE, RIGHT)
    assert shoot.reach_of(shoot.world.leader.centre) < 0.9
    shoot.cut().play(120).assert_steady()


def test_it_goes_over_gently_to_a_new_front_who_is_out_of_the_picture():
    rows = FLOORS.replace("#" * 240, "#" * 240 + "\n" * 10, 1)  # too far apart for both to show
    shoot = Shoot((100, LOW), (80, HIGH + 10), level=level_from(rows))
    shoot.world.tuning = replace(TODAY, party=replace(TODAY.party, astray_ticks=999))
    shoot.play(20).cut().play(220, IDLE, RIGHT)
    assert shoot.fronts == {1, 2}
    assert shoot.acceleration("x", "y", "height") < GENTLE
    assert shoot.reach_of(shoot.world.front.centre) < 0.8


@pytest.mark.parametrize(("x", "is_cut"), [(34, False), (120, True)])
def test_when_all_are_out_it_glides_to_a_near_flag_and_cuts_in_the_dark_to_a_far_one(x, is_cut):
    shoot = Shoot((x, LOW), (x + 4, LOW)).play(5, splat=1).play(1, splat=2)
    shoot.play(TODAY.rules.respawn_ticks)
    assert all(each.alive and shoot.reach_of(each.centre) < 0.9 for each in shoot.world.leaders)
    shoot.play(30).assert_steady()
    assert (max(shoot.veils), shoot.veils[-1]) == (is_cut, 0)
    assert np.abs(np.diff(shoot.veils)).max() < 0.1


def test_it_turns_only_for_a_lone_player_and_eases_into_and_out_of_it():
    home = Planet(0, 0, 6, field=20)
    level = Level("Test", "orbit", Grid(()), (home,), start=(0, 6.8), goal=(999, 0))
    shoot = Shoot((0, 6.8), (1, -6.7), level=level, rotating_camera=True).play(30)
    assert shoot.view.angle == 0
    assert max(shoot.reach_of(leader.centre) for leader in shoot.world.leaders) < 0.8
    shoot.play(170, AWAY, IDLE)
    upright = shoot.world.leader.right.angle
    assert abs(math.remainder(shoot.view.angle - upright, math.tau)) < 0.05 < 2.5 < abs(upright)
    shoot.play(170, IDLE, IDLE).assert_steady()
    assert abs(math.remainder(shoot.view.angle, math.tau)) < 0.05
    assert np.abs(np.diff([view.angle for view in shoot.views], 2)).max() / TICK**2 < 5


@pytest.mark.long
def test_a_boss_is_in_the_picture_with_those_on_both_sides_of_it_and_with_one_who_is_left():
    boss = Boss(100, 14, "beetle")
    shoot = Shoot((80, LOW), (118, LOW), level=level_from(FLOORS, things=(boss,))).play(90)
    everyone = Vec2d(boss.x, boss.y), *(leader.centre for leader in shoot.world.leaders)
    assert max(map(shoot.reach_of, everyone)) < 0.85
    shoot.cut().play(120, IDLE, AWAY).assert_steady()
    assert max(map(shoot.reach_of, everyone[:2])) < 0.85


MOVES = st.sampled_from([RIGHT, LEFT, Command(x=1, jump=True), RETRY, JUMP, AWAY])


@pytest.mark.long
@settings(max_examples=12, phases=[Phase.generate])  # shrinking would take minutes
@given(st.lists(st.tuples(st.integers(5, 50), *[MOVES] * 3), min_size=6, max_size=6))
def test_whatever_the_others_do_it_is_steady_and_keeps_the_front(turns):
    shoot = Shoot((60, LOW), (70, HIGH), (80, LOW), (95, HIGH))
    for ticks, *row in turns:
        shoot.play(ticks, row[0], LEFT, *row[1:])
    shoot.assert_steady()
