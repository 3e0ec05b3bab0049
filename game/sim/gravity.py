"""What pulls on every free body."""

from pymunk import Vec2d

from game.sim.jelly import DOWN
from game.sim.physics import Floats
from game.sim.tuning import TICK
from game.sim.world import World


def field_at(world: World, point: Vec2d) -> Vec2d:
    return DOWN * world.tuning.moves.gravity


def find_down(world: World) -> None:
    world.jelly.down = DOWN
    world.jelly.gravity = DOWN * world.tuning.moves.gravity


def pull_bodies(world: World, positions: Floats) -> None:
    world.physics.acceleration[:, 1] -= world.tuning.moves.gravity


def limit_fall(world: World) -> None:
    jelly, moves = world.jelly, world.tuning.moves
    weight = jelly.gravity.length * (moves.melted_weight if jelly.melt else 1.0)
    excess = jelly.velocity.dot(jelly.down) + weight * TICK - moves.top_fall_speed
    if excess > 0:
        jelly.pull += jelly.up * min(excess / TICK, 2 * weight)
