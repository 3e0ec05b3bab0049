"""Who came home, in the saves and on the screen; and what a new body does to old records."""

import dataclasses
import json
import shutil
from unittest.mock import patch

import pytest

from game.app.campaign.tally import level_tally, tally
from game.app.menus.cards import Card
from game.app.saves import progress
from game.app.saves.folder import home, levels_folder
from game.app.saves.profile import Profile
from game.level.catalogue import campaign_ids, campaign_level
from game.level.fingerprint import fingerprint, route_fingerprint
from game.level.formats.toml_format import level_to_toml
from game.level.things import Kin
from game.pilot.solve import solve
from game.render.colours import kin_colour
from game.sim.jelly.player import HERO
from tests.releases import stored
from tests.render.test_map_picture import share_of
from tests.scenes import level_from

TRACK = level_from("." * 12 + "S" + "." * 14 + "G..\n" + "#" * 30)
FAMILY = dataclasses.replace(TRACK, things=(Kin(2, 2), Kin(18, 2)), size=2)  # the first is behind


def tints_in(picture):
    return [member for member in (1, 2, 3) if share_of(kin_colour(member), picture) > 0.002]


def test_those_who_came_home_are_shown_saved_and_on_the_levels_card(player):
    player.game.play(FAMILY)
    player.roll_right()
    with patch("game.render.results.figurine.add_face") as add_face:
        player.picture()
    assert sorted(call.args[1] for call in add_face.call_args_list) == [HERO, 2, 3]
    assert Profile(pytest.fail).record_of(FAMILY).kin == [2, 3]

    levels_folder().mkdir()
    (levels_folder() / "a.toml").write_text(level_to_toml(FAMILY))
    player.game.level_select("Yours")
    player.frames(30)
    (card,) = (button for button in player.screen.buttons if isinstance(button, Card))
    faces = card.x - 120, 720 - card.y - 6, card.x - 40, 720 - card.y + 20
    assert tints_in(player.picture().crop(faces)) == [2, 3]


def test_the_most_from_one_go_are_kept_and_only_if_the_level_has_them():
    profile = Profile(pytest.fail)
    for kin, kept in (((1,), [1]), ((3, 2), [2, 3]), ((1,), [2, 3]), ((1, 2, 9), [1, 2])):
        profile.improve(FAMILY, lambda record, kin=kin: record.bring_home(kin))
        profile.save()
        assert Profile(pytest.fail).record_of(FAMILY).kin == kept


def test_a_world_counts_its_kin_only_if_it_has_any():
    profile, first = Profile(pytest.fail), campaign_level("jungle-1")
    profile.improve(first, lambda record: record.bring_home((1, 2)))
    kin = sum(campaign_level(level_id).kin_count for level_id in campaign_ids("jungle"))
    assert f"2 of {kin} kin" in tally(profile, "jungle").prizes
    assert "kin" not in level_tally(profile, "meadow-1").prizes


def test_a_save_of_format_2_opens_whole_and_is_saved_as_format_3():
    kept = {"finished": True, "stars": [1], "best": 90, "par": 80, "par_route": "a"}
    table = {"format": 2, "records": {"a": kept}, "campaign": {"meadow-1": {"stars": [2]}}}
    again = json.loads(progress.CODEC.write(progress.CODEC.read(json.dumps(table), "a")))
    assert again["format"] == 3
    assert (kept | {"kin": [], "par_body": 1}).items() <= again["records"]["a"].items()
    assert again["campaign"] == {
        "meadow-1": {"finished": False, "stars": [2], "kin": [], "gems": 0}
    }


def test_an_old_par_is_timed_afresh_and_takes_no_medal_away(player):
    old = {"best": 5000, "par": 5000, "par_route": route_fingerprint(TRACK)}
    home().mkdir(exist_ok=True)
    table = {"format": 1, "records": {fingerprint(TRACK): old}}
    (home() / "progress.json").write_text(json.dumps(table))
    player.game.profile.__init__(pytest.fail)
    player.game.play(TRACK)
    assert player.screen.race.par is None
    player.skip(1)
    player.game.par_times.pacer_for(TRACK).wait()
    player.frames(1)
    player.game.profile.save()
    record = Profile(pytest.fail).record_of(TRACK)
    assert record.par_for(route_fingerprint(TRACK)) == solve(TRACK).world.tick
    assert (record.best, record.medal) == (5000, "gold")
    record.set_par(100, "another route")
    assert record.medal == "gold"


def test_a_medal_still_follows_a_change_of_route():
    record = progress.Record(best=500)
    record.set_par(500, "slow")
    assert record.medal == "gold"
    record.set_par(350, "quick")
    assert record.medal == "silver"


def test_an_old_best_is_raced_with_todays_body(player):
    shutil.copytree(stored.FOLDER / "0.1.0" / "home" / "bests", home() / "bests")
    player.game.play(campaign_level("meadow-1"))
    player.start_clock()
    player.frames(3)
    assert (player.screen.race.ghost.ticks, player.world.tuning.has_kin) == (3247, True)
