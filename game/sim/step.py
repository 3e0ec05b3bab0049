"""One tick of the game, in order."""

from game.sim import footing, gravity, jumping, melting, rules, running, senses, sticking
from game.sim.command import Command
from game.sim.events import Event
from game.sim.jelly import ZERO
from game.sim.tuning import SUBSTEPS
from game.sim.world import World


def step(world: World, command: Command) -> list[Event]:
    world.events = []
    world.tick += 1
    rules.retry_and_respawn(world, command)
    if world.alive:
        _choose_moves(world, command)
    _move_bodies(world)
    if world.alive and not world.progress.won:
        rules.apply_rules(world)
    world.previous_command = command
    return world.events


def _choose_moves(world: World, command: Command) -> None:
    """Each move adds to the jelly's `push` and `pull`. None of them touches a body."""
    jelly = world.jelly
    velocity = jelly.velocity
    jelly.push, jelly.pull, jelly.swerve, jelly.spin = ZERO, ZERO, ZERO, None
    gravity.find_down(world)
    senses.feel_surroundings(world)
    footing.find_support(world, command)
    footing.cushion_impacts(world)
    running.run(world, command)
    sticking.crawl(world, command)
    jumping.jump(world, command)
    melting.melt(world, command)
    gravity.limit_fall(world)
    jelly.velocity_before = velocity


def _move_bodies(world: World) -> None:
    jelly, physics = world.jelly, world.physics
    effort = jelly.body.spread(jelly.push, jelly.up) + tuple(jelly.pull + jelly.swerve)
    for _ in range(SUBSTEPS):
        positions = physics.heading_to()
        gravity.pull_bodies(world, positions)
        jelly.body.hold_shape(positions, jelly.spin)
        physics.acceleration[jelly.body.rows] += effort
        physics.advance()
    jelly.body.untie()
    if not world.alive:
        jelly.body.place(jelly.centre, ZERO)
    jelly.centre, jelly.velocity = jelly.body.centre(), jelly.body.velocity()
