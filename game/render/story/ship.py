"""The rocket, large, and the three pieces that it breaks into. Each is drawn about its middle."""

import functools

from game.render.colours import CREAM, INK, mix, rgb
from game.render.gfx import mesh
from game.render.gfx.mesh import Vertices
from game.render.story.paper import UNIT, flat, inked
from game.render.world.landmarks import forms as f
from game.render.world.landmarks.looks.family import CORAL

_GLASS = rgb("8fdcec")
_MIDDLES = {"tail": -28, "hull": 0, "nose": 35}  # from the whole one's
_SEAM = 26


@functools.cache
def piece(name: str) -> Vertices:
    vertices = _in_place(name).copy()
    vertices[:, 1] -= _MIDDLES[name] * UNIT
    return vertices


@functools.cache
def whole() -> Vertices:
    return mesh.join(map(_in_place, _MIDDLES))


@functools.cache
def _in_place(name: str) -> Vertices:
    body = f.blob("0,47! -15,30 -22,3 -18,-22 -12,-34! 12,-34! 18,-22 22,3 15,30")
    if name == "nose":
        gleam = f.line("-9,31 -6,36 -3,39.5", 2)
        cone = body & f.slab(-30, _SEAM, 30, 50)
        return mesh.join((inked(cone, CORAL), flat(gleam, mix(CORAL, CREAM, 0.6))))
    if name == "hull":
        hull = body & f.slab(-30, -_SEAM, 30, _SEAM)
        shade = hull - f.moved(body, -5, 0)
        return mesh.join(
            (
                inked(hull, CREAM),
                flat(shade, mix(CREAM, CORAL, 0.16)),
                flat(hull & f.slab(-30, -24, 30, -18), CORAL),
                inked(f.oval(0, 8, 12.5), _GLASS),
                flat(f.line("-8.5,9 -6.5,14 -2,16.5", 2), CREAM),
            )
        )
    fins = f.paired(f.blob("-14,-8! -27,-22 -32,-48! -22,-38 -10,-31!"))
    return mesh.join(
        (
            inked(fins, CORAL),
            inked(f.facet("-8,-34 8,-34 10,-41 -10,-41"), INK),
            inked(body & f.slab(-30, -40, 30, -12), CREAM),
            inked(f.rod("0,-24 0,-46", 3), CORAL),
        )
    )
