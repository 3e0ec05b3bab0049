"""Falling water presses on the jelly, and a current sweeps it along the ground."""

from game.sim.jelly.state import Jelly
from game.sim.softbody.body import ZERO
from game.sim.water.floating import pelting
from game.sim.water.splashes import Mover
from game.sim.world import World


def wade(world: World, jelly: Jelly) -> None:
    """Stick holds against both."""
    if not (stream := world.water.stream):
        return
    tuning, plan, swept = world.tuning.flow, jelly.plan, ZERO
    radius = jelly.body.tuning.radius
    if stream.falls.is_near(jelly.centre.x, radius) and not jelly.stuck:
        mover = Mover(jelly.centre, plan.velocity, radius)
        pelted = pelting(world, stream, mover, jelly.body.mass)
        plan.even_acceleration += pelted
        swept = pelted * tuning.jet_sweep
    if wet := jelly.immersion:
        share = min(1.0, wet.share / tuning.wading_share)
        swept += wet.velocity * (share * (tuning.melted_sweep if jelly.melted else 1.0))
    if swept is ZERO and jelly.sweep is ZERO:
        return
    jelly.sweep += (swept - jelly.sweep) * tuning.sweep_rate
    if jelly.sweep.length < tuning.least_sweep:
        jelly.sweep = ZERO if swept is ZERO else jelly.sweep
    elif jelly.support:
        plan.drift += jelly.sweep.dot(jelly.support.forward)
