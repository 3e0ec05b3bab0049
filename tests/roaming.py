"""Random input all over random levels. `tools.stress` runs millions of ticks, and a test a few."""

import dataclasses
import itertools
from collections import Counter
from dataclasses import dataclass, field

import numpy as np
import shapely
from pymunk import Vec2d

from game.level.generator.generate import generate
from game.level.model import Recipe
from game.level.seeds import Dice
from game.level.things import Kin
from game.sim.build import build_world
from game.sim.command import AWAY
from game.sim.rules.spawning import gather
from game.sim.step import step
from tests.scenes import is_crossed, is_inside, members_in
from tests.sim.curves import JUMBLES
from tests.sim.softs import INHABITED, SOFT_JUMBLES
from tests.sim.water.waterworks import cavern, waterworks
from tests.stress import LONGEST_FAULT, mashing
from tests.vines import length_of, overgrown

MADE_UP = JUMBLES | SOFT_JUMBLES  # random levels of kinds that no seed makes
MADE_UP["waterworks"] = lambda dice: waterworks(dice, dice.pick(_FLOODED)(dice))
MADE_UP["creatures"] = lambda dice: dice.pick(INHABITED)(dice)
MADE_UP["vines"] = lambda dice: overgrown(dice, dice.pick(_OVERGROWN)(dice))
_OVERGROWN = [*JUMBLES.values(), *SOFT_JUMBLES.values()]
_FLOODED = [cavern, cavern, JUMBLES["curves"], SOFT_JUMBLES["soft-land"]]
_VISITS, _VISIT_TICKS = 10, 300
LEVEL_TICKS = _VISITS * _VISIT_TICKS
# The ticks in a row for which each trouble may last. A hard hit dents the skin for an instant.
_GRACE = {
    "not a number": 0,
    "negative depth": 0,
    "core buried": 0,
    "centre buried": 0,
    "bead buried": LONGEST_FAULT,
    "tangle": LONGEST_FAULT,
    "inside another": LONGEST_FAULT,
    "miscount": 0,
    "all in bubbles": 0,
    "vine stretched": LONGEST_FAULT,
    "swallowed": 0,
    "soft buried": LONGEST_FAULT,
    "soft tangle": LONGEST_FAULT,
    "inside a soft": LONGEST_FAULT,
    "soft inside": LONGEST_FAULT,
}
_AROUND = list(itertools.product((-0.4, 0, 0.4), repeat=2))


@dataclass
class Log:
    ticks: int = 0
    faults: list[str] = field(default_factory=list)
    longest: Counter = field(default_factory=Counter)  # ticks in a row, by kind of trouble
    met: Counter = field(default_factory=Counter)  # events, and ticks spent on each kind of thing

    def add(self, other):
        self.ticks += other.ticks
        self.faults += other.faults
        self.longest |= other.longest
        self.met += other.met


def roam(world_name, seed, visits=_VISITS, players=1):
    """Random input alone would not get far, so the jelly starts afresh at points on the route.

    It starts at a random size, and the rest of a family of eight lie about at those points.
    With more players, each fumbles by itself, and now and then one leaves for a while.
    """
    recipe = Recipe(f"roam {seed}", world_name, difficulty=seed % 5 + 1)
    dice, log = Dice("roam", recipe.seed, world_name), Log()
    level = MADE_UP[world_name](dice) if world_name in MADE_UP else generate(recipe)
    places = [Vec2d(hint.x, hint.y) for hint in level.route if _is_open(level, hint.x, hint.y)]
    stops, size = [dice.pick(places) for _ in range(visits)], dice.roll(1, 8)
    kin = [Kin(*dice.pick(stops)) for _ in range(8 - size) if seed % 4]  # and some stay small
    level = dataclasses.replace(level, size=size, things=(*level.things, *kin))
    world = build_world(level, players=players)
    world.progress.shut_targets.add("never opened")  # or reaching the goal would end the rules
    names = {body: type(toy.spec).__name__.lower() for toy in world.toys for body in toy.bodies}
    names |= {planet.body: "planet" for planet in world.sky.planets}
    for stop in stops:
        world.progress.start, world.progress.checkpoint = stop, None
        gather(world)
        runs, hands = Counter(), [_fumbling(dice, world) for _ in range(players)]
        if players > 1:
            hands = [_coming_and_going(dice, each) for each in hands]
        for row in zip(*hands, strict=True):
            for event in step(world, *row):
                log.met[
                    f"{event.creature.kind} {event.kind}" if event.creature else event.kind.value
                ] += 1
            log.ticks += 1
            support = world.leader.support
            soft = support and support.soft and support.soft.spec.shown_as
            log.met[soft or (names.get(support.body, "ground") if support else "air")] += 1
            log.met["soft"] += bool(soft)
            log.met["vine"] += world.leader.grip is not None
            log.met["water"] += world.leader.wet > 0
            log.met[f"size {world.leader.size}"] += 1
            runs = Counter({trouble: runs[trouble] + 1 for trouble in troubles(world)})
            for (name, who), ticks in runs.items():
                log.longest[name] = max(log.longest[name], ticks)
                if ticks > _GRACE[name]:
                    x, y = who.centre
                    place = f"{world_name} {seed}, tick {world.tick}, at {x:.1f}, {y:.1f}"
                    log.faults.append(f"{name}: {place}, size {world.leader.size}")
                    return log
    return log


def troubles(world):
    """Each with the body that has it. A jelly in a bubble, or a dead one, is out of play."""
    heights = [pool.columns.height for pool in world.water.stirred]
    if stream := world.water.stream:
        heights += stream.flow.of_columns, stream.flow.of_pipes, stream.falls.parcels
        if stream.flow.volume.min() < 0:
            yield "negative depth", world.leader
    if not all(np.isfinite(values).all() for values in (world.physics.state, *heights)):
        yield "not a number", world.leader
        return
    if members_in(world) != [0] * len(world.players) + [*range(1, world.level.kin_count + 1)]:
        yield "miscount", world.leader
    if not any(each.is_playing for each in world.leaders) and world.leader.is_floating:
        yield "all in bubbles", world.leader
    living = [jelly for jelly in world.jellies if jelly.alive and not jelly.span]
    for jelly in living:
        *beads, core, centre = _buried(
            world, np.vstack((world.physics.position[jelly.body.rows], jelly.centre))
        )
        near = (o for o in living if o is not jelly and (o.centre - jelly.centre).length < 9)
        found = {
            "core buried": core,
            "centre buried": centre,
            "bead buried": any(beads),
            "tangle": is_crossed(world, jelly),
            "inside another": any(is_inside(jelly, other) for other in near),
        }
        yield from ((name, jelly) for name, is_found in found.items() if is_found)
    for vine in world.vines.in_sight:
        if not length_of(vine) < vine.rope.length * 1.1 + 0.5:
            yield "vine stretched", world.leader
    yield from _troubles_of_softs(world, living)


def _troubles_of_softs(world, jellies):
    if not world.softs.awake:
        return
    areas = {soft: shapely.Polygon(soft.ring) for soft in world.softs}
    for soft in world.softs.awake:
        free = np.delete(soft.ring, soft.mould.held, 0)
        if any(_buried(world, free)) and not soft.burrows:
            yield "soft buried", soft
        if not areas[soft].exterior.is_simple:
            yield "soft tangle", soft
    bodies = {jelly: shapely.Polygon(jelly.body.ring) for jelly in jellies}
    for soft, area in areas.items():
        solid = {} if soft.burrows else {it: areas[it] for it in areas if not it.burrows}
        for other, its_area in (solid | bodies).items():
            if other is not soft and area.intersects(its_area):
                is_jelly = other in bodies
                if is_jelly and shapely.contains_xy(area, *other.centre):
                    yield "swallowed", other
                yield "inside a soft" if is_jelly else "soft inside", other
        loose = world.physics.position[world.loose.awake.rows]
        if shapely.contains_xy(area, *loose.T).any() and not soft.burrows:
            yield "soft inside", soft


def _buried(world, parts):
    """Whether each point is in the ground or a planet."""
    if not world.sky.planets:
        return world.level.terrain.are_inside(*parts.T).tolist()
    rows, radii = zip(*((planet.row, planet.radius) for planet in world.sky.planets), strict=True)
    offsets = parts[:, None] - world.physics.position[list(rows)]
    return (np.hypot(offsets[..., 0], offsets[..., 1]) < radii).any(axis=1).tolist()


def _is_open(level, x, y):
    return not any(level.terrain.is_inside(x + dx, y + dy) for dx, dy in _AROUND)


def _fumbling(dice, world):
    """Mashing, with half-tilted sticks, resizing, clicks, splits, calls and the odd retry."""
    splits = _splitting(dice)
    for held, repeats in itertools.groupby(mashing(dice, _VISIT_TICKS)[:_VISIT_TICKS]):
        near = world.leader.centre + (dice.between(-8, 8), dice.between(-8, 8))
        command = dataclasses.replace(
            held,
            x=dice.pick((held.x, held.x, 1, held.x * dice.between(0, 1))),
            grow=dice.chance(0.35),
            shrink=dice.chance(0.25),
            retry=dice.chance(0.004),
            pointer=tuple(near) if dice.chance(0.05) else None,
        )
        if world.vines.all and dice.chance(0.7):  # or it would seldom hold one for long
            command = dataclasses.replace(command, stick=True, melt=False, jump=dice.chance(0.1))
        yield from (dataclasses.replace(command, split=next(splits)) for _ in repeats)


def _coming_and_going(dice, commands):
    leaves = dice.roll(0, 4 * _VISIT_TICKS)
    absence = range(leaves, leaves + dice.roll(1, 120))
    return (AWAY if tick in absence else command for tick, command in enumerate(commands))


def _splitting(dice):
    """Whether split is down in each tick. Calls are the commoner, so that big sizes get a turn."""
    while True:
        yield from [False] * dice.roll(1, 150)
        yield from [True] * dice.pick((3, dice.roll(16, 60), dice.roll(60, 200)))
