"""Paints a jelly's flesh, rim and glow, and the light that plays in it."""

import functools
from dataclasses import dataclass

import numpy as np

from game.render.colours import INK, WHITE, Colour, faded, mix
from game.render.gfx import mesh
from game.render.gfx.mesh import Vertices
from game.render.outfit import KITS, Outfit
from game.render.style import Style
from game.render.ui.faces.sketch import Pencil, Sketch
from game.render.world.jellies.skin import Flesh
from game.sim.jelly.player import HERO

RIM, _GLOW, _SHADOW = 0.075, 0.22, 0.09  # tiles, at size 1
_SPECKS = ((0.68, 0.0, 0.2), (-0.38, 0.42, 0.14), (-0.66, -0.33, 0.12), (0.08, -0.62, 0.1))


@dataclass(frozen=True)
class Paint:
    top: Colour
    underside: Colour
    rim: Colour
    rim_width: float  # tiles
    glow: float  # tiles; 0 for none
    halo: Colour | None = None  # of the glow, at the rim; by default a faint `top`


def paint_of(
    style: Style,
    member: int,
    weight: float,
    melt: float = 0.0,
    stickiness: float = 0.0,
    outfit: Outfit | None = None,
) -> Paint:
    """Only the hero glows and has a pale rim, so that it is the brightest in any crowd.

    `weight` scales the rim and the glow. An `outfit` is worn in place of the style's.
    """
    outfit = outfit or style.outfit
    tint, dye = outfit.tint_of(member), outfit.dye
    if member == HERO:
        top = mix(mix(tint, dye.sticky, stickiness * 0.7), dye.melted, melt)
        underside, rim = mix(top, dye.deep, 0.85), dye.rim
    else:  # these keep their tints, since they are known by them
        top = mix(tint, WHITE, 0.15 + 0.15 * melt)
        underside, rim = mix(tint, INK, 0.14 + 0.14 * stickiness), mix(tint, INK, 0.55)
    if style.high_contrast:
        rim, weight = WHITE, weight * 1.6
    if member == HERO and outfit.colour in KITS:  # or Yellow's pale rim is lost on a pale sky
        return Paint(top, underside, rim, RIM * weight, _SHADOW * weight, faded(INK, 0.9))
    return Paint(top, underside, rim, RIM * weight, _GLOW * weight * (member == HERO))


def bodies(fleshes: list[Flesh], paints: list[Paint]) -> list[tuple[Vertices, Vertices]]:
    """The triangles of each one's rim and of its flesh. All must have the same count of points."""
    edges, outward = np.array([(flesh.edge, flesh.outward) for flesh in fleshes]).transpose(1, 0, 2)
    top, underside, rim = np.array([(p.top, p.underside, p.rim) for p in paints]).swapaxes(0, 1)
    rim_width, glow = np.array([(paint.rim_width, paint.glow) for paint in paints]).T
    # From the inside out: the flesh, both sides of the rim, its fringe, and the end of the glow.
    reaches = np.array((0 * glow, 0 * glow, rim_width, rim_width, rim_width + glow)).T[..., None]
    nudges = np.array((-1, 0, 0, 1.2, 0))[:, None]
    rails = np.empty((len(fleshes), 5, edges.shape[1], 8), np.float32)
    points = rails.view(np.complex64)
    points[..., 0] = edges[:, None] + outward[:, None] * reaches
    points[..., 1] = outward[:, None] * nudges
    # The colour follows from the height alone, so it does not matter how the flesh is cut up.
    shade = np.clip(0.42 - 0.5 * np.array([flesh.heights for flesh in fleshes]), 0, 1)
    rails[:, 0, :, 4:] = top[:, None] + (underside - top)[:, None] * shade[..., None]
    rails[:, 1:3, :, 4:] = rim[:, None, None]
    rails[:, 3:, :, 4:] = np.array([_halo_of(paint) for paint in paints])[:, None, None]
    rails[:, 4, :, 7] = 0.0
    return [_triangles(*each) for each in zip(rails, fleshes, paints, strict=True)]


def _halo_of(paint: Paint) -> Colour:
    return paint.halo or (faded(paint.top, 0.4) if paint.glow else faded(paint.rim, 0.0))


def _triangles(rails: Vertices, flesh: Flesh, paint: Paint) -> tuple[Vertices, Vertices]:
    count = rails.shape[1]
    rim = rails.reshape(-1, 8).take(mesh.band_order(5 if paint.glow else 4, count, True), axis=0)
    if not flesh.is_star:
        return rim, rails[0].take(mesh.cut_up(flesh.edge.tolist()), axis=0)
    centre, colour = flesh.bulk.centre, mix(paint.top, paint.underside, 0.42)
    hub = np.array([(centre.real, centre.imag, 0, 0, *colour)], np.float32)
    return rim, np.concatenate((hub, rails[0])).take(mesh.fan_order(count), axis=0)


@functools.cache
def sheen() -> Sketch:
    """The light within it, and its gleam."""
    pencil = Pencil()
    pencil.oval(0.05j, 1.15, 1.1, faded(WHITE, 0.16), blur=0.75)
    pencil.oval(-0.47 + 0.68j, 0.54, 0.2, faded(WHITE, 0.8), angle=0.6)
    return pencil.sketch()


@functools.cache
def specks() -> Sketch:
    pencil = Pencil()
    for x, y, width in _SPECKS:
        pencil.oval(complex(x, y), width, width, faded(WHITE, 0.3))
    return pencil.sketch()
