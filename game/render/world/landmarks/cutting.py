"""Cuts coats of paint into triangles that do not overlap, so that each pixel is filled once."""

from collections.abc import Iterator

import numpy as np
import shapely
from numpy.typing import NDArray

from game.level.ground import regions
from game.level.ground.regions import Region
from game.render.colours import Colour, faded
from game.render.gfx import mesh
from game.render.gfx.mesh import Vertices
from game.render.palettes import Palette
from game.render.world.landmarks.picture import FADED, SOLE, Coat, Glow, Picture

_HAIR = 0.01  # in a picture's units; how far past an edge to look for what lies over it
_SPECK = 0.004  # in those units, squared; a smaller piece is not drawn
_FALLOFF = (0.0, 0.34), (0.45, 0.13), (1.0, 0.0)  # share of a glow's radius, and its strength


def cut(coats: list[Coat], palette: Palette) -> Iterator[tuple[Vertices, Vertices]]:
    """For each coat: what shows of it, and the fringe that smooths its own edges."""
    pieces: list[shapely.Polygon] = []  # of the coats over this one
    for region, paint in reversed(coats):
        own = shapely.MultiPolygon(regions.pieces(region))
        over = np.array(pieces, object)
        shown = [_without(piece, over) for piece in own.geoms]
        pieces += own.geoms
        colour = paint.seen_in(palette)
        left = shapely.MultiPolygon(
            [piece for each in shown for piece in regions.pieces(each) if piece.area > _SPECK]
        )
        if not left.is_empty:
            filling = mesh.rail(regions.triangles(left).reshape(-1, 2), colour)
            yield filling, _fringe(left, own, colour)


def halo(glow: Glow, palette: Palette) -> Vertices:
    first, last = np.radians(glow.between)
    angles, colour = np.linspace(first, last, 17), glow.paint.seen_in(palette)
    spokes = np.column_stack((np.cos(angles), np.sin(angles))) * glow.radius
    rails = (mesh.rail(spokes * r + (glow.x, glow.y), faded(colour, a)) for r, a in _FALLOFF)
    return mesh.between(*rails)


def fading_foot(picture: Picture, palette: Palette) -> Vertices:
    """It goes on spreading as it fades."""
    if not picture.foot:
        return mesh.NO_VERTICES
    paint, reach = picture.foot
    colour, wider = paint.seen_in(palette), reach * 1.1
    sole = mesh.rail([(-reach, SOLE), (reach, SOLE)], colour)
    return mesh.between(sole, mesh.rail([(-wider, FADED), (wider, FADED)], faded(colour, 0)))


def _without(piece: Region, others: NDArray[np.object_]) -> Region:
    shapely.prepare(piece)
    for other in others[shapely.intersects(piece, others)] if len(others) else ():
        piece = piece.difference(other)
    return piece


def _fringe(shown: Region, whole: Region, colour: Colour) -> Vertices:
    """Where it ends under another coat, the fringe is that coat's."""
    strips, probes = [], []
    for loop in regions.outlines(shown):
        strips.append(mesh.softened(mesh.rail(loop, colour)).reshape(-1, 6, 8))
        step = np.roll(loop, -1, axis=0) - loop
        outward = step[:, ::-1] * (1, -1) / (np.hypot(*step.T)[:, None] + 1e-12)
        probes.append(loop + step / 2 + outward * _HAIR)
    shapely.prepare(whole)
    is_covered = shapely.contains_xy(whole, np.concatenate(probes))
    fringe: Vertices = np.concatenate(strips)[~is_covered].reshape(-1, 8)
    return fringe
