"""Random input all over seeded levels. `tools.stress` runs millions of ticks, and a test a few."""

import dataclasses
import itertools
from collections import Counter
from dataclasses import dataclass, field

import numpy as np
from pymunk import Vec2d

from game.level.generator.generate import generate
from game.level.model import Recipe
from game.level.seeds import Dice
from game.sim.build import build_world
from game.sim.rules.spawning import spawn
from game.sim.step import step
from tests.scenes import is_crossed
from tests.stress import LONGEST_FAULT, mashing

_VISITS, _VISIT_TICKS = 10, 300
LEVEL_TICKS = _VISITS * _VISIT_TICKS
# The ticks in a row for which each trouble may last. A hard hit dents the skin for an instant.
_GRACE = {
    "not a number": 0,
    "core buried": 0,
    "bead buried": LONGEST_FAULT,
    "tangle": LONGEST_FAULT,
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


def roam(world_name, seed, visits=_VISITS):
    """Random input alone would not get far, so the jelly starts afresh at points on the route."""
    recipe = Recipe(f"roam {seed}", world_name, difficulty=seed % 5 + 1)
    level, dice, log = generate(recipe), Dice("roam", recipe.seed, world_name), Log()
    world = build_world(level)
    world.progress.shut_targets.add("never opened")  # or reaching the goal would end the rules
    names = {body: type(toy.spec).__name__.lower() for toy in world.toys for body in toy.bodies}
    names |= {planet.body: "planet" for planet in world.sky.planets}
    places = [Vec2d(hint.x, hint.y) for hint in level.route if _is_open(level.grid, hint.x, hint.y)]
    for _ in range(visits):
        world.progress.start, world.progress.checkpoint = dice.pick(places), None
        spawn(world, world.leader)
        runs = Counter()
        for command in _fumbling(dice, world):
            log.met.update(event.kind.value for event in step(world, command))
            log.ticks += 1
            support = world.leader.support
            log.met[names.get(support.body, "ground") if support else "air"] += 1
            log.met["water"] += world.leader.wet > 0
            runs = Counter({trouble: runs[trouble] + 1 for trouble in troubles(world)})
            log.longest |= runs
            if faults := [name for name, ticks in runs.items() if ticks > _GRACE[name]]:
                x, y = world.leader.centre
                place = f"{world_name} {seed}, tick {world.tick}, at {x:.1f}, {y:.1f}"
                log.faults.append(f"{' and '.join(faults)}: {place}")
                return log
    return log


def troubles(world):
    heights = (pool.columns.height for pool in world.water.stirred)
    if not all(np.isfinite(values).all() for values in (world.physics.state, *heights)):
        yield "not a number"
    elif world.leader.alive:
        *beads, core = _buried(world)
        if core:
            yield "core buried"
        if any(beads):
            yield "bead buried"
        if is_crossed(world):
            yield "tangle"


def _buried(world):
    """Whether the centre of each part of the jelly is inside the ground or a planet."""
    parts, grid = world.physics.position[world.leader.body.rows], world.level.grid
    if not world.sky.planets:
        return [grid.is_inside_ground(x, y) for x, y in parts.tolist()]
    rows, radii = zip(*((planet.row, planet.radius) for planet in world.sky.planets), strict=True)
    offsets = parts[:, None] - world.physics.position[list(rows)]
    return (np.hypot(offsets[..., 0], offsets[..., 1]) < radii).any(axis=1).tolist()


def _is_open(grid, x, y):
    return not any(grid.is_inside_ground(x + dx, y + dy) for dx, dy in _AROUND)


def _fumbling(dice, world):
    """Mashing, with half-tilted sticks, resizing, clicks and the odd retry thrown in."""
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
        yield from (command for _ in repeats)
