"""The homes of small folk."""

from game.render.world.landmarks import forms as f
from game.render.world.landmarks import motifs as m
from game.render.world.landmarks import outdoors as o
from game.render.world.landmarks.paints import (
    AMBER,
    BARK,
    CORAL,
    DARK,
    FERN,
    GOLD,
    IVORY,
    LEAF,
    MINT,
    ORANGE,
    PLUM,
    SKY,
    SLATE,
    TEAL,
    THATCH,
    WOOD,
    Paint,
)
from game.render.world.landmarks.picture import Picture


def toadstool_town(p: Picture) -> None:
    """Their caps are steep, so that none is taken for a mushroom to bounce on."""
    for x, height in (-56, 48), (-22, 44), (24, 40), (60, 52):
        p.flat(IVORY.dark().far(), f.limb([(x, 0), (x + 1, height)], 7, 4))
        p.flat(SKY.dark(0.1).far(), f.moved(f.enlarged(_CAP, 0.4), x + 1, height))
    m.bunting(p, "-36,36 -20,40 -4,54", 6, GOLD, TEAL, CORAL)
    m.bunting(p, "6,52 22,42 38,42", 6, CORAL, GOLD, TEAL)
    p.solid(SLATE, f.rod("14,80 20,84 20,91", 3.4), f.slab(17, 90, 23, 93, 1), depth=0.8)
    _toadstool(p, 0, 64, 1.08, PLUM)
    m.window(p, WOOD, 0, 47, 7, 10)
    m.window(p, WOOD, 1, 29, 6.5)
    m.window(p, IVORY, -1, 78, 7)
    _toadstool(p, -41, 34, 0.8, ORANGE)
    m.window(p, WOOD, -41, 24, 5)
    _toadstool(p, 42, 40, 0.74, TEAL)
    m.window(p, WOOD, 42, 27, 5, 7)
    _toadstool(p, 66, 16, 0.42, GOLD)
    _toadstool(p, -66, 14, 0.38, TEAL)
    o.fence(p, WOOD, 17, 31)
    o.meadow_floor(p, 80)
    m.lantern(p, -26, 64, 8)
    m.lantern(p, 60, 41, 6)
    o.smoke(p, 20, 92)


_CAP = f.blob("-27,0! -22,7 -14,22 -5,32 2,34 9,29 16,17 22,6 27,0! 0,2")


def _toadstool(p: Picture, x: float, brim: float, size: float, paint: Paint) -> None:
    p.flat(THATCH.dark(0.25), gills := f.oval(x, brim + 0.6, 26 * size, 5 * size))
    ribs = (
        f.rod([(x, brim - 5 * size), (x + dx * size, brim + 3)], 0.6) for dx in range(-42, 43, 12)
    )
    p.on(gills, THATCH.dark(0.45), *ribs)
    stem = f.limb([(x, 4), (x - 1.5 * size, brim / 2), (x, brim)], 26 * size, 14 * size)
    p.solid(IVORY, stem & f.slab(x - 30, -6, x + 30, brim + 3), depth=3.4 * size)
    cap = p.solid(paint, f.moved(f.enlarged(_CAP, size), x, brim), depth=3.2 * size)
    spots = (-15, 8, 3.6), (-7, 24, 3.2), (13, 9, 4), (9, 24, 2.4), (-4, 6, 1.8)
    p.on(
        cap,
        paint.light(0.7),
        *(f.oval(x + a * size, brim + b * size, r * size) for a, b, r in spots),
    )
    m.door(p, paint, x, 1, 10 * size, 16 * size)


def stump(p: Picture) -> None:
    """The beetles' dance hall. They show only as shadows, since a beetle in the open does harm."""
    p.solid(BARK, f.limb("20,52 40,62 50,80", 11, 4), f.limb("40,62 58,64", 4, 2), depth=1.6)
    p.solid(BARK, f.limb("-20,58 -40,66 -56,64", 9, 3), depth=1.6)
    p.flat(LEAF, *(f.leaf(50, 80, a, 13, 0.3) for a in (30, 110)), f.leaf(-46, 66, 110, 10, 0.3))
    p.flat(BARK.dark(0.4), f.facet("-24,70 -17,90 -6,84 6,93 15,84 24,88 25,70", 1))
    p.glow(0, 86, 26, AMBER)
    trunk = f.facet("-31,-6 -26,40 -28,99 -19,87 -12,91 -4,77 6,82 14,75 26,84 26,40 31,-6", 1)
    roots = f.paired(f.limb("20,20 34,5 54,-3", 18, 5))
    bole = p.solid(BARK.light(0.12), f.melted(trunk | roots, 5) & f.slab(-70, -8, 70, 101), depth=4)
    grain = "-21,82 -20,60 -23,38", "20,72 21,54 20,36", "-22,22 -28,9 -40,2", "22,22 29,9 40,2"
    p.on(bole, BARK.dark(0.3), *(f.line(path, 1) for path in grain))
    p.flat(BARK.dark(0.45), f.oval(0, 49, 18.5, 17))
    p.flat(AMBER, f.oval(0, 49, 16.5, 15))
    _dancer(p, -7, 47, -12)
    _dancer(p, 7, 47, 12)
    p.glow(0, 49, 34, AMBER)
    m.door(p, TEAL, 0, 1, 14, 21)
    m.window(p, BARK.dark(0.4), -17, 20, 5.5)
    m.window(p, BARK.dark(0.4), 17, 20, 5.5)
    m.window(p, BARK.dark(0.4), -17, 76, 4, 7)
    for x, y, half in (-29, 42, 9), (-30, 35, 6.5), (29, 36, 8):
        p.solid(ORANGE, f.arch(x, y, half * 2, half) & f.oval(x, y, half, half * 0.55), depth=1)
    for path in "-56,63 -44,50 -27,52", "26,48 42,46 57,63", "-25,30 0,26 25,30":
        p.flat(DARK, f.line(path, 0.5))
        p.flat(MINT, *(f.oval(x, y - 1.5, 1.3, 1.6) for x, y, _ in f.along(path, 8)[1:-1]))
    m.mound(p, FERN, 64)
    m.fern(p, LEAF, -54, -1, 15)
    m.toadstools(p, (46, 0, 10), (55, -1, 6.5), (-36, 0, 6))
    m.lantern(p, -55, 64, 22)
    m.lantern(p, 57, 64, 26)
    m.lantern(p, 49, 77, 6)


def _dancer(p: Picture, x: float, y: float, lean: float) -> None:
    limbs = "2,2 5.5,4 6.5,7", "3,-1 6,-1.5", "1.5,-5 3,-8 4.6,-8", "0.8,7 1.6,10 3,10.6"
    half = f.union((f.oval(0, -1, 4, 5.2), f.oval(0, 5.6, 2.4), *(f.rod(it, 0.8) for it in limbs)))
    p.flat(BARK.dark(0.5), f.moved(f.turned(f.paired(half), lean, 0, 0), x, y))
