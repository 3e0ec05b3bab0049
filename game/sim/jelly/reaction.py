"""What the jelly stands on, or hangs from, feels it too."""

import pymunk

from game.sim.world import World

# In full, each start and jump would kick a raft away; the jelly is far stronger than it is heavy.
_EFFORT_FELT = 0.2


def push_back(world: World) -> None:
    jelly, physics = world.jelly, world.physics
    surface = jelly.support or jelly.jumped_from
    if surface is None or surface.body.body_type != pymunk.Body.DYNAMIC:
        return
    body, mass = surface.body, jelly.body.mass
    force = -(jelly.grip * mass + jelly.push * (_EFFORT_FELT * min(mass, body.mass)))
    torque = (surface.point - body.position).cross(force)
    physics.shove[physics.row(body)] += (*(force / body.mass), torque / body.moment)
