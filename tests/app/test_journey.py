"""What is open, and what comes next."""

import json
import shutil

import pytest

from game.app.campaign import journey
from game.app.campaign.journey import Journey
from game.app.saves import progress
from game.app.saves.folder import home
from game.app.saves.profile import Profile
from game.app.saves.progress import Achievements
from game.app.saves.progress_upgrades import FIRST_CAMPAIGN
from game.level import catalogue
from game.level.model import WORLDS
from tests.releases import stored

ENDINGS = *"12345678", "boss", "bonus-1", "bonus-2"


@pytest.fixture
def whole_campaign(monkeypatch):
    """The rules go by ids alone, and so are tested on all 55 whatever files there are."""

    def campaign_ids(world="", role=None):
        ids = [f"{each}-{ending}" for each in ([world] if world else WORLDS) for ending in ENDINGS]
        return [each for each in ids if role in (None, catalogue.role_of(each))]

    monkeypatch.setattr(journey, "campaign_ids", campaign_ids)


pytestmark = pytest.mark.usefixtures("whole_campaign")


def having(world, endings, stars=0):
    return {f"{world}-{ending}": Achievements(True, list(range(stars))) for ending in endings}


def test_a_new_save_has_every_ordinary_level_open_and_nothing_else():
    new = Journey({})
    assert new.open_ids() == [f"{world}-{number}" for world in WORLDS for number in range(1, 9)]
    assert (new.next_id(), new.has_begun) == ("meadow-1", False)
    assert len(Journey({}, opens_all=True).open_ids()) == 55


def test_a_boss_opens_after_any_five_of_its_own_worlds_eight():
    four = having("orbit", ["2", "4", "6", "8", "bonus-1"]) | having("meadow", "12345678")
    assert str(Journey(four).lock_on("orbit-boss")) == "4 of 5 levels"
    assert not Journey(four | having("orbit", "7")).lock_on("orbit-boss")
    assert not Journey(having("orbit", "12345")).lock_on("orbit-boss")


def test_bonus_levels_open_by_the_stars_of_their_worlds_main_line():
    nine = having("jungle", "123", 3) | having("meadow", "12345678", 3)
    assert str(Journey(nine).lock_on("jungle-bonus-1")) == "9 of 10 stars"
    ten = Journey(nine | {"jungle-8": Achievements(stars=[2])} | having("jungle", ["bonus-1"], 3))
    assert str(ten.lock_on("jungle-bonus-2")) == "10 of 18 stars"
    assert not Journey(nine | having("jungle", ["4", "5", "boss"], 3)).lock_on("jungle-bonus-2")


def test_a_level_that_was_finished_with_the_assist_stays_open_without_it():
    assert not Journey(having("grotto", ["boss"])).lock_on("grotto-boss")


def test_next_goes_on_past_a_beaten_boss_and_comes_to_the_bonus_levels_last():
    done = having("meadow", ["1", "2", "3", "4", "5", "boss"], 3)
    order = []
    while level_id := Journey(done).next_id():
        assert not Journey(done).lock_on(level_id)
        order.append(level_id)
        done[level_id] = Achievements(True, [0, 1, 2])
    assert order[:10] == [*(f"jungle-{ending}" for ending in ENDINGS[:9]), "lagoon-1"]
    assert order[35:40] == ["orbit-boss", "meadow-6", "meadow-7", "meadow-8", "meadow-bonus-1"]
    assert len(done) == 55


def test_what_follows_a_level_is_never_locked_or_a_bonus():
    few, five = Journey(having("meadow", "18")), Journey(having("meadow", "12348", 3))
    assert few.id_after("meadow-1") == "meadow-2"
    assert (few.id_after("meadow-8"), few.stop_after("meadow-8")) == (None, "meadow-2")
    assert five.id_after("meadow-8") == "meadow-boss"
    assert (five.id_after("meadow-boss"), five.stop_after("meadow-boss")) == (None, "jungle-1")
    assert (five.id_after("meadow-bonus-1"), five.stop_after("meadow-bonus-1")) == (
        None,
        "meadow-5",
    )


def test_a_first_release_save_is_credited_with_its_finishes_and_stars():
    shutil.copytree(stored.FOLDER / "0.1.0" / "home", home())
    profile = Profile(pytest.fail)
    kept = Journey.of(profile)
    assert kept.has_begun
    assert kept.next_id() == "meadow-3"
    assert str(kept.lock_on("meadow-boss")) == "2 of 5 levels"
    assert [kept.stars(world) for world in WORLDS] == [6, 0, 3, 0, 3]
    assert profile.record_of(catalogue.campaign_level("meadow-1")).best == 3247


def test_one_who_finished_the_first_release_finds_its_three_worlds_open():
    records = {key: {"best": 900, "stars": [0, 1, 2]} for key in FIRST_CAMPAIGN}
    read = progress.CODEC.read(json.dumps({"format": 1, "records": records}), "a")
    kept = Journey(read.campaign)
    opened = [each for each in kept.open_ids() if catalogue.role_of(each) != "ordinary"]
    assert opened == [f"{w}-{end}" for w in ("meadow", "lagoon", "orbit") for end in ENDINGS[8:]]
    assert kept.next_id() == "meadow-boss"
