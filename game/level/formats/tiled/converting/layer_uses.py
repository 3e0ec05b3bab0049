"""What each layer is for, and so what its tiles and objects stand for."""

import re
from collections.abc import Sequence

from game.level.bosses import BOSS_PARTS
from game.level.creatures import CREATURES
from game.level.formats.tiled import meanings
from game.level.formats.tiled.converting.object_layers import TYPES
from game.level.formats.tiled.meanings import (
    CELLS,
    COLLISION,
    CURVE,
    LADDER,
    PIN,
    SCENERY,
    SHAPE,
    SOFT,
    role_of,
    words_of,
)
from game.level.formats.tiled.notices import LATER_FORMAT
from game.level.formats.tiled.parsing.map_objects import MapObject
from game.level.formats.tiled.parsing.node import as_number
from game.level.formats.tiled.parsing.tiled_map import MapLayer, TiledMap
from game.level.formats.tiled.parsing.tilesets import RAMPS, Tile
from game.level.machines import MACHINES
from game.text_file import quoted, suggest

LAYERS = "layers"  # the map property in which the user says what they are
_GROUND = ("ground", "slick", "ramp-up", "ramp-down", COLLISION)
_STRAY = "moving, but not platforms"  # even a hazard, since its shape may be its whole path
_AS_TILES: dict[str | None, str] = {meanings.ENEMY: "spikes", LADDER: "ledge"}
# Any other type can also be told by a name, or in another game's map. These words are too common.
_ONLY_AS_TYPES = SHAPE, SOFT, PIN, CURVE
# Maps that loaded before there were any of these mean something else by them.
_LATER_KINDS = "vine", "landmark", *CREATURES, *MACHINES, *BOSS_PARTS
_NEED_A_FORMAT = {SHAPE: "to make ground of any outline from shapes", SOFT: "to make soft bodies"}
_SPAWN_WORDS = words_of("spawn point position location png object layer thing entity entities")


class LayerUse:
    def __init__(self, tiled_map: TiledMap, layer: MapLayer, said: dict[str, str]) -> None:
        self._map, self.layer = tiled_map, layer
        self.said = next((said[name.lower()] for name in layer.names if name.lower() in said), "")
        names = (self.said,) if self.said else layer.names
        self.role, self.words = role_of(*names), words_of(*names)
        self.is_collision = self.role in _GROUND and COLLISION in map(role_of, names)
        self.may_be_ground = True  # not where another layer is the map's collision
        self._outlines = _outlines_in(tiled_map, layer)
        self.last_resort: str | None = None  # for whatever in it has no telling name

    def of_tile(self, tile: Tile) -> str | None:
        is_exact = (tile.is_own or tile.kind in CELLS) and not self.said
        meaning = tile.kind if is_exact else self._by_words(tile, "", "") or self.last_resort
        return self._told(_AS_TILES.get(meaning, meaning), tile, self.layer.node.label, is_exact)

    def of_object(self, shape: MapObject) -> str | None:
        tile, name = shape.tile or Tile(), shape.kind or shape.name
        if self._map.is_own and shape.kind not in ("", *TYPES) and not self.said:
            shape.node.fail(f"unknown type {quoted(shape.kind)}; {suggest(shape.kind, TYPES)}")
        if shape.kind in _NEED_A_FORMAT and not (self._map.is_own or self.said):
            self._map.notices.add(_NEED_A_FORMAT[shape.kind], LATER_FORMAT)
        exact = None if self.said else self._own_type(shape, tile)
        meaning = exact or self._by_words(tile, shape.kind, shape.name)
        own = words_of(shape.kind, shape.name, tile.kind, tile.picture)
        if "moving" in own | self.words and not exact and meaning in (*_GROUND, "spikes", None):
            meaning = meanings.MOVER if meaning in _GROUND and shape.form != "polyline" else _STRAY
        elif not meaning and "spawn" in (own or self.words) and own <= _SPAWN_WORDS:
            # Any other word, or a property, may say that it is an item that is spawned.
            meaning = None if shape.properties or self.words - _SPAWN_WORDS else meanings.SPAWN
        elif meaning == "start" and not exact and own.isdisjoint(("player", "hero")):
            meaning = meanings.SPAWN  # which gives way to an object that is called the player
        elif not (meaning or name):
            meaning = self.last_resort
        is_telling = name and not (self.role and meaning in (self.role, "ground"))
        subject = quoted(name) if is_telling else self.layer.node.label
        return self._told(meaning, tile, subject, bool(exact))

    def has_footing(self) -> bool:
        kinds = {tile.kind for tile in self.layer.tiles.values()}
        kinds |= {shape.kind or shape.name.lower() for shape in self.layer.objects}
        found = {self.role, *kinds, *map(role_of, kinds)}
        return self.role != SCENERY and not found.isdisjoint((*_GROUND, "planet"))

    def _own_type(self, shape: MapObject, tile: Tile) -> str | None:
        """One of this game's types, unless another game seems to mean something else by it."""
        if self._map.is_own and shape.kind in _ONLY_AS_TYPES:
            return shape.kind
        names = [shape.kind or tile.kind]
        if not (shape.kind or shape.tile) and (self._map.is_own or not self.role):
            names = [shape.name.lower()]
        if shape.form == "text":
            names.append("sign")
        if self._map.is_own:  # as in Planets, or Route
            names += [name.lower().removesuffix("s") for name in self.layer.names[:2]]
        elif self.role in (SCENERY, COLLISION, meanings.ENEMY, "spikes"):
            return None
        is_meant = shape.kind or as_number(self._map.properties.get("format")) not in (None, 1)
        barred = _ONLY_AS_TYPES + (() if self._map.is_own and is_meant else _LATER_KINDS)
        kind = next((name for name in names if name in TYPES and name not in barred), None)
        if self._outlines and not (kind or shape.tile):
            return PIN if self._outlines == SOFT and not any(shape.size) else self._outlines
        is_ours = self._map.is_own or not {"dx", "dy"}.isdisjoint(shape.properties)
        return kind if is_ours or kind not in ("platform", "block") else None

    def _by_words(self, tile: Tile, kind: str, name: str) -> str | None:
        if self.said:
            return self.role
        typed = role_of(kind) if self.role == SCENERY else role_of(kind, tile.kind)
        pictured = role_of(tile.picture)  # too weak a sign of ground: most walls are only art
        named = role_of(name) or (None if pictured in _GROUND else pictured)
        role = typed or self.role or named
        return named if role in _GROUND and named in ("water", "spikes", LADDER) else role

    def _told(self, meaning: str | None, tile: Tile, subject: str, is_exact: bool) -> str | None:
        """Gives ground its slope, and tells what was assumed."""
        notices = self._map.notices
        meaning = "ground" if meaning == COLLISION else meaning
        if meaning in _GROUND and not self.may_be_ground:
            notices.add("left out, as the collision layer is the only ground", subject)
            return None
        if meaning in (None, SCENERY, LADDER, _STRAY):
            notices.add(f"left out as {meaning or 'unknown'}", subject)
            return None
        if not (self.said or (is_exact and self._map.is_own)):
            notices.add("guessed", f"{meaning} from {subject}")
        if tile.slope and (meaning in RAMPS.values() or (meaning == "ground" and not is_exact)):
            if tile.slope not in RAMPS:
                notices.add("upside-down ramps are plain ground", subject)
            return RAMPS.get(tile.slope, "ground")
        return meaning


def layer_uses(tiled_map: TiledMap, flags: Sequence[str]) -> list[LayerUse]:
    """Of the layers that hold anything. Each flag is NAME=USE, and outranks the map's property."""
    said: dict[str, str] = {}
    for text in re.findall(r"[^,\s][^,\n]*", str(tiled_map.properties.get(LAYERS, ""))[:10_000]):
        with tiled_map.notices.excusing(f"left out of the property {LAYERS!r}"):
            said |= _read_use(tiled_map, text)
    for text in flags:
        said |= _read_use(tiled_map, text)
    uses = [LayerUse(tiled_map, it, said) for it in tiled_map.layers if it.tiles or it.objects]
    if tiled_map.is_own:
        return uses
    if any(use.is_collision for use in uses):
        for use in uses:
            use.may_be_ground = use.is_collision or bool(use.said)
    elif not any(use.has_footing() for use in uses):
        unknown = [use for use in uses if use.role is None]
        fronts = [use for use in uses if "foreground" in use.words]
        for use in [use for use in unknown if use.layer.tiles] or fronts or unknown:
            use.role, use.last_resort = None, "ground"
    return uses


def _outlines_in(tiled_map: TiledMap, layer: MapLayer) -> str | None:
    """What a layer's objects are if they have no type. In older maps its name says nothing."""
    kind = {"shapes": SHAPE, "softs": SOFT}.get(layer.names[1].lower())
    is_offered = kind == SOFT and as_number(tiled_map.properties.get("format", 1)) != 1
    is_meant = is_offered or any(each.kind == kind for each in layer.objects)
    return kind if tiled_map.is_own and is_meant else None


def _read_use(tiled_map: TiledMap, text: str) -> dict[str, str]:
    name, _, use = (part.strip().lower() for part in text.partition("="))
    names = dict.fromkeys(layer.names[1].lower() for layer in tiled_map.layers)
    if name not in names:
        tiled_map.root.fail(f"no layer is called {quoted(name)}; {suggest(name, [*names][:30])}")
    if role_of(use) is None:
        tiled_map.root.fail(f"{quoted(text)} is not NAME=USE; {suggest(use, meanings.WORDS)}")
    return {name: use}
