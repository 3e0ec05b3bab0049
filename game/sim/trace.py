"""A tick as plain data, for `jellynaut simulate`."""

from game.sim.events import Event
from game.sim.run import Run

_DIGITS = 5


def trace_of(run: Run, events: list[Event]) -> dict[str, object]:
    world, jelly = run.world, run.world.jelly
    x, y, vx, vy = (round(value, _DIGITS) for value in (*jelly.centre, *jelly.velocity))
    return {
        "tick": len(run.commands),
        "status": "won" if run.won else "playing",
        "events": [event.kind for event in events],
        "jelly": {
            "x": x,
            "y": y,
            "vx": vx,
            "vy": vy,
            "grounded": jelly.support is not None,
            "stuck": jelly.stuck,
            "melted": jelly.melted,
            "alive": world.alive,
            "ring": jelly.body.ring.round(_DIGITS).tolist(),
        },
        "pools": [],
        "planets": [],
        "bodies": [],
    }
