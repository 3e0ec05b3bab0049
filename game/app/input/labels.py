"""What each key and button is called on the screen."""

import functools
from collections.abc import Mapping

from arcade import key

from game.app.input.bindings import KEYBOARD, Bindings, Source

_ARROWS: dict[Source, str] = {key.LEFT: "←", key.RIGHT: "→", key.UP: "↑", key.DOWN: "↓"}
_KEYS = _ARROWS | {key.ESCAPE: "Esc", key.RETURN: "Enter"}
_SIDED = ("shift", "ctrl", "alt", "meta", "windows", "command", "option")
_ANY_PAD = {"dpleft": "←", "dpright": "→", "dpup": "↑", "dpdown": "↓"}
_ANY_PAD |= {"leftstick": "L3", "rightstick": "R3"}
_SHOULDERS = ("leftshoulder", "rightshoulder", "lefttrigger", "righttrigger")
_PADS = {
    family: _ANY_PAD | dict(zip((*"abxy", *_SHOULDERS, "back"), names.split(), strict=True))
    for family, names in (
        ("xbox", "A B X Y LB RB LT RT Back"),
        ("playstation", "Cross Circle Square Triangle L1 R1 L2 R2 Share"),
    )
}
_MENU_KEYS = {"confirm": key.RETURN, "back": key.ESCAPE, "previous": key.Q, "next": key.E}
_MENU_KEYS |= {"levels": key.L, "home": key.H, "wardrobe": key.C, "race": key.R}
_MENU_BUTTONS = {"confirm": "a", "back": "b", "previous": "leftshoulder", "next": "rightshoulder"}
_MENU_BUTTONS |= {"levels": "x", "home": "y", "wardrobe": "back", "race": "righttrigger"}


def label_of(source: Source, pad_family: str = "xbox") -> str:
    if isinstance(source, str):
        return _PADS[pad_family].get(source, source.title())
    if source in _KEYS:
        return _KEYS[source]
    if key.SPACE < source < 0x100 and chr(source).isprintable():
        return chr(source).upper()
    if source not in KEYBOARD.names:
        return f"Key {source >> 32 or source}"  # pyglet keeps an unnamed key's scan code up there
    name = KEYBOARD.name(source)
    if name[1:] in _SIDED:
        return f"{'Left' if name[0] == 'l' else 'Right'} {name[1:].title()}"
    return name.replace("_", " ").title()


@functools.lru_cache(maxsize=16)
def prompts(bindings: Bindings, pad_family: str | None, toggles: frozenset[str]) -> dict[str, str]:
    """What stands for `{jump}` and its like in a sign. With no family, it is the keyboard's."""
    firsts = {action: sources[0] for action, sources in bindings.slots if sources}
    firsts |= _MENU_BUTTONS if pad_family else _MENU_KEYS
    names = {action: label_of(source, pad_family or "xbox") for action, source in firsts.items()}
    unbound = (action for action, sources in bindings.slots if not sources)
    names |= {action: f"{action.title()} (bind in Options)" for action in unbound}
    names["move"] = "Left stick" if pad_family else f"{names['left']} {names['right']}"
    return names | {f"toggle {action}": names[action] for action in toggles}


def for_everyone(each: Mapping[int, Mapping[str, str]]) -> Mapping[str, str]:
    """One set of prompts for all of these players, with "jump 2" and its like where they differ.

    A sign says "hold" if anybody has to.
    """
    first, *others = each.values()
    if not others:
        return first
    names = {action: first[action] for action in first if all(action in o for o in others)}
    differing = [action for action in names if any(o[action] != names[action] for o in others)]
    return names | {f"{action} {n}": own[action] for action in differing for n, own in each.items()}
