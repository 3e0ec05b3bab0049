"""Keeping count: who was there at the last flag, and who comes home."""

from game.level.model import SIZES
from game.sim.events import EventKind
from game.sim.jelly.player import HERO, Player
from game.sim.jelly.state import Jelly, Role
from game.sim.kin.pieces import bud, set_adrift
from game.sim.kin.sizes import resize
from game.sim.rules.roster import remove_jelly
from game.sim.world import World


def note_who_is_here(world: World, player: Player, is_again: bool = False) -> None:
    """At a flag, for a return to it. Passing it again forgets nobody who has been lost since."""
    here = (*world.members_of(player), *(player.members_at_flag if is_again else ()))
    player.members_at_flag = tuple(dict.fromkeys(here))[: max(SIZES)]
    world.progress.found_at |= {jelly.members[0]: jelly.home for jelly in world.lost_kin}


def go_back_to_flag(world: World, leader: Jelly) -> None:
    """Make it whole, of those that it had there. Any found since float back to where they were."""
    player = leader.player
    found, (_, *pieces) = world.members_of(player), world.pieces_of(player)
    for piece in pieces:
        world.emit(EventKind.HURT, piece, piece.centre)
        remove_jelly(world, piece)
    regained = set(found)
    for jelly in world.lost_kin:
        if jelly.members[0] in player.members_at_flag:
            regained.add(jelly.members[0])
            remove_jelly(world, jelly)
    resize(world, leader, tuple(each for each in player.members_at_flag if each in regained))
    for member in found:
        if member not in leader.members:
            lost = bud(world, leader, member, Role.LOST)
            lost.home = world.progress.found_at.get(member, world.progress.start)
            set_adrift(world, lost)


def bring_home(world: World) -> None:
    """At the win. Nobody is left behind."""
    home: list[int] = []
    for player in world.players:
        home += (member for member in world.members_of(player) if member != HERO)
        for piece in world.pieces_of(player)[1:]:
            if piece.alive or piece.hold:
                set_adrift(world, piece)
    world.progress.kin_home = tuple(sorted(home))
