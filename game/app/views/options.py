"""Options, which apply at once and are remembered."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, get_args

from game.app.input.bindings import HALVES, KEYBOARD, PAD, Device
from game.app.menus.menu import Menu, MenuServices
from game.app.menus.rebinding import Rebinding
from game.app.menus.tabbed import Tabbed
from game.app.menus.widgets import Button, Choice, Field, PlayerButton
from game.app.saves.settings import OWN_OPTIONS, Settings
from game.app.shell.preferences import Preferences
from game.app.views.name_entry import NameEntry
from game.app.views.navigation import Navigation
from game.level.formats.fields import schema
from game.level.model import PLAYERS
from game.level.things import Between
from game.render.colours import CREAM
from game.render.gfx.cameras import WIDTH
from game.render.gfx.canvas import Canvas
from game.render.players import draw_mark


@dataclass(frozen=True)
class _Option:
    key: str  # in `Settings`, which says what values it can have
    label: str
    help: str = ""
    unit: str = ""
    step: int = 1

    def values(self, now: Any) -> Sequence[Any]:
        match get_args(schema(Settings)[0][self.key]):
            case (_, Between(low, high)):
                # The default, or a number typed into the file, may lie between the steps.
                steps = range(int(low), int(high), self.step)
                return sorted({*steps, high, getattr(Settings, self.key), now})
            case words:
                return words or (False, True)


_Place = tuple[float, float, float, float]  # x, y, width and height

_NO_NAME = "Type one…"
_TOGGLE = "Toggle: press once to start, and again to stop."
_APART = "Assisted times are kept apart."
_PAGES = {
    "General": (
        _Option("music", "Music"),
        _Option("effects", "Effects"),
        _Option("fullscreen", "Fullscreen", "F11 does the same."),
        _Option("quality", "Quality", "Auto steps down if frames are dropped."),
        _Option("reduced_motion", "Reduced motion", "No shaking, drifting or confetti."),
        _Option("high_contrast", "High contrast", "A plain backdrop, and bright edges."),
    ),
    "Play": (
        _Option("ghost", "Ghost", "Whose run to race against."),
        _Option("orbit_camera", "Orbit camera", "Rotating turns with you."),
        _Option(
            "orbit_controls",
            "Orbit controls",
            "Push the way that you see, or have right always mean clockwise.",
        ),
        _Option("speed", "Game speed", f"More time to react. {_APART}", "%", step=10),
        _Option("no_harm", "No harm", f"Spikes, suns and creatures do not hurt. {_APART}"),
        _Option("open_all", "Open everything", "Bosses, bonus levels, scenes and things to wear."),
        _Option("name", "Name", "It goes on your replays, and over your ghost."),
    ),
    "Controls": (
        _Option("stick", "Stick", _TOGGLE),
        _Option("melt", "Melt", _TOGGLE),
        _Option("call", "Call", "Toggle: with pieces out, one press of split calls them all."),
        _Option("dead_zone", "Dead zone", "Raise it if the jelly drifts.", "%", step=5),
        _Option("rumble", "Rumble"),
    ),
}
_DEVICES = {"Keys": KEYBOARD, "Pad": PAD}


class Options(Tabbed):
    def __init__(
        self, go_to: Navigation, services: MenuServices, preferences: Preferences, parent: Menu
    ) -> None:
        self._go_to, self._preferences = go_to, preferences
        self._parent, self.player = parent, services.controls.last_player
        self._rebinding: Rebinding | None = None
        self._choices: dict[Button, _Option] = {}
        super().__init__(services, [*_PAGES, *_DEVICES], next(iter(_PAGES)))

    def back(self) -> None:
        self._go_to.return_to(self._parent)

    def page(self, name: str) -> list[Button]:
        self.on_interrupt()
        device, controls = self._device_on(name), self.services.controls
        self._rebinding = (
            Rebinding(self._preferences, controls, device, self.player) if device else None
        )
        options = _PAGES.get(name, ())
        self._choices = {self._button(option, row): option for row, option in enumerate(options)}
        buttons = self._rebinding.buttons if self._rebinding else list(self._choices)
        is_personal = device or any(option.key in OWN_OPTIONS for option in options)
        return [*buttons, *map(self._player_button, PLAYERS if is_personal else ())]

    def on_seats_change(self, newcomers: int) -> None:
        """The page of keys is another one when the keyboard is shared."""
        super().on_seats_change(newcomers)
        if self.page_name == "Keys":
            self.turn_to(self.page_name)

    def on_interrupt(self) -> None:
        if self._rebinding:
            self._rebinding.stop_listening()

    def on_hide_view(self) -> None:
        self.on_interrupt()

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        self.on_interrupt()
        super().on_mouse_press(x, y, button, modifiers)

    def update_behind(self, seconds: float) -> None:
        self._parent.update_behind(seconds)
        if self._rebinding:
            self._rebinding.update(seconds)
        is_counting_down = self._rebinding and self._rebinding.is_listening
        self.is_still = self._parent.is_still and not is_counting_down
        for choice, option in self._choices.items():
            if isinstance(choice, Choice) and option.key == "fullscreen":  # F11 changes it too
                choice.index = self.window.fullscreen

    def draw_scenery(self, canvas: Canvas) -> None:
        self._parent.draw_scenery(canvas)

    def draw_behind(self, canvas: Canvas) -> None:
        super().draw_behind(canvas)
        if self._rebinding:
            self._rebinding.draw(canvas)
        elif (option := self._choices.get(self.focus)) and option.help:
            canvas.text(option.help, WIDTH / 2, 108, 22, CREAM)
        for choice, option in self._choices.items():
            if option.key in OWN_OPTIONS:
                draw_mark(canvas, self.player, choice.x - choice.width / 2 - 34, choice.y, 24)

    def _device_on(self, page: str) -> Device | None:
        half = self.services.controls.half_of(self.player)
        return HALVES[half] if half and page == "Keys" else _DEVICES.get(page)

    def _player_button(self, number: int) -> Button:
        label, choose = f"Player {number}", functools.partial(self._show_player, number)
        x = 205 + 160 * number
        return PlayerButton(label, choose, x, 44, 148, 48, number, number == self.player)

    def _show_player(self, number: int) -> None:
        self.player, bookmark = number, self.bookmark
        self.turn_to(self.page_name)
        self.open_at(bookmark)

    def _button(self, option: _Option, row: int) -> Button:
        place = WIDTH / 2, 570 - 67 * row, 640, 56
        return (
            self._name_field(option, place) if option.key == "name" else self._choice(option, place)
        )

    def _name_field(self, option: _Option, place: _Place) -> Field:
        def keep(name: str) -> None:
            self._preferences.choose(option.key, name)
            field.text = name or _NO_NAME

        def edit() -> None:
            entry = NameEntry(self._go_to, self, self._preferences.settings.name, keep)
            self._go_to.return_to(entry)

        field = Field(option.label, edit, *place, self._preferences.settings.name or _NO_NAME)
        return field

    def _choice(self, option: _Option, place: _Place) -> Choice:
        now = getattr(self._preferences.settings.keeper_of(option.key, self.player), option.key)
        values, is_scale = option.values(now), type(now) is int
        words = [_in_words(value) + option.unit for value in values]

        def apply() -> None:
            self._preferences.choose(option.key, values[choice.index], self.player)

        choice = Choice(option.label, apply, *place, words, values.index(now), wraps=not is_scale)
        return choice


def _in_words(value: object) -> str:
    return ("Off", "On")[value] if isinstance(value, bool) else str(value).title()
