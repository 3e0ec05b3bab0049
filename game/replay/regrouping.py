"""Making a player's pieces the ones that a replay holds, after it has strayed."""

from collections.abc import Mapping

from game.sim.jelly.state import Jelly, Role
from game.sim.kin.pieces import bud, set_adrift
from game.sim.kin.sizes import resize
from game.sim.rules.roster import remove_jelly
from game.sim.world import World


def regroup(world: World, sizes: Mapping[int, int]) -> None:
    """`sizes` goes by the member who wears each face. The nearest lost kin make up any lack."""
    leader = world.leader
    pieces = {piece.members[0]: piece for piece in world.pieces_of(leader.player)}
    if {face: piece.size for face, piece in pieces.items()} == sizes:
        return
    own, lost = world.members_of(leader.player), _lost_kin(world)
    spare = [member for member in (*own, *lost) if member not in sizes]
    for face, size in sizes.items():
        if face in own or face in lost:
            members, spare = (face, *spare[: size - 1]), spare[size - 1 :]
            piece = pieces.pop(face, None) or bud(world, leader, face, Role.FOLLOWING)
            resize(world, piece, members)
    for jelly in (*pieces.values(), *(lost[member] for member in lost if member not in spare)):
        remove_jelly(world, jelly)
    for member in spare:
        if member in own:
            set_adrift(world, bud(world, leader, member, Role.LOST))


def _lost_kin(world: World) -> dict[int, Jelly]:
    """By member, nearest first."""
    lost = [jelly for jelly in (*world.jellies, *world.paused_kin) if jelly.role is Role.LOST]
    lost.sort(key=lambda jelly: (jelly.centre - world.leader.centre).length)
    return {jelly.members[0]: jelly for jelly in lost}
