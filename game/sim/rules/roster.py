"""Putting jellies into the world and taking them out."""

from game.sim.jelly.player import HERO, Player
from game.sim.jelly.state import Jelly, Role
from game.sim.physics.materials import JELLY_CATEGORIES
from game.sim.softbody.cored import CoredBody
from game.sim.softbody.outline import Outline
from game.sim.world import World


def add_jelly(
    world: World, player: Player, members: tuple[int, ...] = (HERO,), role: Role = Role.LEADING
) -> Jelly:
    """At the start or in play. Until it is put somewhere, it is due to return next tick."""
    taken = [jelly.body.category for jelly in world.jellies]
    body = make_body(world, len(members), role, min(JELLY_CATEGORIES, key=taken.count))
    world.jellies = [*world.jellies, Jelly(body, player, members, role, respawn_wait=1)]
    return world.jellies[-1]


def hand_over(world: World, piece: Jelly, player: Player) -> None:
    """It goes to the end of the list, since a player's first jelly there is its leader."""
    piece.player = player
    world.jellies = [*(other for other in world.jellies if other is not piece), piece]


def remove_jelly(world: World, jelly: Jelly) -> None:
    """Its player must have another, or leave too."""
    world.jellies = [other for other in world.jellies if other is not jelly]
    world.paused_kin = [other for other in world.paused_kin if other is not jelly]
    jelly.respawn_wait, jelly.is_floating, jelly.hold = -1, False, None
    world.soft_bodies.remove(jelly.body)
    world.reviewed_at.pop(jelly, None)


def make_body(world: World, size: int, role: Role, category: int) -> CoredBody:
    tuning = world.tuning.body_of(size, is_leader=role is Role.LEADING)
    outline = Outline.round(tuning.beads, tuning.radius, tuning.bead_share)
    group = world.soft_bodies.new_group()
    return world.soft_bodies.add(CoredBody(world.physics, outline, tuning, category, group))
