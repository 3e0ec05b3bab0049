"""Landmarks that were carved in stone."""

from game.render.colours import mix, rgb
from game.render.world.landmarks import forms as f
from game.render.world.landmarks import motifs as m
from game.render.world.landmarks.paints import (
    AMBER,
    BARK,
    CORAL,
    DARK,
    FERN,
    GOLD,
    IVORY,
    LEAF,
    LIME,
    MINT,
    SKY,
    SLATE,
    STONE,
    TEAL,
)
from game.render.world.landmarks.picture import Picture


def temple(p: Picture) -> None:
    """A stepped shrine, overgrown, with a golden jelly on top."""
    m.foliage(p, FERN.far(), -38, 40, 19, 15)
    m.foliage(p, FERN.far(), 36, 46, 18, 14)
    rays = (f.leaf(*f.polar(0, 77, 13, a), a, 10, 0.3) for a in range(-30, 211, 24))
    p.solid(TEAL, f.oval(0, 77, 17), *rays, depth=1)
    p.flat(TEAL.light(), f.hoop(0, 77, 16, 0.8))
    for half, foot, top in (52, -8, 16), (42, 16, 32), (32, 32, 47), (22, 47, 61):
        wall = p.solid(
            STONE, f.facet([(-half, foot), (2 - half, top), (half - 2, top), (half, foot)]), depth=3
        )
        p.on(wall, STONE.dark(0.3), f.slab(-60, top - 4.6, 60, top))
        frets = (f.line(f.spiral(x, top - 9.4, 3, 1.35), 0.9) for x in range(16, half - 4, 9))
        p.flat(STONE.dark(0.36), f.paired(f.union(frets)))
        p.solid(STONE.light(0.2), f.slab(-half, top - 3, half, top, 1.2), depth=0.8)
    stair = f.facet("-13,-8 -7,61 7,61 13,-8")
    p.flat(STONE.dark(0.12), f.swollen(stair, 2.2) & f.slab(-30, -8, 30, 61))
    p.flat(STONE.light(0.35), stair)
    p.on(stair, STONE.dark(0.2), *(f.slab(-14, y, 14, y + 1.3) for y in range(-6, 60, 4)))
    p.flat(STONE.light(0.15), f.arch(0, -8, 21, 31))
    p.flat(DARK, f.arch(0, -8, 15, 27.5))
    p.flat(AMBER.dark(0.35), f.arch(0, -8, 8, 20))
    p.solid(TEAL, f.facet("-3.4,23 0,19 3.4,23 0,27", 0.6), depth=0.9)
    p.solid(STONE.light(0.2), f.slab(-12, 60, 12, 65, 1.5), depth=1)
    idol = GOLD._replace(glows=True)
    p.solid(
        idol,
        f.blob("0,86 11,81 15,70 10,64.5 -10,64.5 -15,70 -11,81"),
        f.line("0,85 1,89 3,91", 1.2),
        f.oval(3.6, 92, 2.2),
        depth=2.2,
    )
    p.flat(idol.light(0.6), f.oval(-7.5, 80.5, 2.8, 1.4, 40))
    m.smile(p, 0, 74.5, 5.4, BARK.dark(0.4))
    p.glow(0, 76, 27, AMBER)
    for left, right, y in (-52, -36, 16), (24, 42, 32), (-32, -17, 47), (38, 52, 16), (13, 22, 61):
        m.moss(p, LEAF, left, right, y)
    m.creepers(p, LIME, (-29, 45, 20), (-21, 45, 9), (39, 30, 22), (20, 59, 13), (-47, 14, 10))
    m.fern(p, LEAF, 27, 47, 10)
    m.fern(p, LIME, -46, 17, 11)
    for x, y in (-37, 32), (47, 17):
        p.solid(
            STONE.dark(),
            f.facet([(x - 4, y + 5), (x - 1.5, y), (x + 1.5, y), (x + 4, y + 5)], 0.6),
            depth=1,
        )
        with p.moving(x, y + 5, 1.3 + y / 60, swing=6, swell=0.08):
            p.flat(AMBER, f.leaf(x, y + 4.6, 90, 9, 0.32))
            p.flat(AMBER.light(0.7), f.leaf(x, y + 4.8, 90, 4.6, 0.3))
            p.glow(x, y + 8, 11, AMBER)
    m.jungle_floor(p, 58)


def sleeper(p: Picture) -> None:
    """A stone head with a wood for hair, and a bubble at its nose."""
    for x, y, size in (-20, 91, 11), (17, 93, 9):
        p.flat(BARK, f.limb([(x + 2, 76), (x, y)], 3.4, 2))
        m.foliage(p, LEAF, x, y, size, size * 0.68)
    p.solid(STONE.dark(0.12), f.paired(f.slab(33, 18, 48, 58, 7)))
    p.solid(TEAL, f.paired(f.hoop(43, 22, 5, 4)), depth=1.1)
    head = f.blob("0,85 26,78 37,56 42,27 29,1 0,-8 -29,1 -42,27 -37,56 -26,78")
    p.solid(STONE, head, depth=5)
    shade, deep = STONE.dark(0.2), STONE.dark(0.55)
    p.flat(shade, f.paired(f.oval(19, 45.5, 12, 8.4)))
    p.flat(STONE.dark(0.06), f.paired(f.oval(19, 44, 10, 5)))
    p.solid(STONE.light(0.25), f.paired(f.limb("7,52 18,55.5 32,50", 5.5, 3)), depth=1.2)
    p.flat(
        STONE._replace(colour=mix(STONE.colour, CORAL.colour, 0.3)), f.paired(f.oval(27, 28, 7, 5))
    )
    lashes = (
        f.rod([(x, y), f.polar(x, y, 2.6, a - 90)], 1)
        for x, y, a in f.along("13,40.4 19,38.8 26,40.6", 3)
    )
    p.flat(deep, f.paired(f.union((f.line("8.5,44 19,38.8 29.5,44", 1.8), *lashes))))
    nose = f.melted(f.limb("0,52 0,32", 7, 14) | f.paired(f.oval(8, 29, 5.4, 4.6)), 2)
    p.flat(shade, f.moved(nose, 1.6, -2))
    p.solid(STONE.light(0.16), nose, depth=1.6)
    p.flat(deep, f.paired(f.oval(6.4, 26.4, 2.4, 1.3, 12)))
    p.flat(shade, f.line("-5,8.4 0,7.4 5,8.4", 1.6))
    dimples = f.paired(f.line("14.6,21.4 17,20.4 18,18", 1.3))
    p.flat(deep, f.line("-16,19.6 -8,15 0,14 8,15 16,19.6", 1.8), dimples, f.oval(-3, 13.6, 4, 2.6))
    p.on(
        head,
        deep.light(0.15),
        f.rod("-39,36 -33,33 -34,28 -30,24", 0.7),
        f.rod("30,4 26,9 28,13", 0.7),
    )
    band = f.line("-42,58 0,64 42,58", 9) & f.swollen(head, 2)
    p.solid(STONE.dark(0.14), band, depth=1.2)
    p.flat(TEAL, *(f.oval(x, y, 2.3) for x, y, _ in f.along("-32,60 0,64 32,60", 7)))
    locks = (
        (-36, 56),
        (-29, 64),
        (-21, 68),
        (-13, 66),
        (-4, 71),
        (5, 69),
        (14, 71),
        (23, 65),
        (32, 61),
    )
    cap = f.swollen(head, 3) & f.union(
        (f.slab(-50, 74, 50, 99), *(f.slab(x - 4.6, y, x + 4.6, 90, 4.6) for x, y in locks))
    )
    p.solid(LEAF, f.melted(cap, 1), depth=2)
    p.on(cap, LIME, f.cloud(-8, 86, 28, 10))
    m.creepers(p, LEAF, (-41, 58, 20), (38, 62, 26))
    m.blossoms(p, IVORY, (-26, 73, 2.6), (9, 77, 2.2), (27, 71, 2))
    m.blossoms(p, CORAL, (-8, 80, 2.8), (19, 78, 2))
    m.jungle_floor(p, 54)
    with p.moving(7, 26, 5, swell=0.3):
        p.flat(SKY, f.melted(f.oval(17, 21, 6.4) | f.oval(8, 25, 1.2), 3))
        p.flat(SKY.light(0.7), f.oval(15, 24, 2.2, 1.1, 30))
    with p.moving(46, 80, 5, rise=2):
        zeds = (
            [(x - r, y + r), (x + r, y + r), (x - r, y - r), (x + r, y - r)]
            for x, y, r in ((44, 75, 1.8), (49, 83, 2.5), (46, 94, 3.4))
        )
        p.flat(TEAL.dark(), *(f.rod(zed, 1.3) for zed in zeds))


def gargoyle(p: Picture) -> None:
    """A carved fish that gapes to the right, with its tail in the air."""
    stone = STONE._replace(colour=rgb("8fb0c4"))
    for paint, angles in (stone.dark(0.22), (62, 106, 150)), (stone, (84, 128)):
        p.solid(paint, *(f.petal(-37, 72, a, 27, 0.2) for a in angles), depth=1.2)
    crest = (18, 76, 78, 17), (8, 77, 96, 22), (-3, 74, 112, 22), (-12, 68, 126, 17)
    p.solid(TEAL, *(f.leaf(x, y - 8, a, size + 7, 0.26) for x, y, a, size in crest), depth=1.3)
    p.flat(
        TEAL.dark(0.3),
        *(f.rod([(x, y - 8), f.polar(x, y - 8, size + 1, a)], 0.8) for x, y, a, size in crest),
    )
    wall = p.solid(SLATE, f.slab(-42, -8, 32, 12, 2))
    m.masonry(p, SLATE.dark(), wall)
    p.solid(SLATE.light(0.2), f.slab(-46, 10, 36, 15, 2), depth=1.2)
    body = p.solid(
        stone.dark(0.1),
        f.blob("-38,75 -48,54 -44,28 -22,14 10,14 10,70 -14,66 -27,52 -33,60"),
        depth=3,
    )
    scales = (
        f.hoop(x + row % 2 * 3.5, y, 4, 0.9) & f.slab(-60, y - 5, 9, y - 0.8)
        for row, y in enumerate(range(24, 70, 6))
        for x in range(-46, -10, 7)
    )
    p.on(f.swollen(body, -1.2), stone.dark(0.36), *scales)
    p.flat(stone.dark(0.7), throat := f.blob("10,42 24,62 47,66! 42,44 47,21! 24,22"))
    p.on(throat, DARK, f.oval(24, 42, 14, 20))
    p.flat(stone.dark(0.1), f.blob("20,32 30,33 42,27 53,25 50,21! 22,22"))
    p.flat(
        stone.light(0.5),
        *(f.oval(x, y, 2.4, 3.6, 25) for x, y in ((30, 53), (36, 56.5), (42, 59.5))),
    )
    gape = f.blob("60,70! 42,62 26,54 19,42 25,28 40,22 60,20!")
    skull = f.blob("-18,44 -11,68 10,80 34,76 48,66 46,40 47,19 28,11 2,14 -13,26")
    p.flat(stone.dark(0.36), f.moved(skull, -2.4, -0.6) & body)
    p.solid(stone, skull - gape, depth=3)
    joints = "-20,50 -8,50", "14,28 12,22 16,18 15,10", "22,80 24,73 21,70", "-4,78 -2,70 -6,66"
    p.on(skull, stone.dark(0.45), *(f.rod(it, 0.7) for it in joints))
    p.solid(stone.light(0.3), f.line("48,67 38,62 25,54 18.5,42 24,28 37,21.5 48,21", 7), depth=1.5)
    p.flat(
        stone.dark(0.3),
        f.oval(9, 61, 11.5),
        f.line("-6,52 -9,42 -5,31", 1.1),
        f.line("-1,48 -3,41 0,34", 1.1),
        f.oval(35, 71, 1.8, 1.2),
    )
    p.solid(stone.light(0.3), f.oval(8.5, 62, 10.4), depth=1.2)
    p.flat(AMBER, f.oval(9, 62, 7.6))
    p.flat(DARK, f.oval(11, 61.6, 3.8))
    p.flat(AMBER.light(0.8), f.oval(9.6, 63.6, 1.3))
    p.glow(9, 62, 17, AMBER)
    p.glow(28, 42, 15, MINT)
    for paint, angles in (TEAL.dark(), (172, 208)), (TEAL, (154, 190, 226)):
        p.solid(paint, *(f.petal(2, 25, a, 21, 0.17) for a in angles), depth=0.9)
    p.solid(
        stone.light(0.3),
        f.limb([(30, 67), (40, 77), *f.spiral(46, 86, 7, 1.2, -60)], 2.8, 1),
        depth=0.7,
    )
    m.cluster(p, AMBER, -41, 14, 9)
    m.toadstools(p, (-20, 61, 5), (-24, 56, 3.6))
    m.creepers(p, FERN, (40, 18, 12), (33, 12, 7))
    m.cave_floor(p, 54)
    with p.moving(50, 12, 2.2, rise=1.6):
        p.flat(MINT, f.leaf(50, 10, 90, 5, 0.3), f.leaf(50.5, 4, 90, 3, 0.3))
