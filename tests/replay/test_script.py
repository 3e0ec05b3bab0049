import dataclasses

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.errors import UserError
from game.level.things import Kin
from game.replay.script import load_script, parse_script, script_text
from game.sim.command import Command
from game.sim.tuning import FIRM, GOO
from tests.scenes import level_from

tilts, places = st.floats(-1, 1), st.floats(-1e6, 1e6)
commands = st.builds(
    Command, tilts, tilts, *[st.booleans()] * 6, st.none() | st.tuples(places, places)
)


def test_words_counts_and_comments():
    script = "2   # wait\n\n1 RIGHT jump\n1 left:0.5 up point:3,-4.5\n"
    assert parse_script(script, "s").commands == [
        Command(),
        Command(),
        Command(x=1, jump=True),
        Command(x=-0.5, y=1, pointer=(3, -4.5)),
    ]


@given(st.lists(commands))
def test_a_recording_is_exact(run):
    assert parse_script(script_text(run, FIRM), "s") == ([(each,) for each in run], FIRM)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("5 rihgt", "did you mean 'right'"),
        ("right", "whole number of ticks"),
        ("-5 right", "whole number of ticks"),
        ("5 right:0,5", "from 0 to 1"),
        ("5 right:nan", "from 0 to 1"),
        ("5 right:0_1", "from 0 to 1"),
        ("5 jump:1", "takes no amount"),
        ("5 left left", "twice"),
        ("5 point:1", "two numbers"),
        ("216000", "one hour"),
        ("9" * 5000, "one hour"),
    ],
)
def test_a_mistake_names_its_line_and_cause(line, cause):
    with pytest.raises(UserError, match=f"^run.txt, line 2: .*{cause}"):
        parse_script(f"1 jump\n{line}", "run.txt")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le"])
def test_a_script_as_people_save_it(encoding, tmp_path):
    (tmp_path / "é.TXT").write_bytes("\r\n\t2\u00a0Right  # café \r\n\r\n1".encode(encoding))
    assert load_script(tmp_path / "é.TXT").commands == [Command(x=1), Command(x=1), Command()]


@given(st.lists(st.builds(dataclasses.replace, commands, split=st.booleans())))
def test_a_recording_with_split_is_exact(run):
    text = script_text(run, GOO)
    assert text.startswith("# jellynaut inputs, format 2\n")
    assert parse_script(text, "s") == ([(each,) for each in run], GOO)


@pytest.mark.parametrize(
    ("text", "novelty", "tuning"),
    [
        ("5 right", {}, FIRM),
        ("5 right # and then split", {}, FIRM),
        ("5 right\n3 down SPLIT", {}, GOO),
        ("5 right", {"size": 2}, GOO),
        ("5 right", {"things": (Kin(2, 2),)}, GOO),
        ("# jellynaut inputs, format 2\n5 right", {}, GOO),
    ],
)
def test_with_no_header_only_something_new_gives_the_new_body(text, novelty, tuning):
    assert parse_script(text, "s", level_from("S..G\n####", **novelty)).tuning == tuning


@pytest.mark.parametrize(
    ("words", "size", "cause"), [("split", 1, "line 3: 'split'"), ("jump", 2, "line 1: a level")]
)
def test_format_1_with_something_new_is_told_what_to_write(words, size, cause):
    level = level_from("S..G\n####", size=size)
    with pytest.raises(UserError, match=f"^s, {cause} .*: # jellynaut inputs, format 2$"):
        parse_script(f"# jellynaut inputs, format 1\n5\n3 {words}", "s", level)


def test_a_newer_format_is_refused():
    with pytest.raises(UserError, match="newer"):
        parse_script("# jellynaut inputs, format 3\n1", "s")


@given(st.lists(st.sampled_from(["1", "7", " ", "\n", "left", ":", "point", ",", "#", "e9", "²"])))
def test_any_text_gives_commands_or_a_message(parts):
    try:
        outcome = all(abs(c.x) <= 1 for c in parse_script("".join(parts), "s").commands)
    except UserError as error:
        outcome = str(error).startswith("s, line ")
    assert outcome
