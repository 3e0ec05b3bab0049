"""Where kin are when a level starts, and when their player returns to a flag."""

import math

from pymunk import Vec2d

from game.level.things import Kin
from game.sim.jelly.player import HERO
from game.sim.jelly.state import Jelly, Role
from game.sim.kin.pieces import bud, set_adrift
from game.sim.kin.roll_call import note_who_is_here
from game.sim.kin.sizes import resize, size_that_fits
from game.sim.planets.gravity import field_at
from game.sim.rules import forming
from game.sim.rules.hazards import is_harmful
from game.sim.rules.roster import add_jelly
from game.sim.world import World

_BERTH = 0.6  # tiles that a jelly may shift as it swells


def add_kin(world: World) -> None:
    """The level's lost ones, and those that the first player starts with."""
    lost = world.level.all(Kin)
    for member, kin in enumerate(lost, 1):
        settle(world, add_jelly(world, world.nobody, (member,), Role.LOST), Vec2d(kin.x, kin.y))
    if world.level.size > 1:
        resize(world, world.leader, (HERO, *range(len(lost) + 1, world.level.kin_count + 1)))
    note_who_is_here(world, world.players[0])


def recall(world: World, leader: Jelly, place: Vec2d | None = None) -> None:
    """Bring it to the last flag or a place, unformed. Those for whom that has no safe room wait
    overhead in bubbles."""
    forming.call_back(world, leader, place)
    if leader.size == 1:
        return
    point = forming.standing_point(world, 1.0, place)
    up = -field_at(world, point).normalized()
    size = size_that_fits(world, leader, point, up if up.length else leader.up)
    while size > 1 and would_hurt(world, point, size):
        size -= 1
    for member in leader.members[size:]:
        set_adrift(world, bud(world, leader, member, Role.FOLLOWING))
    resize(world, leader, leader.members[:size])


def would_hurt(world: World, centre: Vec2d, size: int) -> bool:
    """Whether a jelly of that size would reach spikes or a sun from there."""
    scale = math.sqrt(size)
    reach, planets = world.tuning.rules.sore_reach * scale + _BERTH, world.sky.awake
    return is_harmful(world, centre, scale, lambda at: (at - centre).length - reach, planets)


def settle(world: World, jelly: Jelly, place: Vec2d) -> None:
    """Form a lost jelly at a place or, if that will not do, near it."""
    forming.call_back(world, jelly, place)
    forming.form(world, jelly, place, may_put_back=False)
    jelly.home, jelly.bubble = jelly.centre, None
