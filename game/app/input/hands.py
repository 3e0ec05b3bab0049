"""What one player is holding, and the command that it makes."""

import math
from collections.abc import Callable, Mapping
from typing import Literal, Protocol

from game.app.input import bindings
from game.app.input.bindings import Bindings, Source
from game.level.grid import Point
from game.sim.command import BUTTONS, Command

_FULL_TILT = 0.92  # worn sticks never reach 1
_AXIS_SLACK = 0.2  # a stick pushed this near to an axis counts as on it
_RIVALS = ("stick", "melt")  # toggled here; a toggled split depends on the world: see `SplitButton`


class OwnSettings(Protocol):
    """The settings that each player has to themselves."""

    keys: Bindings
    pad: Bindings
    stick: Literal["hold", "toggle"]
    melt: Literal["hold", "toggle"]
    call: Literal["hold", "toggle"]
    dead_zone: int  # per cent
    rumble: int  # from 0 to 10
    orbit_controls: Literal["screen", "clockwise"]
    no_harm: bool


class Hands:
    def __init__(self, settings: OwnSettings) -> None:
        self.is_left_over = False  # all that is held now was pressed on an earlier screen
        self.interruptions = 0  # times that a hold may have ended without the player's meaning it
        self.toggles: frozenset[str] = frozenset()  # the moves that a press switches on and off
        self._latched: str | None = None
        self._held: list[Source] = []  # oldest first
        self._tapped: list[Source] = []  # since the last command, so that no brief tap is lost
        self._ignored: set[Source] = set()
        self._stick: Point = (0.0, 0.0)
        self.apply(settings, settings.keys)

    @property
    def dead_zone(self) -> float:
        return self.settings.dead_zone / 100

    def apply(self, settings: OwnSettings, keys: Bindings) -> None:
        """The keys are the player's own, or those of their half of the keyboard."""
        self.settings, self.keys = settings, keys
        self.actions = keys.by_source() | settings.pad.by_source() | bindings.MOUSE
        modes = {"stick": settings.stick, "melt": settings.melt, "split": settings.call}
        self.toggles = frozenset(move for move, mode in modes.items() if mode == "toggle")
        if self._latched not in self.toggles:
            self.unlatch()

    def press(self, source: Source) -> None:
        if source not in self._held:
            self.is_left_over = False
            self._held.append(source)
            self._tapped = [*self._tapped[-8:], source]

    def release(self, source: Source) -> None:
        self._ignored.discard(source)
        if source in self._held:
            self._held.remove(source)

    def tilt(self, x: float, y: float) -> None:
        before, self._stick = self._stick, _shaped(x, y, self.dead_zone)
        if any(self._stick) and not any(before):
            self.is_left_over = False

    def keep_only(self, sources: list[Source]) -> None:
        """The rest will never be released: their device has gone, or is now somebody else's."""
        self._held = [source for source in self._held if source in sources]
        self._tapped = []
        self._ignored.intersection_update(sources)
        self.interruptions += 1

    def unlatch(self) -> None:
        self._latched = None

    def ignore_menu_presses(self, menu: Mapping[Source, str]) -> None:
        """The press that closed a menu must not also be a jump, nor letting go of split a burst."""
        self._tapped, self.is_left_over = [], True
        self._ignored = {s for s in self._held if menu.get(s) in ("confirm", "back")}
        self._ignored |= {s for s in self._held if self.actions.get(s) == "split"}
        self.interruptions += 1

    def command(self, under_mouse: Callable[[], Point]) -> Command:
        """What is held now, or was tapped since the last call."""
        sources = [s for s in self._tapped + self._held if s not in self._ignored]
        actions = [self.actions[source] for source in sources if source in self.actions]
        latching = self.toggles.intersection(_RIVALS)
        actions = [action for action in actions if action not in latching] + self._toggled()
        x = latest(actions, "left", "right") or self._stick[0]
        y = latest(actions, "down", "up") or self._stick[1]
        buttons = {name: name in actions for name in BUTTONS}
        pointer = None
        if any(source in bindings.MOUSE for source in sources):
            across, up = under_mouse()
            pointer = round(across, 2), round(up, 2)
        return Command(x, y, pointer=pointer, shield=self.settings.no_harm, **buttons)

    def _toggled(self) -> list[str]:
        """Sticking and melting rule each other out, so a press of either ends the other."""
        tapped, self._tapped = self._tapped, []
        for move in (self.actions.get(source) for source in tapped):
            if move in _RIVALS:
                self._latched = move if move in self.toggles and move != self._latched else None
        return [self._latched] if self._latched else []


def latest(actions: list[str], negative: str, positive: str) -> float:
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
