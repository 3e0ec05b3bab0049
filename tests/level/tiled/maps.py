"""Small Tiled maps to test with, and the real Tiled to pass them through."""

import base64
import os
import subprocess

from game.level.formats.files import load_level
from game.level.formats.tiled.meanings import CELLS
from game.level.formats.tiled.parsing.tilesets import TILES

OWN_TILESET = '<tileset firstgid="1" source="jellynaut-meadow.tsx"/>'
PLAIN_TILESET = '<tileset firstgid="1" name="t" tilewidth="40" tileheight="40" tilecount="9"/>'
FIELD = (*["." * 20] * 8, ".S................G.", "#" * 20)
ROWS = ("S.*G", "#/\\#")
_GIDS = {".": 0} | {cell: TILES.index(name) + 1 for name, cell in CELLS.items()}


def layer(*rows, name="Ground", more="", gids=None):
    """A tile layer from a picture, in the game's own tiles unless `gids` says otherwise."""
    csv = ",\n".join(",".join(str((_GIDS | (gids or {}))[cell]) for cell in row) for row in rows)
    size = f'width="{len(rows[0])}" height="{len(rows)}"'
    return f'<layer name="{name}" {size} {more}><data encoding="csv">\n{csv}\n</data></layer>'


def packed_layer(data, size=(20, 10), compression="zlib"):
    text = base64.b64encode(data).decode()
    return (
        f'<layer name="Ground" width="{size[0]}" height="{size[1]}">'
        f'<data encoding="base64" compression="{compression}">{text}</data></layer>'
    )


def objects(*items, name="Things", more=""):
    return f'<objectgroup name="{name}" {more}>\n' + "\n".join(items) + "\n</objectgroup>"


def properties(**values):
    listed = "".join(f'<property name="{key}" value="{value}"/>' for key, value in values.items())
    return f"<properties>{listed}</properties>"


def thing(attributes, inside="", **values):
    return f"<object {attributes}>{inside}{properties(**values)}</object>"


def tmx(*parts, size=(20, 10), tileset=OWN_TILESET, more='orientation="orthogonal"'):
    head = f'<map {more} width="{size[0]}" height="{size[1]}" tilewidth="40" tileheight="40">'
    return "\n".join(['<?xml version="1.0" encoding="UTF-8"?>', head, tileset, *parts, "</map>"])


def load(folder, text, name="map.tmx"):
    (folder / name).write_text(text, encoding="utf-8")
    return load_level(folder / name)


def run_tiled(folder, *command):
    """One of Tiled's programs, with no window and none of the user's own settings."""
    homes = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"), folder)
    settings = {**os.environ, **homes, "QT_QPA_PLATFORM": "offscreen"}
    subprocess.run(command, env=settings, check=True, capture_output=True, timeout=60)


def saved_by_tiled(path, suffix, *options):
    saved = path.with_name(f"{path.name}.saved{suffix}")
    form = "tmx" if suffix == ".tmx" else "json"
    run_tiled(path.parent, "tiled", *options, "--export-map", form, path, saved)
    return saved
