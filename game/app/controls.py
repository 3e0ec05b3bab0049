"""Turns keys, pad buttons and sticks into one command a tick, and into menu actions."""

import math
from collections.abc import Callable, Mapping

from game.app import bindings
from game.app.bindings import Source
from game.level.grid import Point
from game.render.canvas import View
from game.sim.command import BUTTONS, Command

DEAD_ZONE = 0.22
_FULL_TILT = 0.92  # worn sticks never reach 1
_AXIS_SLACK = 0.2  # a stick pushed this near to an axis counts as on it
_FLICK, _FLICK_RESET = 0.6, 0.35


class Controls:
    def __init__(self, on_menu: Callable[[str, Source], None]) -> None:
        self.using_pad = False
        self._on_menu = on_menu
        self._held: list[Source] = []  # oldest first
        self._tapped: list[Source] = []  # since the last command, so that no brief tap is lost
        self._ignored: set[Source] = set()
        self._stick: Point = (0.0, 0.0)
        self._flicked = False
        self.mouse: Point = (0.0, 0.0)  # in layout units

    @property
    def button_names(self) -> Mapping[str, str]:
        return bindings.PAD_NAMES if self.using_pad else bindings.KEY_NAMES

    def press(self, source: Source) -> None:
        if source in self._held:
            return
        self.using_pad = isinstance(source, str) and source not in bindings.MOUSE
        self._held.append(source)
        self._tapped = [*self._tapped[-8:], source]
        if action := bindings.MENU.get(source):
            self._on_menu(action, source)

    def release(self, source: Source) -> None:
        self._ignored.discard(source)
        if source in self._held:
            self._held.remove(source)

    def tilt(self, x: float, y: float) -> None:
        self._stick = _shaped(x, y)
        size = math.hypot(x, y)
        self.using_pad |= size > _FLICK_RESET
        if size < _FLICK_RESET:
            self._flicked = False
        elif size > _FLICK and not self._flicked:
            self._flicked = True
            sideways, upright = ("right" if x > 0 else "left"), ("up" if y > 0 else "down")
            self._on_menu(sideways if abs(x) > abs(y) else upright, "leftstick")

    def release_all(self) -> None:
        """For when releases will never come: focus was lost, or a pad unplugged."""
        self._held, self._tapped, self._ignored = [], [], set()
        self._stick, self._flicked = (0.0, 0.0), False

    def ignore_menu_presses(self) -> None:
        """The press that closed a menu must not also be a jump."""
        self._tapped = []
        self._ignored = {s for s in self._held if bindings.MENU.get(s) in ("confirm", "back")}

    def command(self, view: View) -> Command:
        """What is held now, or was tapped since the last call."""
        sources = [s for s in self._tapped + self._held if s not in self._ignored]
        self._tapped = []
        actions = [_ACTIONS[source] for source in sources if source in _ACTIONS]
        x = _latest(actions, "left", "right") or self._stick[0]
        y = _latest(actions, "down", "up") or self._stick[1]
        jump, stick, melt, grow, shrink, retry = (name in actions for name in BUTTONS)
        pointer = None
        if any(source in bindings.MOUSE for source in sources):
            across, up = view.from_screen(*self.mouse)
            pointer = round(across, 2), round(up, 2)
        return Command(x, y, jump, stick, melt, grow, shrink, retry, pointer)


_ACTIONS: dict[Source, str] = {
    source: action
    for action in bindings.KEYS
    for source in (*bindings.KEYS[action], *bindings.PAD[action])
} | bindings.MOUSE


def _latest(actions: list[str], negative: str, positive: str) -> float:
    """Of two opposite directions the later press wins, so a rolled finger turns at once."""
    signs = {negative: -1.0, positive: 1.0}
    return next((signs[action] for action in reversed(actions) if action in signs), 0.0)


def _shaped(x: float, y: float) -> Point:
    size = math.hypot(x, y)
    if size <= DEAD_ZONE:
        return 0.0, 0.0
    amount = min(1.0, (size - DEAD_ZONE) / (_FULL_TILT - DEAD_ZONE))

    def along(part: float) -> float:
        # A diagonal is full tilt on both axes, as on a keyboard. Rounded to keep recordings short.
        share = (abs(part) / size - _AXIS_SLACK) / (0.7 - _AXIS_SLACK)
        return round(math.copysign(amount * max(0.0, min(1.0, share)), part), 2) + 0.0

    return along(x), along(y)
