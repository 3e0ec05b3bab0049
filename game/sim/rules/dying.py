"""What becomes of a jelly that meets a hazard."""

from game.sim.events import EventKind
from game.sim.jelly.jumping import spring
from game.sim.jelly.state import Jelly, Role
from game.sim.kin.pieces import set_adrift
from game.sim.kin.splitting import knock_one_off, nearest_follower
from game.sim.party.outs import call_in_followers, put_out, send_everyone_back
from game.sim.world import World


def harm(world: World, jelly: Jelly) -> Jelly | None:
    """For spikes, suns and creatures. Returns the kin that it cost, if that is all it did."""
    if is_protected(jelly):
        return None
    if jelly.bubble or not (lost := _lose_one(world, jelly)):
        doom(world, jelly)
        return None
    jelly.safe_ticks = world.tuning.kin.safe_ticks
    if not jelly.is_on_balloon:  # the recoil would shake it off, to a worse fate
        spring(jelly, world.tuning.kin.recoil)
    world.emit(EventKind.HURT, jelly, jelly.centre)
    return lost


def is_protected(jelly: Jelly) -> bool:
    """It can roll right over whatever hurts."""
    is_escaping = jelly.bubble and not jelly.bubble.is_waiting
    return bool(jelly.shielded or is_escaping or jelly.safe_ticks)


def doom(world: World, jelly: Jelly) -> None:
    """For a place where it cannot go on. Only a leader dies, and not while it is in its bubble."""
    if jelly.role is not Role.LEADING:
        if jelly.role is not Role.LOST:
            world.emit(EventKind.HURT, jelly, jelly.centre)
        set_adrift(world, jelly)
    elif jelly.bubble:
        jelly.bubble.needs_rescue = True
    else:
        kill(world, jelly)


def kill(world: World, jelly: Jelly) -> None:
    """A leader. If no friend plays on, everyone goes back to the flag."""
    world.emit(EventKind.DIE, jelly, jelly.centre)
    if world.has_living_besides([jelly]):
        put_out(world, jelly)
        call_in_followers(world, jelly)
    else:
        send_everyone_back(world)


def _lose_one(world: World, jelly: Jelly) -> Jelly | None:
    """Of its members or, for a leader that has split, of its followers."""
    if jelly.size > 1:
        return knock_one_off(world, jelly)
    follower = nearest_follower(world, jelly) if jelly.role is Role.LEADING else None
    return follower and knock_one_off(world, follower)
