"""Outlines as flat, inked shapes that stay sharp in a close-up."""

import numpy as np
import shapely

from game.level.ground.regions import Region
from game.render.colours import INK, Colour
from game.render.gfx import mesh
from game.render.gfx.mesh import Vertices
from game.render.world.landmarks.forms import swollen

UNIT = 0.04  # tiles; outlines are given in hundredths of the rocket's height
_INK_WIDTH = 1.8


def flat(region: Region, colour: Colour) -> Vertices:
    """Any holes are filled in."""
    parts: list[Vertices] = []
    for part in shapely.get_parts(shapely.orient_polygons(region.simplify(0.03))):
        points = np.array(part.exterior.coords[:-1]) * UNIT
        edge = mesh.rail(points, colour)
        parts += edge.take(mesh.cut_up((points @ (1, 1j)).tolist()), axis=0), mesh.softened(edge)
    return mesh.join(parts)


def inked(region: Region, colour: Colour) -> Vertices:
    return mesh.join((flat(swollen(region, _INK_WIDTH), INK), flat(region, colour)))
