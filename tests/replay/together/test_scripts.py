"""Scripts and traces with more than one player."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.cli.main import main
from game.cli.play import _Recorder
from game.errors import UserError
from game.level.formats.toml_format import level_to_toml
from game.replay.script import parse_script, script_text
from game.sim.command import AWAY, IDLE, Command, command_for, seats_in
from game.sim.run import Run
from game.sim.tuning import FIRM, GOO
from tests.releases.stored import jellynaut
from tests.replay.test_script import commands
from tests.scenes import RIGHT, level_from

JUMP = Command(jump=True)
rows = st.lists(commands | st.just(AWAY) | st.just(IDLE), min_size=1, max_size=4).map(tuple)


@pytest.fixture
def flags(tmp_path):
    """For a short level and a script."""

    def write(script):
        level = level_from("......S" + "." * 8 + "G..\n" + "#" * 18)
        (tmp_path / "a.toml").write_text(level_to_toml(level))
        (tmp_path / "run").write_text(script)
        return "--level", str(tmp_path / "a.toml"), "--inputs", str(tmp_path / "run")

    return write


def test_the_widest_line_says_how_many_play_and_the_silent_do_nothing():
    assert parse_script("1 right\n1 | jump\n1|AWAY|right # | | |\n1 away\n1 |", "s").rows == [
        (RIGHT, IDLE, IDLE),
        (IDLE, JUMP, IDLE),
        (IDLE, AWAY, RIGHT),
        (AWAY, IDLE, IDLE),
        (IDLE, IDLE, IDLE),
    ]


@pytest.mark.parametrize(
    ("text", "tuning"), [("1 up\n1 |", GOO), ("1 away | up", GOO), ("1 up # | away", FIRM)]
)
def test_with_no_header_a_second_player_gives_todays_body(text, tuning):
    assert parse_script(text, "s").tuning == tuning


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1\n1 | | | |", "this line has 5 players, and 4 can play at most"),
        ("1\n1 away | away", "every player is away"),
        ("1\n1 away", "every player is away"),
        ("1\n1 | away jump", "player 2: 'away' empties a seat"),
        ("1\n1 | away:1", "player 2: 'away' takes no amount"),
        ("1\n1 up | | rihgt", "player 3: unknown word 'rihgt'"),
        ("1\n| right", "a line starts with a whole number"),
        ("1 | up\n216000 | up", "the script is longer than the limit of one hour"),
        ("# jellynaut inputs, format 1\n1 up | up", r"'\|' needs a later format"),
        ("# jellynaut inputs, format 1\n1 away", "'away' needs a later format"),
    ],
)
def test_a_mistake_names_its_line_its_player_and_its_cause(text, cause):
    with pytest.raises(UserError, match=f"^s, line 2: {cause}"):
        parse_script(text, "s")


@given(st.lists(rows, max_size=6))
def test_any_rows_come_back_as_the_same_players_doing_the_same(run):
    text, seats = script_text(run, GOO), [1]
    script = parse_script(text, "s")
    for before, after in zip(run, script.rows, strict=True):
        seats = seats_in(before) or seats  # the last cannot leave
        assert seats_in(after) == seats
        assert all(command_for(number, after) == command_for(number, before) for number in seats)
    assert script_text(script.rows, GOO) == text


def test_seats_that_are_never_used_leave_a_solo_script_as_it_was():
    assert script_text([(RIGHT, AWAY, AWAY)] * 2, GOO).endswith("format 2\n2 right\n")


@given(st.lists(st.sampled_from(["1", "1 ", " ", "\n", "|", "|", "away", "left", ":", "#"])))
def test_any_text_gives_rows_with_somebody_in_each_or_a_message(parts):
    try:
        read = parse_script("".join(parts), "s").rows
        outcome = all(seats_in(row) and len(row) == len(read[0]) <= 4 for row in set(read))
    except UserError as error:
        outcome = str(error).startswith("s, line ")
    assert outcome


def test_a_trace_follows_a_join_a_bubble_a_leave_and_the_countdown(flags):
    script = "5 | | away\n1 | | retry\n5 | left\n5 | left | away\n100 right | | away"
    trace = [json.loads(line) for line in jellynaut("simulate", *flags(script)).splitlines()]
    present = [sorted(each["player"] for each in tick["jellies"]) for tick in trace]
    assert present == [tick["party"]["players"] for tick in trace]
    assert (present[4], present[5], present[11]) == ([1, 2], [1, 2, 3], [1, 2])
    assert ("join" in trace[5]["events"], "leave" in trace[11]["events"]) == (True, True)
    assert (trace[6]["party"]["bubbled"], trace[6]["party"]["riding"]) == ([3], [3])
    first, second = trace[15]["jellies"]
    assert trace[15]["jelly"].items() <= first.items()
    assert second["vx"] < -3 < first["vx"]
    before, last = (tick["party"] for tick in trace[-2:])
    assert (last["aboard"], last["arrivals"], last["front"]) == ([1], [1], 1)
    assert (trace[0]["party"]["countdown"], before["countdown"]) == (None, last["countdown"] + 1)


def test_record_writes_every_player_and_no_more_than_can_be_opened(tmp_path, monkeypatch, capsys):
    run, recorder = Run(level_from("...S..G\n#######")), _Recorder(tmp_path / "run")
    for row in (RIGHT,), (RIGHT, JUMP), (AWAY, IDLE):
        run.step(*row)
    whole = recorder._text(run)
    assert whole.splitlines()[1:] == ["1 right | away", "1 right | jump", "1 away |"]
    monkeypatch.setattr("game.cli.play.MAX_FILE_BYTES", len(whole) - 1)
    assert recorder._text(run) == whole.removesuffix("1 away |\n")
    assert "only what fits" in capsys.readouterr().err


def test_a_trace_of_one_player_has_no_party(flags):
    assert "party" not in jellynaut("simulate", *flags("3 split"))


@pytest.mark.long
def test_a_capture_shows_as_many_as_the_flag_or_the_script_says(flags, tmp_path):
    def picture(*words):
        jellynaut("capture", *words, "--at", 0, "--height", 90, "-o", tmp_path / "a.png")
        return (tmp_path / "a.png").read_bytes()

    level = flags("")[:2]
    assert picture(*level, "--players", 3) == picture(*flags("1 | |")) != picture(*level)


@pytest.mark.parametrize(
    ("players", "cause"),
    [("3", "a script for 2 players, and --players is 3"), ("5", "from 1 to 4, not '5'")],
)
def test_a_number_of_players_that_cannot_be_is_refused(players, cause, flags, capsys):
    words = "--players", players, "--at", "0", "-o", "a.png"
    assert main(["capture", *flags("1 | up"), *words]) == 2
    assert cause in capsys.readouterr().err
