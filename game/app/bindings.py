"""Which keys and pad buttons do what."""

from arcade import MOUSE_BUTTON_LEFT, MOUSE_BUTTON_RIGHT, key

Source = int | str  # a key's symbol or the name of a pad or mouse button

KEYS: dict[str, tuple[Source, ...]] = {
    "left": (key.LEFT, key.A),
    "right": (key.RIGHT, key.D),
    "up": (key.UP, key.W),
    "down": (key.DOWN, key.S),
    "jump": (key.SPACE, key.Z),
    "stick": (key.X, key.J),
    "melt": (key.C, key.K),
    "grow": (key.E,),
    "shrink": (key.Q,),
    "retry": (key.R,),
}
PAD: dict[str, tuple[Source, ...]] = {
    "left": ("dpleft",),
    "right": ("dpright",),
    "up": ("dpup",),
    "down": ("dpdown",),
    "jump": ("a",),
    "stick": ("x", "righttrigger"),
    "melt": ("b", "lefttrigger"),
    "grow": ("rightshoulder",),
    "shrink": ("leftshoulder",),
    "retry": ("y",),
}
MOUSE_BUTTONS = {MOUSE_BUTTON_LEFT: "leftmouse", MOUSE_BUTTON_RIGHT: "rightmouse"}
MOUSE: dict[Source, str] = {"leftmouse": "grow", "rightmouse": "shrink"}

_WAYS = ("left", "right", "up", "down")
MENU: dict[Source, str] = {
    **{source: way for way in _WAYS for source in (*KEYS[way], *PAD[way])},
    **dict.fromkeys((key.ENTER, key.NUM_ENTER, key.SPACE, key.Z, "a"), "confirm"),
    key.ESCAPE: "escape",
    "b": "back",
    "start": "start",
}

KEY_NAMES = {
    "move": "Arrows",
    "up": "↑",
    "down": "↓",
    "jump": "Space",
    "stick": "X",
    "melt": "C",
    "grow": "E",
    "shrink": "Q",
    "retry": "R",
    "confirm": "Enter",
    "back": "Esc",
}
PAD_NAMES = {
    "move": "Left stick",
    "up": "↑",
    "down": "↓",
    "jump": "A",
    "stick": "X",
    "melt": "B",
    "grow": "RB",
    "shrink": "LB",
    "retry": "Y",
    "confirm": "A",
    "back": "B",
}
