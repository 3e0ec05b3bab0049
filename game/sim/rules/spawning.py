"""Putting jellies into the world and taking them out."""

import math

from pymunk import Vec2d

from game.sim import dormancy
from game.sim.events import EventKind
from game.sim.jelly.player import Player
from game.sim.jelly.state import HERO, Jelly
from game.sim.physics.materials import JELLY_CATEGORIES
from game.sim.rules import forming
from game.sim.rules.dying import kill
from game.sim.softbody.outline import Outline
from game.sim.toys import catalogue
from game.sim.world import World


def add_jelly(world: World, player: Player, members: tuple[int, ...] = (HERO,)) -> Jelly:
    """At the start or in play. Unless it is `spawn`ed, it forms at the flag on the next tick."""
    tuning = world.tuning.body.scaled(math.sqrt(len(members)))
    taken = [jelly.body.category for jelly in world.jellies]
    category = min(JELLY_CATEGORIES, key=taken.count)
    body = world.soft_bodies.add(Outline.round(tuning.beads, tuning.radius), tuning, category)
    world.jellies = [*world.jellies, Jelly(body, player, members, respawn_wait=1)]
    return world.jellies[-1]


def remove_jelly(world: World, jelly: Jelly) -> None:
    """Its player must have another, or leave too."""
    world.jellies = [other for other in world.jellies if other is not jelly]
    jelly.respawn_wait = -1
    world.soft_bodies.remove(jelly.body)
    world.reviewed_at.pop(jelly, None)


def spawn(world: World, jelly: Jelly, place: Vec2d | None = None) -> None:
    """Form it afresh, by default at the last flag."""
    forming.call_back(world, jelly, place)
    forming.form(world, jelly, place)


def retry_and_respawn(world: World) -> None:
    for player in world.players:
        if player.retry_held == world.tuning.rules.restart_ticks:
            leader = world.leader_of(player)
            world.emit(EventKind.RESTART, leader, leader.centre)
    returning = [jelly for jelly in world.jellies if jelly.respawn_wait == 1]
    for jelly in world.jellies:
        if not jelly.alive:
            jelly.respawn_wait -= 1
        elif jelly.player.retry_held == 1:
            kill(world, jelly)
    if returning:
        _respawn(world, returning)


def _respawn(world: World, jellies: list[Jelly]) -> None:
    """The world is put back before their places are chosen, unless someone has played on."""
    are_alone = not world.has_living_besides(jellies)
    for jelly in jellies:
        forming.call_back(world, jelly)
    if are_alone:
        catalogue.reset_toys(world)
    for jelly in jellies:
        forming.form(world, jelly, may_put_back=are_alone)
        world.emit(EventKind.RESPAWN, jelly, jelly.centre)
    if are_alone:
        dormancy.review(world)
