"""Who takes in whom, at a touch."""

from game.level.model import SIZES
from game.sim.events import EventKind
from game.sim.jelly.senses import is_touching
from game.sim.jelly.state import Jelly, Role
from game.sim.kin.sizes import can_grow, resize
from game.sim.rules.roster import remove_jelly
from game.sim.world import World


def merge_on_touch(world: World) -> None:
    guests = [jelly for jelly in world.jellies if jelly.alive and _wants_in(jelly)]
    for guest in guests:
        for host in world.jellies:
            if _would_take(world, host, guest) and is_touching(host, guest, world.tuning.kin.touch):
                guest.called_ticks = 0  # it has got there, even if it must wait
                if swallow(world, host, guest):
                    break


def take_kin_from(world: World, host: Jelly, rider: Jelly) -> None:
    """A carrier who calls is given a rider's kin, since the way on may need their weight."""
    if host.alive and host.player.is_calling and rider.size > 1 and _has_room_for_more(world, host):
        swallow(world, host, rider)


def swallow(world: World, host: Jelly, guest: Jelly) -> bool:
    """One member at a time, if there is room. Returns whether there was."""
    if world.tick < host.next_gulp:
        return False
    host.next_gulp = world.tick + world.tuning.kin.gulp_ticks
    if not can_grow(world, host):
        return False
    world.emit(EventKind.MERGE, host, guest.centre)
    resize(world, host, (*host.members, guest.members[-1]))
    host.wobble = host.scale / 2
    if guest.size > 1:
        resize(world, guest, guest.members[:-1])
    else:
        remove_jelly(world, guest)
    return True


def _wants_in(jelly: Jelly) -> bool:
    return jelly.is_called or not (jelly.obeys or jelly.shy_ticks)


def _would_take(world: World, host: Jelly, guest: Jelly) -> bool:
    """Called pieces go to the leader alone, or they would grow too big for the way there."""
    if not (host.alive and host.obeys):
        return False
    if host.player is guest.player:
        return host.role is Role.LEADING or not guest.is_called
    # Friends can pool their kin for what needs one big jelly, but never by a stray touch.
    is_gift = guest.role is Role.SITTING and host.player.is_calling
    return (is_gift or guest.role is Role.LOST) and _has_room_for_more(world, host)


def _has_room_for_more(world: World, host: Jelly) -> bool:
    return len(world.members_of(host.player)) < max(SIZES)
