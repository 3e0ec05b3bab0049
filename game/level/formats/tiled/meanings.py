"""What a layer, a tile or an object stands for, going by the words that map makers use."""

import functools
import re

from game.level.formats.tiled.parsing.tilesets import Corner, Tile, flipped
from game.level.grid import Cell

CELLS = {cell.name.lower().replace("_", "-"): cell for cell in Cell if cell != Cell.AIR}
SCENERY, MOVER, LADDER, ENEMY, OVERHANG = "scenery", "mover", "ladder", "enemy", "overhang"

# The first match wins, so "Player Death Zones" hurt and "Moving Platforms" move.
WORDS = {
    SCENERY: "background foreground back fore bg fg decor decoration scenery parallax sky",
    MOVER: "moving",
    "spikes": "spike lava hazard danger death deadly kill trap bomb dont",
    ENEMY: "enemy enemies monster",
    LADDER: "ladder",
    "gem": "coin gem jewel diamond key treasure pickup collectible collectable",
    "checkpoint": "checkpoint",
    "start": "start spawn player",
    "goal": "goal exit finish",
    "water": "water pool lake sea",
    "slick": "slick ice slippery",
    "ground": "platform ground terrain wall floor solid collision land dirt grass stone brick",
}
_RAMPS: dict[Corner | None, str] = {(True, True): "ramp-up", (False, True): "ramp-down"}
_SLOPES = {"hill", "slope", "ramp"}


@functools.lru_cache(maxsize=1024)
def words_of(name: str) -> frozenset[str]:
    """`grassHill_left` and `Don't Touch` as single words, also without a plural's s."""
    words = re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])", re.sub("['\u2019]", "", name[:200]))
    return frozenset(form for w in words for form in (w.lower(), w.lower().removesuffix("s")))


def role_of(*names: str) -> str | None:
    """The meaning of the first name that has one."""
    for words in map(words_of, names):
        for role, known in WORDS.items():
            if not words.isdisjoint(known.split()):
                return role
    return None


def meaning_of(tile: Tile, gid: int, layer_role: str | None) -> str | None:
    """The name of a cell, of a kind of thing, or of a role."""
    if tile.is_own or tile.kind in CELLS:
        corner = next((c for c, name in _RAMPS.items() if c and name == tile.kind), None)
        return _slope(corner, gid) if corner else tile.kind or None
    typed, pictured = role_of(tile.kind), role_of(tile.picture)
    if layer_role == SCENERY:
        return SCENERY
    role = typed or layer_role
    if role == "ground" and pictured in ("water", "spikes", LADDER):
        return pictured
    if role is None and "crate" in words_of(tile.picture) | words_of(tile.kind):
        return "crate"
    role = role or pictured
    corner = _corner_of(tile) if role == "ground" else None
    return _slope(corner, gid) if corner else role


def _corner_of(tile: Tile) -> Corner | None:
    words = words_of(tile.picture) | words_of(tile.kind)
    if tile.square_corner is None and words & _SLOPES and words & {"left", "right"}:
        return "right" in words, True
    return tile.square_corner


def _slope(corner: Corner, gid: int) -> str:
    return _RAMPS.get(flipped(corner, gid), OVERHANG)
