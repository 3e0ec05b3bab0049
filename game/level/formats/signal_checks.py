"""Every signal that is waited for must be sent by something."""

import difflib
import re
from collections.abc import Collection
from dataclasses import MISSING, fields

from game.level.formats.checks import ComplainOf
from game.level.formats.fields import Complain
from game.level.machines import awaited_by, names_in, sent_by
from game.level.model import Level
from game.level.things import NOT, Thing
from game.text_file import invisible_in, quoted

_JOINING = re.compile(r" and |[&+; ]+")
_EITHER = re.compile(r" or |[|/]+")
_NEGATION = re.compile(r"^(not |no |[-~\xac])")
_MOST_COMPARED = 50  # names; a close look at each of thousands takes seconds


def check_signals(level: Level, complain: Complain, complain_of: ComplainOf) -> None:
    sent = dict.fromkeys(filter(None, map(sent_by, level.things)))
    for thing in level.things:
        if getattr(thing, "sends", None) == "" and _must_send(thing):
            complain_of(thing, "sends", 'sends is empty; name a signal, as in "door"')
        if fault := _unsent(awaited_by(thing), sent):
            complain_of(thing, "when", fault)
    if fault := _unsent(level.goal_when, sent):
        complain("goal_when", fault)


def _must_send(thing: Thing) -> bool:
    return any(key.name == "sends" and key.default is MISSING for key in fields(thing))


def _unsent(when: tuple[str, ...], sent: Collection[str]) -> str | None:
    for name in names_in(when):
        if name not in sent:
            return f"nothing sends {quoted(name)}; {_advice(name, sent)}"
    return None


def _advice(name: str, sent: Collection[str]) -> str:
    def are_sent(parts: list[str]) -> bool:
        return all(part.strip().removeprefix(NOT) in sent for part in parts if part)

    if not sent:
        return f"add a plate, a lever or another sender whose sends is {quoted(name)}"
    if (rest := _NEGATION.sub("", name).strip()) in sent:
        return f"for while it is off, write {quoted(NOT + rest)}"
    if are_sent(_EITHER.split(name)):
        return "for one or the other, have both senders send the same signal"
    if are_sent(_JOINING.split(name)):
        return "for all of several signals, put commas between them"
    if invisible := invisible_in(name):
        return f"it has {invisible}"
    return f"the nearest name is {_nearest(name, sent)!r}"


def _nearest(name: str, sent: Collection[str]) -> str:
    def pairs_in(word: str) -> set[str]:
        return {word[n : n + 2] for n in range(len(word))}

    pairs = pairs_in(name)
    likely = sorted(sent, key=lambda other: len(pairs ^ pairs_in(other)))[:_MOST_COMPARED]
    return max(likely, key=lambda other: difflib.SequenceMatcher(None, name, other).ratio())
