"""Turns a level into a world that is ready for its first tick."""

from pymunk import Vec2d

from game.level.grid import Cell
from game.level.model import Level
from game.level.things import Gem, Star
from game.level.waterways.layout import waterways_of
from game.sim.bosses.routine import begin_fight
from game.sim.command import Seats, numbers_of
from game.sim.jelly.player import Player
from game.sim.kin.placing import add_kin
from game.sim.machines.circuit import settle_machines
from game.sim.party.course import Course
from game.sim.party.seating import seat
from game.sim.physics.engine import BatchedPhysicsEngine
from game.sim.physics.ground import add_ground
from game.sim.planets.sky import build_sky
from game.sim.rules.forming import call_back, standing_in
from game.sim.rules.keeping import keep
from game.sim.rules.roster import add_jelly
from game.sim.rules.spawning import spawn
from game.sim.softbody.batch import SoftBodies
from game.sim.softs.placing import add_level_softs
from game.sim.softs.state import Softs
from game.sim.toys.catalogue import add_toys
from game.sim.tuning import TODAY, Tuning
from game.sim.vines import swaying
from game.sim.water.flow.stream import Stream
from game.sim.water.pools import BasinPool, Ocean, Pool
from game.sim.water.state import Water
from game.sim.world import LevelProgress, World


def build_world(level: Level, tuning: Tuning = TODAY, players: Seats = 1) -> World:
    """The engine's results depend on the order in which things are added, so this one is fixed."""
    physics = BatchedPhysicsEngine()
    world = World(
        level, tuning, _progress(level, tuning), physics, SoftBodies(physics), Softs(physics)
    )
    world.players = [Player(1)]
    leader = add_jelly(world, world.players[0])
    world.ground = add_ground(physics, level, tuning.ground)
    world.sky = build_sky(physics, level, tuning.orbit)
    pools: list[Pool] = [BasinPool(basin, level.terrain) for basin in level.still_pools]
    if waterways := waterways_of(level):
        pools.append(Stream(level, waterways, tuning.flow))
    world.water = Water(pools + [Ocean(each) for each in world.sky.planets if each.spec.ocean])
    add_level_softs(world)
    add_toys(world, level.things)
    if any(machine.when and machine.bodies for machine in world.signals.machines):
        call_back(world, leader)
        settle_machines(world)  # or jellies would step aside from a gate that begins open
    if tuning.has_kin:
        add_kin(world)
    spawn(world, leader)
    settle_machines(world)
    begin_fight(world)
    keep(world)
    swaying.review(world)
    seat(world, numbers_of(players))  # last, as a first tick would
    return world


def _progress(level: Level, tuning: Tuning) -> LevelProgress:
    grid, height = level.grid, tuning.rules.standing_height
    gems = {(x + 0.5, y + 0.5) for x, y in grid.find(Cell.GEM)}
    start = Vec2d(*level.start or standing_in(level, next(grid.find(Cell.START)), height))
    goal = Vec2d(*level.goal or standing_in(level, next(grid.find(Cell.GOAL)), 0.5))
    return LevelProgress(
        start=start,
        goal=goal,
        course=Course(level, start, goal),
        gems=sorted(gems | {(gem.x, gem.y) for gem in level.all(Gem)}),
        stars=[(star.x, star.y) for star in level.all(Star)],
        checkpoints=sorted(grid.find(Cell.CHECKPOINT)),
    )
