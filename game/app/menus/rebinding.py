"""The page of the options on which one device's bindings are changed."""

import dataclasses
import functools
import math

from game.app.input.bindings import ACTIONS, HALVES, SHARED_KEYS, SLOTS, Bindings, Device, Source
from game.app.input.controls import Controls
from game.app.input.labels import label_of
from game.app.menus.widgets import Button
from game.app.shell.preferences import Preferences
from game.render.colours import CREAM, GOLD
from game.render.gfx.cameras import WIDTH
from game.render.gfx.canvas import Canvas

_ROWS = 6
_FIRST_SLOT, _SLOT_PITCH, _SLOT_SIZE = 210, 190, (174, 50)  # from the left of an action's name
_PATIENCE = 5.0  # seconds; someone with only a pad may have opened a key's slot


class Rebinding:
    def __init__(
        self, preferences: Preferences, controls: Controls, device: Device, player: int
    ) -> None:
        self._player = player
        self._preferences, self._controls, self._device = preferences, controls, device
        self._slots: dict[tuple[str, int], Button] = {}
        for index, action in enumerate(ACTIONS):
            x, y = _place(index)
            for slot in range(SLOTS):
                listen = functools.partial(self._listen, action, slot)
                middle = x + _FIRST_SLOT + _SLOT_PITCH * slot
                self._slots[action, slot] = Button("", listen, middle, y, *_SLOT_SIZE)
        (x, y), (width, height) = _place(len(ACTIONS)), _SLOT_SIZE
        middle = x + _FIRST_SLOT + _SLOT_PITCH / 2
        reset = Button("Reset to defaults", self._reset, middle, y, width + _SLOT_PITCH, height)
        self.buttons = [*self._slots.values(), reset]
        self._waiting: tuple[str, int] | None = None
        self._seconds_left = 0.0
        unbound = (action.title() for action, sources in self._bindings.slots if not sources)
        lacks = "".join(f"{action} has nothing yet. " for action in unbound)
        self._message = f"{lacks}Choose a slot, then press what should go in it."
        self._label_slots()

    @property
    def is_listening(self) -> bool:
        return self._waiting is not None

    def update(self, seconds: float) -> None:
        if self._waiting:
            self._seconds_left -= seconds
            self._slots[self._waiting].label = f"Press… {math.ceil(self._seconds_left)}"
            if self._seconds_left <= 0:
                self.stop_listening()

    def stop_listening(self) -> None:
        self._controls.listener = self._waiting = None
        self._label_slots()

    def draw(self, canvas: Canvas) -> None:
        table = self._bindings.by_action()
        for index, action in enumerate(ACTIONS):
            colour = CREAM if table[action] else GOLD
            canvas.text(action.title(), *_place(index), 26, colour, "left")
        canvas.text(self._message, WIDTH / 2, 116, 22, GOLD)

    @property
    def _bindings(self) -> Bindings:
        return self._preferences.settings.bindings(self._device, self._player)

    def _listen(self, action: str, slot: int) -> None:
        self._waiting, self._seconds_left = (action, slot), _PATIENCE
        self._controls.listener = functools.partial(self._bind, action, slot)
        self._message = "Pressing what is already in a slot clears it. Esc or Start cancels."

    def _bind(self, action: str, slot: int, source: Source) -> None:
        self._message = "Nothing was changed."
        half = self._preferences.settings.shared_keys.half_with(source)
        if half and self._device in HALVES.values() and self._device is not HALVES[half]:
            self._message = f"{self._label(source)} belongs to the keyboard's other player."
        elif self._device.owns(source) and source not in self._device.reserved:
            name, owner = self._label(source), self._bindings.by_source().get(source, action)
            try:
                self._preferences.rebind(self._device, action, slot, source, self._player)
            except ValueError:
                self._message = f"{name} is all that {owner} has. Give {owner} another first."
            else:
                now = " and ".join(map(self._label, self._bindings.by_action()[owner]))
                taken = "" if owner == action else f"{name} was taken from {owner}. "
                self._message = f"{taken}{owner.title()} is now on {now}."
        self.stop_listening()

    def _reset(self) -> None:
        self._message = "These are the defaults."
        if self._device not in HALVES.values():
            self._preferences.choose(self._device.key, self._device.defaults, self._player)
        else:
            self._reset_half()
        self._label_slots()

    def _reset_half(self) -> None:
        reset = dataclasses.replace(self._preferences.settings)
        try:
            reset.bind(self._device, self._player, self._device.defaults)
        except ValueError:
            reset.shared_keys = SHARED_KEYS
            self._message = "The keyboard's other player had some of these, so both were reset."
        self._preferences.choose("shared_keys", reset.shared_keys)

    def _label_slots(self) -> None:
        table = self._bindings.by_action()
        for (action, slot), button in self._slots.items():
            button.label = self._label(table[action][slot]) if slot < len(table[action]) else "-"

    def _label(self, source: Source) -> str:
        pad = self._controls.pad_of(self._player)
        return label_of(source, pad.family if pad else self._controls.pad_family)


def _place(index: int) -> tuple[float, float]:
    return 110 + 580 * (index // _ROWS), 556 - 70 * (index % _ROWS)
