"""Finds the function that draws a look, by its name."""

import functools
from dataclasses import replace

import shapely

from game.level.ground.regions import Box
from game.level.model import Level
from game.level.things import Landmark
from game.render.palettes import Palette
from game.render.world.landmarks.looks import (
    buildings,
    carvings,
    caverns,
    cutaways,
    family,
    farmland,
    flowers,
    heavens,
    innards,
    shore,
    stonework,
    sunken,
    trees,
    woodland,
    works,
)
from game.render.world.landmarks.picture import FADED, HEIGHT, Picture

_MODULES = (
    *(buildings, carvings, caverns, cutaways, family, farmland, flowers, heavens, innards),
    *(shore, stonework, sunken, trees, woodland, works),
)
ROOM: Box = -125, FADED, 125, 108  # that no picture goes outside, in its own units
_ROUGHNESS = 0.016  # tiles; about half a pixel at 720p
_COVER = 0.7  # tiles of ground left round one that is buried, so that it never seems to be open


@functools.lru_cache(maxsize=8)
def picture_of(look: str, height: float) -> Picture:
    name, picture = look.replace("-", "_"), Picture(_ROUGHNESS * HEIGHT / height)
    next(vars(module)[name] for module in _MODULES if name in vars(module))(picture)
    return picture


def picture_in(level: Level, landmark: Landmark) -> Picture:
    picture = picture_of(landmark.look, landmark.height)
    if not landmark.buried:
        return picture
    ground = level.terrain.within(room_of(landmark)).buffer(-_COVER, quad_segs=3)
    scale = HEIGHT / landmark.height
    place, scales = (landmark.x, landmark.y), (-scale if landmark.flip else scale, scale)
    return picture.buried_in(shapely.transform(ground, lambda points: (points - place) * scales))


def in_the_earth(palette: Palette) -> Palette:
    """For one that is buried, whose haze is the colour of the ground."""
    return replace(palette, middle=palette.ground, near=palette.stratum)


def room_of(landmark: Landmark) -> Box:
    """In the level. It is known without drawing the picture."""
    left, bottom, right, top = (side * landmark.height / HEIGHT for side in ROOM)
    return landmark.x + left, landmark.y + bottom, landmark.x + right, landmark.y + top
