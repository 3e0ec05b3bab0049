import pytest
from arcade import key

from game import assets
from game.app.saves.progress import Achievements
from game.app.story import programme
from game.app.story.household import LOOKS, rescued
from game.app.story.screenplay import set_named, shots_of
from game.app.views.story.cutscene import Cutscene
from game.app.views.story.home import Home
from game.app.views.story.scene_list import SceneList
from game.level.catalogue import campaign_ids
from game.render.colours import kin_colour
from game.render.story.effects import EFFECTS
from game.render.story.props import LOOKS as PROPS
from game.render.ui.faces import moods
from game.render.ui.faces.features import features_of
from game.sim.command import IDLE, Command
from game.sim.rules.spawning import spawn
from tests.fake_pad import FakePad


def show(player, scene_id):
    """Returns a list that gains an entry whenever the scene says that it is over."""
    ends, game = [], player.game
    game.return_to(Cutscene(game._for_play, scene_id, lambda: (ends.append(1), game.title())))
    return ends


def rescue(player, count):
    for level_id in campaign_ids():
        kin = list(range(1, min(7, count) + 1))
        player.game.profile.progress.campaign[level_id] = Achievements(kin=kin)
        count -= len(kin)


def go_home(player, count):
    rescue(player, count)
    game = player.game
    game.return_to(Home(game, game._for_play, game._for_menus))
    return player.screen.household


def everyone_in(household):
    standing = [each.member for spot in household.residents.spots for each in spot.pile]
    world = household.stage.run.world
    return sorted(standing + [member for j in world.jellies for member in j.members if member])


def test_every_cue_names_things_that_exist():
    for scene_id in programme.SCENE_IDS:
        for shot in shots_of(scene_id):
            assert not set_named(shot.set).notices
            for cue in shot.timeline():
                name = cue.who.partition(".")[0]
                is_sprite = (assets.SPRITES / f"{name}.png").exists()
                assert name.isdigit() or name in (*PROPS, "camera") or is_sprite
                assert cue.mood in ("", "own") or hasattr(moods, cue.mood.upper())
                assert cue.effect in ("", *EFFECTS)
                assert not cue.sound or (assets.SOUNDS / f"{cue.sound}.wav").exists()


@pytest.mark.parametrize(
    "scene_id",
    [
        pytest.param(each, marks=() if each == "to-jungle" else pytest.mark.long)
        for each in programme.SCENE_IDS
    ],
)
def test_a_scene_plays_to_its_end_and_nobody_comes_to_harm(player, scene_id):
    rescue(player, 30)
    ends, ticks, largest = show(player, scene_id), 0, 0
    while not ends:
        world = player.screen.performance.stage.run.world
        assert not world.progress.deaths
        assert not any(jelly.is_floating for jelly in world.jellies)
        largest = max(largest, world.leader.size)
        (player.skip if ticks % 300 else player.frames)(1)
        ticks += 1
    assert ends == [1]
    assert ticks / 60 == pytest.approx(sum(shot.seconds for shot in shots_of(scene_id)), abs=0.2)
    if scene_id == programme.ENDING:
        assert (largest, len(world.jellies)) == (8, 8)


def test_any_new_press_skips_a_scene_but_a_held_button_does_not(player, tmp_path, monkeypatch):
    pad = FakePad(tmp_path, monkeypatch)
    player.window.pads.close()
    player.window.pads = type(player.window.pads)(player.window.controls, print, lambda: True)
    pad.plug_in(player)
    player.x("keydown", "Right")
    ends = show(player, programme.OPENING)
    player.skip(10)
    player.x("keyup", "Right")
    player.window.on_key_press(key.F11, 0)  # which asks for fullscreen
    player.skip(10)
    assert not ends
    presses = (
        lambda: player.x("key", "q"),
        lambda: pad.hold("y"),
        lambda: player.point_at(300, 300, "click", 3),
        lambda: player.x("key", "Escape"),
        lambda: pad.hold("start"),
        lambda: player.point_at(900, 600, "click", 1),
    )
    for scene_id, press in zip(programme.SCENE_IDS, presses, strict=True):
        ends = show(player, scene_id)
        press()
        assert (ends, player.screen_name) == ([1], "Title")
    pad.forget_devices()


def test_the_list_offers_what_was_seen_or_all_with_the_assist(player):
    game, asked = player.game, []
    game.profile.note_scene("to-lagoon")
    game.return_to(SceneList(game._for_menus, game.profile, asked.append, game.title))
    player.keys("Return", "Down", "Return", "Down", "Return")
    assert (asked, player.screen_name) == (["opening", "to-lagoon"], "Title")
    game.profile.choose("open_all", True)
    assert programme.seeable(game.profile) == list(programme.SCENE_IDS)


def test_a_kin_looks_at_home_as_it_did_in_its_level():
    for member in range(1, 29):
        assert features_of(member + LOOKS) == features_of(member)
        assert kin_colour(member + LOOKS) == kin_colour(member)


def test_home_holds_every_kin_of_the_save_through_a_hug_and_a_burst(player):
    household, sizes = go_home(player, 120), set()
    kin, world = sorted(rescued(player.game.profile)), player.world
    assert len(set(kin)) == 120
    hug, run = Command(split=True), Command(x=-1)
    for command, ticks in (IDLE, 45), (hug, 70), (IDLE, 2), (hug, 3), (IDLE, 5), (run, 20):
        for _ in range(ticks):
            household.tick(command)
            sizes.add(world.leader.size)
            assert everyone_in(household) == kin
            assert len(world.jellies) <= 13
    assert max(sizes) > 3
    assert world.leader.size == 1


def test_home_is_paused_by_keys_or_mouse_and_left_by_its_rocket(player, monkeypatch):
    left = []
    monkeypatch.setattr(player.game, "world_map", lambda: (left.append(1), player.game.title()))
    assert everyone_in(go_home(player, 0)) == []
    player.keys("Escape")
    assert player.screen_name == "HomePause"
    player.keys("Escape")
    player.point_at(1200, 60)
    player.point_at(1230, 50, "click", 1)
    assert player.screen_name == "HomePause"
    player.choose("Resume")
    spawn(player.world, player.world.leader, player.world.progress.goal)
    player.skip(100)
    assert left == [1]
    assert not player.game.profile.progress.records


def test_a_scene_that_the_assist_showed_early_still_follows_its_boss(player):
    game = player.game
    game.profile.choose("open_all", True)
    game.scenes()
    player.choose(programme.TITLES[programme.ENDING])
    player.keys("space")
    assert not game.profile.progress.scenes_seen
    assert player.screen_name == "SceneList"
    game.profile.progress.campaign["orbit-boss"] = Achievements(finished=True)
    game.world_map()
    assert player.screen.scene_id == programme.ENDING


def test_the_closing_tally_reads_one_level_a_frame(player, monkeypatch):
    read = []
    monkeypatch.setattr(
        "game.app.campaign.tally.skimmed_level",
        lambda each: read.append(each) or set_named("home"),
    )
    player.game.ending()
    player.frames(2)
    assert len(read) == 2
    player.skip(len(campaign_ids()))
    player.frames(1)
    assert read == list(campaign_ids())
