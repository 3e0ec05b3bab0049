"""A jelly that a creature has got. It is still one of the world's, so sizes still add up."""

from pymunk import Vec2d

from game.sim.jelly.senses import room_at
from game.sim.jelly.state import Hold, Jelly, Plan
from game.sim.kin.pieces import set_down, take_out_of_play
from game.sim.planets.gravity import find_down
from game.sim.rules.dying import doom
from game.sim.world import World

_LEAST_ROOM = 0.7  # share of its radius; with less, it would swell into the ground


def take_hold(jelly: Jelly) -> None:
    take_out_of_play(jelly)
    jelly.hold, jelly.is_floating, jelly.plan = Hold(jelly.centre), False, Plan()
    jelly.shelter, jelly.corking, jelly.afloat, jelly.surfaces = None, False, False, []


def has_room(world: World, jelly: Jelly, place: Vec2d) -> bool:
    world.ground.cover(place)
    least = jelly.body.tuning.radius * _LEAST_ROOM
    is_buried = world.level.terrain.is_inside(*place)  # the engine knows only the edges of shapes
    return not is_buried and room_at(world, jelly, place, least) >= least


def put_down(world: World, jelly: Jelly, place: Vec2d, velocity: Vec2d) -> bool:
    """Back into play, to swell to its size, if there is room. Returns whether there was."""
    if not has_room(world, jelly, place):
        return False
    radius = jelly.body.tuning.radius * (jelly.hold.share if jelly.hold else 1.0)
    jelly.hold, jelly.hopping, jelly.jump_wish, jelly.lost_ticks = None, False, 0, 0
    set_down(jelly, place, velocity, room_at(world, jelly, place, radius))
    jelly.body.set_solid(True)
    find_down(world, jelly)
    return True


def abandon(world: World, jelly: Jelly) -> None:
    """For one that cannot be put down."""
    jelly.hold = None
    doom(world, jelly)
