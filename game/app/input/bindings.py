"""Which keys and pad buttons do what in play, and how that may be changed."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from arcade import MOUSE_BUTTON_LEFT, MOUSE_BUTTON_RIGHT
from pyglet.window import key

from game.app.input.seating import Half
from game.text_file import quoted, suggest

Source = int | str  # a key's symbol or the name of a pad or mouse button

SLOTS = 2  # for each action, on each device
# These came after the first release, so a player's own bindings may have left no room for them.
LATECOMERS = ("split",)


@dataclass(frozen=True)
class Bindings:
    """No source has two actions, and only one of the `LATECOMERS` can be without a source."""

    slots: tuple[tuple[str, tuple[Source, ...]], ...]

    @classmethod
    def of(cls, table: Mapping[str, tuple[Source, ...]]) -> "Bindings":
        owners: dict[Source, str] = {}
        for action, sources in table.items():
            if len(sources) > SLOTS or not (sources or action in LATECOMERS):
                raise ValueError(f"{action} needs one binding or two")
            for source in sources:
                if source in owners:
                    raise ValueError(f"{owners[source]} and {action} have the same binding")
                owners[source] = action
        return cls(tuple(table.items()))

    def by_action(self) -> dict[str, tuple[Source, ...]]:
        return dict(self.slots)

    def by_source(self) -> dict[Source, str]:
        return {source: action for action, sources in self.slots for source in sources}

    def rebound(self, action: str, slot: int, source: Source) -> "Bindings":
        """Whatever had the source gets what this slot held. Binding it to itself clears a spare.

        Raises `ValueError` if that would leave an action with nothing.
        """
        table = self.by_action()
        held = table[action][slot : slot + 1]
        if held == (source,) and len(table[action]) > 1:
            return Bindings.of(table | {action: tuple(s for s in table[action] if s != source)})
        for other, sources in table.items():
            if source in sources:
                at = sources.index(source)
                table[other] = sources[:at] + held + sources[at + 1 :]
                if not table[other]:
                    raise ValueError(f"{other} would have no binding")
        table[action] = (*table[action][:slot], source, *table[action][slot + 1 :])
        return Bindings.of(table)


@dataclass(frozen=True)
class SharedKeys:
    """The bindings of a keyboard's two halves, which have no key in common."""

    left: Bindings
    right: Bindings

    def __post_init__(self) -> None:
        for source in self.left.by_source().keys() & self.right.by_source().keys():
            raise ValueError(f"both halves of the keyboard have {KEYBOARD.name(source)}")

    def of(self, half: Half) -> Bindings:
        return self.left if half is Half.LEFT else self.right

    def half_with(self, source: Source) -> Half | None:
        return next((half for half in Half if source in self.of(half).by_source()), None)


@dataclass(frozen=True)
class Device:
    key: str  # of its table in the settings
    defaults: Bindings
    names: Mapping[Source, str]  # as in the settings file
    reserved: tuple[Source, ...]  # these always work the menus and the window
    spares: tuple[Source, ...]  # for an action whose default is taken, the handiest first

    def free_for(self, action: str, taken: Collection[Source]) -> tuple[Source, ...]:
        """Its defaults, with spares in place of those that are taken, while there are any."""
        defaults = self.defaults.by_action()[action]
        free = [source for source in dict.fromkeys(defaults + self.spares) if source not in taken]
        return tuple(free[: len(defaults)])

    def owns(self, source: Source) -> bool:
        return isinstance(source, int) if self.key != "pad" else source in self.names

    def name(self, source: Source) -> str:
        return self.names.get(source, f"code {source}")  # a key of a layout that pyglet cannot name

    def source(self, name: str) -> Source:
        name = name.strip().lower()
        known = {text: source for source, text in self.names.items()}
        number = name.removeprefix("code ")
        if name not in known and self.key != "pad" and number.isdecimal() and len(number) < 20:
            known[name] = int(number)
        if name not in known:
            raise ValueError(f"nothing is called {quoted(name)}; {suggest(name, known)[:80]}")
        if known[name] in self.reserved:
            raise ValueError(f"{name} is kept for the menus")
        return known[name]


_KEYS: dict[str, tuple[Source, ...]] = {
    "left": (key.LEFT, key.A),
    "right": (key.RIGHT, key.D),
    "up": (key.UP, key.W),
    "down": (key.DOWN, key.S),
    "jump": (key.SPACE, key.Z),
    "stick": (key.X, key.J),
    "melt": (key.C, key.K),
    "split": (key.V, key.L),
    "grow": (key.E,),
    "shrink": (key.Q,),
    "retry": (key.R,),
}
# Most keyboards drop a key if three that are down make three corners of a rectangle in their
# wiring. Here, the keys that two players hold at once have a column each, but for up and left,
# whose rows hold none of the others. That rules out Space. Shift would start Sticky Keys.
_SHARED_KEYS: dict[str, tuple[Source, Source]] = {
    "left": (key.A, key.LEFT),
    "right": (key.D, key.RIGHT),
    "up": (key.W, key.UP),
    "down": (key.S, key.DOWN),
    "jump": (key.Y, key.L),
    "stick": (key.T, key.K),
    "melt": (key.R, key.I),
    "split": (key.F, key.O),
    "grow": (key.E, key.P),
    "shrink": (key.Q, key.M),
    "retry": (key.TAB, key.BACKSPACE),
}
_BUTTONS: dict[str, tuple[Source, ...]] = {
    "left": ("dpleft",),
    "right": ("dpright",),
    "up": ("dpup",),
    "down": ("dpdown",),
    "jump": ("a",),
    "stick": ("x", "righttrigger"),
    "melt": ("b", "lefttrigger"),
    "split": ("y",),
    "grow": ("rightshoulder",),
    "shrink": ("leftshoulder",),
    "retry": ("back",),
}
_KEY_NAMES: dict[Source, str] = {
    symbol: name.lstrip("_").lower()
    for name, symbol in reversed(vars(key).items())
    if isinstance(symbol, int) and not name.startswith(("MOD_", "MOTION_"))
}
_KEY_NAMES[key.ENTER] = "enter"
# Nearest to the other moves first. There are more letters than the other actions have slots.
_SPARE_KEYS = tuple(map(ord, "bfnmghiuoptyvlcxzkjerqdsaw"))
# The right hand's first, since the left one is steering and holding down.
_SPARE_BUTTONS = (
    *("y", "x", "b", "a", "rightshoulder", "righttrigger", "leftshoulder", "lefttrigger"),
    *("rightstick", "back", "leftstick", "dpup", "dpleft", "dpright", "dpdown"),
)
_BUTTON_NAMES: dict[Source, str] = {name: name for name in (*_SPARE_BUTTONS, "start")}

ACTIONS = tuple(_KEYS)
KEYBOARD = Device(
    "keys", Bindings.of(_KEYS), _KEY_NAMES, (key.ESCAPE, key.F3, key.F11), _SPARE_KEYS
)
PAD = Device("pad", Bindings.of(_BUTTONS), _BUTTON_NAMES, ("start",), _SPARE_BUTTONS)

# Each joins and leaves. The right stick's click would not do: older settings split with it.
JOIN_BUTTON = "leftstick"
JOIN_KEYS = {Half.LEFT: key.F1, Half.RIGHT: key.F2}
HALVES = {
    half: Device(
        f"{half.value}_keys",
        Bindings.of({action: (pair[side],) for action, pair in _SHARED_KEYS.items()}),
        _KEY_NAMES,
        (*KEYBOARD.reserved, *JOIN_KEYS.values()),
        _SPARE_KEYS,
    )
    for side, half in enumerate(Half)
}
SHARED_KEYS = SharedKeys(*(device.defaults for device in HALVES.values()))

MOUSE_BUTTONS = {MOUSE_BUTTON_LEFT: "leftmouse", MOUSE_BUTTON_RIGHT: "rightmouse"}
MOUSE: dict[Source, str] = {"leftmouse": "grow", "rightmouse": "shrink"}

# Menus take no notice of rebinding, so that no choice of keys can lock anyone out of them.
MENU: dict[Source, str] = {
    **{source: way for way in ACTIONS[:4] for source in (*_KEYS[way], *_BUTTONS[way])},
    **dict.fromkeys((key.ENTER, key.NUM_ENTER, key.SPACE, key.Z, "a"), "confirm"),
    **dict.fromkeys((key.Q, key.PAGEUP, "leftshoulder"), "previous"),
    **dict.fromkeys((key.E, key.PAGEDOWN, key.TAB, "rightshoulder"), "next"),
    **dict.fromkeys((key.L, "x"), "levels"),  # from the map to the list, and back
    **dict.fromkeys((key.H, "y"), "home"),
    **dict.fromkeys((key.C, "back"), "wardrobe"),
    **dict.fromkeys((key.R, "righttrigger"), "race"),
    key.ESCAPE: "escape",
    "b": "back",
    "start": "start",
}
# Each of two at one keyboard chooses with the key that they jump with, as one does with Space.
SHARED_LEVELS_KEY = key.M  # since L is one of those
SHARED_MENU = MENU | dict.fromkeys(_SHARED_KEYS["jump"], "confirm") | {SHARED_LEVELS_KEY: "levels"}
