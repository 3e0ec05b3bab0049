"""Real jellies that do as they are told. Each is a piece with a player of its own, so it obeys
that player's command, and neither merges nor wins."""

from pymunk import Vec2d

from game.sim.jelly.player import Player
from game.sim.jelly.state import Jelly, Role
from game.sim.kin.pieces import set_down
from game.sim.rules.roster import add_jelly
from game.sim.world import World


def enter(world: World, member: int, place: complex) -> Jelly:
    jelly = add_jelly(world, Player(0), (member,), Role.FOLLOWING)
    jelly.respawn_wait = 0
    set_down(jelly, Vec2d(place.real, place.imag), Vec2d(0, 0), jelly.body.tuning.radius)
    return jelly


def set_free(jelly: Jelly) -> None:
    """One of the hero's pieces."""
    jelly.player, jelly.role = Player(0), Role.FOLLOWING
