"""Which code belongs to which kind of toy, and the systems that call it."""

import bisect
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import pymunk

from game.level import things
from game.sim.dormancy import wake_around
from game.sim.events import EventKind
from game.sim.toys import beetle, block, hinged, loose, mushroom, platforms, satellites
from game.sim.toys.toy import Chart, Toy
from game.sim.world import World

_RANGE = 40.0  # tiles to either side of the jelly in which toys are worked; well off the screen


@dataclass(frozen=True)
class Kind:
    build: Callable[[World, Any], list[pymunk.Body]]
    update: Callable[[World, Toy[Any]], None] | None = None  # each tick, before bodies move
    reset: Callable[[World, Toy[Any]], None] | None = None  # when the jelly re-forms
    everywhere: bool = False  # updated whenever it is awake, however far off
    roams: bool = False  # its one body can end up anywhere
    free: bool = False  # and is not paused until it has come to rest


KINDS: dict[type[things.Thing], Kind] = {
    things.Rock: Kind(loose.build_rock, roams=True, free=True),
    things.Moon: Kind(satellites.build_moon, satellites.recall_moon),
    things.Belt: Kind(satellites.build_belt),
    things.Target: Kind(satellites.build_target, satellites.watch_target, everywhere=True),
    things.Crate: Kind(loose.build_crate, reset=loose.return_home, roams=True, free=True),
    things.Raft: Kind(loose.build_raft, loose.moor_raft, loose.return_home, roams=True),
    things.Platform: Kind(platforms.build_platform, platforms.move_platform),
    things.Ledge: Kind(platforms.build_ledge, platforms.open_or_shut_ledge),
    things.Seesaw: Kind(hinged.build_seesaw),
    things.Bridge: Kind(hinged.build_bridge, hinged.steady_bridge),
    things.Swing: Kind(hinged.build_swing, hinged.pump_swing),
    things.Mushroom: Kind(mushroom.build_mushroom, mushroom.bounce),
    things.Block: Kind(block.build_block, block.break_if_slammed),
    things.Beetle: Kind(beetle.build_beetle, beetle.patrol),
}


def add_toys(world: World) -> None:
    specs = [thing for thing in world.level.things if type(thing) in KINDS]
    world.toys = [Toy(spec, KINDS[type(spec)].build(world, spec)) for spec in specs]
    world.physics.add()
    for toy in world.toys:
        toy.rows = [world.physics.row(body) for body in toy.bodies]
    working = [toy for toy in world.toys if KINDS[type(toy.spec)].update]
    world.constant_toys = [toy for toy in working if KINDS[type(toy.spec)].everywhere]
    local = (toy for toy in working if not KINDS[type(toy.spec)].everywhere)
    world.local_toys = sorted(local, key=_x_of)
    roamers = [index for index, spec in enumerate(specs) if KINDS[type(spec)].roams]
    free = [KINDS[type(specs[index])].free for index in roamers]
    world.chart = Chart(world.toys, roamers, free, world.physics.position[:, 0].tolist())


def update_toys(world: World) -> None:
    toys, x = world.local_toys, world.jelly.centre.x
    first, last = (bisect.bisect(toys, x + side * _RANGE, key=_x_of) for side in (-1, 1))
    for toy in toys[world.toys_in_range.start : first] + toys[last : world.toys_in_range.stop]:
        if toy.bodies[0].body_type == pymunk.Body.KINEMATIC:
            toy.bodies[0].velocity = 0.0, 0.0  # or it would sail on for ever
    world.toys_in_range = range(first, last)
    for toy in toys[first:last] + world.constant_toys:
        if toy.awake and (update := KINDS[type(toy.spec)].update):
            update(world, toy)


def reset_toys(world: World) -> None:
    """Put back what a failed try may have knocked out of reach."""
    if any(event.kind == EventKind.RESPAWN for event in world.events):
        for toy in world.toys:
            if reset := KINDS[type(toy.spec)].reset:
                reset(world, toy)
                for body in toy.bodies:
                    world.physics.read_one(body)
        world.water.rouse()
        wake_around(world, world.jelly.centre.x)


def _x_of(toy: Toy[Any]) -> float:
    return float(toy.spec.x)
