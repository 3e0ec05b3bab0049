"""The small things that the landmarks of fields and shores have, as `motifs.py` has for all."""

import math

from game.level.ground.regions import Region
from game.render.world.landmarks import forms as f
from game.render.world.landmarks import motifs as m
from game.render.world.landmarks.paints import (
    BARK,
    CHALK,
    CORAL,
    DARK,
    FERN,
    GOLD,
    GRASS,
    IVORY,
    LEAF,
    ORANGE,
    SAND,
    STONE,
    WOOD,
    Paint,
)
from game.render.world.landmarks.picture import Picture


def meadow_floor(p: Picture, reach: float) -> None:
    m.mound(p, GRASS, reach)
    tufts(p, LEAF, (-reach * 0.82, -1, 9), (-reach * 0.45, -1, 6), (reach * 0.8, -1, 8))
    m.blossoms(p, IVORY, (-reach * 0.68, -2, 2.4), (reach * 0.66, -2.5, 2.4))


def sand_floor(p: Picture, reach: float) -> None:
    m.mound(p, SAND, reach)
    tufts(p, FERN, (-reach * 0.8, -2, 10), (reach * 0.82, -2, 8))
    starfish(p, CORAL, reach * 0.55, -4.5, 4)


def tufts(p: Picture, paint: Paint, *clumps: tuple[float, float, float]) -> None:
    """Each is a root and a height."""
    blades = (58, 0.75), (88, 1.0), (120, 0.8)
    p.flat(paint, *(f.leaf(x, y, a, h * share, 0.14) for x, y, h in clumps for a, share in blades))


def starfish(p: Picture, paint: Paint, x: float, y: float, radius: float) -> None:
    p.flat(paint, *(f.leaf(x, y, x * 5 + angle, radius, 0.24) for angle in range(0, 360, 72)))


def kelp(p: Picture, paint: Paint, *fronds: tuple[float, float, float]) -> None:
    """Each is a root and a height, which is negative for one that hangs."""
    paths = (
        [(x + 1.6 * (-1) ** step, y + height * step / 4) for step in range(5)]
        for x, y, height in fronds
    )
    p.flat(paint, *(f.limb(path, 3.2, 1) for path in paths))


def stripes(region: Region, angle: float, pitch: float, width: float) -> Region:
    """Across a region and cut to it, as the gaps between planks are."""
    left, bottom, right, top = region.bounds
    x, y, reach = (left + right) / 2, (bottom + top) / 2, math.hypot(right - left, top - bottom) / 2
    count = int(reach / pitch)
    rows = (y + step * pitch for step in range(-count, count + 1))
    bars = f.union(f.slab(x - reach, at - width / 2, x + reach, at + width / 2) for at in rows)
    return f.turned(bars, angle, x, y) & region


def boarded(p: Picture, paint: Paint, wall: Region, angle: float, pitch: float = 5.0) -> Region:
    wall = p.solid(paint, wall, depth=2.6)
    p.flat(paint.dark(0.28), stripes(wall, angle, pitch, 0.6))
    return wall


def fence(p: Picture, paint: Paint, left: float, right: float) -> None:
    xs = f.spread(left, right, round((right - left) / 7) + 1)
    posts = (f.rod([(x, -2), (x + math.sin(x), 12)], 2) for x in xs)
    p.flat(paint, *posts, *(f.rod([(left - 2, y), (right + 2, y + 0.8)], 1.3) for y in (4, 8.5)))


def barrel(p: Picture, x: float, y: float, height: float, tilt: float = 0.0) -> None:
    """Its place is its middle."""
    staves = f.oval(x, y, height * 0.42, height * 0.75) & f.slab(
        x - height, y - height / 2, x + height, y + height / 2
    )
    body = p.solid(WOOD, f.turned(staves, tilt, x, y), depth=height * 0.1)
    hoops = (f.rod([(x - height, at), (x + height, at)], height * 0.08) for at in _about(y, height))
    p.on(body, BARK.dark(0.3), f.turned(f.union(hoops), tilt, x, y))


def _about(middle: float, height: float) -> tuple[float, float]:
    return middle - height * 0.27, middle + height * 0.27


def smoke(p: Picture, x: float, y: float) -> None:
    with p.moving(x, y, 5, rise=1, swell=0.1):
        puffs = (
            f.oval(x + 0.5, y + 2.5, 2),
            f.oval(x + 4, y + 6.5, 3),
            f.oval(x + 11, y + 10, 4.6, 3.6),
        )
        p.flat(IVORY.far(), *puffs)


def bubbles(p: Picture, x: float, y: float, height: float) -> None:
    with p.moving(x, y, 3.6, rise=1.6):
        steps = enumerate(f.spread(y, y + height, 4))
        p.flat(CHALK, *(f.hoop(x + 2 * (-1) ** n, at, 1 + n * 0.45, 0.6) for n, at in steps))


def pennant(p: Picture, paint: Paint, x: float, y: float) -> None:
    with p.moving(x, y, 1.9, swing=6):
        p.flat(paint, f.moved(f.blob("0,3! 6,2.6 14,-0.5! 7,-1.4 0,-3!"), x, y))


def gull(p: Picture, x: float, y: float, way: int = 1) -> None:
    """Perched there, and facing right or, for -1, left."""
    p.flat(ORANGE, f.rod([(x, y), (x, y + 3)], 0.7), f.leaf(x + 4 * way, y + 9, 90 - 95 * way, 4.4))
    p.flat(IVORY, f.oval(x, y + 5, 4.4, 2.9, 14 * way), f.oval(x + 2.8 * way, y + 8.8, 2.4))
    p.flat(STONE.dark(0.15), f.leaf(x + 1.8 * way, y + 5.6, 90 + 98 * way, 9))
    p.flat(DARK, f.oval(x + 3.3 * way, y + 9.3, 0.55))


def palm(p: Picture, trunk: f.Path, size: float) -> None:
    stem = p.solid(WOOD, f.limb(trunk, 8, 4), depth=1.6)
    places = f.along(trunk, 11)
    rings = (f.rod([f.polar(x, y, r, a + 90) for r in (-5, 5)], 0.7) for x, y, a in places[1:-1])
    p.on(stem, BARK.dark(0.1), *rings)
    x, y, _ = places[-1]
    frond = f.enlarged(f.blob("0,0! 8,7 19,6.5 28,-3! 21,0 19,-2! 15,1.6 12,-1! 8,1.4"), size / 28)
    for paint, angles in (FERN, (-32, 30)), (LEAF, (-4, 52)):
        fronds = f.union(f.turned(frond, angle, 0, 0) for angle in angles)
        p.flat(paint, f.moved(f.paired(fronds), x, y))
    p.solid(BARK, f.oval(x - 2.4, y - 2, 2.6), f.oval(x + 2.6, y - 2.6, 2.6), depth=0.8)


def peeper(p: Picture, fur: Paint, x: float, y: float, size: float, ears: float) -> None:
    """The head of a mouse or, with `ears` twice as long as they are wide or more, of a rabbit."""
    for paint, share in (fur, 1.0), (CORAL.light(0.5), 0.55):
        wide = size * 0.5 * share / math.sqrt(ears)
        ear = f.oval(x + size * 0.6, y + size * (0.55 + ears * 0.3), wide, wide * ears, -12)
        p.flat(paint, f.paired(ear, x))
    p.flat(fur, f.oval(x, y, size, size * 0.85))
    m.smile(p, x, y, size * 0.42)


def sack(p: Picture, x: float, y: float, height: float) -> None:
    outline = f.blob("-4,0 -5,4 -1.6,8! -2.8,10! 2.8,10! 1.6,8! 5,4 4,0")
    p.solid(SAND, f.moved(f.enlarged(outline, height / 10), x, y), depth=height * 0.1)
    p.flat(GOLD.dark(0.25), f.leaf(x, y + height * 0.15, 90, height * 0.42))
