"""The keys for a level as a whole: a TOML file's first lines, or a Tiled map's properties."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from game.level.formats.fields import Complain, read_value
from game.level.grid import Grid
from game.level.limits import MAX_TEXT
from game.level.model import LIGHTS, PLAYERS, SIZES, WORLDS, Level
from game.level.things import Between, When

HEADER: dict[str, Any] = {
    "name": str,
    "world": Literal[WORLDS],
    "light": Literal[LIGHTS],
    "down": bool,
    "waves": Annotated[float, Between(0, 1)],
    "size": Annotated[int, Between(SIZES[0], SIZES[-1])],
    "players": Annotated[int, Between(PLAYERS[0], PLAYERS[-1])],
    "goal_when": When,
}


def read_header(table: Mapping[str, object], default_name: str, complain: Complain) -> Level:
    """A level with nothing in it yet."""
    given = {"name": default_name[:MAX_TEXT], "world": WORLDS[0], **table}
    if isinstance(waves := given.get("waves"), bool):
        given["waves"] = waves / 2
    values = {
        k: read_value(k, given[k], kind, complain) for k, kind in HEADER.items() if k in given
    }
    return Level(grid=Grid(()), **values)
