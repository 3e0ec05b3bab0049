"""`jellynaut export`"""

import argparse
import io

from game.cli.arguments import required_level
from game.errors import UserError
from game.level.model import Level
from game.level.text_file import check_writable, write_file
from game.level.toml_format import level_to_toml
from game.render.map_picture import map_picture

_MAP_SCALE = 8  # pixels to a tile


def run(arguments: argparse.Namespace) -> int:
    path = arguments.output
    writer = {".toml": _as_toml, ".png": _as_map}.get(path.suffix.lower())
    if writer is None:
        raise UserError(f"{path}: the name must end in .toml or .png")
    level = required_level(arguments)
    check_writable(path, overwrite=arguments.force)
    write_file(path, writer(level))
    return 0


def _as_toml(level: Level) -> bytes:
    return level_to_toml(level).encode()


def _as_map(level: Level) -> bytes:
    data = io.BytesIO()
    map_picture(level, _MAP_SCALE).save(data, "png")
    return data.getvalue()
