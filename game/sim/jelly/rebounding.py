"""Bouncing off something springy. The jelly sinks in for real, and is then thrown exactly."""

from game.sim.events import EventKind
from game.sim.jelly.jumping import fling, full_jump_height, speed_to_rise, spring
from game.sim.jelly.state import Jelly, Rebound
from game.sim.tuning import TICK
from game.sim.world import World

_NEARLY_STOPPED = 0.15  # share of the speed that it came in at
_SLIPPED_OFF = 0.5  # tiles from the skin


def rebound(world: World, jelly: Jelly) -> None:
    """Alone it gives back less than it took, so bouncing dies away. Holding jump adds a jump to
    each bounce, until the fastest fall sets a limit.
    """
    tuning, sink = world.tuning.softs, jelly.rebound
    if sink is None:
        if world.softs.awake:
            jelly.rebound = _begin(world, jelly)
        return
    sink.ticks += 1
    jelly.last_support = None  # a jump now would waste the fall, so it waits
    if jelly.planet and sink.soft.spec.field:  # the skin curves away under one that is steered
        depth = jelly.planet.height_of(sink.start) - jelly.planet.height_of(jelly.centre)
        sink.normal, sink.start = jelly.up, jelly.centre + jelly.up * depth
    sinking = (sink.soft.velocity - jelly.velocity).dot(sink.normal)
    is_on_it = any(s.soft is sink.soft and s.gap < _SLIPPED_OFF for s in jelly.surfaces)
    if jelly.stuck or jelly.leap or not is_on_it:
        jelly.rebound = None
    elif sinking < sink.speed * _NEARLY_STOPPED or sink.ticks >= tuning.longest_sink:
        jelly.rebound = None
        _throw(world, jelly, sink)


def _begin(world: World, jelly: Jelly) -> Rebound | None:
    """In the tick before it lands, while it still has all the speed that it came with."""
    if jelly.stuck or jelly.leap or jelly.afloat:
        return None
    for surface in jelly.surfaces:
        if (soft := surface.soft) and soft.spec.stuff.bounce:
            speed = (soft.velocity - jelly.velocity).dot(surface.normal)
            height = soft.spec.stuff.bounce * speed * speed / (2 * _weight(world, jelly))
            is_landing = speed > 0 and surface.gap < speed * TICK + world.tuning.senses.touching
            if is_landing and height > world.tuning.softs.least_bounce:
                jelly.last_support = None
                return Rebound(soft, surface.normal, speed, height, jelly.centre)
    return None


def _throw(world: World, jelly: Jelly, sink: Rebound) -> None:
    is_jumping, height = bool(jelly.command.jump or jelly.jump_wish), sink.height
    if jelly.command.melt:  # it fell so fast because it was heavy, and it still is
        height /= world.tuning.moves.melted_weight
    if is_jumping:
        height += full_jump_height(world, jelly)
    jelly.jump_wish = 0
    if sink.normal.dot(jelly.up) > world.tuning.softs.level_bounce:
        height += (sink.start - jelly.centre).dot(jelly.up)
        lead = speed_to_rise(world, jelly, height) * TICK  # a jump is aimed from a tick behind
        spring(jelly, height - lead, guided_ticks=sink.ticks * 2)
    else:
        fling(world, jelly, height, sink.normal)
    world.emit(EventKind.BOUNCE, jelly, jelly.body.leading_bead(-sink.normal))


def _weight(world: World, jelly: Jelly) -> float:
    pull = jelly.gravity.length
    return pull if pull > world.tuning.orbit.least_pull else world.tuning.moves.gravity
