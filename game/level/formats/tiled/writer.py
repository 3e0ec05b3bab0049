"""Makes a Tiled map of a level, from which the reader gets the same level back."""

import base64
import dataclasses
import itertools
import math
import zlib
from collections.abc import Mapping

import numpy as np
import shapely

from game.level.bosses import BOSS_PARTS
from game.level.formats.header import HEADER
from game.level.formats.tiled.converting.object_layers import AROUND, HUB
from game.level.formats.tiled.converting.pin_objects import HOLDS
from game.level.formats.tiled.exact_values import (
    as_position,
    as_property,
    as_text,
    corrections,
    unquoted,
)
from game.level.formats.tiled.meanings import CELLS, CURVE, PIN, SHAPE, SOFT
from game.level.formats.tiled.object_shapes import POINT, SHAPES, TILE, ObjectShape
from game.level.formats.tiled.parsing.node import Table
from game.level.formats.tiled.parsing.tilesets import OWN_NAME, TILES
from game.level.formats.tiled.shape_writer import polygon_of, previews_of
from game.level.formats.versions import GAINED_KEYS, too_old, version_for
from game.level.formats.water_rules import grid_to_write
from game.level.grid import Grid, Point
from game.level.limits import MAX_CELLS
from game.level.machines import MACHINES
from game.level.model import Level
from game.level.softs.soft import FARTHEST_PIN, Soft
from game.level.things import Planet, Thing, angle_of

COLUMNS = 6  # of the tileset
_VERSION = "1.8"
_MOST_CSV_CELLS = 250_000  # a bigger map is compressed
_MARGIN = 8  # tiles round a level that has no map
# Each object layer's colour and kinds. Any other kind is a toy.
_LAYERS = {
    "Landmarks": ("#8fa3b8", ("landmark",)),
    "Curves": ("#3fa14b", (CURVE,)),
    "Shapes": ("#e0443e", (SHAPE,)),
    "Softs": ("#18b8a0", (SOFT, PIN)),
    "Planets": ("#9b7bff", ("planet", HUB, "moon", "belt", "target")),
    "Toys": ("#e8862e", ()),
    "Machines": ("#4f7cff", tuple(MACHINES)),
    "Boss": ("#b0306a", tuple(BOSS_PARTS)),
    "Kin": ("#22d3f5", ("kin",)),
    "Prizes and flags": ("#ffd23f", ("gem", "star", "checkpoint", "start", "goal")),
    "Signs": ("#fff6e6", ("sign",)),
    "Route": ("#ff2e9e", ("route",)),
}
_LINKS = AROUND, HOLDS  # the properties that name an object
_PROPERTY_TYPES = {bool: "bool", int: "int", float: "float", str: "string"}


def tileset_name(world: str) -> str:
    return f"{OWN_NAME}-{world}"


def tileset_of(world: str) -> Table:
    return {
        "type": "tileset",
        "version": _VERSION,
        "name": tileset_name(world),
        "tilewidth": TILE,
        "tileheight": TILE,
        "tilecount": len(TILES),
        "columns": COLUMNS,
        "spacing": 0,
        "margin": 0,
        "image": f"{tileset_name(world)}.png",
        "imagewidth": COLUMNS * TILE,
        "imageheight": len(TILES) // COLUMNS * TILE,
        "tiles": [{"id": number, "type": kind} for number, kind in enumerate(TILES)],
    }


def map_of(level: Level, sky: str) -> Table:
    """`sky` is the colour behind the map, as #rrggbb."""
    left, bottom, width, height = _frame(level)
    version, ink = version_for(level), "#2d1547" if level.world != "orbit" else "#fff6e6"
    objects = _Objects((left, bottom + height), ink, version)
    objects.add_outlines(level)
    for thing in level.things:
        objects.add(type(thing).__name__.lower(), thing)
    for key, point in (("start", level.start), ("goal", level.goal)):
        if point:
            objects.add(key, Thing(*point))
    for step, hint in enumerate(level.route, 1):
        objects.add("route", hint, name=str(step))
    layers = [_tile_layer(grid_to_write(level, version), width, height)]
    is_offered = {"Planets": level.world == "orbit", "Kin": not too_old(version, "kin")}
    is_offered |= {"Landmarks": False, "Curves": False, "Shapes": False, "Boss": False}
    is_offered |= {"Softs": not too_old(version, SOFT), "Machines": not too_old(version, "gate")}
    for name, (colour, _) in _LAYERS.items():
        if objects.layers[name] or is_offered.get(name, True):
            group: Table = {
                "name": name,
                "type": "objectgroup",
                "color": colour,
                "draworder": "index",
            }
            group |= {"locked": True} if name == "Curves" else {}
            layers.append({**group, "objects": objects.layers[name]})
    header = {key: as_text(getattr(level, key)) for key in HEADER if not too_old(version, key)}
    header["waves"] = float(level.waves)
    shown = {key: as_property(value) for key, value in header.items()}
    corner = {} if level.grid.rows else {"left": left, "bottom": bottom}
    properties = {"format": version, **shown, **corner, **corrections(_as_read(shown), header)}
    return {
        "type": "map",
        "version": _VERSION,
        "tiledversion": f"{_VERSION}.0",
        "orientation": "orthogonal",
        "renderorder": "right-down",
        "width": width,
        "height": height,
        "tilewidth": TILE,
        "tileheight": TILE,
        "infinite": False,
        "backgroundcolor": sky,
        "nextlayerid": len(layers) + 1,
        "nextobjectid": next(objects.ids),
        "properties": _listed(properties),
        "tilesets": [{"firstgid": 1, "source": f"{tileset_name(level.world)}.tsx"}],
        "layers": [
            {"id": number, "visible": True, "opacity": 1, **layer}
            for number, layer in enumerate(layers, 1)
        ],
    }


def _frame(level: Level) -> tuple[int, int, int, int]:
    """The left, bottom, width and height of the Tiled map, in tiles."""
    if level.grid.rows:
        return 0, 0, level.grid.width, level.grid.height
    discs = [(thing.x, thing.y, getattr(thing, "radius", 0)) for thing in level.things]
    discs += [(*point, 0) for point in (level.start, level.goal) if point]
    boxes = [each.polygon.bounds for each in level.outlined]
    discs += [(box[n], box[n + 1], 0) for box in boxes for n in (0, 2)]
    left, bottom = (math.floor(min(d[i] - d[2] for d in discs)) - _MARGIN for i in (0, 1))
    right, top = (math.ceil(max(d[i] + d[2] for d in discs)) + _MARGIN for i in (0, 1))
    left, bottom = max(left, -1_000_000), max(bottom, -1_000_000)
    height = min(top - bottom, 1000)  # objects may lie outside a map, but a map has its limits
    return left, bottom, min(right - left, MAX_CELLS // height), height


def _tile_layer(grid: Grid, width: int, height: int) -> Table:
    gid_of = np.zeros(128, "<u4")
    for name, cell in CELLS.items():
        gid_of[ord(cell)] = TILES.index(name) + 1
    text = "".join(reversed(grid.rows)).ljust(width * height)
    gids = gid_of[np.frombuffer(text.encode(), np.uint8)]
    layer = {"name": "Ground", "type": "tilelayer", "width": width, "height": height}
    if len(gids) <= _MOST_CSV_CELLS:
        return {**layer, "data": gids.tolist()}
    packed = base64.b64encode(zlib.compress(gids.tobytes())).decode()
    return {**layer, "encoding": "base64", "compression": "zlib", "data": packed}


def _listed(properties: Mapping[str, object]) -> list[Table]:
    return [
        {"name": key, "type": "object" if key in _LINKS else _PROPERTY_TYPES[type(v)], "value": v}
        for key, v in properties.items()
    ]


def _as_read(shown: Table) -> Table:
    signals = shown.keys() & {"when", "sends", "goal_when"}
    return shown | {key: unquoted(shown[key]) for key in signals}


class _Objects:
    def __init__(self, top_left: Point, ink: str, version: int) -> None:
        self._left, self._top = top_left
        self._ink, self._version = ink, version
        self.ids = itertools.count(1)
        self.layers: dict[str, list[Table]] = {name: [] for name in _LAYERS}

    def add_outlines(self, level: Level) -> None:
        top_left = self._left, self._top
        for keys, properties in (polygon_of(each, top_left) for each in level.outlined):
            self._enter(keys)["properties"] = _listed(properties)
        self._add_pins(level.softs, [entry["id"] for entry in self.layers["Softs"]])
        for keys in previews_of(level.outlined, top_left):
            self._enter(keys)

    def _add_pins(self, softs: tuple[Soft, ...], ids: list[int]) -> None:
        """One that could hold either of two says which."""
        skins = shapely.STRtree([soft.polygon.exterior for soft in softs])
        for owner, soft in zip(ids, softs, strict=True):
            for x, y in soft.pins:
                entry, drawn = self._draw(PIN, POINT, {"x": x, "y": y})
                near = skins.query(shapely.Point(x, y), "dwithin", FARTHEST_PIN)
                link = {HOLDS: owner} if len(near) > 1 else {}
                if properties := link | corrections(drawn, {"x": x, "y": y}):
                    entry["properties"] = _listed(properties)

    def add(self, kind: str, thing: Thing, name: str = "") -> None:
        shape = SHAPES.get(kind, POINT)
        true = {
            key: as_text(value)
            for key, value in dataclasses.asdict(thing).items()
            if not (key in GAINED_KEYS and too_old(self._version, key))
        }
        entry, drawn = self._draw(kind, shape, true, name, angle_of(thing) or 0.0)
        links: dict[str, object] = {}
        if isinstance(thing, Planet):
            links[AROUND] = 0
            if thing.period:
                hub, place = self._draw(HUB, POINT, {"x": thing.orbit_x, "y": thing.orbit_y})
                links[AROUND] = hub["id"]
                drawn |= {"orbit_x": place["x"], "orbit_y": place["y"]}
            else:
                drawn |= {"orbit_x": 0.0, "orbit_y": 0.0}
        # Defaults are written too, so that Tiled shows all that can be changed.
        stated = {key: value for key, value in true.items() if value not in (math.inf, None)}
        given = {key: as_property(value) for key, value in stated.items() if key not in drawn}
        if properties := given | links | corrections(drawn | _as_read(given), true):
            entry["properties"] = _listed(properties)

    def _draw(
        self, kind: str, shape: ObjectShape, values: Table, name: str = "", angle: float = 0.0
    ) -> tuple[Table, Table]:
        """Add the object. Returns it, and the values that the reader will find from it."""
        width, height = (as_position(side * TILE) for side in shape.size_of(values))
        pivot = 0.5 if shape.form == "tile" else -0.5  # a tile hangs from its bottom edge
        rotation = as_position(-angle)  # about that corner
        dx, dy = _turned((-width / 2, (shape.anchor + pivot) * height), rotation)
        x = as_position((values["x"] - self._left) * TILE + dx)
        y = as_position((self._top - values["y"]) * TILE + dy)
        is_plain = shape.form in ("box", "ellipse")  # with nothing else to tell what it is
        entry = self._enter({"name": kind if is_plain else name, "type": kind, "x": x, "y": y})
        entry |= {"width": width, "height": height, "rotation": rotation, "visible": True}
        dx, dy = _turned((width / 2, -pivot * height), rotation)
        centre = self._left + (x + dx) / TILE, self._top - (y + dy) / TILE
        drawn: Table = shape.measure(centre, (width / TILE, height / TILE), rotation)
        if shape.form == "tile":
            entry["gid"] = TILES.index(kind) + 1
        elif shape.form == "text":
            drawn["text"] = as_property(values["text"])
            style = {"pixelsize": 26, "halign": "center", "valign": "center", "color": self._ink}
            entry["text"] = {"text": drawn["text"], **style}
        elif shape.form != "box":
            entry[shape.form] = True
        return entry, drawn

    def _enter(self, keys: Table) -> Table:
        layer = next(
            (name for name, (_, kinds) in _LAYERS.items() if keys["type"] in kinds), "Toys"
        )
        self.layers[layer].append(entry := {"id": next(self.ids), **keys})
        return entry


def _turned(offset: Point, rotation: float) -> Point:
    """Clockwise, with y running down."""
    (x, y), turn = offset, math.radians(rotation)
    return x * math.cos(turn) - y * math.sin(turn), x * math.sin(turn) + y * math.cos(turn)
