"""Landmarks that are trees, and what is in them."""

from game.render.world.landmarks import forms as f
from game.render.world.landmarks import motifs as m
from game.render.world.landmarks.paints import (
    BARK,
    CORAL,
    DARK,
    FERN,
    GOLD,
    IVORY,
    LEAF,
    LIME,
    ORANGE,
    SKY,
    SLATE,
    TEAL,
    THATCH,
    WOOD,
    Paint,
)
from game.render.world.landmarks.picture import Picture


def wreck(p: Picture) -> None:
    """The rocket's nose cone, hung in a tree by its parachute."""
    m.foliage(p, FERN.far(), -36, 70, 22, 14)
    for x, y, across, up in (22, 14, 32, 22), (18, 46, 31, 22), (36, 72, 22, 15):
        m.foliage(p, FERN.far(), x, y, across, up)
    trunk = f.blob("-52,-6! -40,8 -37,30 -36,52 -26,58 -23,34 -21,12 -8,-6!")
    boughs = f.limb("-31,46 -22,63 0,73 26,74 47,81", 12, 3), f.limb("-32,48 -41,62 -44,78", 9, 4)
    tree = p.solid(
        BARK, f.melted(f.union((trunk, *boughs, f.limb("-36,30 -46,37 -50,45", 5, 2))), 3)
    )
    p.on(tree, BARK.dark(), f.line("-36,2 -32,16 -32,28", 1), f.line("-27,36 -27,48 -20,60", 1))
    m.foliage(p, LEAF, -30, 84, 26, 15)
    m.foliage(p, LIME, -50, 48, 9, 6)
    m.foliage(p, LEAF, 44, 83, 14, 9)
    m.creepers(p, LEAF, (-48, 62, 10), (-15, 64, 22), (47, 76, 24), (52, 77, 14))
    silk = f.blob(
        "-20,80! -12,94 10,100 32,95 43,80 42,64! 35,71 28,68! 20,75 11,72! 3,77 -6,73! -12,79"
    )
    p.solid(IVORY, silk, depth=2.5)
    gores = (
        "8,101! -6,91 -6,70! -24,78! -14,96",
        "10,101! 9,88 11,70! 28,66! 24,88",
        "12,101! 34,88 42,62! 50,80 36,100",
    )
    p.solid(ORANGE, f.union(map(f.blob, gores)) & silk, depth=1.2)
    p.flat(TEAL, f.turned(f.slab(-1, 83, 6, 89, 1), 14, 2, 86))
    p.flat(IVORY, *(f.rod([at, (16, 62)], 0.7) for at in ((-6, 73), (11, 72), (28, 68), (42, 64))))
    with p.moving(16, 62, 5.5, swing=4):
        _nose_cone(p)
    fin = p.solid(CORAL, f.blob("30,-4! 33,12 47,24! 47,10 43,-4!"), depth=1.5)
    p.on(fin, IVORY, f.rod("28,9 50,4", 2.6))
    m.jungle_floor(p, 56)
    m.blossoms(p, IVORY, (-38, 88, 2.4), (-22, 76, 2), (50, 86, 2.2))


def _nose_cone(p: Picture) -> None:
    p.flat(DARK.light(), f.oval(16, 21, 15, 4))
    p.flat(GOLD, f.line("10,20 8,14 11,10 9,7", 0.9))
    p.flat(CORAL, f.line("21,20 24,16 20,14 24,12 20,10 23,8", 0.9))
    tear = f.facet("-6,64 38,64 38,19 30,18 27,24 23,19 18,25 14,20 9,24 5,16 1,21 -6,19")
    hull = p.solid(IVORY, f.blob("16,60! 28,48 33,32 33,14! -1,14! -1,32 4,48") & tear, depth=3.5)
    p.solid(CORAL, hull & f.oval(16, 66, 26, 20), depth=2.4)
    p.flat(SLATE, f.hoop(16, 61, 1.8, 1.1), f.oval(16, 35, 8))
    p.solid(SKY, f.oval(16, 35, 5.8), depth=1.4)
    p.flat(IVORY, f.rod("14,40 16,36 14.5,34 18,31", 0.6), f.rod("16,36 20,37", 0.6))
    m.rivets(p, "2,28 5,26.5", 2, SLATE)
    p.flat(THATCH, *(f.turned(f.slab(24, 28.8, 32, 31.2, 1), a, 28, 30) for a in (35, -50)))


def fruit_tree(p: Picture) -> None:
    """So laden that its boughs are on crutches."""
    for x, y, across, up in (-34, 66, 24, 16), (34, 68, 24, 16), (0, 72, 30, 18):
        m.foliage(p, FERN.far(), x, y, across, up)
    crutch = f.rod("40,-4 38,46 34,54", 2.2) | f.rod("38,46 42,53", 2)
    p.solid(BARK.dark(0.1), f.paired(crutch), depth=0.8)
    trunk = f.blob("-24,-6! -11,6 -9,20 -13,38 0,48 12,38 8,22 11,7 26,-6!")
    boughs = f.paired(f.limb("4,36 18,53 36,55 52,44", 11, 3) | f.limb("2,40 8,58 16,72", 8, 4))
    tree = p.solid(BARK, f.melted(trunk | boughs, 2.5), depth=2.6)
    p.on(
        tree,
        BARK.dark(),
        f.line("-9,0 -4,10 -5,16", 1),
        f.line("4,2 3,9", 1),
        f.line("-8,40 -18,50", 1),
    )
    p.flat(BARK.light(0.2), f.oval(-1, 29, 6.6, 8))
    p.flat(DARK, f.oval(-1, 29, 5.2, 6.6))
    p.flat(IVORY, f.paired(f.oval(1.1, 29, 1.8, 2.1), -1))  # someone lives there
    p.flat(DARK, f.oval(1.6, 28.6, 0.9), f.oval(-2.5, 28.6, 0.9))
    for x, y, across, up in (
        (-48, 56, 13, 11),
        (48, 57, 13, 11),
        (-28, 76, 24, 15),
        (29, 77, 24, 15),
    ):
        m.foliage(p, LEAF, x, y, across, up)
    m.foliage(p, LIME, 0, 86, 27, 14)
    crop = (
        (-52, 45, 5),
        (-38, 68, 5),
        (-18, 69, 4),
        (-11, 86, 5),
        (14, 80, 5),
        (33, 80, 4),
        (43, 65, 5),
    )
    _fruit(p, *crop, (53, 45, 4.5), (-33, 84, 3.5), (22, 66, 4))
    for x, y, size in (-25, 52, 6.5), (24, 52, 5.5):
        with p.moving(x, y, size * 0.6, swing=6):
            p.flat(FERN, f.rod([(x, y), (x, y - 9)], 0.8))
            _fruit(p, (x, y - 7 - size, size))
    m.jungle_floor(p, 58)
    _fruit(p, (21, 12, 3.6), (28.5, 12, 3.6))
    basket = p.solid(THATCH, f.facet("15,11 35,11 32,-1 18,-1", 1.5), depth=1.5)
    p.on(basket, THATCH.dark(0.3), f.rod("14,7.5 36,7.5", 0.7), f.rod("14,4 36,4", 0.7))


def _fruit(p: Picture, *crop: tuple[float, float, float]) -> None:
    """Hazy, so that none is taken for fruit that rolls."""
    p.flat(
        CORAL._replace(haze=0.45), skins := f.union(f.oval(x, y, r, r * 1.08) for x, y, r in crop)
    )
    p.on(
        skins,
        ORANGE._replace(haze=0.45),
        *(f.oval(x - r * 0.22, y + r * 0.26, r) for x, y, r in crop),
    )
    p.flat(GOLD, *(f.oval(x - r * 0.38, y + r * 0.4, r * 0.3, r * 0.18, 45) for x, y, r in crop))
    p.flat(FERN, *(f.leaf(x, y + r * 0.9, a, r, 0.26) for x, y, r in crop for a in (25, 150)))


def treehouse(p: Picture) -> None:
    """Three huts, with ladders and lanterns."""
    for x, y, across, up in (-32, 72, 24, 17), (34, 80, 22, 14), (42, 50, 14, 10):
        m.foliage(p, FERN.far(), x, y, across, up)
    trunk = f.blob("-22,-6! -11,8 -8,30 -9,55 -6,82 6,82 7,55 9,30 12,8 26,-6!")
    boughs = f.limb("-3,30 -20,40 -46,42", 9, 3), f.limb("3,16 20,24 46,26", 9, 3)
    tops = f.limb("0,66 -16,80 -30,86", 8, 3), f.limb("2,54 24,66 40,82", 8, 3)
    tree = p.solid(BARK, f.melted(f.union((trunk, *boughs, *tops)), 3), depth=2.6)
    p.on(tree, BARK.dark(), f.line("-4,22 -3,34 -4,44", 1), f.line("3,36 2,50", 1))
    for paint, x, y, across in (LEAF, -32, 88, 21), (LEAF, 36, 87, 19), (LIME, 0, 90, 24):
        m.foliage(p, paint, x, y, across, 11)
    m.door(p, TEAL, 0, 1, 9, 14)
    m.window(p, WOOD, -1, 45, 4.5)
    m.ladder(p, WOOD, "-27,0 -25,20 -26,43", 9)
    m.ladder(p, WOOD, "15,27 14,42 15,59", 7)
    _hut(p, -33, 44, 12, CORAL)
    _hut(p, 33, 28, 12, TEAL)
    _hut(p, 2, 60, 14, ORANGE)
    m.bunting(p, "18,62 32,58 50,78", 7, CORAL, GOLD, IVORY)
    m.bunting(p, "-22,38 -14,26 -7,26", 3, GOLD, TEAL, CORAL)
    m.creepers(p, LEAF, (-50, 82, 16), (-40, 40, 14), (52, 82, 12), (28, 23, 10))
    m.jungle_floor(p, 50)
    for x, y, drop in (-47, 42, 9), (47, 26, 8), (-14, 58, 6):
        m.lantern(p, x, y, drop)


def _hut(p: Picture, x: float, y: float, half: float, trim: Paint) -> None:
    eaves, peak = y + half * 1.15, y + half * 2.35
    walls = p.solid(WOOD, f.slab(x - half * 0.85, y, x + half * 0.85, eaves + 2, 3))
    canes = (f.slab(at - 0.2, y, at + 0.2, peak) for at in f.spread(x - half, x + half, 8))
    p.on(walls, WOOD.dark(0.25), *canes, f.slab(x - half, eaves - 3, x + half, peak))
    m.door(p, trim, x + half * 0.38, y, half * 0.42, half * 0.78)
    m.window(p, trim, x - half * 0.35, y + half * 0.52, half * 0.46)
    side = [
        (x, peak + 2),
        (x + half * 0.45, peak - half * 0.55),
        (x + half * 1.25, eaves),
        (x, eaves),
    ]
    fringe = (
        f.oval(at, eaves + 0.4, half * 0.17) for at in f.spread(x - half * 1.1, x + half * 1.1, 8)
    )
    roof = p.solid(THATCH, f.paired(f.facet(side), x), *fringe, depth=1.8)
    p.on(roof, trim, f.line([(x - 9, peak - 3), (x, peak - 5), (x + 9, peak - 3)], 1.5))
    straws = (
        [(x + t * half * 0.5, eaves + 6), (x + t * half * 0.72, eaves + 2.5)]
        for t in (-1, -0.35, 0.35, 1)
    )
    p.flat(THATCH.dark(), *(f.rod(straw, 0.6) for straw in straws))
    p.solid(WOOD.light(0.15), f.slab(x - half * 1.3, y - 2.4, x + half * 1.3, y, 1.2), depth=0.9)


def crown(p: Picture) -> None:
    """The top of the kapok, in flower before a sunburst of leaves."""
    for paint, first, count, length in (ORANGE, -12, 13, 61), (GOLD, -3.5, 12, 54):
        angles = f.spread(first, 180 - first, count)
        p.flat(paint, *(f.leaf(*f.polar(0, 41, 20, a), a, length - 20, 0.17) for a in angles))
        p.flat(
            paint.light(0.4),
            *(f.limb([f.polar(0, 41, r, a) for r in (28, length - 5)], 1.1, 0.3) for a in angles),
        )
    for x, y, across, up in (-26, 50, 22, 13), (26, 50, 22, 13), (0, 62, 26, 15):
        m.foliage(p, FERN, x, y, across, up)
    trunk = f.blob("-13,-10! -11,6 -9,22 0,34 9,22 11,6 13,-10!")
    boughs = f.limb("3,12 20,24 44,29", 10, 3) | f.limb("2,22 13,38 28,50", 8, 3)
    tree = p.solid(BARK, f.melted(trunk | f.paired(boughs) | f.limb("0,24 -2,44 0,64", 8, 4), 2.5))
    p.on(tree, BARK.dark(), f.line("-6,-4 -4,8 -6,16", 1), f.line("3,-2 4,10", 1))
    p.stand(BARK, 13.4, f.facet("-13.4,-12 -12.2,-4 8,-5 12.8,-8 13.4,-12"))
    m.creepers(p, LEAF, (-50, 30, 17), (-43, 28, 24), (-26, 23, 12), (30, 25, 15), (47, 29, 22))
    for x, y, across, up in (-42, 34, 17, 9), (42, 34, 17, 9), (-25, 51, 18, 11), (25, 51, 18, 11):
        m.foliage(p, LEAF, x, y, across, up)
    m.foliage(p, LEAF.light(0.12), 0, 64, 22, 14)
    m.blossoms(
        p,
        CORAL,
        (-47, 36, 4.2),
        (-22, 51, 4.6),
        (34, 53, 4),
        (38, 35, 4.6),
        (-12, 67, 3.4),
        (13, 66, 3),
    )
    m.blossoms(p, IVORY, (-35, 33, 3), (-35, 54, 3), (22, 49, 3.2), (51, 34, 2.8), (0, 59, 3.2))
    with p.moving(0, 77, 60, turn=-360):
        p.flat(CORAL, *(f.petal(0, 77, a, 13, 0.3) for a in range(0, 360, 60)))
        p.flat(IVORY, *(f.petal(0, 77, a, 10.5, 0.28) for a in range(30, 390, 60)))
        p.flat(GOLD, f.oval(0, 77, 3.8))
    with p.moving(0, 14, 6, rise=2):  # its down, on the air
        p.flat(
            IVORY, *(f.cloud(x, y, 2.8, 2.3) for x, y in ((-33, 10), (-20, 4), (22, 8), (38, 3)))
        )
