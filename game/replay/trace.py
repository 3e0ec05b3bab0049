"""A tick as a line of JSON, for `jellynaut simulate`.

Writing numbers out takes as long as the tick itself, so the text of pools and bodies is kept
while they lie still. It is looked up by their bytes, which tell 0.0 from -0.0.
"""

import functools
import json

import numpy as np

from game.level.creatures import Creature
from game.level.things import Belt, Thing
from game.sim.creatures.creature import CreatureToy
from game.sim.creatures.kinds import creatures_in
from game.sim.events import Event
from game.sim.jelly.state import Jelly, Role
from game.sim.machines.machine import Machine
from game.sim.physics.sums import ordered_sum
from game.sim.planets.planet import PlanetInPlay
from game.sim.run import Run
from game.sim.softs.state import SoftInPlay
from game.sim.vines.state import VineToy
from game.sim.world import World

_DIGITS = 5


def trace_line(run: Run, events: list[Event]) -> str:
    world = run.world
    head = {
        "tick": len(run.rows),
        "status": "won" if run.won else "playing",
        "events": [event.kind for event in events],
        **_cast(world),
    }
    surfaces = (line.round(_DIGITS) for pool in world.water.pools for line in pool.stretches())
    state = world.physics.state
    bodies = ((type(toy.spec).__name__, row) for toy in world.toys for row in toy.rows)
    texts = {
        "pools": ", ".join(_pool(line.tobytes()) for line in surfaces),
        "planets": json.dumps([_planet(planet) for planet in world.sky.planets])[1:-1],
        "bodies": ", ".join(_body(name, state[row].tobytes()) for name, row in bodies),
    }
    if world.vines.all:
        texts["vines"] = json.dumps([_vine(world, vine) for vine in world.vines.all])[1:-1]
    lists = "".join(f', "{key}": [{text}]' for key, text in texts.items())
    return json.dumps(head)[:-1] + lists + "}"


def _cast(world: World) -> dict[str, object]:
    leader = _jelly(world.leader)
    if not world.tuning.has_kin:  # the first release's trace, to the byte
        return {"jelly": leader}
    return {
        "jelly": leader | {"size": world.leader.size},
        "jellies": [_one_of_many(jelly) for jelly in (*world.jellies, *world.paused_kin)],
        "creatures": [_creature(toy) for toy in creatures_in(world)],
        "water": round(ordered_sum(pool.volume for pool in world.water.pools), _DIGITS),
        "softs": [_soft(soft) for soft in world.softs.of_level],
        "signals": sorted(world.signals.on),
        "machines": [_machine(machine) for machine in world.signals.machines],
        **({"party": _party(world)} if world.progress.most_players > 1 else {}),
    }


def _party(world: World) -> dict[str, object]:
    progress = world.progress
    launch = None if progress.won else progress.launch_tick
    return {
        "players": world.seats,
        "front": world.front.player.number,
        "bubbled": [leader.player.number for leader in world.leaders if leader.is_floating],
        "riding": [player.number for player in world.players if player.is_riding],
        "aboard": [player.number for player in world.players if player.is_aboard],
        "arrivals": progress.arrivals,
        "countdown": launch and launch - world.tick,
    }


def _one_of_many(jelly: Jelly) -> dict[str, object]:
    return _jelly(jelly) | {
        "size": jelly.size,
        "player": jelly.player.number,
        "members": list(jelly.members),
        "floating": jelly.is_floating,
        "held": jelly.hold is not None,
        "sitting": jelly.role is Role.SITTING,
    }


def _jelly(jelly: Jelly) -> dict[str, object]:
    x, y, vx, vy = (round(value, _DIGITS) for value in (*jelly.centre, *jelly.velocity))
    return {
        "x": x,
        "y": y,
        "vx": vx,
        "vy": vy,
        "grounded": jelly.support is not None,
        "stuck": jelly.stuck,
        "melted": jelly.melted,
        "wet": round(jelly.wet, 2),
        "alive": jelly.alive or jelly.hold is not None,
        "ring": jelly.body.ring.round(_DIGITS).tolist(),
    }


def _creature(toy: CreatureToy[Creature]) -> dict[str, object]:
    x, y = (round(value, _DIGITS) for value in toy.body.position)
    return {"kind": toy.spec.kind, "x": x, "y": y, "mood": toy.mood}


def _machine(machine: Machine[Thing]) -> dict[str, object]:
    x, y = (round(value, _DIGITS) for value in machine.position)
    gauges = {name: round(getattr(machine, name), _DIGITS) for name in machine.gauges}
    return {
        "kind": type(machine.spec).__name__.lower(),
        "x": x,
        "y": y,
        "on": machine.is_on,
    } | gauges


def _soft(soft: SoftInPlay) -> dict[str, object]:
    x, y = (round(value, _DIGITS) for value in soft.centre)
    return {"x": x, "y": y, "ring": soft.skin.round(_DIGITS).tolist(), "awake": soft.is_awake}


def _vine(world: World, vine: VineToy) -> dict[str, object]:
    grips = ((jelly, jelly.grip) for jelly in world.jellies if jelly.grip)
    return {
        "knots": [[round(knot.x, _DIGITS), round(knot.y, _DIGITS)] for knot in vine.rope.knots],
        "held": [
            {"jelly": world.jellies.index(jelly), "along": round(grip.along, _DIGITS)}
            for jelly, grip in grips
            if grip.vine is vine
        ],
    }


def _planet(planet: PlanetInPlay) -> dict[str, object]:
    x, y, radius = (round(value, _DIGITS) for value in (*planet.centre, planet.radius))
    return {"x": x, "y": y, "radius": radius}


@functools.lru_cache(256)
def _pool(surface: bytes) -> str:
    return json.dumps({"surface": np.frombuffer(surface).reshape(-1, 2).tolist()})


@functools.lru_cache(4096)
def _body(name: str, state: bytes) -> str:
    values = np.frombuffer(state).round(_DIGITS).tolist()
    kind = "asteroid" if name == Belt.__name__ else name.lower()
    keys = "x", "y", "angle", "vx", "vy", "spin"
    return json.dumps({"kind": kind, **dict(zip(keys, values, strict=True))})
