"""Running water comes and goes, and no inhabitant may be seen out of its element."""

import numpy as np

from game.render.world.inhabitants.group import Group
from game.render.world.inhabitants.haunts import Habitat
from game.render.world.inhabitants.stirs import Stir
from game.sim.water.flow.stream import Stream

_WARNING = 3.0  # tiles past its haunt at which a group on land sees water coming
_WADING, _SWIMMING = 0.15, 0.7  # tiles; the most water that one on land bears, and the least a fish


def mind_water(stream: Stream, group: Group, is_still: bool) -> list[Stir]:
    """Tell each whether it is out of its element. Returns the flood, if one scares them."""
    haunt, is_on_land = group.haunt, group.haunt.habitat is Habitat.LAND
    places = [animal.seat if is_still else animal.place for animal in group.animals]
    places += (complex(side * (haunt.reach + _WARNING)) for side in (-1, 0, 1))
    points = np.array([haunt.locate(place)[0] for place in places])
    depths = stream.depths_at(points.real, points.imag + 0.05)[0]
    is_wrong = depths > _WADING if is_on_land else depths < _SWIMMING
    group.oust(is_wrong[:-3].tolist())
    is_flooding = is_wrong[-3:] & (is_wrong[-2] or not stream.is_calm_near(points[-2].real))
    floods = points[-3:][is_flooding].tolist() if is_on_land else []
    return [Stir(at, 2 * (haunt.reach + _WARNING)) for at in floods[:1]]
