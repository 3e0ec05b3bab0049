"""The first 24 levels are of format 2 for their landmarks' sake, and that changes nothing else."""

from dataclasses import replace

import pytest

from game.app.saves.progress_upgrades import FIRST_CAMPAIGN
from game.level.catalogue import campaign_level, id_of
from game.level.fingerprint import fingerprint
from game.level.formats.files import load_level
from game.level.formats.toml_format import level_to_toml, parse_level
from game.level.things import Landmark
from game.replay.file import ReplayFile
from game.replay.script import parse_script
from game.sim.tuning import FIRM
from tests.releases import stored

FIRST = stored.FOLDER / "0.1.0"


def assert_is_as_released(level, level_id):
    assert FIRST_CAMPAIGN.get(fingerprint(level)) == id_of(level) == level_id
    assert not level.water_runs
    for header in "", "# jellynaut inputs, format 1\n":
        assert parse_script(f"{header}5 right", "s", level).tuning == FIRM


@pytest.mark.parametrize("level_id", FIRST_CAMPAIGN.values())
def test_it_keeps_its_records_its_water_and_its_scripts_as_does_a_copy(level_id):
    level = campaign_level(level_id)
    assert_is_as_released(level, level_id)
    marked = replace(level, things=(*level.things, Landmark(9, 9, "bloom")))
    copy = parse_level(level_to_toml(marked), "copy")
    assert copy == marked
    assert_is_as_released(copy, level_id)


@pytest.mark.parametrize("level_id", ["meadow-6", "lagoon-7", "orbit-7"])
def test_a_copy_by_way_of_tiled_is_the_same_level_whichever_release_wrote_it(level_id, tmp_path):
    path = tmp_path / "copy.tmx"
    assert stored.main(["export", "--level", level_id, "-o", str(path)]) == 0
    assert load_level(path) == campaign_level(level_id)
    for each in path, FIRST / "tiled" / f"{level_id}.tmx":
        assert_is_as_released(load_level(each), level_id)


@pytest.mark.parametrize(
    ("name", "level_id"),
    [("morning-roll", "meadow-1"), ("paddle-out", "lagoon-1"), ("small-worlds", "orbit-1")],
)
def test_racing_a_released_replay_counts_for_the_campaign(name, level_id):
    (path,) = FIRST.glob(f"home/bests/{name}-*.jelly")
    assert id_of(ReplayFile.open(path).replay().level) == level_id
