"""Turns keys, pad buttons and sticks into one command a tick, and into menu actions."""

import math
from collections.abc import Callable, Mapping
from typing import Literal, Protocol

from game.app.input import bindings
from game.app.input.bindings import Bindings, Source
from game.app.input.labels import prompts
from game.level.grid import Point
from game.sim.command import BUTTONS, Command

_FULL_TILT = 0.92  # worn sticks never reach 1
_AXIS_SLACK = 0.2  # a stick pushed this near to an axis counts as on it
_FLICK_RESET, _FLICK = 0.35, 0.25  # back within the first, and then this much farther out
_RIVALS = ("stick", "melt")  # toggled here; a toggled split depends on the world: see `SplitButton`


class ControlSettings(Protocol):
    """The part of the player's settings that input reads."""

    keys: Bindings
    pad: Bindings
    stick: Literal["hold", "toggle"]
    melt: Literal["hold", "toggle"]
    call: Literal["hold", "toggle"]
    dead_zone: int  # per cent
    no_harm: bool


class Controls:
    def __init__(self, settings: ControlSettings, on_menu: Callable[[str, Source], None]) -> None:
        self.using_pad = False
        self.pad_family = "xbox"
        self.is_left_over = False  # all that is held now was pressed on an earlier screen
        self.interruptions = 0  # times that a hold may have ended without the player's meaning it
        self.listener: Callable[[Source], None] | None = None  # takes every press, to rebind it
        self._on_menu = on_menu
        self._actions: dict[Source, str] = {}
        self._toggles: frozenset[str] = frozenset()  # the moves that a press switches on and off
        self._latched: str | None = None
        self._held: list[Source] = []  # oldest first
        self._tapped: list[Source] = []  # since the last command, so that no brief tap is lost
        self._ignored: set[Source] = set()
        self._stick: Point = (0.0, 0.0)
        self._flicked = False
        self.mouse: Point = (0.0, 0.0)  # in the window
        self.apply(settings)

    @property
    def button_names(self) -> Mapping[str, str]:
        if self.using_pad:
            return prompts(self._settings.pad, self.pad_family, self._toggles)
        return prompts(self._settings.keys, None, self._toggles)

    @property
    def dead_zone(self) -> float:
        return self._settings.dead_zone / 100

    @property
    def menu_way(self) -> int:
        """-1 or 1 while left or right is held as menus read it, unless since an earlier screen."""
        actions = [bindings.MENU.get(source, "") for source in self._held]
        x, y = self._stick
        tilt = math.copysign(1, x) if self._flicked and abs(x) > abs(y) else 0
        return 0 if self.is_left_over else int(_latest(actions, "left", "right") or tilt)

    def is_toggled(self, action: str) -> bool:
        return action in self._toggles

    def apply(self, settings: ControlSettings) -> None:
        self._settings = settings
        self._actions = settings.keys.by_source() | settings.pad.by_source() | bindings.MOUSE
        modes = {"stick": settings.stick, "melt": settings.melt, "split": settings.call}
        self._toggles = frozenset(move for move, mode in modes.items() if mode == "toggle")
        if self._latched not in self._toggles:
            self.unlatch()

    def press(self, source: Source) -> None:
        if source in self._held:
            return
        self.using_pad = isinstance(source, str) and source not in bindings.MOUSE
        self.is_left_over = False
        self._held.append(source)
        self._tapped = [*self._tapped[-8:], source]
        if self.listener:
            self.listener(source)
        elif action := bindings.MENU.get(source):
            self._on_menu(action, source)

    def release(self, source: Source) -> None:
        self._ignored.discard(source)
        if source in self._held:
            self._held.remove(source)

    def tilt(self, x: float, y: float) -> None:
        before, self._stick = self._stick, _shaped(x, y, self.dead_zone)
        if any(self._stick) and not any(before):
            self.is_left_over = False
        size = math.hypot(x, y)
        rest = max(_FLICK_RESET, self.dead_zone)
        self.using_pad |= size > rest
        if size < rest:
            self._flicked = False
        elif size > rest + _FLICK and not (self._flicked or self.listener):
            self._flicked = True
            sideways, upright = ("right" if x > 0 else "left"), ("up" if y > 0 else "down")
            self._on_menu(sideways if abs(x) > abs(y) else upright, "leftstick")

    def release_all(self) -> None:
        """For when releases will never come: focus was lost, or a pad unplugged."""
        self._held, self._tapped, self._ignored = [], [], set()
        self._stick, self._flicked = (0.0, 0.0), False
        self.interruptions += 1

    def unlatch(self) -> None:
        self._latched = None

    def ignore_menu_presses(self) -> None:
        """The press that closed a menu must not also be a jump, nor letting go of split a burst."""
        self._tapped, self.is_left_over = [], True
        self._ignored = {s for s in self._held if bindings.MENU.get(s) in ("confirm", "back")}
        self._ignored |= {s for s in self._held if self._actions.get(s) == "split"}
        self.interruptions += 1

    def command(self, to_world: Callable[[Point], Point]) -> Command:
        """What is held now, or was tapped since the last call."""
        sources = [s for s in self._tapped + self._held if s not in self._ignored]
        actions = [self._actions[source] for source in sources if source in self._actions]
        latching = self._toggles.intersection(_RIVALS)
        actions = [action for action in actions if action not in latching] + self._toggled()
        x = _latest(actions, "left", "right") or self._stick[0]
        y = _latest(actions, "down", "up") or self._stick[1]
        buttons = {name: name in actions for name in BUTTONS}
        pointer = None
        if any(source in bindings.MOUSE for source in sources):
            across, up = to_world(self.mouse)
            pointer = round(across, 2), round(up, 2)
        return Command(x, y, pointer=pointer, shield=self._settings.no_harm, **buttons)

    def _toggled(self) -> list[str]:
        """Sticking and melting rule each other out, so a press of either ends the other."""
        tapped, self._tapped = self._tapped, []
        for move in (self._actions.get(source) for source in tapped):
            if move in _RIVALS:
                self._latched = move if move in self._toggles and move != self._latched else None
        return [self._latched] if self._latched else []


def _latest(actions: list[str], negative: str, positive: str) -> float:
    """Of two opposite directions the later press wins, so a rolled finger turns at once."""
    signs = {negative: -1.0, positive: 1.0}
    return next((signs[action] for action in reversed(actions) if action in signs), 0.0)


def _shaped(x: float, y: float, dead_zone: float) -> Point:
    size = math.hypot(x, y)
    if size <= dead_zone:
        return 0.0, 0.0
    amount = min(1.0, (size - dead_zone) / (_FULL_TILT - dead_zone))

    def along(part: float) -> float:
        # A diagonal is full tilt on both axes, as on a keyboard. Rounded to keep recordings short.
        share = (abs(part) / size - _AXIS_SLACK) / (0.7 - _AXIS_SLACK)
        return round(math.copysign(amount * max(0.0, min(1.0, share)), part), 2) + 0.0

    return along(x), along(y)
