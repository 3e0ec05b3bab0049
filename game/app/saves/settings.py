"""The player's options, and their file."""

import dataclasses
import re
import tomllib
from dataclasses import dataclass, field
from typing import Annotated, Literal, NoReturn

import tomli_w

from game.app.input.bindings import KEYBOARD, PAD, Bindings, Device
from game.app.saves.store import Codec, NewerFormatError
from game.errors import UserError
from game.file_format import FileFormat, Table
from game.level.formats.fields import Complain, lower_keys, read_table
from game.level.things import Between
from game.text_file import quoted, suggest

FORMAT = FileFormat(latest=1)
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
    dead_zone: Annotated[int, Between(5, 60)] = 22  # per cent
    rumble: Amount = 7
    orbit_camera: Literal["upright", "rotating"] = "upright"
    orbit_controls: Literal["screen", "clockwise"] = "screen"
    ghost: Literal["off", "best", "autopilot"] = "best"
    speed: Annotated[int, Between(50, 100)] = 100  # per cent
    no_harm: bool = False
    keys: Bindings = field(default=KEYBOARD.defaults)
    pad: Bindings = field(default=PAD.defaults)


def _write(settings: Settings) -> str:
    table = {part.name: getattr(settings, part.name) for part in dataclasses.fields(settings)}
    for device in (KEYBOARD, PAD):
        slots = table[device.key].by_action().items()
        table[device.key] = {action: list(map(device.name, sources)) for action, sources in slots}
    return tomli_w.dumps({"format": FORMAT.latest, **table})


def _read(text: str, source: str) -> Settings:
    def complain(key: str, cause: str) -> NoReturn:
        raise UserError(f"{source}{_place_of(key, text)}: {cause}")

    try:
        table: Table = lower_keys(tomllib.loads(text), complain)
    except (ValueError, RecursionError) as error:
        complain("", f"not valid TOML: {error}")
    version = table.pop("format", None)
    if FORMAT.too_new(version):
        raise NewerFormatError
    if version not in FORMAT.versions:
        complain("format", f"it must start with format = {FORMAT.latest}, with no quotes")
    table |= {key: lower_keys(part, complain) for key, part in table.items() if type(part) is dict}
    table = FORMAT.upgraded(table, version)
    keys, pad = (_read_bindings(d, table.pop(d.key, {}), complain) for d in (KEYBOARD, PAD))
    return dataclasses.replace(read_table(Settings, table, complain), keys=keys, pad=pad)


def _place_of(dotted_key: str, text: str) -> str:
    """tomllib keeps no line numbers, so this looks for each part of the key in turn."""
    offset = 0
    for key in filter(None, dotted_key.split(".")):
        pattern = re.compile(rf"^[ \t\[\"]*{re.escape(key)}\b", re.I | re.M)
        offset = found.end() if (found := pattern.search(text, offset)) else offset
    line = text.count("\n", 0, offset) + 1
    return f", line {line}" if offset else ""


def _read_bindings(device: Device, table: object, complain: Complain) -> Bindings:
    def refuse(cause: str, action: str = "") -> NoReturn:
        complain(f"{device.key}.{action}".rstrip("."), f"under [{device.key}], {cause}")

    if not isinstance(table, dict):
        complain(device.key, f"write the bindings under a line of their own: [{device.key}]")
    slots = device.defaults.by_action()
    for action, given in table.items():
        names = [given] if isinstance(given, str) else given
        if action not in slots:
            refuse(f"{quoted(action)} is not an action; {suggest(action, slots)}", action)
        if not (isinstance(names, list) and all(isinstance(name, str) for name in names)):
            refuse(f"{action} must be a list of names in quotes", action)
        try:
            slots[action] = tuple(map(device.source, names))
        except ValueError as error:
            refuse(str(error), action)
    try:
        return Bindings.of(slots)
    except ValueError as error:
        refuse(str(error))


CODEC = Codec(FORMAT, Settings, _read, _write)
