"""Places for the soft creatures, and random input round them."""

import itertools
import math
from collections import Counter
from dataclasses import replace

from pymunk import Vec2d

from game.level.creatures import Giant, Puffer, Toad
from game.level.grid import Grid
from game.level.ground.shapes import Shape
from game.level.model import Level
from game.level.seeds import Dice
from game.level.things import Crate, Planet
from game.sim.build import build_world
from game.sim.command import IDLE, Command
from game.sim.creatures.kinds import creatures_in
from game.sim.rules.spawning import spawn
from game.sim.softbody import knots
from game.sim.step import step
from tests.roaming import troubles
from tests.scenes import level_from
from tests.stress import LONGEST_FAULT, mashing

FIELD = "...S\n" + "#" * 60
POND = "..S\n" + ("#" * 8 + "~" * 24 + "#" * 12 + "\n") * 9 + "#" * 44  # its surface is at 10
_HILLS = Shape(((0, 0), (60, 0), (60, 3), (40, 2), (27, 6), (15, 2), (0, 3)), True, (1, 2, 3, 7))
_BRICK = Shape(((-9, -4), (9, -4), (9, 4), (-9, 4)), field=14)


def room(height):
    """With its floor at 1, and walls at 1 and 31."""
    walls = ["#" + "." * 30 + "#"] * height
    walls[-1] = "#..S" + walls[-1][4:]
    return "\n".join(["#" * 32, *walls, "#" * 32])


def flooded(picture):
    return picture.replace(".", "~")


def in_space(*things, start, **fields):
    return Level("Test", "orbit", Grid(()), things, start=start, goal=(999, 0), **fields)


def _globe(*things, **keys):
    planet = Planet(0, 0, 9, **keys)
    return in_space(planet, *things, start=(0, -10 - planet.ocean))


_TRAVELS = {"spin": 15, "period": 30, "orbit_x": 25}
PLACES = {
    "toad": level_from(FIELD, things=(Toad(20, 1), Crate(23, 2))),
    "toad in a corner": level_from(room(7), things=(Toad(27, 1, height=6),)),
    "toad under water": level_from(POND, things=(Toad(20, 1),)),
    "toad on hills": level_from(
        "." * 60, things=(Toad(27, 6, 20),), shapes=(_HILLS,), start=(3, 5)
    ),
    "toad on a travelling planet": _globe(Toad(0, 9, 16), **_TRAVELS),
    "toad on a brick": in_space(Toad(7, 4, 12), start=(0, -5), shapes=(_BRICK,)),
    "puffer": level_from(POND, things=(Puffer(20, 4), Crate(20, 11))),
    "puffer in a corner": level_from(POND, things=(Puffer(30.5, 2, stay=1),)),
    "puffer under a roof": level_from(flooded(room(8)), things=(Puffer(20, 3),)),
    "puffer on land": level_from(FIELD, things=(Puffer(20, 1),)),
    "puffer in an ocean": _globe(Puffer(0, 11), ocean=7, **_TRAVELS),
    "giant": level_from(FIELD, things=(Giant(20, 1, 24), Crate(21, 8))),
    "giant under a roof": level_from(room(8), things=(Giant(21, 1, breath=3, head="right"),)),
    "giant under water": level_from(POND, things=(Giant(20, 1, 12),)),
    "giant on hills": level_from("." * 60, things=(Giant(21, 4),), shapes=(_HILLS,), start=(3, 5)),
    "giant on a travelling planet": _globe(Giant(0, 9), **_TRAVELS),
    "giant on a planet that grows": _globe(Giant(0, 9), min_radius=6, max_radius=14),
    "giant on a brick": in_space(Giant(6, 4), start=(0, -5), shapes=(_BRICK,)),
}


def meet(level, size=1):
    """Its world, and the first creature."""
    world = build_world(replace(level, size=size))
    world.leader.bubble = None
    return world, creatures_in(world)[0]


def faults_of(world, toy):
    """Each with the jelly that has it."""
    yield from troubles(world)
    ring = toy.puppet.soft.ring
    if knots.is_crossed(ring):
        yield "its tangle", None
    for jelly in world.jellies:
        if jelly.alive and knots.enclosed(ring, jelly.body.ring).any():
            yield "bead swallowed", jelly
        if jelly.alive and world.softs.hold(jelly.centre):
            yield "swallowed", jelly


def pester(place, size, seed, ticks, is_crowd=False):
    """Random input from a protected jelly, which is put back by the creature whenever it strays.

    Returns the faults that lasted, and a count of events and of ticks spent touching it.
    """
    (world, toy), dice = meet(PLACES[place], size), Dice("pester", place, size, seed)
    world.progress.shut_targets.add("never opened")
    runs, met, faults = Counter(), Counter(), []
    burst = [Command(split=True)] * 2 + [IDLE] if is_crowd else []
    commands = iter(())
    for tick in range(ticks):
        gap = world.leader.body.gap_to(toy.puppet.soft.centre) - toy.width / 2
        if tick % 60 == 0 and (tick == 0 or gap > 3) and world.leader.alive:
            _bring_near(world, toy, dice)
            commands = itertools.chain(burst, mashing(dice, ticks))
        resizing = {"grow" if math.sin(tick / 90) > 0 else "shrink": True}
        for event in step(world, replace(next(commands), shield=True, **resizing)):
            met[event.kind.value] += 1
        met["touching"] += bool(toy.puppet.contacts(world, 0.15))
        runs = Counter({fault: runs[fault] + 1 for fault in faults_of(world, toy)})
        faults += [(name, tick) for (name, _), run in runs.items() if run == LONGEST_FAULT + 1]
    return faults, met


def _bring_near(world, toy, dice):
    reach = world.leader.body.tuning.radius + 0.3
    for _ in range(200):
        across, above = dice.between(-1, 1) * (toy.width / 2 + 2), dice.between(-1, 8)
        place = Vec2d(*toy.stance.at(across, above))
        is_in_planet = any(planet.height_of(place) < reach for planet in world.sky.planets)
        is_buried = is_in_planet or world.level.terrain.is_inside(*place) or world.softs.hold(place)
        world.ground.cover(place)
        near = world.physics.space.point_query_nearest(place, reach, world.leader.footholds)
        if not (is_buried or near):
            spawn(world, world.leader, place)
            return


def survives(world, toy, command, ticks):
    """Hold a command, with no harm done and no fault that lasts. Returns the events."""
    runs, kinds = Counter(), []
    for _ in range(ticks):
        kinds += [event.kind for event in step(world, command)]
        runs = Counter({fault: runs[fault] + 1 for fault in faults_of(world, toy)})
        assert max(runs.values(), default=0) <= LONGEST_FAULT, (world.tick, runs)
    assert not {"die", "hurt", "rescue"} & set(kinds)
    return kinds
