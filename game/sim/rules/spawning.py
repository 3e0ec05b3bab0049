"""Starts, retries and returns."""

from pymunk import Vec2d

from game.sim import dormancy
from game.sim.events import EventKind
from game.sim.jelly.state import Jelly, Role
from game.sim.kin.placing import recall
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


def retry_and_respawn(world: World) -> None:
    for player in world.players:
        if player.retry_held == world.tuning.rules.restart_ticks:
            leader = world.leader_of(player)
            world.emit(EventKind.RESTART, leader, leader.centre)
    returning = [jelly for jelly in world.jellies if jelly.respawn_wait == 1]
    for jelly in world.jellies:
        if jelly.respawn_wait > 0:
            jelly.respawn_wait -= 1
        elif jelly.player.retry_held == 1 and jelly.role is Role.LEADING:
            kill(world, jelly)
    if returning:
        _respawn(world, returning)


def _respawn(world: World, jellies: list[Jelly]) -> None:
    """The world is put back before their places are chosen, unless someone has played on."""
    are_alone = not world.has_living_besides(jellies)
    keepsake = put_back_kept(world) if are_alone else None  # first, since gates bound their room
    for jelly in jellies:
        recall(world, jelly)
    if are_alone:
        if not keepsake:
            reset_softs(world)
        expel_everyone(world)
        catalogue.reset_toys(world, but=keepsake.toys if keepsake else ())
    for jelly in jellies:
        forming.form(world, jelly, may_put_back=are_alone)
        jelly.player.is_just_back = True
        world.emit(EventKind.RESPAWN, jelly, jelly.centre)
    if are_alone:
        dormancy.review(world)
