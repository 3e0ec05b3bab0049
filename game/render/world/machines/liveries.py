"""How a signal is known on sight: by a colour, and by an emblem for those who cannot tell that."""

from collections import defaultdict
from typing import NamedTuple

from game.level.machines import awaited_by, is_hidden, names_in, sent_by
from game.level.model import Level
from game.level.things import NOT, When
from game.render.colours import Colour, rgb

# All are light, so a dark emblem shows on them. None is the hero's pink or a hazard's red.
_COLOURS = tuple(map(rgb, ("ffc933", "3fd8f5", "9be84a", "c9a0ff", "ff9a4d", "5cf0c0", "8fb0ff")))
# There is no star or diamond, which are prizes. The players' marks come last, and in colours that
# are not theirs, or a plate would seem to be for one of them.
EMBLEMS = (
    *("crown", "ring", "bolt", "moon", "cross", "drop", "hourglass", "fish"),
    *("heart", "square", "triangle", "clover"),
)


class Livery(NamedTuple):
    colour: Colour
    emblem: str  # a white sprite, to be tinted
    source: str = ""  # the signal that it is shown as, or "" if nothing in sight is behind it


def liveries_of(level: Level) -> dict[str, Livery]:
    """By the name of each signal, with no "!". Call it once, and keep it.

    They are dealt from left to right, so that neighbours differ. The first 84 are all unlike.
    A signal that hidden timers pass on has the livery of the one that set them off.
    """
    senders = sorted(filter(sent_by, level.things), key=lambda thing: (thing.x, thing.y))
    awaited = (word for thing in level.things for word in awaited_by(thing))
    names = names_in((*map(sent_by, senders), *awaited, *level.goal_when))
    unseen = {sent_by(each) for each in senders if is_hidden(each)}
    unseen -= {sent_by(each) for each in senders if not is_hidden(each)}
    seen = [name for name in names if name not in unseen]
    liveries = {name: _dealt(number, name) for number, name in enumerate(seen)}
    relayed = defaultdict(list)
    for sender in filter(is_hidden, senders):
        for word in awaited_by(sender):
            relayed[word].append(sent_by(sender))
    for name in seen:  # which grows, and so follows a chain of timers
        for onward in relayed[name]:
            if onward not in liveries:
                liveries[onward] = liveries[name]
                seen.append(onward)
    return liveries | {name: _dealt(n, "") for n, name in enumerate(names) if name not in liveries}


def shown_of(when: When, liveries: dict[str, Livery]) -> When:
    """The words that have a badge. One that was passed on has none beside another of its livery."""
    sources = {word: liveries[word.removeprefix(NOT)].source for word in when}
    direct = {word for word in when if sources[word] == word.removeprefix(NOT)}
    taken, shown = {"", *(sources[word] for word in direct)}, []
    for word in when:
        if word in direct or sources[word] not in taken:
            taken.add(sources[word])
            shown.append(word)
    return tuple(shown)


def _dealt(number: int, source: str) -> Livery:
    emblem = f"signal_{EMBLEMS[number % len(EMBLEMS)]}"
    return Livery(_COLOURS[number % len(_COLOURS)], emblem, source)
