"""Going out of play: into a bubble while a friend plays on, and otherwise back to the flag."""

from game.sim.jelly.state import Jelly, Role
from game.sim.kin.pieces import set_adrift
from game.sim.kin.roll_call import go_back_to_flag
from game.sim.world import World


def take_into_bubble(world: World, leader: Jelly) -> None:
    """It keeps its kin. Those that it left sitting stay, since they may be holding a door."""
    set_adrift(world, leader)
    call_in_followers(world, leader)


def call_in_followers(world: World, leader: Jelly) -> None:
    for piece in world.pieces_of(leader.player):
        if piece.role is Role.FOLLOWING and not piece.is_floating:
            set_adrift(world, piece)


def put_out(world: World, leader: Jelly) -> None:
    """For a moment, after which it is in a bubble or at the flag."""
    leader.respawn_wait, leader.bubble, leader.hold = world.tuning.rules.respawn_ticks, None, None
    leader.is_floating = False
    leader.let_go()
    leader.body.set_solid(False)


def send_everyone_back(world: World) -> None:
    world.progress.deaths += 1
    for leader in world.leaders:
        put_out(world, leader)
        go_back_to_flag(world, leader)
    for leader in world.leaders[:-1]:  # a later one may just have given up one of its kin
        go_back_to_flag(world, leader)
