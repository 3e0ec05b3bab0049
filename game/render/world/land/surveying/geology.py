"""How the ground of each world differs from a meadow's, other than in its palette."""

from typing import NamedTuple

from game.render.colours import Colour, rgb


class Geology(NamedTuple):
    strata: tuple[int, int] = 3, 6  # tiles under the surface at which each begins
    has_slick_strata: bool = False
    wall: Colour | None = None  # by day, where the light falls on it; or else the palette's sand
    is_airy: bool = False  # its roofs are boughs, so only its tunnels and cracks are dark


# Their ground is mostly thin, so their strata are shallow.
_GEOLOGIES = {
    "jungle": Geology((2, 4), has_slick_strata=True, wall=rgb("8fe05c"), is_airy=True),
    "grotto": Geology((2, 4), has_slick_strata=True, wall=rgb("b4c4ff")),
}


def geology_of(world: str) -> Geology:
    return _GEOLOGIES.get(world, Geology())
