"""The parts of the giant that only bend with his body. They are laid out once."""

import cmath
import math

import numpy as np
import shapely
from shapely import affinity

from game.level.ground.regions import Region
from game.render.colours import WHITE, Colour, faded, mix, rgb
from game.render.world.creatures.soft_body import Markings, oval
from game.render.world.softs.pattern import capsules, stroke
from game.sim.creatures.giant_body import FOOT_SIZE, HEAD, Bed

SKIN, ROSY, LINE = rgb("f2c096"), rgb("ec8f74"), rgb("5c3350")
SHIRT, STRIPE, LINEN, HAIR = rgb("6f8fe0"), rgb("a9c1f2"), rgb("f3ead9"), rgb("c9692f")
LINE_WIDTH = 0.075  # tiles
NOD = 0.5  # radians that his face is tipped back on the pillow
CAP_TIP = -2.85 + 1.3j  # in the axes of his face
_TROUSERS, _PILLOW = rgb("4f5fbd"), rgb("d9d2ee")
_STRIPE_WIDTH = 0.5  # tiles


def pyjamas(bed: Bed) -> Markings:
    """They are too small for him, so his belly bulges out between the shirt and the trousers.

    It has its own gloss, since the usual one would fall on his neck.
    """
    (start, end), top = bed.belly, bed.belly_height
    middle, span, ankle = (start + end) / 2, end - start, bed.length - FOOT_SIZE[0] - 0.9
    belly = oval(complex(middle + 0.07 * span, top * 0.8), span * 0.54, top * 1.3)
    waist = middle + 0.14 * span

    def band(first: float, last: float, bow: float = 0.0) -> Region:
        heights = np.linspace(-0.5, top + 1, 9)
        bulge = bow * np.sin(heights / (top + 0.5) * math.pi) + 1j * heights
        loop = np.concatenate((first + bulge, (last + bulge)[::-1]))
        return shapely.Polygon(np.stack((loop.real, loop.imag), axis=1))

    hem = belly.buffer(0.3)
    stripes = [
        band(along, along + _STRIPE_WIDTH, (along - middle) / span * 1.6)
        for along in np.arange(start + 1.6, waist - 0.6, 2.2 * _STRIPE_WIDTH).tolist()
    ]
    spots = [
        oval(complex(along, 0.45 + 0.62 * (number % 2)), 0.3, 0.3)
        for number, along in enumerate(np.arange(waist + 1, ankle - 0.4, 0.6).tolist())
    ]
    navel, arc = complex(middle + 0.1 * span, top * 0.58), np.linspace(-1, 1, 9)
    fold = navel + 0.36 * arc + 1j * (0.3 - 0.16 * arc**2)
    shine = middle + span * (0.055 * arc - 0.05) + 1j * top * (0.85 + 0.035 * arc - 0.015 * arc**2)
    sparkle = oval(shine[-1] + 0.5 + 0.03j, 0.32, 0.26)
    flat = (
        (band(start, waist, 0.3) - belly, SHIRT),
        (shapely.union_all(stripes) - belly, STRIPE),
        (band(waist, bed.length, 0.3) - belly, _TROUSERS),
        (shapely.union_all(spots) - hem, STRIPE),
        (band(waist - 0.15, waist + 0.15, 0.3) - belly | band(ankle, bed.length, -0.15), LINEN),
        (hem - belly, LINEN),
        (belly - affinity.translate(belly, -0.2, 0.42), mix(SKIN, ROSY, 0.45)),
        (belly.boundary.buffer(LINE_WIDTH / 2), LINE),
        (oval(navel, 0.26, 0.3) | capsules([fold], 0.04), mix(ROSY, LINE, 0.55)),
        ((capsules([shine], 0.15) | sparkle) & belly.buffer(-0.1), faded(WHITE, 0.9)),
    )
    for region, colour in flat:
        yield shapely.transform(region.segmentize(0.5), bed.bent).buffer(0), colour


def head(bed: Bed) -> Markings:
    """On its pillow, in a beard and a nightcap. It covers his outline, and has its own."""
    stance, way = bed.stance_at(HEAD), -bed.head_side
    (right_x, right_y), (up_x, up_y) = stance.right * (way * bed.scale), stance.up * bed.scale
    for region, colour in _head_at_origin():
        matrix = right_x, up_x, right_y, up_y, *stance.origin
        yield affinity.affine_transform(region, matrix), colour


def _head_at_origin() -> Markings:
    """With x toward his feet."""
    skull = oval(0.05j, 4.3, 4.2)
    pillow = shapely.box(-2.75, -1.3, 0, -0.7).buffer(0.55) | oval(-3.15 - 0.35j, 0.7, 0.42, -0.7)
    pillow = pillow.buffer(0.2).buffer(-0.2) - skull.buffer(-0.1)
    yield from _lined(pillow, _PILLOW)
    yield pillow - affinity.translate(pillow, 0, 0.4), mix(_PILLOW, _TROUSERS, 0.25)

    curls = [oval(cmath.rect(1.85, turn), 1.15, 1.15) for turn in np.linspace(-2.75, -0.3, 7)]
    curls += (oval(at, 1.3, 1.3) for at in (0.5 - 2.3j, 1.35 - 2.15j, 2.05 - 1.5j, 1.0 - 1.4j))
    beard = shapely.union_all(curls) - oval(0.1 + 0.05j, 3.3, 2.75)
    along = np.linspace(0, 1, 12)
    tail = -0.6 + 1.65j + (CAP_TIP + 0.6 - 1.65j) * along + 0.5j * np.sin(along * math.pi)
    crown = skull.buffer(0.1) - oval(-1.0j, 7.0, 4.9)
    cap = (crown | stroke(tail, 0.48 - 0.34 * along)).buffer(0.2).buffer(-0.2)
    brim = np.linspace(-1, 1, 9)
    parts = (
        (oval(2.12 + 0.3j, 0.8, 1.0) | oval(-2.12 + 0.3j, 0.8, 1.0), mix(SKIN, ROSY, 0.4)),
        (skull, SKIN),
        (beard, HAIR),
        (cap, _TROUSERS),
        (capsules([1.72 * brim + 1j * (1.52 - 0.36 * brim**2)], 0.24), LINEN),
    )
    for region, colour in parts:
        yield from _lined(affinity.rotate(region, NOD, (0, 0), use_radians=True), colour)


def _lined(region: Region, colour: Colour) -> Markings:
    """The line's triangles are few, since it is not cut out to fit round the colour."""
    yield region.buffer(LINE_WIDTH, 2), LINE
    yield region, colour
