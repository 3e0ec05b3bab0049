"""The words that map makers use, and what each stands for."""

import functools
import re

from game.level.grid import Cell

CELLS = {cell.name.lower().replace("_", "-"): cell for cell in Cell if cell != Cell.AIR}
SCENERY, COLLISION, LADDER, ENEMY = "scenery", "collision", "ladder", "enemy"
MOVER, SPAWN = "moving platform", "spawn point"  # these need more than one word to tell
SHAPE, CURVE = "shape", "curve"  # the second is only a picture of a smooth one
SOFT, PIN = "soft", "pin"
_DEPTH = re.compile("(?i)(fore|back)ground(?=.*colli)")  # says nothing of a collision layer

# The first match wins, so "Player Death Zones" hurt.
WORDS = {
    SCENERY: "background foreground back fore bg fg decor decoration scenery parallax sky",
    "spikes": "spike lava hazard danger death deadly kill trap bomb saw dont",
    ENEMY: "enemy enemies monster",
    LADDER: "ladder",
    "gem": "coin gem jewel diamond key treasure pickup collectible collectable",
    "checkpoint": "checkpoint",
    "goal": "goal exit finish",
    "water": "water pool lake sea",
    COLLISION: "collision collider collide collidable",
    "start": "start player hero",
    "slick": "slick ice slippery",
    "ground": "platform ground terrain wall floor solid block land dirt grass stone brick",
}


@functools.lru_cache(maxsize=1024)
def words_of(*names: str) -> frozenset[str]:
    """`grassHill_left` and `Don't Touch` as single words, without a plural's s."""
    text = re.sub("['\u2019]", "", " ".join(name[:200] for name in names))
    text = re.sub(r"(?i)(?<![a-z])non?[ _-]?(colli|solid)[a-z]*", " decor ", text)  # NoCollision
    words = re.findall(r"[Cc]ollisions?|[A-Z]?[a-z]+|[A-Z]+(?![a-z])", _DEPTH.sub("", text))
    return frozenset(word.lower().removesuffix("s") for word in words)


@functools.lru_cache(maxsize=1024)
def role_of(*names: str) -> str | None:
    """The meaning of the first name that has one."""
    pairs = ((name, role) for name in names for role in WORDS)
    return next((role for name, role in pairs if words_of(name) & words_of(WORDS[role])), None)
