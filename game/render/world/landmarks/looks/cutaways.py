"""Landmarks that are meant to be `buried`. In the open, each stands in a bank of its own."""

from game.level.ground.regions import Region
from game.render.world.landmarks import forms as f
from game.render.world.landmarks import motifs as m
from game.render.world.landmarks import outdoors as o
from game.render.world.landmarks.paints import (
    AMBER,
    BARK,
    BRASS,
    CLAY,
    CORAL,
    DARK,
    GOLD,
    IVORY,
    LEAF,
    ORANGE,
    PLUM,
    SAND,
    SKY,
    SLATE,
    STONE,
    TEAL,
    THATCH,
    WOOD,
)
from game.render.world.landmarks.picture import SOLE, Picture


def _bank(p: Picture, reach: float) -> None:
    p.stand(CLAY, reach, f.slab(-reach, SOLE - 60, reach, 104, 46))


def _room(p: Picture, room: Region, floor: float) -> Region:
    """Warm and papered, where a tunnel that can be entered is dark and bare."""
    p.flat(CLAY.dark(0.25), f.swollen(room, 3.4))
    p.flat(THATCH, room)
    p.flat(THATCH.light(0.3), o.stripes(room, 90, 9, 4))
    p.on(room, WOOD, f.slab(-125, floor - 20, 125, floor))
    return room


def warren(p: Picture) -> None:
    """Tea downstairs, and someone who has gone up to bed."""
    _bank(p, 112)
    p.flat(CLAY.dark(0.25), f.line("-20,20 10,22 24,40 40,48", 18))
    p.flat(THATCH.dark(0.15), f.line("-20,20 10,22 24,40 40,48", 11))
    p.flat(
        BARK, *(f.slab(x, y, x + 8, y + 2, 1) for x, y in ((6, 19), (12, 26), (16, 33), (21, 40)))
    )
    _room(p, f.rounded(f.oval(-50, 22, 52, 56) & f.slab(-110, 4, 10, 90), 6), 10)
    hearth = p.solid(CORAL, f.arch(-82, 9, 26, 32), f.slab(-87, 36, -77, 60), depth=1.6)
    m.masonry(p, CORAL.light(), hearth, 3.6)
    p.flat(DARK, f.arch(-82, 9, 16, 21))
    p.flat(AMBER, f.leaf(-82, 9, 90, 16, 0.3), f.paired(f.leaf(-80, 9, 65, 10, 0.3), -82))
    p.glow(-82, 16, 26, AMBER)
    for x, coat, fur in (-59, TEAL, IVORY), (-17, PLUM, STONE.light()):
        p.solid(coat, f.arch(x, 10, 15, 20), depth=1.4)
        o.peeper(p, fur, x, 34, 7.5, 3)
    p.flat(BARK, f.rod("-38,10 -38,22", 3), f.slab(-45, 9, -31, 11.5, 1))
    p.flat(IVORY, f.slab(-51, 20, -25, 25, 2))
    p.flat(
        SKY.dark(),
        f.oval(-38, 29.5, 5.4, 4.6),
        f.hoop(-44, 30, 2.4, 1.1),
        f.rod("-34,29 -30,33", 1.6),
        f.oval(-38, 34.6, 1.3),
    )
    m.lantern(p, -40, 77, 14)
    _room(p, f.rounded(f.oval(64, 52, 40, 44) & f.slab(20, 36, 110, 100), 6), 41)
    p.flat(BARK, f.rod("42,41 42,62", 3.4), f.rod("92,41 92,55", 3.4), f.slab(42, 44, 92, 49))
    p.flat(SKY.light(), f.oval(51, 53, 8, 4.6))
    o.peeper(p, IVORY, 53, 59, 6.6, 3)
    quilt = p.solid(TEAL, f.blob("56,46! 58,57 72,61 88,56 90,46!"), depth=1.4)
    p.flat(IVORY, o.stripes(quilt, 45, 7, 1), o.stripes(quilt, -45, 7, 1))
    p.flat(BARK, f.slab(68, 69, 84, 84, 1.5))
    p.flat(IVORY, f.slab(70, 71, 82, 82))
    p.flat(ORANGE, f.leaf(78, 79, -125, 9, 0.24))
    o.tufts(p, LEAF, (78, 78, 4))
    for x, y in (48, 16), (66, 18), (84, 15):
        p.solid(ORANGE, f.leaf(x, y + 4, -100, 20, 0.2), depth=1)
        o.tufts(p, LEAF, (x, y + 3, 10))


def larder(p: Picture) -> None:
    """A dormouse, asleep by all that it will need in the spring."""
    _bank(p, 74)
    p.flat(
        SAND.dark(0.15),
        *(
            f.limb(it, 1, 4)
            for it in ("-30,101 -22,92 -20,80", "8,102 12,94 6,84", "42,96 36,88 34,76")
        ),
    )
    _room(p, f.rounded(f.oval(0, 30, 64, 56) & f.slab(-70, 4, 70, 90), 9), 10)
    for y, left, jams in (36, 8, (CORAL, PLUM, LEAF, ORANGE)), (58, 0, (TEAL, GOLD, CORAL)):
        p.flat(BARK, f.slab(left - 3, y - 2.6, left + len(jams) * 12, y, 1))
        for number, jam in enumerate(jams):
            x = left + number * 12
            p.solid(jam, f.slab(x, y, x + 9.5, y + 12, 2.6), depth=1)
            p.flat(
                IVORY, f.slab(x + 0.4, y + 11, x + 9.1, y + 14, 1), f.oval(x + 4.6, y + 5.5, 2.4)
            )
    o.barrel(p, 46, 19, 19)
    o.sack(p, 26, 9, 20)
    p.flat(WOOD.dark(0.1), f.line("-8,18 2,16 8,22 4,27", 2.2))
    p.solid(ORANGE.light(0.15), f.oval(-24, 27, 20, 17), depth=2.4)
    o.peeper(p, ORANGE.light(0.4), -36, 29, 11, 1)
    p.solid(LEAF, f.leaf(-56, 14, 2, 54, 0.13), depth=1.4)
    p.flat(LEAF.light(0.4), f.rod("-56,14 -10,15.6", 0.8))
    p.flat(BARK, f.rod("-26,51 -20,51 -26,45 -20,45", 1.1), f.rod("-17,62 -9,62 -17,54 -9,54", 1.3))
    m.lantern(p, -32, 78, 12)


def gallery(p: Picture) -> None:
    """A mole at work on a seam."""
    _bank(p, 116)
    p.flat(
        CLAY.dark(0.25),
        f.swollen(room := f.blob("-104,8! -102,50 -80,78 -20,86 50,82 96,62 104,8!"), 3.4),
    )
    p.flat(THATCH.dark(0.1), room)
    m.masonry(p, THATCH.dark(0.22), room, 8)
    p.flat(
        BARK.dark(),
        f.rod("-102,12 70,12", 2),
        *(f.slab(x, 8, x + 7, 11) for x in range(-98, 68, 14)),
    )
    frames = (f.rod([(x, 10), (x + 1, 76)], 6) for x in (-78, 22))
    p.solid(
        BARK,
        *frames,
        f.rod("-84,76 30,79", 6.5),
        f.rod("-77,60 -62,76", 4),
        f.rod("23,62 8,78", 4),
        depth=1.4,
    )
    p.solid(SAND, f.cloud(-34, 43, 23, 12), depth=2)
    p.flat(ORANGE, *(f.oval(x, y, 2.6, 2) for x, y in ((-46, 46), (-35, 50), (-24, 46))))
    tub = p.solid(TEAL, f.facet("-60,42 -8,42 -14,18 -54,18", 2), depth=2.6)
    p.on(tub, TEAL.dark(0.35), f.rod("-60,40 -8,40", 4))
    m.rivets(p, "-54,40 -14,40", 6)
    p.flat(DARK, f.oval(-46, 18, 6), f.oval(-22, 18, 6))
    p.flat(BRASS, f.oval(-46, 18, 2.2), f.oval(-22, 18, 2.2))
    p.on(room, CLAY, f.facet("88,4 84,24 91,36 84,50 88,76 110,76 110,4"))
    p.flat(ORANGE, f.limb("88,30 96,38 102,36", 4, 1.4), f.limb("87,54 94,52", 3.4, 1.4))
    p.flat(BARK, f.rod("60,28 76,56", 2.4))
    p.flat(STONE.light(), f.blob("63,62! 76,59 85,47! 75,55"))
    p.solid(SLATE.dark(0.1), f.arch(50, 11, 30, 42), depth=2.4)
    p.flat(
        CORAL.light(0.5),
        f.oval(63, 38, 3.4, 2.8),
        f.oval(63, 29, 4.4, 3.4),
        f.paired(f.oval(58, 12, 6, 2.6), 50),
    )
    m.smile(p, 53, 38, 4.4, IVORY)
    p.solid(GOLD, f.arch(50, 45, 26, 13), f.slab(35, 44, 68, 47.4, 1.6), depth=1.2)
    p.flat(AMBER.light(), f.oval(61, 52, 2.8))
    p.glow(61, 52, 26, AMBER)
    m.lantern(p, -30, 75, 9)
    p.flat(
        SAND.dark(0.15),
        *(f.limb(it, 1, 4) for it in ("-44,101 -36,96 -38,89", "28,100 22,95 24,88")),
    )


def skeleton(p: Picture) -> None:
    """Of something long in the neck, with its eggs."""
    _bank(p, 116)
    p.flat(
        CLAY.dark(0.12),
        f.blob("-110,34 -84,8 -10,2 62,4 84,30 108,66 100,96 62,100 30,80 -30,76 -80,58"),
    )
    spine = "-100,36 -76,30 -48,46 -16,62 18,58 44,56 58,70 66,84"
    ribs = (
        f.limb([(x, y), (x - 5, y - drop * 0.55), (x - 1, y - drop)], 3.6, 1.8)
        for x, y, drop in (
            (-26, 57, 20),
            (-17, 61, 28),
            (-8, 62, 32),
            (1, 61, 31),
            (10, 59, 26),
            (19, 57, 19),
        )
    )
    p.flat(IVORY.dark(0.1), f.line(spine, 2.2), *ribs)
    bones = (
        f.turned(f.slab(x - 2.1, y - half, x + 2.1, y + half, 1.8), angle, x, y)
        for n, (x, y, angle) in enumerate(f.along(spine, 29))
        for half in [2 + 4 * min(1, n / 12, (40 - n) / 24)]
    )
    p.flat(IVORY, *bones)
    for hip, knee, heel in ((-38, 47), (-31, 29), (-41, 13)), ((29, 51), (27, 31), (35, 14)):
        joints = (f.oval(*at, radius) for at, radius in ((hip, 6.5), (knee, 4), (heel, 3.4)))
        toes = (f.leaf(*heel, angle, 12, 0.15) for angle in (-25, 0, 25))
        p.solid(IVORY, f.rod([hip, knee, heel], 4.2), *joints, *toes, depth=1)
    p.solid(
        IVORY,
        f.blob("62,84 68,95 80,95 88,90 99,87 100,79 84,77 68,77"),
        f.limb("68,76 80,70 95,71", 5, 3),
        depth=1.4,
    )
    p.flat(IVORY, *(f.leaf(x, 79, -90, 5, 0.3) for x in (83, 88.5, 94)))
    p.flat(CLAY.dark(0.4), f.oval(75, 87, 4.2), f.oval(94, 84, 1.5))
    for x, y, tilt in (-12, 14, 20), (1, 13, -12):
        p.solid(SKY.light(0.4), f.oval(x, y, 5.6, 7.2, tilt), depth=1.2)
    p.flat(
        SAND, f.line(f.spiral(62, 30, 9, 2.2), 2.6), f.line(f.spiral(-72, 46, 5.5, 1.8, 90), 1.8)
    )
