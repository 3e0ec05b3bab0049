"""Where kin are when a level starts, and when their player returns to a flag."""

from pymunk import Vec2d

from game.level.things import Kin
from game.sim.jelly.state import HERO, Jelly, Role
from game.sim.kin.pieces import bud, set_adrift
from game.sim.kin.roll_call import note_who_is_here
from game.sim.kin.sizes import resize, size_that_fits
from game.sim.planets.gravity import field_at
from game.sim.rules import forming
from game.sim.rules.roster import add_jelly
from game.sim.world import World


def add_kin(world: World) -> None:
    """The level's lost ones, and those that the first player starts with."""
    lost = world.level.all(Kin)
    for member, kin in enumerate(lost, 1):
        settle(world, add_jelly(world, world.nobody, (member,), Role.LOST), Vec2d(kin.x, kin.y))
    if world.level.size > 1:
        resize(world, world.leader, (HERO, *range(len(lost) + 1, world.level.kin_count + 1)))
    note_who_is_here(world, world.players[0])


def shed_to_fit(world: World, leader: Jelly) -> None:
    """Before it forms. Those for whom the flag has no room wait overhead in bubbles."""
    if leader.size == 1:
        return
    place = forming.standing_point(world, 1.0)
    up = -field_at(world, place).normalized()
    size = size_that_fits(world, leader, place, up if up.length else leader.up)
    for member in leader.members[size:]:
        set_adrift(world, bud(world, leader, member, Role.FOLLOWING))
    resize(world, leader, leader.members[:size])


def settle(world: World, jelly: Jelly, place: Vec2d) -> None:
    """Form a lost jelly at a place or, if that will not do, near it."""
    forming.call_back(world, jelly, place)
    forming.form(world, jelly, place, may_put_back=False)
    jelly.home, jelly.bubble = jelly.centre, None
