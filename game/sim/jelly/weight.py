"""A jelly's weight: how fast it can fall or push off, and what its support feels of it."""

import pymunk

from game.sim.jelly.senses import is_light
from game.sim.jelly.state import Jelly, Surface
from game.sim.softbody.body import ZERO
from game.sim.softs.loads import press
from game.sim.tuning import TICK
from game.sim.world import World


def limit_fall(world: World, jelly: Jelly) -> None:
    moves = world.tuning.moves
    weight = jelly.gravity.length * (moves.melted_weight if jelly.melt else 1.0)
    excess = jelly.plan.velocity.dot(jelly.down) + weight * TICK - moves.top_fall_speed
    if excess > 0:
        jelly.plan.even_acceleration += jelly.up * min(excess / TICK, 2 * weight)


def limit_push_off(world: World, jelly: Jelly) -> None:
    """It runs and jumps relative to its footing, which feels only a share of the effort. A light
    one that it has itself set moving would lend it speed from nowhere, again and again."""
    plan, footing = jelly.plan, jelly.support or jelly.plan.jumped_from
    if footing:
        jelly.push_off_limit = _most_off(world, jelly, footing)
    if jelly.swimming or jelly.corking or (jelly.leap and jelly.leap.sprung):
        jelly.push_off_limit = None
    if jelly.push_off_limit is None:
        return
    ground = jelly.planet.body.velocity_at_world_point(jelly.centre) if jelly.planet else ZERO
    effort = plan.muscle_acceleration + plan.even_acceleration + plan.course_correction
    sideways, upward = jelly.push_off_limit
    for way, most in ((jelly.right, sideways), (-jelly.right, sideways), (jelly.up, upward)):
        allowed = max(0.0, most - (jelly.velocity - ground).dot(way)) / TICK
        if (excess := effort.dot(way) - allowed) > 0:
            plan.even_acceleration -= way * excess


def _most_off(world: World, jelly: Jelly, footing: Surface) -> tuple[float, float] | None:
    senses, moves, body = world.tuning.senses, world.tuning.moves, footing.body
    if soft := footing.soft:
        is_thrown_about = soft.is_free and soft.mass < senses.light_mass * jelly.body.mass
        return moves.most_off_light_body if is_thrown_about else None
    if not is_light(world, jelly, body) or body.velocity.length > senses.fastest_shove:
        return None
    is_airy = body.mass < senses.airy_density * world.loose.by_body[body].hull.area
    return moves.most_off_airy_body if is_airy else moves.most_off_light_body


def press_on_support(world: World, jelly: Jelly) -> None:
    plan, physics = jelly.plan, world.physics
    surface = jelly.support or plan.jumped_from
    if surface is None or surface.body.body_type != pymunk.Body.DYNAMIC:
        return
    body, mass = surface.body, jelly.body.mass
    felt_mass = world.tuning.moves.effort_felt * min(mass, (surface.soft or body).mass)
    force = -(plan.holding_acceleration * mass + plan.muscle_acceleration * felt_mass)
    if jelly.burden is not ZERO:
        force += jelly.burden
    if surface.patch:
        press(world, surface.patch, force, jelly.scale)
        return
    torque = (surface.point - body.position).cross(force)
    physics.tick_acceleration[physics.row(body)] += (*(force / body.mass), torque / body.moment)
