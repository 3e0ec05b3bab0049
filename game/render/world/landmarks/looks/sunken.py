"""Landmarks that stand in the sea."""

from game.level.ground.regions import Region
from game.render.world.landmarks import forms as f
from game.render.world.landmarks import motifs as m
from game.render.world.landmarks import outdoors as o
from game.render.world.landmarks.paints import (
    AMBER,
    BARK,
    BRASS,
    CHALK,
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

# Water takes a quarter of a colour, and the night half of the rest, so these shine.
_LILAC, _PEACH, _AQUA = (
    Paint(paint.light(0.2).colour, 0.2, glows=True) for paint in (PLUM, ORANGE, TEAL)
)


def coral_garden(p: Picture) -> None:
    """Its lamps are the shells of urchins, with no spines, since whatever has those does harm."""
    fan = f.cloud(38, 62, 27, 26) | f.facet("38,14 16,54 60,54")
    p.flat(_AQUA.dark(0.4), fan)
    p.on(
        fan,
        _AQUA,
        *(f.limb([(38, 14), f.polar(38, 14, 76, a)], 1.8, 0.7) for a in range(62, 120, 8)),
    )
    p.flat(_AQUA.dark(0.2), f.limb("38,-2 38,20", 6, 3))
    branches = (
        ("-36,-2 -38,40 -32,72 -34,97", 10),
        ("-38,30 -54,46 -58,72", 7),
        ("-36,50 -20,66 -16,88", 7),
        ("-34,66 -45,78 -46,88", 5.5),
        ("-54,46 -66,52 -68,60", 5),
        ("-20,66 -8,72 -5,79", 5),
    )
    tree = f.melted(f.union(f.limb(path, width, 4.4) for path, width in branches), 2)
    p.solid(_PEACH, tree, depth=1.8)
    p.flat(AMBER.light(0.5), *(f.oval(*f.along(path, 2)[1][:2], 1.3) for path, _ in branches))
    o.kelp(p, MINT.dark(0.35), (-62, -2, 34), (66, -2, 40), (60, -2, 26))
    _gardener(p)
    m.mound(p, SLATE, 70)
    for x, radius, paint in (-48, 10, MINT), (-29, 6.5, AMBER), (35, 7, MINT), (52, 9.5, AMBER):
        y = radius * 0.6
        shell = p.solid(paint.dark(0.12), f.oval(x, y, radius, radius * 0.8), depth=1.2)
        ribs = (f.oval(x, y, radius * k, radius * 0.82) for k in (0.25, 0.7))
        p.on(shell, paint.light(0.6), *(rib - f.swollen(rib, -0.8) for rib in ribs))
        p.glow(x, y, radius * 2.4, paint)
    o.bubbles(p, 12, 74, 20)
    with p.moving(14, 26, 4, swing=7):
        p.solid(_LILAC, f.limb("10,22 20,28 22,40 28,43", 6.5, 2.6), depth=1)
        can = f.slab(28, 33, 39, 43, 1.6), f.rod("38,36 46,41", 2), f.hoop(29, 40, 3.6, 1.2)
        p.solid(
            AMBER.dark(0.15),
            f.turned(f.union((*can, f.oval(46.5, 41.4, 1.5, 2.8, 30))), -28, 30, 40),
            depth=1,
        )
        p.flat(
            MINT.light(0.5),
            *(f.oval(x, y, 0.9, 1.3) for x, y in ((48, 28), (52, 27), (50, 23), (54, 21))),
        )


def _gardener(p: Picture) -> None:
    arms = (
        "-8,24 -18,18 -24,24 -20,29",
        "-6,22 -12,8 -20,3",
        "-1,22 -3,8 -8,1",
        "4,22 7,8 13,2",
        "8,24 16,14 24,12 26,17",
    )
    body = f.union((f.oval(0, 38, 16, 18), *(f.limb(path, 8, 2.8) for path in arms)))
    p.solid(_LILAC, f.melted(body, 1.5), depth=2.2)
    m.smile(p, 0, 36, 6)
    p.flat(_PEACH.light(), f.paired(f.oval(10, 32, 2.4, 1.6)))
    p.solid(
        AMBER.dark(0.1),
        f.oval(-1, 52, 21, 3.6, 8),
        f.turned(f.arch(-2, 52, 20, 12), 8, -2, 52),
        depth=1.2,
    )
    p.flat(_AQUA, f.rod("-11.4,54.4 6.6,57", 2.2))
    p.glow(0, 38, 34, _LILAC)


def cargo_ship(p: Picture) -> None:
    """Aground by the stern. It carries barrels, since a crate would be taken for one to push."""

    def listing(*parts: Region) -> Region:
        return f.turned(f.union(parts), 11, 0, 20) & f.slab(-120, -8, 120, 110)

    p.flat(BARK.dark(0.3), listing(f.rod("-78,36 -48,80 46,90 84,52", 0.5)))
    p.flat(
        WOOD.dark(0.1),
        listing(
            f.rod("46,38 46,91", 2.2),
            f.rod("46,50 92,72", 1.8),
            f.rod("-48,56 -48,80", 1.6),
            f.rod("39,80 53,80", 1.4),
        ),
    )
    funnel = p.solid(GOLD, listing(f.facet("-30,58 -33,88 -16,88 -13,58", 1)), depth=2.4)
    p.on(funnel, CORAL, listing(f.slab(-40, 73, 0, 79)))
    p.on(funnel, SLATE.dark(0.4), listing(f.slab(-40, 84, 0, 90)))
    p.solid(IVORY, listing(f.slab(-58, 34, 6, 53, 2), f.slab(-40, 50, 2, 66, 2)), depth=2.4)
    p.flat(TEAL, listing(f.slab(-61, 51, 9, 54, 1.4), f.slab(-43, 64.5, 6, 67.5, 1.4)))
    p.flat(SKY.dark(0.3), listing(*(f.slab(x, 56.5, x + 6, 62, 1.2) for x in range(-35, -2, 9))))
    p.flat(AMBER, listing(*(f.oval(x, 44.5, 2.4) for x in range(-49, 0, 11))))
    for x, y in (14, 47), (25, 49), (19, 59), (53, 56):
        o.barrel(p, x, y, 12, 11)
    hull = p.solid(
        SLATE.dark(0.2),
        listing(f.blob("-82,38! 0,36 48,39 86,50! 76,22 58,2! -66,2! -78,16")),
        depth=3.5,
    )
    p.on(hull, CORAL, listing(f.slab(-90, -5, 90, 17)))
    p.on(hull, IVORY, listing(f.line("-84,35 0,33 48,36 87,47", 2.2), f.rod("-90,17 90,17", 1.4)))
    p.flat(BRASS, listing(*(f.oval(x, 26, 3.2) for x in (-60, -44, -28, 44))))
    p.flat(DARK, listing(*(f.oval(x, 26, 2.1) for x in (-60, -44, -28, 44)), f.oval(68, 35, 2.4)))
    p.flat(DARK, f.facet("-8,-4 -13,8 -8,11 -9,18 -2,19 1,25 8,22 14,24 16,17 22,14 19,7 21,-4"))
    p.flat(AMBER, f.oval(2, 14, 1.8, 2.4), f.oval(8, 15, 1.8, 2.4))
    p.flat(DARK, f.oval(2.6, 14, 0.8, 1.2), f.oval(8.6, 15, 0.8, 1.2))
    m.chain(p, BRASS.dark(), "64,47 68,26 80,8", 13)
    p.solid(SLATE, f.blob("22,-4! 30,10 44,16 56,15 66,4 70,-4!"), depth=2.6)
    o.kelp(p, FERN, (-84, -2, 26), (-50, -2, 16), (88, -2, 20))
    o.gull(p, -37, 82, -1)
    o.sand_floor(p, 96)
    o.barrel(p, -20, 2, 12, 70)
    o.barrel(p, 22, 1, 11, -25)
    with p.moving(80, 88, 4.2, swing=7):
        p.flat(BARK.dark(0.3), f.rod("80,88 80,78", 0.6), f.rod("76,74 80,79 84,74", 0.6))
        o.barrel(p, 80, 73, 11, 90)


def drowned_tower(p: Picture) -> None:
    """Someone still lights the lamps."""

    def leaning(*parts: Region) -> Region:
        return f.turned(f.union(parts), -5, 0, 0) & f.slab(-80, -8, 80, 110)

    stone = CHALK.dark(0.14)
    ruin = f.facet("-46,-4 -45,30 -38,34 -34,27 -26,30 -22,24 40,18 44,-4", 1)
    p.solid(SLATE.far(), ruin - f.arch(-32, -5, 12, 24) - f.arch(30, -5, 11, 18), depth=2)
    turret = p.solid(stone, leaning(f.facet("-12,38 -26,48 -26,64 -10,64")), depth=1.6)
    p.solid(CORAL, leaning(f.blob("-29,63! -23,70 -19.5,80! -16,70 -10,63!")), depth=1.4)
    shaft = p.solid(stone, leaning(f.facet("-18,-10 -13,70 13,70 18,-10")), depth=4)
    m.masonry(p, stone.dark(0.18), shaft | turret, 3.2)
    p.on(shaft, TEAL.dark(0.15), *(f.oval(x, 0, 4, 22 + x * 7 % 9) for x in range(-18, 22, 5)))
    p.solid(stone, leaning(f.slab(-12, 68, 12, 84)), depth=2.4)
    p.flat(AMBER, leaning(*(f.arch(x, 72, 5, 9.5) for x in (-7, 0, 7))))
    p.glow(6.5, 77, 24, AMBER)
    merlons = (f.slab(x - 2.2, 68, x + 2.2, 73, 0.6) for x in f.spread(-15, 15, 5))
    p.solid(
        SLATE.light(0.3),
        leaning(f.facet("-13,61 -17,66 -17,70 17,70 17,66 13,61"), *merlons),
        depth=1.4,
    )
    roof = p.solid(CORAL, leaning(f.blob("-16,83! -7,90 0,101! 7,90 16,83! 0,82")), depth=1.8)
    p.on(
        roof,
        CORAL.dark(0.3),
        leaning(f.line("-12,88 0,87 12,88", 0.6), f.line("-8,93 0,92 8,93", 0.6)),
    )
    m.window(p, SLATE.dark(), 4.5, 51, 6, 10)
    m.window(p, SLATE.dark(), -14.5, 57, 3.4, 6)
    m.window(p, SLATE.dark(), 2, 34, 6)
    p.flat(SLATE.dark(), f.arch(0, -2, 16, 22))
    p.flat(MINT.dark(0.3), f.arch(0, -2, 12.5, 20))
    p.flat(DARK, f.oval(1, 9, 3.4, 2), f.facet("-1,9 -5,11.4 -5,6.6"))
    p.glow(0, 9, 20, MINT)
    o.kelp(p, LEAF, (-8, 63, -16), (19, 61, -20), (14, 61, -10))
    o.kelp(p, FERN.light(0.15), (-20, -2, 30), (21, -2, 24), (-44, -2, 18), (40, -2, 26))
    o.starfish(p, _PEACH, 11, 24, 4)
    p.flat(WOOD, f.rod("17,52 32,52", 1.3), f.rod("17,45 25,52", 1))
    m.mound(p, SLATE.dark(0.1), 48)
    m.lantern(p, 31, 52, 6, MINT)
    o.pennant(p, THATCH, 9, 100)
    o.bubbles(p, -9, 16, 16)
