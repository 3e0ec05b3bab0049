"""Starts, retries and returns."""

from pymunk import Vec2d

from game.sim import dormancy
from game.sim.events import EventKind
from game.sim.jelly.state import Jelly
from game.sim.kin.placing import recall
from game.sim.party.berths import line_up
from game.sim.party.outs import put_out, take_into_bubble
from game.sim.rules import forming
from game.sim.rules.dying import kill
from game.sim.rules.keeping import put_back_kept
from game.sim.softs.placing import reset_softs
from game.sim.softs.repairs import expel_everyone
from game.sim.toys import catalogue
from game.sim.world import World


def spawn(world: World, jelly: Jelly, place: Vec2d | None = None) -> None:
    """Form it afresh, by default at the last flag."""
    recall(world, jelly, place)
    forming.form(world, jelly, place)


def gather(world: World, place: Vec2d | None = None) -> None:
    """The same for every player."""
    first, *others = world.leaders
    for leader in others:
        put_out(world, leader)  # until it has a place
    spawn(world, first, place)
    _line_up_by(world, first, others)


def retry_and_respawn(world: World) -> None:
    """It takes everybody to start over, since one may be holding Retry only for a bubble."""
    if min(player.retry_held for player in world.players) == world.tuning.rules.restart_ticks:
        world.emit(EventKind.RESTART, world.leader, world.leader.centre)
    returning = [jelly for jelly in world.jellies if jelly.respawn_wait == 1]
    retrying = [each for each in world.leaders if each.player.retry_held == 1 and not each.is_gone]
    for jelly in world.jellies:
        if jelly.respawn_wait > 0:
            jelly.respawn_wait -= 1
    if returning and world.has_living_besides(returning):
        for jelly in returning:
            take_into_bubble(world, jelly)
    elif returning:
        _respawn(world, returning)
    for leader in retrying:
        _retry(world, leader)


def _retry(world: World, leader: Jelly) -> None:
    if leader.is_gone or leader.player.is_aboard:
        return
    if not world.has_living_besides([leader]):
        kill(world, leader)
        return
    leader.player.is_riding = True
    if not leader.is_floating:
        take_into_bubble(world, leader)


def _respawn(world: World, jellies: list[Jelly]) -> None:
    """The world is put back before their places are chosen."""
    first, *others = sorted(jellies, key=lambda each: each.player.number)
    for leader in others:
        put_out(world, leader)
    keepsake = put_back_kept(world)  # first, since gates bound their room
    recall(world, first)
    if not keepsake:
        reset_softs(world)
    expel_everyone(world)
    catalogue.reset_toys(world, but=keepsake.toys if keepsake else ())
    forming.form(world, first)
    world.progress.reached = world.progress.reached_at_flag
    _line_up_by(world, first, others)
    for jelly in first, *others:
        jelly.player.is_just_back = True
        world.emit(EventKind.RESPAWN, jelly, jelly.centre)
    dormancy.review(world)


def _line_up_by(world: World, first: Jelly, others: list[Jelly]) -> None:
    world.progress.front = first.player
    for leader in first, *others:
        leader.player.is_riding = False
    for leader in others:
        line_up(world, leader)
