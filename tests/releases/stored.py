"""How a stored release is read, shared by its tests and by `tools.store_release`."""

import contextlib
import dataclasses
import hashlib
import io
import json
from pathlib import Path

from game.cli.main import main

FOLDER = Path(__file__).parent
STRETCH = 300  # ticks to a hash, so that a failure can say when a run went astray


def jellynaut(*words):
    """What the command prints. It must succeed."""
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        status = main([str(word) for word in words])
    assert status == 0, printed.getvalue()
    return printed.getvalue()


def level_flags(release, level):
    """`level` is a campaign id, a code, or the name of a file in the release's `levels`."""
    if level.endswith(".toml"):
        return "--level", release / "levels" / level
    return "--seed" if level.startswith("j") and level[1].isdigit() else "--level", level


def traced(release, level, script):
    """How a script's trace ends, and a hash of each stretch of it exactly as it is printed."""
    lines = jellynaut("simulate", *level_flags(release, level), "--inputs", script).splitlines()
    stretches = ("\n".join(lines[at : at + STRETCH]) for at in range(0, len(lines), STRETCH))
    hashes = [hashlib.sha256(stretch.encode()).hexdigest()[:12] for stretch in stretches]
    return {"level": level, "status": json.loads(lines[-1])["status"], "hashes": hashes}


def described(level):
    """Every value in a level, with those that its file leaves to their defaults."""

    def values(thing):
        return {"kind": type(thing).__name__.lower(), **dataclasses.asdict(thing)}

    plain = ("name", "world", "waves", "start", "goal", "light", "down")
    table = {key: getattr(level, key) for key in plain} | {"map": level.grid.rows}
    table |= {"things": list(map(values, level.things)), "route": list(map(values, level.route))}
    return json.loads(json.dumps(table))


def options(settings):
    """Every option, with bindings as their keys' symbols and their buttons' names."""
    table = {field.name: getattr(settings, field.name) for field in dataclasses.fields(settings)}
    table |= {device: table[device].by_action() for device in ("keys", "pad")}
    return json.loads(json.dumps(table, default=dataclasses.asdict))
