"""Making a player's pieces the ones that a replay holds, after it has strayed."""

from collections.abc import Collection, Mapping

from game.sim.jelly.state import Jelly, Role
from game.sim.kin.pieces import bud, set_adrift
from game.sim.kin.sizes import resize
from game.sim.rules.roster import remove_jelly
from game.sim.world import World


def regroup(world: World, leader: Jelly, sizes: Mapping[int, int], faces: Collection[int]) -> None:
    """`sizes` goes by the member who wears each face. The nearest lost kin make up any lack.

    `faces` are every player's. One that is a friend's is let go, for the friend to take.
    """
    pieces = {piece.members[0]: piece for piece in world.pieces_of(leader.player)}
    own = world.members_of(leader.player)
    hides_a_face = any(member in faces and member not in sizes for member in own)
    if {face: piece.size for face, piece in pieces.items()} == sizes and not hides_a_face:
        return
    lost = _lost_kin(world, leader)
    spare = [member for member in (*own, *lost) if member not in faces]
    for face, size in sizes.items():
        if face in own or face in lost:
            members, spare = (face, *spare[: size - 1]), spare[size - 1 :]
            piece = pieces.pop(face, None) or bud(world, leader, face, Role.FOLLOWING)
            resize(world, piece, members)
    for piece in pieces.values():
        remove_jelly(world, piece)
    kept = world.members_of(leader.player)
    for member in (*own, *lost):
        if member in kept and member in lost:
            remove_jelly(world, lost[member])
        elif member not in kept and member in own:
            set_adrift(world, bud(world, leader, member, Role.LOST))


def _lost_kin(world: World, leader: Jelly) -> dict[int, Jelly]:
    """By member, nearest first."""
    lost = sorted(world.lost_kin, key=lambda jelly: (jelly.centre - leader.centre).length)
    return {jelly.members[0]: jelly for jelly in lost}
