"""The names of signals, tidied so that two that a person would call the same are the same."""

import re
import unicodedata

from game.level.things import MOST_AWAITED, NOT, SIGNAL_LENGTH
from game.text_file import quoted

_COMMA = re.compile("[,\n\u060c\u3001]")  # with the Arabic and the Japanese one
_MOST_TEXT = 4 * MOST_AWAITED * SIGNAL_LENGTH  # characters, with room for spaces and accents


def read_sends(value: object) -> str:
    """One name, or "" for none. Raises `ValueError` with the rest of a sentence about the key."""
    names = _names_in(value)
    if len(names) > 1:
        raise ValueError(f"must be one signal, not {len(names)}; any number of things can hear it")
    if names and names[0].startswith(NOT):
        advice = f"send {quoted(names[0][1:])}, and put the {NOT} in the when that hears it"
        raise ValueError(f"cannot begin with {NOT}; {advice}")
    return names[0] if names else ""


def read_when(value: object) -> tuple[str, ...]:
    """As `read_sends`."""
    names = _names_in(value)
    for name in names:
        if NOT + name in names:
            raise ValueError(f"needs {quoted(name)} both on and off, which can never be")
    return names


def _names_in(value: object) -> tuple[str, ...]:
    items = value if isinstance(value, list) else [value]
    parts = [part for item in items[: MOST_AWAITED + 1] for part in _COMMA.split(_text_of(item))]
    names = [name for part in parts if (name := _tidied(part))]
    if max(len(items), len(names)) > MOST_AWAITED:
        raise ValueError(f"has more than {MOST_AWAITED} signals")
    return tuple(dict.fromkeys(names))


def _text_of(item: object) -> str:
    if isinstance(item, int | float) and not isinstance(item, bool) and abs(item) < 1e15:
        return f"{item:.15g}"
    if not isinstance(item, str):
        raise ValueError(f'must name a signal, as in "door", not {quoted(item)}')
    if len(item) > _MOST_TEXT:
        raise ValueError(f"has a name longer than {SIGNAL_LENGTH} characters")
    whole = item.encode(errors="replace").decode()  # JSON can hold half a character
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", whole).lower())


def _tidied(part: str) -> str:
    text = " ".join(part.split())
    name = text.removeprefix(NOT).lstrip()
    if text.startswith(NOT) and (not name or name.startswith(NOT)):
        raise ValueError(f'has {quoted(text)}; put one {NOT} before a name, as in "{NOT}door"')
    if len(name) > SIGNAL_LENGTH:
        raise ValueError(f"has a name longer than {SIGNAL_LENGTH} characters")
    return NOT * text.startswith(NOT) + name
