"""One tick of the game, in order."""

from game.sim import dormancy
from game.sim import penetration as eviction
from game.sim.command import Command
from game.sim.events import Event
from game.sim.jelly import footing, jumping, melting, reaction, running, senses, sticking, swimming
from game.sim.jelly.state import ZERO
from game.sim.planets import gravity, planet
from game.sim.planets import growth as planet_growth
from game.sim.rules import prizes as rules
from game.sim.toys import kinds
from game.sim.tuning import SUBSTEPS
from game.sim.water import floating, splashes
from game.sim.world import World


def step(world: World, command: Command) -> list[Event]:
    world.events = []
    world.tick += 1
    world.shielded = command.shield
    rules.retry_and_respawn(world, command)
    kinds.reset_toys(world)
    dormancy.keep_near_things_awake(world)
    planet_growth.resize_planets(world, command)
    planet.move_planets(world.sky, world.physics, world.tick)
    if world.alive:
        _choose_moves(world, command)
    kinds.update_toys(world)
    splashes.poke(world, command)
    floating.float_bodies(world)
    _move_bodies(world)
    splashes.move_water(world)
    if world.alive and not world.progress.won:
        eviction.evict(world)
        eviction.unbury(world)
        rules.apply_rules(world)
    world.previous_command = command
    return world.events


def _choose_moves(world: World, command: Command) -> None:
    """Each move adds to the accelerations that the jelly asks for. None sets a velocity."""
    jelly = world.jelly
    velocity = jelly.velocity
    jelly.relax()
    gravity.find_down(world)
    senses.feel_surroundings(world)
    footing.find_support(world, command)
    footing.cushion_impacts(world)
    swimming.swim(world, command)
    running.run(world, command)
    sticking.crawl(world, command)
    jumping.jump(world, command)
    melting.melt(world, command)
    gravity.limit_fall(world)
    reaction.push_back(world)
    jelly.velocity_before = velocity


def _move_bodies(world: World) -> None:
    jelly, physics = world.jelly, world.physics
    jelly.body.accelerate(jelly.pull + jelly.grip + jelly.swerve, jelly.push, jelly.up)
    for _ in range(SUBSTEPS):
        gravity.pull_bodies(world)
        jelly.body.hold_shape(jelly.spin)
        physics.advance()
    physics.shove.fill(0.0)
    jelly.body.untie()
    if not world.alive:
        jelly.body.place(jelly.centre, ZERO)
    jelly.centre, jelly.velocity = jelly.body.motion()
