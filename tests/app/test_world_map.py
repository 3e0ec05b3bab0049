"""The map, in the real window."""

from dataclasses import replace

import pytest

from game.app.saves.progress import Achievements
from game.app.views.world_map import STARS
from game.level import catalogue
from game.level.bosses import Boss
from game.level.catalogue import campaign_ids, campaign_level, name_of
from game.level.things import Star
from game.render.world_map.landscape import Landscape
from game.render.world_map.route import route
from game.render.world_map.stops import BOSS_LOOKS

BONUS = campaign_ids(role="bonus")[0]
WORLD = catalogue.world_of(BONUS)


def finish(player, *level_ids):
    for level_id in level_ids:
        player.game.profile.progress.campaign[level_id] = Achievements(True, [0, 1, 2])


def at(player):
    return player.screen.stop.id


def test_every_level_has_a_stop_that_can_be_reached_and_a_name_without_loading():
    stops = route().stops.values()
    on_road = [route().stops["crash-site"]]
    while (stop := route().beside(on_road[-1], 1)) is not on_road[-1]:
        on_road.append(stop)
    assert {route().across(stop, way) for stop in on_road for way in (-1, 0, 1)} == set(stops)
    assert {stop.id for stop in stops if stop.is_level} == set(campaign_ids())
    assert all(map(name_of, campaign_ids()))
    assert name_of(BONUS) == campaign_level(BONUS).name


def test_keys_and_the_mouse_roll_the_jelly_and_the_list_is_one_button_away(player):
    player.game.world_map()
    player.keys("Right", "Right")
    assert at(player) == "meadow-3"
    player.skip(40)
    stop = player.screen.stop
    assert player.screen.traveller.place(1) == pytest.approx((stop.x, stop.y))
    player.keys("l")
    assert player.screen.focus.key == "meadow-3"
    player.keys("l", "c", "Escape")
    assert at(player) == "meadow-3"

    stop, view = route().stops["meadow-5"], player.screen.view
    player.point_at(640 + (stop.x - view.x) * 7.2, stop.y * 7.2, "click", 1)
    assert at(player) == "meadow-5"
    player.keys("Return")  # with no wait for the jelly
    assert player.world.level.name == name_of("meadow-5")
    player.window.interrupt()
    player.choose("Map")
    assert at(player) == "meadow-5"


@pytest.mark.long
def test_a_held_stick_crosses_a_world_in_two_seconds_and_loads_no_level(seat):
    player, pad = seat
    finish(player, *campaign_ids("jungle", "ordinary"))
    player.game.world_map()  # once to celebrate, for which the chosen card is filled
    asked = campaign_level.cache_info()
    player.game.world_map()
    pad.stick(1)
    player.skip(120)
    pad.stick(0)
    assert player.screen.stop.world == "jungle"
    pad.tap("rb", "rb")
    assert at(player) == "grotto-1"
    assert campaign_level.cache_info() == asked


def test_a_locked_level_says_what_it_needs_and_the_assist_opens_it(player):
    player.game.level_select(WORLD.title())
    player.choose(name_of(BONUS))
    assert (player.screen_name, player.screen.focus.lock) == ("LevelSelect", "0 of 10 stars")
    player.game.world_map()
    player.screen.traveller.put_at(route().stops[BONUS])
    player.keys("Return")
    assert player.screen_name == "WorldMap"
    player.keys("Escape")
    player.game.profile.choose("open_all", True)
    player.game.world_map()
    player.keys("Return")
    assert player.world.level.name == name_of(BONUS)


def test_a_win_that_opens_something_shows_it_once_and_any_other_goes_straight_on(player):
    first, fourth = (campaign_level(f"{WORLD}-{number}") for number in (1, 4))
    finish(player, f"{WORLD}-1")
    player.game.carry_on(first)
    assert player.world.level.name == name_of(f"{WORLD}-2")
    finish(player, *campaign_ids(WORLD)[:4])
    player.game.carry_on(fourth)
    assert at(player) == f"{WORLD}-5"
    player.skip(70)
    assert player.screen.view.x == pytest.approx(route().stops[BONUS].x, abs=2)
    player.frames(1)
    player.game.carry_on(fourth)
    assert player.screen_name == "Play"


def test_a_bosss_scene_is_shown_once_however_the_results_are_left(player):
    finish(player, "meadow-boss")
    player.game.world_map()
    assert player.screen.scene_id == "to-jungle"
    player.keys("space", "h")
    assert player.screen_name == "Home"
    player.game.world_map()
    player.keys("q", "Return")
    assert [button.label for button in player.screen.buttons][1:] == ["A new hat", "Back"]


@pytest.mark.long
def test_a_region_that_was_built_ahead_looks_as_one_that_was_built_at_once(player):
    canvas, pictures = player.window.game_canvas, []
    for rounds in (0, 3000):
        player.game._landscape = landscape = Landscape(canvas)
        player.game._stop_id = "jungle-4"
        player.game.world_map()
        for _ in range(rounds):
            landscape.look_ahead(player.screen.view)
        pictures.append(player.picture())
        player.game.title()
    assert pictures[0] == pictures[1]


@pytest.mark.long
@pytest.mark.parametrize("level_id", campaign_ids())
def test_what_the_map_says_of_a_level_before_loading_it_is_true(level_id):
    level = campaign_level(level_id)
    assert (name_of(level_id), len(level.all(Star))) == (level.name, STARS)
    assert catalogue.skimmed_level(level_id) == replace(level, notices=())
    if catalogue.role_of(level_id) == "boss":
        assert [boss.look for boss in level.all(Boss)] == [BOSS_LOOKS[level.world]]
