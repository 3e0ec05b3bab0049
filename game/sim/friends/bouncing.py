"""Bouncing off a friend's head: it sinks in for real, and is then thrown to an exact height."""

from game.sim.events import EventKind
from game.sim.friends.state import Bounce
from game.sim.jelly.jumping import full_jump_height, speed_to_rise, spring
from game.sim.jelly.state import Jelly
from game.sim.tuning import TICK
from game.sim.world import World

_FELT_SIZES = 2  # times its own; a bigger friend is only dented
_SLIPPED_OFF = 0.6  # tiles from the skin


def bounce(world: World, jelly: Jelly) -> None:
    """The height is the same from any fall, so that a level can count on it."""
    if not (jelly.friends or jelly.bounce):
        return
    sink = jelly.bounce = jelly.bounce or _landing(world, jelly)
    if sink is None:
        return
    is_on_it = any(s.friend is sink.friend and s.gap < _SLIPPED_OFF for s in jelly.friends)
    if jelly.stuck or jelly.leap or not is_on_it:
        jelly.bounce = None
        return
    sink.ticks += 1
    sink.is_wanted |= bool(jelly.command.jump or jelly.jump_wish)
    if sink.is_wanted:
        jelly.last_support = None  # a jump now would waste the fall, so it waits
        if jelly.size * _FELT_SIZES >= sink.friend.size:
            sink.friend.squashed_ticks = 2
    if sink.ticks > world.tuning.friends.sink_ticks:
        jelly.bounce = None
        if sink.is_wanted:
            _throw(world, jelly, sink)


def _landing(world: World, jelly: Jelly) -> Bounce | None:
    """In the tick before it lands, while it still has all the speed that it came with."""
    tuning = world.tuning.friends
    if jelly.stuck or jelly.leap or jelly.melted or jelly.grip:
        return None
    for surface in jelly.friends:
        friend = surface.friend
        if friend is None or friend.melted or not friend.is_held_up or jelly.bears(friend):
            continue
        falling = (jelly.velocity - friend.carried_velocity).dot(jelly.down)
        speed = min(falling, (jelly.velocity - friend.velocity).dot(jelly.down))
        is_near = surface.gap < speed * TICK + world.tuning.senses.touching
        if is_near and speed > tuning.bouncing_speed and surface.normal.dot(jelly.up) > tuning.head:
            return Bounce(friend)
    return None


def _throw(world: World, jelly: Jelly, sink: Bounce) -> None:
    """Measured from where it would rest on the friend, however deep the two are squashed."""
    friend, up = sink.friend, jelly.up
    sole = friend.body.leading_bead(-up) - up * friend.body.bead_radius
    rest = (
        2 * friend.body.tuning.radius + jelly.body.tuning.radius * world.tuning.moves.resting_height
    )
    height = full_jump_height(world, jelly) * world.tuning.friends.bounce
    height += rest + (sole - jelly.centre).dot(up)
    lead = speed_to_rise(world, jelly, height) * TICK  # a jump is aimed from a tick behind
    spring(jelly, height - lead, guided_ticks=sink.ticks * 2)
    jelly.carried_velocity, jelly.jump_wish = friend.carried_velocity, 0
    friend.wobble = friend.scale
    world.emit(EventKind.BOUNCE, jelly, jelly.body.leading_bead(-up))
