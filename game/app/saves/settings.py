"""The player's options, and their file."""

import dataclasses
import functools
from dataclasses import dataclass, field
from typing import Annotated, Literal

import tomli_w

from game.app.input.bindings import KEYBOARD, LATECOMERS, PAD, Bindings, Device
from game.app.saves.store import Codec, NewerFormatError
from game.file_format import FileFormat, Table
from game.level.formats.fields import Complain, LongText, lower_keys, read_table, read_value
from game.level.formats.toml_text import TomlText
from game.level.things import Between, Longest
from game.render.outfit import Outfit
from game.text_file import quoted, suggest

# Format 2 adds split, and gives it the pad's Y. In an older file, Y stays with retry.
FORMAT = FileFormat(latest=2, defaults={1: {"pad": {"retry": "y"}}})
NAME_LENGTH = 20  # characters
Amount = Annotated[int, Between(0, 10)]


@dataclass
class Settings:
    music: Amount = 6
    effects: Amount = 8
    fullscreen: bool = False
    quality: Literal["auto", "low", "medium", "high"] = "auto"
    reduced_motion: bool = False
    high_contrast: bool = False
    stick: Literal["hold", "toggle"] = "hold"
    melt: Literal["hold", "toggle"] = "hold"
    call: Literal["hold", "toggle"] = "hold"
    dead_zone: Annotated[int, Between(5, 60)] = 22  # per cent
    rumble: Amount = 7
    orbit_camera: Literal["upright", "rotating"] = "upright"
    orbit_controls: Literal["screen", "clockwise"] = "screen"
    name: Annotated[str, Longest(NAME_LENGTH)] = ""  # the player's, on ghosts and replays
    ghost: Literal["off", "best", "autopilot"] = "best"
    speed: Annotated[int, Between(50, 100)] = 100  # per cent
    no_harm: bool = False
    open_all: bool = False  # every boss, bonus level, scene and thing to wear
    # What is chosen in the wardrobe. Any word is kept, since a newer version may know it.
    colour: LongText = Outfit.colour
    hat: LongText = Outfit.hat
    trail: LongText = Outfit.trail
    keys: Bindings = field(default=KEYBOARD.defaults)
    pad: Bindings = field(default=PAD.defaults)


def _write(settings: Settings) -> str:
    table = {part.name: getattr(settings, part.name) for part in dataclasses.fields(settings)}
    for device in (KEYBOARD, PAD):
        slots = table[device.key].by_action().items()
        table[device.key] = {action: list(map(device.name, sources)) for action, sources in slots}
    return tomli_w.dumps({"format": FORMAT.latest, **table})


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
    keys, pad = (_read_bindings(d, table.pop(d.key, {}), file) for d in (KEYBOARD, PAD))
    return dataclasses.replace(read_table(Settings, table, complain), keys=keys, pad=pad)


def _read_bindings(device: Device, table: object, file: TomlText) -> Bindings:
    if not isinstance(table, dict):
        file.complain(device.key, f"write the bindings under a line of their own: [{device.key}]")
    complain: Complain = functools.partial(file.complain_under, device.key)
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
