import dataclasses
import re

import pytest
from hypothesis import given, reject
from hypothesis import strategies as st

from game.errors import UserError
from game.level.fingerprint import fingerprint
from game.level.formats.fields import schema
from game.level.formats.signal_names import read_when
from game.level.formats.toml_format import level_to_toml, parse_level
from game.level.formats.versions import version_for
from game.level.machines import MACHINES, Gate, Lever, Plate

MAP = "map = '''\n..........\n..........\n.S......G.\n##########\n##########\n'''\n"


def table(kind, *lines, x=4, y=2):
    return "\n".join((f"[[{kind}]]", *lines, f"x = {x}", f"y = {y}\n"))


def read(*tables, top="", version=2):
    return parse_level(f"format = {version}\n{top}\n{MAP}{''.join(tables)}", "a")


def wired(when, *sent):
    levers = (table("lever", f"sends = {name}") for name in sent)
    return read(table("gate", f"when = {when}", x=6), *levers)


def refusal(call, *arguments, **keys):
    with pytest.raises(UserError) as caught:
        call(*arguments, **keys)
    return str(caught.value)


@pytest.mark.parametrize("kind", MACHINES)
def test_a_machine_needs_format_2(kind):
    text = table(kind, *['sends = "a"'] * ("sends" in schema(MACHINES[kind])[1]))
    assert version_for(read(text)) == 2
    expected = f"a, line 10: {kind!r} needs a later format; write format = 2 at the top"
    assert refusal(read, text, version=1) == expected


@pytest.mark.parametrize(
    ("text", "top", "line", "word"),
    [
        (table("platform", 'when = "a"'), "", 11, "when"),
        (table("platform", "lift = true"), "", 11, "lift"),
        (table("target", 'sends = "a"'), "", 11, "sends"),
        ("", 'goal_when = "a"', 2, "goal_when"),
    ],
)
def test_so_does_joining_an_old_toy_or_the_goal(text, top, line, word):
    assert re.match(
        rf"a, line {line}: .*'{word}' needs a later", refusal(read, text, top=top, version=1)
    )


def test_each_joint_is_in_the_fingerprint():
    lever = table("lever", 'sends = "a"')
    levels = [read(lever), read(lever, top='goal_when = "a"'), read(lever, top='goal_when = "!a"')]
    levels += [read(lever, table("platform", key)) for key in ("", 'when = "a"', 'when = "!a"')]
    levels += [dataclasses.replace(levels[0], water_as_drawn=True)]
    assert len(set(map(fingerprint, levels))) == len(levels)


@pytest.mark.parametrize(
    ("when", "sends", "clean"),
    [
        ('" DOOR "', '"Door"', "door"),
        ('"red   door"', '"Red\\u00a0Door"', "red door"),
        ('"! a"', '["a"]', "!a"),
        ('"\uff01\uff21"', '"a"', "!a"),
        ('"cafe\u0301"', '"CAF\xc9"', "caf\xe9"),
        ('"\uff84\uff9e\uff71"', '"\u30c9\u30a2"', "\u30c9\u30a2"),
        ("1", '"1"', "1"),
        ('"!\uff12"', "2.0", "!2"),
        ('"007"', '"007"', "007"),
        ('["a", "", "A"]', '"a,"', "a"),
    ],
)
def test_a_name_is_the_same_however_it_is_typed(when, sends, clean):
    level = wired(when, sends)
    assert level.things == (Lever(4, 2, clean.removeprefix("!")), Gate(6, 2, when=(clean,)))
    assert parse_level(level_to_toml(level), "a") == level


@pytest.mark.parametrize("when", ['"a, !b"', '"a\uff0c!b"', '"a\u3001!b"', '["a,", "! B"]'])
def test_commas_make_a_list(when):
    assert wired(when, '"a"', '"b"').all(Gate)[0].when == ("a", "!b")


@given(st.text(max_size=8))
def test_tidying_a_name_again_changes_nothing(text):
    try:
        once = read_when(text)
    except ValueError:
        reject()
    assert read_when(list(once)) == read_when(", ".join(once)) == once


@pytest.mark.parametrize(
    ("when", "cause"),
    [
        ('"!dor"', "nothing sends 'dor'; the nearest name is 'door'"),
        ('"door and tap"', "put commas between them"),
        ('"door !tap"', "put commas between them"),
        ('"door or tap"', "have both senders send the same signal"),
        ('"not door"', "for while it is off, write '!door'"),
        ('"do\u200bor"', "an invisible character (U+200B zero width space); type it again"),
        ('["door", "! Door"]', "when needs 'door' both on and off, which can never be"),
        ('"!"', 'put one ! before a name, as in "!door"'),
        ('"!!door"', 'put one ! before a name, as in "!door"'),
        ("true", 'when must name a signal, as in "door", not True'),
        ('[["door"]]', "not ['door']"),
        (f'"{"a" * 41}"', "when has a name longer than 40 characters"),
        (str(list(range(17))), "when has more than 16 signals"),
    ],
)
def test_a_when_that_cannot_be_met_is_refused_with_its_line(when, cause):
    message = refusal(wired, when, '"tap"', '"door"')
    assert message.startswith("a, line 11: gate 1: ")
    assert message.endswith(cause)


@pytest.mark.parametrize(
    ("sends", "cause"),
    [
        ('"!a"', "sends cannot begin with !; send 'a', and put the ! in the when that hears it"),
        ('["a", "b"]', "sends must be one signal, not 2"),
        ('"a, b"', "sends must be one signal, not 2"),
        ('" "', "sends is empty"),
    ],
)
def test_a_thing_sends_one_plain_signal(sends, cause):
    assert refusal(read, table("plate", f"sends = {sends}")).startswith(
        f"a, line 11: plate 1: {cause}"
    )


def test_the_goal_s_signal_must_be_sent_too():
    message = refusal(read, top='goal_when = "a"')
    assert message.startswith("a, line 2: nothing sends 'a'; add a plate")


def test_the_nearest_name_is_found_among_thousands():
    plates = [Plate(4, 2, f"sluice number {number}") for number in range(3000)]
    level = dataclasses.replace(read(), things=(*plates, Gate(6, 2, when=("sluce number 2718",))))
    assert refusal(parse_level, level_to_toml(level), "a").endswith("is 'sluice number 2718'")


def test_signals_may_go_round():
    timers = (
        table("timer", 'when = "!a"', 'sends = "b"'),
        table("timer", 'when = "b"', 'sends = "a"'),
    )
    assert read(*timers).notices == ()


@pytest.mark.parametrize("kind", ["spout", "drain"])
def test_water_cannot_run_with_no_down(kind):
    assert f"line 10: {kind} 1: with no down" in refusal(read, table(kind), top='world = "orbit"')


HEARD = 'goal_when = "a"'
ON_START = table("gate", 'when = "a"', x=1.5, y=3)
SHUT = table("gate", 'when = "a"', x=6, y=4), table("lever", 'sends = "a"')


@pytest.mark.parametrize(
    ("tables", "top", "notice"),
    [
        ([table("plate", 'sends = "a"')], "", "nothing hears 'a'; name it in a when"),
        ([table("gate")], "", "a gate has no when, so it never opens, at [4, 2]"),
        ([table("plate", 'sends = "a"', y=4)], HEARD, "a plate has no ground within a tile"),
        ([table("plate", 'sends = "a"', y=2.5)], HEARD, None),
        ([table("plate", 'sends = "a"', y=4), table("ledge", y=4)], HEARD, None),
        ([table("lever", 'sends = "a"', y=5), table("block", "height = 2", y=4)], HEARD, None),
        ([table("plate", 'sends = "a"', y=5), table("ledge", y=4)], HEARD, "a plate has no ground"),
        ([*SHUT, table("crate", x=6, y=3)], "", "a crate is inside a gate"),
        ([*SHUT, table("crate", x=4.5, y=3)], "", None),
        ([table("spout", y=0.5)], "", "a spout is inside the ground"),
        ([table("float", 'sends = "a"', y=1.5)], HEARD, "a float is inside the ground"),
        ([table("drain", y=0.5)], "", "a drain is inside the ground"),
        ([table("drain", y=1.5)], "", None),
        ([ON_START, table("lever", 'sends = "a"')], "", "the start is inside a gate"),
        ([ON_START, table("lever", 'sends = "a"', "on = true")], "", None),
    ],
)
def test_a_doubtful_machine_gets_one_notice(tables, top, notice):
    notices = read(*tables, top=top).notices
    assert [each.startswith(notice or "") for each in notices] == [True] * bool(notice)
