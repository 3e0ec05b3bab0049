import pytest

from game.errors import UserError
from game.level.basins import basins
from game.level.formats.toml_format import parse_level


def pools(*rows):
    text = "format = 1\nmap = '''\nS.G\n" + "\n".join(rows) + "\n'''"
    terrain = parse_level(text, "a").terrain
    return [
        (b.level, len(b.cells), [right - left for left, right in b.runs]) for b in basins(terrain)
    ]


def test_separate_pools_keep_their_own_levels():
    assert pools("#~~#...", "#~~#~~#", "#######") == [(3, 4, [2]), (2, 2, [2])]


def test_a_flooded_tunnel_joins_two_surfaces_at_the_higher_level():
    assert pools("#~#..#", "#~#~~#", "#~~~~#", "######") == [(4, 10, [1, 2])]


def test_gems_spikes_and_ramps_under_water_are_wet():
    assert pools("\\~*~/", "#\\^/#", "#####") == [(3, 8, [5])]


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (("#~~.", "####"), "line 4, column 3: this water has air beside it"),
        (("#~~#", "#.##", "####"), "line 4, column 2: this water has air below it"),
        (("#~*.", "####"), "line 4, column 3: .* air beside it"),
        (("#~#..", "#~~~#", "#####"), "line 4, column 4: water rises to this cell"),
    ],
)
def test_water_that_would_run_away_is_refused(rows, message):
    with pytest.raises(UserError, match=message):
        pools(*rows)
