"""Finds the function that draws a look, by its name."""

import functools

from game.level.ground.regions import Box
from game.level.things import Landmark
from game.render.world.landmarks.looks import buildings, carvings, caverns, flowers, trees, works
from game.render.world.landmarks.picture import FADED, HEIGHT, Picture

_MODULES = buildings, carvings, caverns, flowers, trees, works
ROOM: Box = -125, FADED, 125, 108  # that no picture goes outside, in its own units
_ROUGHNESS = 0.016  # tiles; about half a pixel at 720p


@functools.lru_cache(maxsize=8)
def picture_of(look: str, height: float) -> Picture:
    name, picture = look.replace("-", "_"), Picture(_ROUGHNESS * HEIGHT / height)
    next(vars(module)[name] for module in _MODULES if name in vars(module))(picture)
    return picture


def room_of(landmark: Landmark) -> Box:
    """In the level. It is known without drawing the picture."""
    left, bottom, right, top = (side * landmark.height / HEIGHT for side in ROOM)
    return landmark.x + left, landmark.y + bottom, landmark.x + right, landmark.y + top
