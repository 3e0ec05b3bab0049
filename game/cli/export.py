"""`jellynaut export`"""

import argparse
import functools
import io
from collections.abc import Callable
from pathlib import Path

from game import assets
from game.cli.which_level import required_level
from game.errors import UserError
from game.level.formats.tiled.parsing.json_form import to_json
from game.level.formats.tiled.parsing.node import Table
from game.level.formats.tiled.parsing.xml_form import to_xml
from game.level.formats.tiled.writer import map_of, tileset_name, tileset_of
from game.level.formats.toml_format import level_to_toml
from game.level.model import Level
from game.render.maps.map_picture import map_picture
from game.render.maps.sheet import as_bytes
from game.render.palettes import PALETTES
from game.text_file import check_writable, write_file

_MAP_SCALE = 8  # pixels to a tile

Files = dict[Path, bytes]


def run(arguments: argparse.Namespace) -> int:
    export(required_level(arguments), arguments.output, arguments.force)
    return 0


def export(level: Level, path: Path, overwrite: bool = False) -> None:
    writer = _WRITERS.get(path.suffix.lower())
    if writer is None:
        raise UserError(f"{path}: the name must end in one of {', '.join(_WRITERS)}")
    check_writable(path, overwrite)
    # The maps in a folder share their tileset, so one that is already there is no obstacle.
    files = {each: data for each, data in writer(level, path).items() if not _holds(each, data)}
    for each in files:
        check_writable(each, overwrite)
    for each, data in files.items():
        write_file(each, data)


def _holds(path: Path, data: bytes) -> bool:
    try:
        return path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data
    except OSError:
        return False


def _as_toml(level: Level, path: Path) -> Files:
    return {path: level_to_toml(level).encode()}


def _as_picture(level: Level, path: Path) -> Files:
    map_picture(level, _MAP_SCALE).save(data := io.BytesIO(), "png")
    return {path: data.getvalue()}


def _as_tiled(encode: Callable[[Table], bytes], level: Level, path: Path) -> Files:
    name, sky = tileset_name(level.world), PALETTES[level.world, "day"].sky_middle
    return {
        path.with_name(f"{name}.png"): (assets.TILESETS / f"{level.world}.png").read_bytes(),
        path.with_name(f"{name}.tsx"): to_xml(tileset_of(level.world)),
        path: encode(map_of(level, f"#{bytes(as_bytes(sky)).hex()}")),
    }


_WRITERS: dict[str, Callable[[Level, Path], Files]] = {
    ".toml": _as_toml,
    ".tmx": functools.partial(_as_tiled, to_xml),
    ".tmj": functools.partial(_as_tiled, to_json),
    ".json": functools.partial(_as_tiled, to_json),
    ".png": _as_picture,
}
