"""The versions of the level format, which TOML files and Tiled maps share."""

from typing import get_args

from game.file_format import FileFormat, Table
from game.level.bosses import BOSS_PARTS
from game.level.creatures import CREATURES
from game.level.formats.fields import Complain, number_advice
from game.level.ground.shapes import Outlined
from game.level.machines import MACHINES
from game.level.model import Level
from game.level.things import Format2Verb, Hint, Thing, angle_of
from game.text_file import quoted

# Upgrades and defaults go by part, as in {"level": {"waves": 0.5}} or {"rock": {"radius": 1}}.
# The classes' own defaults are format 1's for good: fingerprints and the generator rely on them.
FORMAT = FileFormat(latest=2)
GAINED_KEYS = ("when", "sends", "lift", "player")  # by old toys, for signals; and by a route's legs
RUNNING_WATER = "running water"
_LEVEL_KEYS = ("size", "players", "goal_when")  # that came after the first format
# The keys, worlds, kinds of object and verbs that each format after the first brought.
_NEW_IN = {
    2: (
        *(*_LEVEL_KEYS, "angle", *GAINED_KEYS, RUNNING_WATER),
        *("jungle", "grotto"),
        *("kin", "shape", "soft", "vine", "landmark", *CREATURES, *MACHINES, *BOSS_PARTS),
        *get_args(Format2Verb),
    )
}
_SINCE = {word: version for version, words in _NEW_IN.items() for word in words}


def version_for(level: Level) -> int:
    """The oldest that will do. It is the one written, so that older copies of the game can play."""
    placed: tuple[Thing | Outlined, ...] = (*level.things, *level.route, *level.outlined)
    words = {word for thing in placed for word in words_in(thing).values()}
    words |= {key for key in _LEVEL_KEYS if getattr(level, key) != getattr(Level, key)}
    words |= {level.world, RUNNING_WATER} if level.water_runs else {level.world}
    return max((_SINCE.get(word, 1) for word in words), default=1)


def word_for(thing: Thing | Outlined) -> str:
    """Its kind, or the verb of a leg."""
    return thing.do if isinstance(thing, Hint) else type(thing).__name__.lower()


def words_in(thing: Thing | Outlined) -> dict[str, str]:
    """Those that an older format may lack, under the key that each is to be blamed on."""
    keys = [key for key in GAINED_KEYS if getattr(thing, key, None)]
    keys += [] if angle_of(thing) is None else ["angle"]
    return {"do": word_for(thing)} | {key: key for key in keys}


def too_old(version: int, word: str) -> str | None:
    """The cause for refusing a word in a file of that version, if it came later."""
    since = _SINCE.get(word, 1)
    return f"{word!r} needs a later format; write format = {since}" if version < since else None


def read_version(version: object, complain: Complain) -> int:
    if version is None:
        complain("format", f"'format' is missing; start the file with: format = {FORMAT.latest}")
    if type(version) is not int or version < 1:
        cause = f"format must be a whole number from 1 to {FORMAT.latest}, not {quoted(version)}"
        complain("format", cause + number_advice(version))
    if fault := FORMAT.too_new(version):
        complain("format", fault)
    return version


def upgraded(part: str, keys: Table, version: int) -> Table:
    """`part` is "level" for the keys of the level as a whole, or else the kind of an object."""
    return dict(FORMAT.upgraded({part: keys}, version)[part])
