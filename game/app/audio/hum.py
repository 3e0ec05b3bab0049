"""The hum of a planet that is being resized: the bigger, the deeper."""

import math

from game.app.audio.drones import Drone
from game.app.audio.placing import pan_of
from game.render.gfx.cameras import CameraView
from game.sim.planets.planet import PlanetInPlay
from game.sim.world import World

_PLAIN_RADIUS = 4.0  # tiles; this size hums at the file's own pitch


def planet_drones(world: World, view: CameraView) -> list[Drone]:
    marked = dict.fromkeys(player.marked for player in world.players)
    return [_hum(world, planet, view) for planet in marked if planet and planet.growth]


def _hum(world: World, planet: PlanetInPlay, view: CameraView) -> Drone:
    speed = math.copysign(world.tuning.orbit.growth_speed, planet.growth)
    pitch, glide = math.sqrt(_PLAIN_RADIUS / planet.radius), -speed / planet.radius / math.log(4)
    return Drone("hum", pitch=pitch, pan=pan_of(planet.centre, view), glide=glide)
