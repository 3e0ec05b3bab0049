"""The purse, what older saves are worth, and buying in the real window."""

import json
import shutil

import pytest

from game.app.saves.folder import home
from game.app.saves.profile import Profile
from game.app.saves.purse import ITEMS, SHELVES, can_buy_something, outfit_of, purse
from game.app.views.wardrobe import Wardrobe
from game.level.catalogue import campaign, campaign_level
from game.level.grid import Cell
from game.level.things import Gem
from game.render.outfit import DYES, Outfit
from game.render.ui.faces.hats import HATS
from game.render.world.jellies.trail import TRAILS
from tests.fake_pad import FakePad
from tests.player import Player
from tests.releases.stored import FOLDER


def gems_in(level):
    return len(list(level.grid.find(Cell.GEM))) + len(level.all(Gem))


def saved(levels, version=3, **more):
    home().mkdir(parents=True, exist_ok=True)
    table = {"format": version, "records": {}, "campaign": levels, **more}
    (home() / "progress.json").write_text(json.dumps(table))
    return Profile(pytest.fail)


def with_gems(gems, **more):
    return saved({"meadow-1": {"finished": True, "gems": gems}}, **more)


def worn(profile):
    return outfit_of(profile.settings, profile.progress)


def test_all_that_is_sold_can_be_drawn_and_all_that_can_be_drawn_is_sold():
    sold = [[item.name for item in items] for items in SHELVES.values()]
    assert sold == [list(DYES), ["none", *HATS], ["none", *TRAILS]]


@pytest.mark.long
def test_half_a_level_buys_something_and_everything_takes_most_of_the_campaign():
    profile = with_gems(gems_in(campaign_level("meadow-1")) // 2)
    assert can_buy_something(profile.settings, profile.progress)
    assert 0.6 < sum(item.price for item in ITEMS) / sum(map(gems_in, campaign().values())) < 0.9


def test_nothing_is_for_sale_while_the_assist_opens_everything():
    (profile := with_gems(100)).choose("open_all", True)
    assert not can_buy_something(profile.settings, profile.progress)


def test_only_the_best_go_at_a_campaign_level_counts():
    profile = saved({"atlantis-1": {"finished": True, "gems": 500}})
    for gems in (20, 45, 30):
        profile.improve(campaign_level("meadow-1"), lambda record, n=gems: record.add_gems(n))
    assert purse(profile.progress) == 45


@pytest.mark.parametrize("version", [2, 3])
def test_a_finish_from_before_gems_were_kept_is_worth_them_all_even_after_a_poor_go(version):
    level = campaign_level("meadow-1")
    profile = saved({"meadow-1": {"finished": True}, "meadow-2": {"stars": [0]}}, version)
    profile.improve(level, lambda record: record.add_gems(3))
    profile.save()
    assert purse(Profile(pytest.fail).progress) == gems_in(level)


def test_a_finish_with_no_gems_is_worth_none():
    assert purse(with_gems(0).progress) == 0


def test_the_first_release_s_save_is_credited():
    shutil.copytree(FOLDER / "0.1.0" / "home", home())
    progress = Profile(pytest.fail).progress
    finished = [key for key, kept in progress.campaign.items() if kept.finished]
    assert purse(progress) == sum(gems_in(campaign_level(key)) for key in finished) > 0


def test_two_copies_keep_both_purchases_and_the_purse_stops_at_nothing():
    one, other = with_gems(50), Profile(pytest.fail)
    one.note_purchase("party-hat")
    other.note_purchase("mango-colour")
    other.note_purchase("party-hat")
    progress = Profile(pytest.fail).progress
    assert (progress.owned, purse(progress)) == (["party-hat", "mango-colour"], 0)


def test_an_unknown_item_is_kept_and_ignored():
    profile = with_gems(50, owned=["fez-hat"])
    profile.choose("hat", "fez")
    profile.note_purchase("grape-colour")
    again = Profile(pytest.fail)
    assert (again.progress.owned, again.settings.hat) == (["fez-hat", "grape-colour"], "fez")
    assert (purse(again.progress), worn(again)) == (20, Outfit())


def test_the_assist_lends_everything_and_takes_nothing_away():
    profile = with_gems(50, owned=["grape-colour"])
    profile.choose("colour", "grape")
    profile.choose("hat", "crown")
    for is_open, hat in ((True, "crown"), (False, "none"), (True, "crown")):
        profile.choose("open_all", is_open)
        assert (worn(profile), purse(profile.progress)) == (Outfit("grape", hat), 20)


def test_trying_on_and_buying_by_keys_mouse_and_pad(tmp_path, monkeypatch):
    with_gems(100)
    pad = FakePad(tmp_path, monkeypatch)
    with Player() as player:
        pad.plug_in(player)
        game, style = player.game, player.game.preferences.style
        screen = Wardrobe(game._for_menus, game.profile, game.preferences, game.title)
        game.return_to(screen)
        player.keys("Right")
        assert (screen.catwalk.style.outfit, style.outfit) == (Outfit("grape"), Outfit())
        player.keys("Return", "Return")
        assert (style.outfit, purse(game.profile.progress)) == (Outfit("grape"), 70)
        for label in ("Crown", "Party hat"):  # the first is too dear
            tile = next(button for button in screen.buttons if button.label == label)
            player.point_at(tile.x, tile.y, "click", 1)
        pad.dpad(-1, 0)
        pad.dpad(0, 0)
        pad.tap("a")
        assert (style.outfit, purse(game.profile.progress)) == (Outfit("grape", "sprout"), 5)
        assert worn(Profile(pytest.fail)) == style.outfit
        pad.tap("b")
        assert player.screen_name == "Title"
    pad.forget_devices()
