"""Sends each press to the player whose device it came from, to the menus, or to the seating."""

import contextlib
import math
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple, Protocol

from game.app.input import bindings, news
from game.app.input.bindings import JOIN_BUTTON, JOIN_KEYS, SharedKeys, Source
from game.app.input.hands import Hands, OwnSettings
from game.app.input.labels import for_everyone, label_of, prompts
from game.app.input.menu_input import AT_REST, Flicks
from game.app.input.seating import Half, Holder, Pad, Seating
from game.level.grid import Point
from game.level.model import PLAYERS


class ControlSettings(Protocol):
    """The part of the settings that input reads."""

    shared_keys: SharedKeys

    def of_player(self, number: int) -> OwnSettings: ...


class _Press(NamedTuple):
    source: Source
    pad: Pad | None  # none for a key or the mouse


class Controls:
    def __init__(
        self,
        settings: ControlSettings,
        on_menu: Callable[[str, Source], None],
        on_seating: Callable[[str, int], None],  # takes the news, and how many more now play
    ) -> None:
        self.seating = Seating()  # to be read; it is changed only from here
        self.hands = {number: Hands(settings.of_player(number)) for number in PLAYERS}
        self.using_pad = False  # this and the next three are of whatever was pressed last
        self.pad_family = "xbox"
        self._last_pad: Pad | None = None
        self._last_player = 1
        self.listener: Callable[[Source], None] | None = None  # takes every press, to rebind it
        self.mouse: Point = (0.0, 0.0)  # in the window
        self._on_menu, self._on_seating = on_menu, on_seating
        self._held: dict[_Press, int | None] = {}  # oldest first, with the player that each drives
        self._steering: dict[int, Pad] = {}  # the pad whose stick each player has
        self._flicks = Flicks()
        self._is_play = self._is_left_over = False
        self.apply(settings)

    # What screens ask

    @property
    def seats(self) -> tuple[int, ...]:
        """The numbers of those who are in the game. There is always one."""
        return self.seating.present

    @property
    def last_player(self) -> int:
        """Who pressed something last, and so is working the menu."""
        return self._last_player if self._last_player in self.seats else self.seats[0]

    @property
    def button_names(self) -> Mapping[str, str]:
        """For a menu: those of the device that was used last."""
        names = self._names(self.last_player, self.pad_family if self.using_pad else None)
        if self._menu is bindings.SHARED_MENU and not self.using_pad:
            return {**names, "levels": label_of(bindings.SHARED_LEVELS_KEY)}
        return names

    @property
    def everyones_names(self) -> Mapping[str, str]:
        """For a sign, which they all read."""
        playing = [number for number in self.seats if number not in self.seating.waiting]
        return for_everyone({number: self.names_for(number) for number in playing or self.seats})

    @property
    def menu_way(self) -> int:
        """-1 or 1 while left or right is held as menus read it, unless since an earlier screen."""
        return 0 if self._is_left_over else self._flicks.way([p.source for p in self._held])

    def names_for(self, number: int) -> Mapping[str, str]:
        if self.seating.is_alone:
            return self.button_names
        pad = self.pad_of(number)
        return self._names(number, pad.family if pad else None)

    def pad_of(self, number: int) -> Pad | None:
        """The one that is in that player's hands."""
        if number not in self.seats:
            return None
        if self.seating.is_alone:
            return self._last_pad if self.using_pad else None
        holder = self.seating.seats[number].holder
        return holder if isinstance(holder, Pad) else None

    def half_of(self, number: int) -> Half | None:
        """That player's side of the keyboard, while it is shared."""
        shared = self.seating.halves if len(self.seating.halves) > 1 else []
        return next((half for half in shared if self.seating.held_by(half) == number), None)

    # What the game tells it

    def apply(self, settings: ControlSettings) -> None:
        self._settings = settings
        for number, hands in self.hands.items():
            own, half = settings.of_player(number), self.half_of(number)
            hands.apply(own, settings.shared_keys.of(half) if half else own.keys)
        self._drop_strays()

    def seat(self, count: int) -> None:
        with self._reseating(is_news=False):
            self.seating.fill(count)

    def close_ranks(self) -> None:
        with self._reseating(is_news=False):
            self.seating.close_ranks()

    def change_screen(self, is_play: bool) -> None:
        self._is_play, self._is_left_over = is_play, True
        for hands in self.hands.values():
            hands.ignore_menu_presses(self._menu)

    def release_all(self) -> None:
        """For when releases will never come: focus was lost, or a pad unplugged."""
        self._held, self._flicks = {}, Flicks()
        for hands in self.hands.values():
            hands.keep_only([])
            hands.tilt(0.0, 0.0)

    # What devices tell it

    def press(self, source: Source, pad: Pad | None = None) -> None:
        if (press := _Press(source, pad)) in self._held:
            return
        self.using_pad = isinstance(source, str) and source not in bindings.MOUSE
        self._held[press], self._is_left_over = None, False
        if joiner := self._joiner(press):
            self._join_or_leave(joiner)
            return
        if (holder := self._holder_of(press)) and self._is_meant(press):
            self._use(holder)
        if number := self._player_of(press):
            self._held[press] = number
            self.hands[number].press(source)
        elif pad and self._is_play and not self.listener:
            self._say_how_to_join()
        if self.listener:
            self.listener(source)
        elif action := self._menu.get(source):
            self._on_menu(action, source)

    def release(self, source: Source, pad: Pad | None = None) -> None:
        if number := self._held.pop(_Press(source, pad), None):
            self.hands[number].release(source)

    def tilt(self, x: float, y: float, pad: Pad) -> None:
        size, dead_zone = math.hypot(x, y), self.hands[self.seating.driven_by(pad) or 1].dead_zone
        if size > max(AT_REST, dead_zone):
            self.using_pad = True
            self._use(pad)
        # The jitter of a pad that is lying idle must not cancel the one in the player's hands.
        number = self.seating.driven_by(pad)
        if number and (pad is self._steering.get(number) or size > dead_zone):
            self._steering[number] = pad
            self.hands[number].tilt(x, y)
        if way := self._flicks.step(pad, x, y, dead_zone):
            self._is_left_over = False
            if not self.listener:
                self._on_menu(way, "leftstick")

    def plug_in(self, pad: Pad) -> None:
        with self._reseating():
            self.seating.plug_in(pad)

    def unplug(self, pad: Pad) -> bool:
        """Returns whether it was in somebody's hands."""
        was_in_use = bool(self.seating.held_by(pad)) or pad in map(self.pad_of, self.seats)
        for press in [press for press in self._held if press.pad is pad]:
            self.release(*press)
        for number in [number for number, each in self._steering.items() if each is pad]:
            self._stop_steering(number)
        self._flicks.forget(pad)
        self.using_pad &= not was_in_use
        with self._reseating():
            self.seating.unplug(pad)
        return was_in_use

    # Whose it is

    @property
    def _menu(self) -> Mapping[Source, str]:
        return bindings.SHARED_MENU if len(self.seating.halves) > 1 else bindings.MENU

    def _holder_of(self, press: _Press) -> Holder | None:
        """The mouse goes with the keyboard, or with the half that is next to it."""
        halves = self.seating.halves
        if press.pad or len(halves) < 2:
            return press.pad or (halves[0] if halves else Half.LEFT)
        is_mouse = press.source in bindings.MOUSE
        return Half.RIGHT if is_mouse else self._settings.shared_keys.half_with(press.source)

    def _player_of(self, press: _Press) -> int | None:
        holder = self._holder_of(press)
        number = self.seating.driven_by(holder) if holder else None
        return number or (self.seats[0] if press.source in bindings.MOUSE else None)

    def _is_meant(self, press: _Press) -> bool:
        """A click, or a key that is for the desktop, does not show that anyone is playing on it."""
        hands = self.hands[self._player_of(press) or self.seats[0]]
        is_known = press.source in bindings.MENU or press.source in hands.actions
        return bool(press.pad) or (isinstance(press.source, int) and is_known)

    def _joiner(self, press: _Press) -> Holder | None:
        """The device that this press would seat or unseat, if that is what it is for."""
        keys = (half for half, symbol in JOIN_KEYS.items() if symbol == press.source)
        joiner = press.pad if press.source == JOIN_BUTTON else next(keys, None)
        if not joiner or (self.listener and not self._is_play):
            return None
        if press.pad and self._flicks.is_pushed(press.pad):
            return None  # a stick that is pushed hard clicks by accident
        number = self._player_of(press)
        is_bound = number and press.source in self.hands[number].actions
        is_players = not press.pad or self.seating.is_in_use(press.pad)
        return None if self._is_play and is_bound and is_players else joiner

    def _use(self, holder: Holder) -> None:
        with self._reseating():
            self.seating.use(holder)
        if isinstance(holder, Pad):
            self._last_pad, self.pad_family = holder, holder.family
        if number := self.seating.driven_by(holder):
            self._last_player = number

    def _join_or_leave(self, joiner: Holder) -> None:
        before = dict(self.seating.seats)
        with self._reseating():
            self.seating.toggle(joiner)
        if self.seating.seats == before:
            self._say_how_to_join()
            return
        # The prompts are for somebody who is playing, and not for one who has just left.
        stayers = (seat.holder for n, seat in before.items() if n in self.seats and seat.holder)
        holder = joiner if self.seating.held_by(joiner) else next(stayers, Half.LEFT)
        self.using_pad = isinstance(holder, Pad)
        if len(self.seating.seats) > 1 or self.using_pad:
            self._use(holder)

    def _say_how_to_join(self) -> None:
        self._on_seating(news.advice(self.seating), 0)

    @contextlib.contextmanager
    def _reseating(self, is_news: bool = True) -> Iterator[None]:
        before, count = dict(self.seating.seats), len(self.seats)
        yield
        if self.seating.seats != before:
            self.apply(self._settings)
            if is_news:
                self._on_seating(news.what_changed(before, self.seating), len(self.seats) - count)

    def _drop_strays(self) -> None:
        """What is held when a device changes hands drives nobody, until it is pressed afresh."""
        strays = {p: n for p, n in self._held.items() if n and n != self._player_of(p)}
        self._held |= dict.fromkeys(strays)
        for number in set(strays.values()):
            self.hands[number].keep_only([p.source for p, n in self._held.items() if n == number])
        for number, pad in list(self._steering.items()):
            if self.seating.driven_by(pad) != number:
                self._stop_steering(number)

    def _stop_steering(self, number: int) -> None:
        del self._steering[number]
        self.hands[number].tilt(0.0, 0.0)

    def _names(self, number: int, pad_family: str | None) -> Mapping[str, str]:
        hands = self.hands[number]
        return prompts(hands.settings.pad if pad_family else hands.keys, pad_family, hands.toggles)
