"""A short name for what a level holds, which is what records are tied to."""

import hashlib
import json

from game.level.formats.fields import write_table
from game.level.model import Level
from game.level.things import Landmark, Sign


def fingerprint(level: Level) -> str:
    """It leaves out what cannot change a run: name, light, signs, landmarks, `hidden` and route.

    Saves depend on it. Keys at their defaults are left out, so that adding one changes nothing.
    """
    ends = [point and [float(number) for number in point] for point in (level.start, level.goal)]
    solid = (thing for thing in level.things if not isinstance(thing, Sign | Landmark))
    things = [(type(thing).__name__.lower(), write_table(thing)) for thing in solid]
    for _, table in things:
        table.pop("hidden", None)
    content = [level.world, level.has_down, float(level.waves), ends, level.grid.rows, things]
    content += [{"size": level.size}] if level.size != 1 else []
    content += [{"goal_when": level.goal_when}] if level.goal_when else []
    content += ["water as drawn"] if level.water_as_drawn else []
    for key, outlined in ("shapes", level.shapes), ("softs", level.softs):
        content += [{key: [write_table(each) for each in outlined]}] if outlined else []
    return _digest(content)


def route_fingerprint(level: Level) -> str:
    """The autopilot's time depends on this as well."""
    return _digest([write_table(hint) for hint in level.route])


def _digest(content: object) -> str:
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:16]
