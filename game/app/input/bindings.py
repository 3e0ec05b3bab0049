"""Which keys and pad buttons do what in play, and how that may be changed."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from arcade import MOUSE_BUTTON_LEFT, MOUSE_BUTTON_RIGHT
from pyglet.window import key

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
        return isinstance(source, int) if self.key == "keys" else source in self.names

    def name(self, source: Source) -> str:
        return self.names.get(source, f"code {source}")  # a key of a layout that pyglet cannot name

    def source(self, name: str) -> Source:
        name = name.strip().lower()
        known = {text: source for source, text in self.names.items()}
        number = name.removeprefix("code ")
        if name not in known and self.key == "keys" and number.isdecimal() and len(number) < 20:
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
    key.ESCAPE: "escape",
    "b": "back",
    "start": "start",
}
