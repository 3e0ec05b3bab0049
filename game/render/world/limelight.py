"""Which of the players the camera and the scenery take notice of."""

from pymunk import Vec2d

from game.sim.jelly.state import Jelly
from game.sim.planets.attractor import Attractor
from game.sim.world import World


def is_alone(world: World) -> bool:
    return len(world.players) == 1


def noticed(world: World) -> list[Jelly]:
    """The leaders that are in play, and never none: if all are out, the last to be in front."""
    return [leader for leader in world.leaders if leader.is_playing] or [world.front]


def nearest_to(world: World, place: Vec2d) -> Jelly:
    return min(noticed(world), key=lambda jelly: jelly.centre.get_distance(place))


def homes(world: World) -> list[Attractor]:
    """The planets that are somebody's down."""
    return [jelly.planet for jelly in noticed(world) if jelly.planet]
