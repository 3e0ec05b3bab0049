"""The player's options, and their file."""

import dataclasses
import functools
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal, TypeVar

import tomli_w

from game.app.input.bindings import (
    HALVES,
    KEYBOARD,
    LATECOMERS,
    PAD,
    SHARED_KEYS,
    Bindings,
    Device,
    SharedKeys,
)
from game.app.input.seating import Half
from game.app.saves.store import Codec, NewerFormatError
from game.file_format import FileFormat, Table
from game.level.formats.fields import Complain, LongText, lower_keys, read_table, read_value
from game.level.formats.toml_text import TomlText
from game.level.model import PLAYERS
from game.level.things import Between, Longest
from game.render.outfit import Outfit
from game.text_file import quoted, suggest

# Format 2 adds split, and gives it the pad's Y. In an older file, Y stays with retry.
FORMAT = FileFormat(latest=2, defaults={1: {"pad": {"retry": "y"}}})
NAME_LENGTH = 20  # characters
Amount = Annotated[int, Between(0, 10)]


@dataclass
class PlayerSettings:
    """What each player has to themselves."""

    stick: Literal["hold", "toggle"] = "hold"
    melt: Literal["hold", "toggle"] = "hold"
    call: Literal["hold", "toggle"] = "hold"
    dead_zone: Annotated[int, Between(5, 60)] = 22  # per cent
    rumble: Amount = 7
    orbit_controls: Literal["screen", "clockwise"] = "screen"
    no_harm: bool = False
    keys: Bindings = field(default=KEYBOARD.defaults)  # when they have the keyboard to themselves
    pad: Bindings = field(default=PAD.defaults)


OWN_OPTIONS = tuple(part.name for part in dataclasses.fields(PlayerSettings))
_Own = TypeVar("_Own", bound=PlayerSettings)
_FRIENDS = tuple(f"player{number}" for number in PLAYERS[1:])


@dataclass
class Settings(PlayerSettings):
    """Player 1's own, and those that everybody shares."""

    music: Amount = 6
    effects: Amount = 8
    fullscreen: bool = False
    quality: Literal["auto", "low", "medium", "high"] = "auto"
    reduced_motion: bool = False
    high_contrast: bool = False
    orbit_camera: Literal["upright", "rotating"] = "upright"
    name: Annotated[str, Longest(NAME_LENGTH)] = ""  # the player's, on ghosts and replays
    ghost: Literal["off", "best", "autopilot"] = "best"
    speed: Annotated[int, Between(50, 100)] = 100  # per cent
    open_all: bool = False  # every boss, bonus level, scene and thing to wear
    # What is chosen in the wardrobe. Any word is kept, since a newer version may know it.
    colour: LongText = Outfit.colour
    hat: LongText = Outfit.hat
    trail: LongText = Outfit.trail
    shared_keys: SharedKeys = field(default=SHARED_KEYS)
    player2: PlayerSettings = field(default_factory=PlayerSettings)
    player3: PlayerSettings = field(default_factory=PlayerSettings)
    player4: PlayerSettings = field(default_factory=PlayerSettings)

    def of_player(self, number: int) -> PlayerSettings:
        return (self, self.player2, self.player3, self.player4)[number - 1]

    def keeper_of(self, option: str, player: int) -> PlayerSettings:
        return self.of_player(player) if option in OWN_OPTIONS else self

    def bindings(self, device: Device, player: int) -> Bindings:
        if half := _half_of(device):
            return self.shared_keys.of(half)
        own = self.of_player(player)
        return own.pad if device is PAD else own.keys

    def bind(self, device: Device, player: int, bindings: Bindings) -> None:
        """Raises `ValueError` if the keyboard's two halves would have a key in common."""
        if half := _half_of(device):
            self.shared_keys = dataclasses.replace(self.shared_keys, **{half.value: bindings})
        else:
            setattr(self.of_player(player), device.key, bindings)


def _half_of(device: Device) -> Half | None:
    return next((half for half in Half if HALVES[half] is device), None)


def _write(settings: Settings) -> str:
    """What only friends use is left out until it is changed."""
    table = _as_table(settings)
    shared, friends = table.pop("shared_keys"), {name: table.pop(name) for name in _FRIENDS}
    if shared != SHARED_KEYS:
        table |= {device.key: _named(device, shared.of(half)) for half, device in HALVES.items()}
    table |= {name: _as_table(own) for name, own in friends.items() if own != PlayerSettings()}
    return tomli_w.dumps({"format": FORMAT.latest, **table})


def _as_table(settings: PlayerSettings) -> Table:
    table = {part.name: getattr(settings, part.name) for part in dataclasses.fields(settings)}
    return table | {device.key: _named(device, table[device.key]) for device in (KEYBOARD, PAD)}


def _named(device: Device, bindings: Bindings) -> Table:
    return {action: list(map(device.name, sources)) for action, sources in bindings.slots}


def _read(text: str, source: str) -> Settings:
    file = TomlText(source, text)
    complain = file.complain
    table: Table = lower_keys(file.parse(), complain)
    version = table.pop("format", None)
    if FORMAT.too_new(version):
        raise NewerFormatError
    if not FORMAT.knows(version):
        complain("format", f"it must start with format = {FORMAT.latest}, with no quotes")
    table |= {key: lower_keys(part, complain) for key, part in table.items() if type(part) is dict}
    table = FORMAT.upgraded(table, version)
    if "shared_keys" in table:
        complain("shared_keys", "write those under [left_keys] and [right_keys]")
    halves = [_read_bindings(device, table, file) for device in HALVES.values()]
    try:
        shared = SharedKeys(*halves)
    except ValueError as error:
        complain("", str(error))
    friends = {name: _read_friend(name, table.pop(name, {}), file) for name in _FRIENDS}
    settings = _read_own(Settings, table, file, complain)
    return dataclasses.replace(settings, shared_keys=shared, **friends)


def _read_friend(name: str, table: object, file: TomlText) -> Any:
    if not isinstance(table, dict):
        file.complain(name, f"write that player's options under a line of their own: [{name}]")
    complain: Complain = functools.partial(file.complain_under, name)
    return _read_own(PlayerSettings, table, file, complain, f"{name}.")


def _read_own(
    kind: type[_Own], table: Table, file: TomlText, complain: Complain, within: str = ""
) -> _Own:
    keys, pad = (_read_bindings(device, table, file, within) for device in (KEYBOARD, PAD))
    return dataclasses.replace(read_table(kind, table, complain), keys=keys, pad=pad)


def _read_bindings(device: Device, parent: Table, file: TomlText, within: str = "") -> Bindings:
    """Takes its table out of the parent."""
    table, name = parent.pop(device.key, {}), within + device.key
    if not isinstance(table, dict):
        file.complain(name, f"write the bindings under a line of their own: [{name}]")
    complain: Complain = functools.partial(file.complain_under, name)
    table = lower_keys(table, complain)
    slots = device.defaults.by_action()
    for action, given in table.items():
        if action not in slots:
            complain(action, f"{quoted(action)} is not an action; {suggest(action, slots)}")
        names = read_value(action, [given] if type(given) is str else given, list[str], complain)
        try:
            slots[action] = tuple(map(device.source, names))
        except ValueError as error:
            complain(action, str(error))
    for action in LATECOMERS:
        if action not in table:
            taken = [source for other in slots if other != action for source in slots[other]]
            slots[action] = device.free_for(action, taken)
    try:
        return Bindings.of(slots)
    except ValueError as error:
        complain("", str(error))


CODEC = Codec(FORMAT, Settings, _read, _write)
