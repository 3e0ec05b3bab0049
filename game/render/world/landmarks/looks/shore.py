"""Landmarks that stand on the beach."""

from game.level.ground.regions import Region
from game.render.world.landmarks import forms as f
from game.render.world.landmarks import motifs as m
from game.render.world.landmarks import outdoors as o
from game.render.world.landmarks.paints import (
    BARK,
    BRASS,
    CHALK,
    CORAL,
    DARK,
    DRIFTWOOD,
    FERN,
    GOLD,
    GRASS,
    IVORY,
    LIME,
    ORANGE,
    PLUM,
    SAND,
    SANDSTONE,
    SKY,
    SLATE,
    TEAL,
    THATCH,
    WOOD,
)
from game.render.world.landmarks.picture import Picture


def beach_hut(p: Picture) -> None:
    """With the boat ready, and a paddle for everyone."""
    o.palm(p, "-44,-2 -48,40 -38,78", 30)
    m.bunting(p, "0,74 32,58 55,66", 10, GOLD, CORAL, TEAL)
    p.flat(BARK, f.rod("-26,-2 -25,16 -4,0", 2.4), f.rod("18,-2 17,16 -4,0", 2.4))
    walls = p.solid(IVORY, f.facet("-27,15 -27,52 -4,72 19,52 19,15"), depth=3)
    p.flat(TEAL, o.stripes(walls, 90, 9.2, 4.6))
    p.on(walls, TEAL.dark(0.35), f.rod("-30,48 -4,71 22,48", 5))
    p.solid(CORAL, f.rod("-33,49 -4,75 25,49", 5.5), depth=1.4)
    p.solid(WOOD, f.slab(-31, 13, 23, 17, 1.6), depth=1)
    m.door(p, GOLD, -12, 18, 13, 25)
    m.window(p, IVORY, -4, 56, 8)
    p.flat(IVORY, buoy := f.hoop(8, 33, 5.6, 4))
    p.on(buoy, CORAL, *(f.rod([(8, 33), f.polar(8, 33, 9, a)], 4) for a in range(45, 360, 90)))
    m.ladder(p, WOOD, "-13,-2 -12,15", 3)
    for x, lean, paint in (-35, 96, ORANGE), (27, 86, PLUM):
        p.flat(WOOD.dark(0.1), f.rod([(x, -2), f.polar(x, -2, 28, lean)], 1.4))
        p.solid(paint, f.petal(*f.polar(x, -2, 22, lean), lean, 18, 0.2), depth=0.9)
    p.flat(BARK, f.rod("52,10 55,68", 1.6))
    sail = p.solid(IVORY, f.blob("56.5,63! 69,44 77,24! 55,22!"), depth=1.6)
    p.on(sail, ORANGE, f.rod("50,32 80,35", 4), f.rod("50,41 80,44", 2))
    hull = p.solid(SKY.dark(0.15), f.blob("31,16! 54,14 82,20! 73,4 54,-1 35,3"), depth=2)
    p.on(hull, IVORY, f.line("30,15 54,13 83,19", 4))
    p.on(hull, SKY.dark(0.4), f.line("31,8 54,6 80,11", 0.6))
    o.gull(p, -4, 77.5)
    o.sand_floor(p, 82)
    o.pennant(p, CORAL, 55.5, 67)


def sea_arches(p: Picture) -> None:
    """The gulls' tenement."""
    back = f.blob("20,-6! 28,30 44,52 68,50 82,26 88,-6!") - f.arch(60, -8, 24, 44)
    p.solid(
        SANDSTONE.dark(0.1).far(), back, f.blob("-86,-6! -83,26 -77,38 -71,24 -67,-6!"), depth=3
    )
    outline = "-66,-6! -60,22 -62,46 -48,72 -22,87 2,84 18,68 36,58 44,34 42,14 48,-6!"
    holes = f.blob("-43,-8! -42,26 -35,52 -21,62 -8,50 -5,22 -8,-8!") | f.blob(
        "9,-8! 9,20 14,37 23,40 29,26 28,-8!"
    )
    rock = p.solid(SANDSTONE, f.blob(outline) - holes, depth=4)
    for paint, width, heights in (
        (CORAL.light(0.25), 4.5, (24, 50, 70)),
        (SAND, 1.8, (17, 33, 43, 62)),
    ):
        beds = (f.line([(-68, y - 4), (-30, y + 2), (10, y), (50, y + 6)], width) for y in heights)
        p.on(rock, paint, *beds)
    p.on(rock, SLATE.dark(0.1), *(f.oval(x, 0, 6, 7 + x % 3) for x in range(-66, 50, 8)))
    turf = enumerate(f.along("-52,68 -38,81 -20,88 2,84 14,73", 15))
    p.solid(
        GRASS, *(f.oval(x, y - 1.5, 4.6, 3.6 + n % 3 * 0.7) for n, (x, y, _) in turf), depth=1.3
    )
    m.blossoms(p, IVORY, (-38, 81, 2), (4, 82, 2))
    m.creepers(p, FERN, (-28, 59, 13), (-18, 61, 19), (20, 40, 10))
    for x, y, way in (-52, 36, 1), (4, 52, -1):
        p.flat(BARK.dark(0.4), f.arch(x, y, 13, 14))
        o.gull(p, x, y - 1.5, way)
        p.flat(THATCH, f.oval(x, y, 7.5, 2.2))
    o.gull(p, -18, 90)
    o.gull(p, 32, 60)
    o.sand_floor(p, 90)
    with p.moving(50, 82, 3.4, rise=2.4, swing=5):
        wings = f.paired(f.limb("0,0 4,3.4 10,2", 2, 0.6))
        p.flat(IVORY, f.moved(wings, 42, 86), f.moved(f.enlarged(wings, 0.7), 63, 74))


def driftwood_hut(p: Picture) -> None:
    """All of it was washed up: the roof was a boat."""
    tree = "40,-2 44,30 38,60 44,97", "42,42 56,56 70,58", "39,68 28,82 26,90", "55,55 59,70"
    boughs = (f.limb(path, first, 2) for path, first in zip(tree, (10, 6, 4.5, 3), strict=True))
    p.solid(DRIFTWOOD.light(), f.melted(f.union(boughs), 2), depth=1.6)
    p.flat(BARK.dark(0.5), f.slab(-41, -4, 22, 48))
    for n, x in enumerate(f.spread(-41, 22, 10)):
        paint = DRIFTWOOD, WOOD, DRIFTWOOD.light(), SKY.dark(0.1), DRIFTWOOD.dark(0.1)
        path: f.Path = [(x * 1.06, -3), (x + n % 3 - 1, 22), (x * 0.96, 48)]
        p.solid(paint[n * 2 % 5], f.limb(path, 7, 5.6), depth=1)
    p.solid(
        SLATE, f.rod("-30,60 -32,74 -27,78 -27,84", 4), f.facet("-32,83 -27,88 -22,83"), depth=1
    )
    hull = p.solid(TEAL, f.blob("-54,40! -44,58 -16,70 14,70 30,64 34,47! -10,45"), depth=3)
    strakes = (f.line([(-56, y - 6), (-14, y + 2), (36, y + 2)], 0.7) for y in (53, 60))
    p.on(hull, TEAL.dark(0.35), *strakes)
    p.on(hull, CORAL, f.line("-55,41 -10,46 35,48", 7))
    p.flat(WOOD, f.turned(f.slab(6, 55, 18, 63, 0.8), 10, 12, 59))
    m.rivets(p, "8,58 16,60", 2, DARK)
    m.window(p, BRASS, -14, 58, 7)
    m.door(p, CORAL, -22, 1, 15, 28)
    m.window(p, BRASS, 6, 25, 11)
    m.rivets(p, [f.polar(6, 25, 6.3, a) for a in range(0, 360, 45)], 8, BARK.dark())
    net = f.blob("-52,41! -40,41! -41,20 -46,6 -58,2! -54,20")
    p.flat(IVORY.dark(0.1), o.stripes(net, 50, 4, 0.5), o.stripes(net, -50, 4, 0.5))
    p.solid(ORANGE, f.oval(-54, 14, 2.6), f.oval(-45, 26, 2.6), depth=0.8)
    o.barrel(p, 31, 7, 15)
    o.gull(p, 8, 70.5, -1)
    o.sand_floor(p, 70)
    p.solid(DRIFTWOOD, f.limb("-12,-3 4,0 18,-2", 5, 3), f.limb("4,0 10,6", 2.6, 1.4), depth=1)
    o.smoke(p, -27, 87)
    o.pennant(p, GOLD, 44, 94)
    m.lantern(p, 68, 58, 8)
    with p.moving(55, 54, 2.7, swing=8):
        p.flat(IVORY.dark(), f.rod("55,54 55,27", 0.5))
        p.flat(IVORY, f.arch(55, 43, 5.5, 4.4), f.leaf(55, 32, -90, 8, 0.26))
        o.starfish(p, CORAL, 55, 37, 4)


def bottle(p: Picture) -> None:
    """A ship in a bottle, at the moment that the cork goes."""

    def leaning(*parts: Region) -> Region:
        return f.moved(f.turned(f.union(parts), 36, 0, 0), -38, 6)

    glass = f.melted(f.slab(0, -22, 64, 22, 11) | f.slab(50, -7.5, 90, 7.5), 14)
    glass = f.melted(glass | f.oval(60, 0, 16, 19), 8)
    above = f.slab(-80, -8, 80, 110)
    p.solid(FERN, leaning(glass) & above, depth=2)
    inside = leaning(f.swollen(glass, -2.8)) & above
    p.flat(LIME.light(0.5), inside)
    p.flat(BARK, f.rod("-9,24 -9,49", 1.2))
    p.solid(
        IVORY,
        f.blob("-7.6,46! 1,40 4,32! -7.6,32!"),
        f.blob("-10.4,45! -22,32! -10.4,32!"),
        depth=1,
    )
    p.flat(CORAL, f.facet("-8.6,46.6 -8.6,50 -2,48.6"))
    hull = p.solid(CORAL, f.blob("-26,31! -9,29.5 7,31.5! 1,22 -9,20 -21,22"), depth=1.2)
    p.on(hull, GOLD, *(f.oval(x, 26.6, 1.2) for x in (-17, -9.5, -2)))
    waves = f.slab(-70, -8, 30, 23) - f.union(f.oval(x, 25, 5.4, 4.4) for x in range(-66, 30, 9))
    p.on(inside, SKY.dark(0.25), waves)
    p.on(inside, SKY.dark(0.4), f.moved(waves, 4, -10))
    p.flat(
        CHALK, *(f.hoop(x, y, r, 0.7) for x, y, r in ((10, 44, 2), (17, 46, 1.3), (23, 51, 1.8)))
    )
    p.flat(IVORY, leaning(f.rod("10,16.5 25,16.5", 2.6), f.oval(30, 16.5, 1.4)))
    p.solid(FERN, leaning(f.slab(85, -10, 92, 10, 3)), depth=1.2)
    o.kelp(p, FERN, (-60, -2, 30), (8, -2, 18))
    p.solid(SLATE, f.blob("-22,-4! -12,4 -2,13 10,13 20,4 24,-4!"), depth=2.4)
    o.starfish(p, ORANGE, 6, 6, 5)
    o.sand_floor(p, 68)
    with p.moving(36, 60, 1.7, swell=0.09):
        jets = (36, 22), (68, 22), (98, 17), (4, 22), (-26, 17)
        p.solid(
            SKY.dark(0.15),
            *(f.petal(37, 61, angle, length, 0.17) for angle, length in jets),
            depth=1,
        )
        drops = (80, 29, 2.2), (104, 24, 1.6), (-8, 28, 2.2), (-32, 24, 1.6), (14, 31, 1.4)
        p.flat(
            SKY.dark(0.15), *(f.oval(*f.polar(37, 61, far, angle), r) for angle, far, r in drops)
        )
    with p.moving(60, 88, 1.7, rise=2, swing=10):
        cork = f.turned(f.facet("51,83 51,93 69,96 69,80", 2), 48, 60, 88)
        p.solid(WOOD.light(0.15), cork, depth=1.8)
        m.smile(p, 60, 89.5, 3.2)
