"""A jelly's weight: how fast it can fall, and what its support feels of it."""

import pymunk

from game.sim.jelly.state import Jelly
from game.sim.tuning import TICK
from game.sim.world import World


def limit_fall(world: World, jelly: Jelly) -> None:
    moves = world.tuning.moves
    weight = jelly.gravity.length * (moves.melted_weight if jelly.melt else 1.0)
    excess = jelly.plan.velocity.dot(jelly.down) + weight * TICK - moves.top_fall_speed
    if excess > 0:
        jelly.plan.even_acceleration += jelly.up * min(excess / TICK, 2 * weight)


def press_on_support(world: World, jelly: Jelly) -> None:
    plan, physics = jelly.plan, world.physics
    surface = jelly.support or plan.jumped_from
    if surface is None or surface.body.body_type != pymunk.Body.DYNAMIC:
        return
    body, mass = surface.body, jelly.body.mass
    felt_mass = world.tuning.moves.effort_felt * min(mass, body.mass)
    force = -(plan.holding_acceleration * mass + plan.muscle_acceleration * felt_mass)
    torque = (surface.point - body.position).cross(force)
    physics.tick_acceleration[physics.row(body)] += (*(force / body.mass), torque / body.moment)
