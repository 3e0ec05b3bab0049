"""What rests on a plate."""

import shapely

from game.sim.toys.stance import Stance
from game.sim.world import World


def weight_on(world: World, stance: Stance, pad: shapely.LineString, is_landing: bool) -> float:
    """In sizes of jelly."""
    return sum(
        jelly.size
        for jelly in (*world.jellies, *world.paused_kin)
        if jelly.alive
        and jelly.support
        and pad.distance(shapely.Point(stance.resolve(jelly.support.point - stance.origin))) < 0.3
    )
