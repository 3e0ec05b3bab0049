"""The finish and the stars outlast an edit of a campaign level. Times belong to what was played."""

import dataclasses
import json
import shutil

import pytest

from game.app.saves import progress
from game.app.saves.folder import home
from game.app.saves.profile import Profile
from game.app.saves.progress import Record
from game.app.saves.progress_upgrades import FIRST_CAMPAIGN
from game.errors import UserError
from game.level import catalogue
from game.level.things import Rock, Star
from tests.releases import stored

SHIPPED = catalogue.campaign_level


@pytest.fixture
def edit(monkeypatch):
    """Ships a level with one more rock and only so many stars, and returns it."""

    def edit(level_id, stars=3):
        old = SHIPPED(level_id)
        things = [thing for thing in old.things if not isinstance(thing, Star)]
        new = dataclasses.replace(old, things=(*things, *old.all(Star)[:stars], Rock(3, 30)))
        monkeypatch.setattr(
            catalogue, "campaign_level", lambda key: new if key == level_id else SHIPPED(key)
        )
        return new

    return edit


def play(level, ticks, stars):
    profile = Profile(pytest.fail)
    profile.improve(level, lambda record: record.add_finish(ticks, assisted=False))
    profile.improve(level, lambda record: record.add_stars(stars))
    profile.improve(level, lambda record: record.set_par(50, "route"))
    profile.save()


def saved(level):
    return Profile(pytest.fail).record_of(level)


def test_an_edit_keeps_the_finish_and_the_stars_and_clears_the_times(edit):
    play(SHIPPED("meadow-3"), 100, {0, 2})
    level = edit("meadow-3")
    assert saved(level) == Record(finished=True, stars=[0, 2])
    play(level, 200, {1})
    assert (saved(level).best, saved(level).stars) == (200, [0, 1, 2])
    assert saved(SHIPPED("meadow-3")).best == 100
    assert saved(SHIPPED("meadow-4")) == Record()


def test_a_star_that_is_taken_away_is_not_counted_until_it_is_put_back(edit):
    play(SHIPPED("meadow-3"), 100, {0, 2})
    play(shorter := edit("meadow-3", stars=2), 100, set())
    assert saved(shorter).stars == [0]
    assert saved(edit("meadow-3")).stars == [0, 2]


def test_a_players_own_edit_of_a_campaign_level_earns_nothing_in_the_campaign():
    level = SHIPPED("meadow-3")
    play(dataclasses.replace(level, things=(*level.things, Rock(3, 30))), 100, {0})
    assert saved(level) == Record()


@pytest.mark.parametrize("level_id", ["meadow-1", "meadow-2", "lagoon-1", "orbit-1"])
def test_the_first_releases_progress_finds_a_level_edited_before_the_upgrade(edit, level_id):
    shutil.copytree(stored.FOLDER / "0.1.0" / "home", home())
    level = edit(level_id)
    gems = {"meadow-1": 75, "meadow-2": 67, "lagoon-1": 50, "orbit-1": 162}[level_id]
    assert saved(level) == Record(finished=True, stars=[0, 1, 2], gems=gems)
    assert Profile(pytest.fail).best_ghost(level, assisted=False) is None


def test_the_first_releases_stars_without_a_finish_stay_so():
    records = {key: {"stars": [1], "par": 5} for key in FIRST_CAMPAIGN}
    read = progress.CODEC.read(json.dumps({"format": 1, "records": records}), "a")
    assert len(read.campaign) == 24
    assert set(read.campaign) <= set(catalogue.campaign_ids())
    assert all((kept.finished, kept.stars) == (False, [1]) for kept in read.campaign.values())


@pytest.mark.parametrize("kept", [3, {"finished": "yes"}, {"stars": [-1]}, {"best": 1}])
def test_damage_to_the_campaign_is_noticed(kept):
    text = json.dumps({"format": 2, "records": {}, "campaign": {"meadow-1": kept}})
    with pytest.raises(UserError, match="a is damaged"):
        progress.CODEC.read(text, "a")
