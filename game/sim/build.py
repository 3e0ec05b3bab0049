"""Turns a level into a world that is ready for its first tick."""

from pymunk import Vec2d

from game.level.basins import basins
from game.level.grid import Cell
from game.level.model import Level
from game.level.things import Gem, Star, Target
from game.sim.jelly.state import Jelly
from game.sim.physics.engine import Physics
from game.sim.physics.terrain import add_terrain
from game.sim.planets.planet import build_sky
from game.sim.rules.spawning import spawn, standing_in
from game.sim.softbody.body import SoftBody
from game.sim.toys.kinds import add_toys
from game.sim.tuning import Tuning
from game.sim.water.pools import BasinPool, Ocean, Pool
from game.sim.water.state import Water
from game.sim.world import Progress, World


def build_world(level: Level, tuning: Tuning | None = None) -> World:
    tuning = tuning or Tuning()
    physics = Physics()
    body = SoftBody(physics, tuning.body)
    add_terrain(physics, level.grid, walled=level.has_down)
    sky = build_sky(physics, level, tuning.orbit)
    pools: list[Pool] = [BasinPool(basin, level.grid) for basin in basins(level.grid)]
    pools += [Ocean(planet) for planet in sky.planets if planet.spec.ocean]
    world = World(level, tuning, physics, Jelly(body), _progress(level), Water(pools), sky)
    add_toys(world)
    world.water.index([physics.row(floater.body) for floater in world.water.floaters])
    spawn(world)
    return world


def _progress(level: Level) -> Progress:
    grid = level.grid
    gems = {(x + 0.5, y + 0.5) for x, y in grid.find(Cell.GEM)}
    return Progress(
        start=Vec2d(*level.start) if level.start else standing_in(next(grid.find(Cell.START))),
        goal=Vec2d(*level.goal) if level.goal else Vec2d(0.5, 0.5) + next(grid.find(Cell.GOAL)),
        gems=sorted(gems | {(gem.x, gem.y) for gem in level.all(Gem)}),
        stars=[(star.x, star.y) for star in level.all(Star)],
        checkpoints=sorted(grid.find(Cell.CHECKPOINT)),
        shut_targets=len(level.all(Target)),
    )
