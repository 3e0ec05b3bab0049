"""Putting the jelly into the world and taking it out."""

from pymunk import Vec2d

from game.level.grid import Spot
from game.sim.dormancy import wake_around
from game.sim.events import EventKind
from game.sim.jelly.senses import surfaces_near
from game.sim.jelly.state import ZERO, Jelly
from game.sim.planets.gravity import find_down
from game.sim.planets.planet import Planet
from game.sim.softbody.body import Form
from game.sim.world import World

_STANDING_HEIGHT = 0.9


def standing_in(spot: Spot) -> Vec2d:
    return Vec2d(spot[0] + 0.5, spot[1] + _STANDING_HEIGHT)


def respawn_point(world: World) -> Vec2d:
    match world.progress.checkpoint:
        case Planet() as planet:
            point = planet.flag_foot() + planet.flag_up() * _STANDING_HEIGHT
        case (x, y):
            point = standing_in((x, y))
        case _:
            point = world.progress.start
    for planet in world.sky.planets:  # one may have grown over the place
        if planet.height_of(point) < _STANDING_HEIGHT - 0.05:
            point += planet.up_at(point) * (_STANDING_HEIGHT - planet.height_of(point))
    return point


def spawn(world: World) -> None:
    """Form a fresh jelly at the respawn point, melted if there is no room for a round one."""
    body = world.jelly.body
    world.jelly = jelly = Jelly(body)
    wake_around(world, respawn_point(world).x)  # which may move a travelling planet
    jelly.centre, room = _roomiest_near(world, respawn_point(world))
    find_down(world)
    if room < world.tuning.body.radius - 0.05:
        jelly.melt = 1.0
        body.set_form(Form(0.45, 0.45, softness=1.0))
    else:
        body.set_form(Form())
    if isinstance(planet := world.progress.checkpoint, Planet):
        jelly.velocity = planet.body.velocity_at_world_point(jelly.centre)
    body.place(jelly.centre, jelly.velocity)
    world.progress.lost_ticks = world.progress.drift_ticks = 0
    body.set_solid(True)


def kill(world: World) -> None:
    world.emit(EventKind.DIE, world.jelly.centre)
    world.progress.deaths += 1
    world.progress.respawn_wait = world.tuning.rules.respawn_ticks
    world.jelly.let_go()
    world.jelly.body.set_solid(False)


def _roomiest_near(world: World, centre: Vec2d) -> tuple[Vec2d, float]:
    """Step away from whatever is too close. Returns the place and the room round it."""
    radius = world.tuning.body.radius
    for _ in range(6):
        near = surfaces_near(world, centre, radius)
        tight = [surface for surface in near if surface.distance < radius - 0.001]
        if not tight:
            return centre, radius
        centre += sum((s.normal * (radius - s.distance) for s in tight), ZERO) / len(tight)
    return centre, tight[0].distance
