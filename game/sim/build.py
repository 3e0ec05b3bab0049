"""Turns a level into a world that is ready for its first tick."""

from pymunk import Vec2d

from game.level.basins import basins
from game.level.grid import Cell
from game.level.model import Level
from game.sim.jelly import Jelly
from game.sim.physics import Physics
from game.sim.soft_body import SoftBody
from game.sim.spawning import spawn, standing_in
from game.sim.terrain import add_terrain
from game.sim.toys.kinds import add_toys
from game.sim.tuning import Tuning
from game.sim.water.pools import BasinPool
from game.sim.water.state import Water
from game.sim.world import Progress, World


def build_world(level: Level, tuning: Tuning | None = None) -> World:
    tuning = tuning or Tuning()
    physics = Physics()
    body = SoftBody(physics, tuning.body)
    add_terrain(physics, level.grid)
    water = Water([BasinPool(basin, level.grid) for basin in basins(level.grid)])
    world = World(level, tuning, physics, Jelly(body), _progress(level), water)
    add_toys(world)
    water.index([physics.row(floater.body) for floater in water.floaters])
    spawn(world)
    return world


def _progress(level: Level) -> Progress:
    grid = level.grid
    gems = set(grid.find(Cell.GEM))
    return Progress(
        respawn=standing_in(next(grid.find(Cell.START))),
        goal=Vec2d(0.5, 0.5) + next(grid.find(Cell.GOAL)),
        gems=gems,
        gem_total=len(gems),
        checkpoints=sorted(grid.find(Cell.CHECKPOINT)),
    )
