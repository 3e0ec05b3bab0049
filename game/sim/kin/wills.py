"""What each jelly does in this tick: what its player says, or what it wants to itself."""

import math
from dataclasses import replace

from game.sim.command import IDLE, Command
from game.sim.events import EventKind
from game.sim.jelly.senses import is_touching
from game.sim.jelly.state import Jelly, Role
from game.sim.kin.pieces import set_adrift
from game.sim.machines.plates import is_holding_plate
from game.sim.world import World

_BLOCKED = 2.0  # tiles/s; a called piece that makes less headway jumps
_RUN_UP_TICKS = 10
_ABOVE = 1.5  # tiles; and so does one whose leader is this much higher, and near
_NEAR = 5.0
_STAGGER = 47  # ticks between the hops of two members, so that they never hop as one
_HOP = Command(jump=True)


def decide(world: World, jelly: Jelly) -> None:
    is_called = jelly.is_called and jelly.alive
    if not (jelly.is_called and jelly.hold):  # or a pitcher could juggle it for ever
        jelly.called_ticks = jelly.called_ticks + 1 if is_called else 0
    jelly.safe_ticks, jelly.shy_ticks = max(0, jelly.safe_ticks - 1), max(0, jelly.shy_ticks - 1)
    if is_called:
        jelly.role, command = Role.FOLLOWING, _hurry(jelly, world.leader_of(jelly.player))
    elif jelly.role is Role.LOST:
        command = _pine(world, jelly)
    elif jelly.role is Role.SITTING:
        command = _sit(world, jelly)
    elif jelly.role is Role.FOLLOWING:
        command = _keep_up(world, jelly)
    else:
        command = jelly.player.command
    jelly.previous_command, jelly.command = jelly.command, command
    if command.x:
        jelly.facing = math.copysign(1, command.x)
    if jelly.called_ticks > world.tuning.kin.patience:
        set_adrift(world, jelly)


def _keep_up(world: World, jelly: Jelly) -> Command:
    """It obeys, and runs a little harder while it is behind."""
    command, tuning = jelly.player.command, world.tuning.kin
    if not command.x:
        return command
    behind = (world.leader_of(jelly.player).centre - jelly.centre).dot(jelly.right) * command.x
    return replace(command, x=command.x * tuning.hurry) if behind > tuning.straggling else command


def _hurry(jelly: Jelly, leader: Jelly) -> Command:
    """Straight for the leader, over whatever is low enough. A bubble sees to the rest."""
    offset = leader.centre - jelly.centre
    across, rise = offset.dot(jelly.right), offset.dot(jelly.up)
    way = math.copysign(1, across)
    is_blocked = jelly.command.x == way and jelly.called_ticks > _RUN_UP_TICKS
    is_blocked &= jelly.velocity.dot(jelly.right) * way < _BLOCKED
    is_under = rise > _ABOVE * leader.scale and abs(across) < _NEAR
    pressing = (is_blocked or is_under) and not jelly.command.jump and bool(jelly.last_support)
    return Command(
        x=way,
        y=math.copysign(1, rise),
        jump=pressing or jelly.leap is not None,
        melt=leader.command.melt,
    )


def _sit(world: World, jelly: Jelly) -> Command:
    """Its leader may stand by and leave more, and not swallow this one at the next wobble."""
    tuning, leader = world.tuning.kin, world.leader_of(jelly.player)
    if jelly.shy_ticks and not leader.command.x and is_touching(jelly, leader, tuning.shy_gap):
        jelly.shy_ticks = tuning.shy_ticks
    return IDLE


def _pine(world: World, jelly: Jelly) -> Command:
    """Hop and call out, while a player is near enough to notice. Held, it calls twice as often."""
    tuning = world.tuning.kin
    beat = (world.tick + jelly.members[0] * _STAGGER) % (tuning.hop_ticks // (1 + bool(jelly.hold)))
    is_awake = jelly.alive or jelly.hold
    if beat == 0 and is_awake and world.distance_to_players(jelly.centre) < tuning.notice:
        world.emit(EventKind.CHIRP, jelly, jelly.centre)
        return IDLE if is_holding_plate(world, jelly) else _HOP  # or the plate would chatter
    return _HOP if jelly.command.jump and beat < tuning.hop_press else IDLE
