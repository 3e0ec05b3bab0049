"""Landmarks that have grown or hatched."""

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
    PLUM,
    SANDSTONE,
    SKY,
    STONE,
    TEAL,
    THATCH,
    WOOD,
    Paint,
)
from game.render.world.landmarks.picture import Picture


def bloom(p: Picture) -> None:
    """A colossal flower, with a hummingbird."""
    p.flat(FERN.far(), *(f.leaf(0, -2, a, 52, 0.17) for a in (48, 128)))
    stalks = (
        f.limb("-6,0 -30,18 -44,36 -44,48", 3, 1.6),
        f.line([(10, 0), (34, 14), *f.spiral(42, 34, 8, 1.5, -20)], 1.7),
    )
    p.solid(LEAF, *stalks, f.limb("0,-4 -5,14 2,34 0,56", 9, 6), depth=1.4)
    p.solid(CORAL, f.leaf(-44, 46, 98, 17, 0.3), depth=1.6)
    p.flat(LIME, *(f.leaf(-44, 45, a, 9, 0.24) for a in (62, 100, 136)))
    for angle, length, paint in (162, 50, LEAF), (16, 52, LEAF), (140, 27, LIME), (44, 25, LIME):
        _veined_leaf(p, paint, angle, length)
    x, y = 0, 63
    p.solid(PLUM, *(f.leaf(*f.polar(x, y, 8, a), a, 31, 0.3) for a in range(0, 360, 45)), depth=1.2)
    angles = [22.5 + step * 45 for step in range(8)]
    for half in angles[::2], angles[1::2]:
        p.solid(ORANGE, *(f.petal(x, y, a, 34, 0.27) for a in half), depth=1.3)
    p.flat(GOLD, *(f.leaf(x, y, a, 27, 0.14) for a in angles))
    freckles = ((a + aside, r) for a in angles for aside, r in ((-9, 26), (9, 26), (0, 30)))
    p.flat(CORAL, *(f.oval(*f.polar(x, y, r, a), 1) for a, r in freckles))
    p.flat(PLUM, f.oval(x, y, 15.5))
    p.solid(GOLD, f.oval(x, y, 11.5), depth=1.6)
    m.smile(p, x, y + 0.5, 4.8, BARK.dark(0.4))
    p.flat(ORANGE, f.paired(f.oval(7.4, y - 3, 2, 1.3)))
    with p.moving(x, y, 50, turn=360):
        spokes = range(0, 360, 18)
        p.flat(
            PLUM.light(), *(f.rod([f.polar(x, y, r, a) for r in (12.5, 18)], 0.9) for a in spokes)
        )
        p.flat(IVORY, *(f.oval(*f.polar(x, y, 18.6, a), 1.3) for a in spokes))
    with p.moving(47, 80, 2.6, rise=1.6):
        p.flat(TEAL.light(), f.leaf(48, 80, 50, 12), f.leaf(48, 80, 22, 11))
        p.flat(DARK.light(), f.limb("44,82 36,79", 1, 0.4))
        p.solid(TEAL, f.oval(45, 82, 3), f.limb("47,79 50,74 55,70", 6, 1), depth=0.9)
        p.flat(DARK, f.oval(44.4, 82.6, 0.7))
    m.jungle_floor(p, 46)


def _veined_leaf(p: Picture, paint: Paint, angle: float, length: float) -> None:
    blade = p.solid(paint, f.leaf(0, 1, angle, length), depth=1.6)
    forks = [f.polar(0, 1, length * share, angle) for share in (0.25, 0.42, 0.6)]
    veins = (
        f.rod([at, f.polar(*at, length * 0.17, angle + a)], 0.6) for at in forks for a in (-42, 42)
    )
    p.on(
        blade,
        paint.light(0.35),
        f.limb([(0, 1), f.polar(0, 1, length * 0.88, angle)], 1.5, 0.4),
        *veins,
    )


def nest(p: Picture) -> None:
    """On a pillar of rock. One of its eggs has hatched."""
    stack = (
        "-36,-7 -33,8 -16,15 14,14 29,8 33,-6 0,-10",
        "-15,13 -20,21 -11,29 12,30 21,24 17,14 0,11",
        "-21,31 -25,41 -10,48 14,47 17,37 9,28 -8,27",
    )
    for number, outline in enumerate(stack):
        boulder = p.solid(STONE.dark(0.1 * (number != 1)), f.blob(outline), depth=3.4)
        cracks = "-14,15 -11,9 -14,5", "12,30 9,24 11,20", "-24,37 -16,36 -13,32"
        p.on(boulder, STONE.dark(0.4), f.rod(cracks[number], 0.8))
    m.fern(p, LEAF, 20, 11, 9)
    p.flat(BARK.dark(0.35), f.oval(0, 62, 41, 8))
    p.solid(CORAL, f.leaf(30, 60, 52, 34, 0.15), depth=1.3)
    p.flat(GOLD, f.limb([(30, 60), f.polar(30, 60, 29, 52)], 1.2, 0.4))
    for x, tilt, paint in (-24, 14, SKY), (24, -12, TEAL.light(0.3)):
        egg = f.turned(f.moved(f.blob("0,86 10,77 13,64 0,53 -13,64 -10,77"), x, 0), tilt, x, 62)
        p.solid(paint, egg, depth=3)
        spots = (-5, 77, 1.8), (3, 72, 2.4), (-7, 68, 1.3), (1, 81, 1), (8, 66, 1.4)
        p.on(egg, paint.dark(0.3), *(f.oval(x + dx - tilt / 6, y, r) for dx, y, r in spots))
    _chick(p)
    bowl = p.solid(
        BARK, f.blob("-44,62! -20,58 0,57 20,58 44,62! 38,49 20,41 0,39 -20,41 -38,49"), depth=4
    )
    for paint, start in (BARK.dark(0.3), 0), (THATCH, 1), (WOOD.light(0.2), 2):
        twigs = [
            f.turned(
                f.line([(x - 9, y + 0.6), (x, y - 0.5), (x + 9, y + 0.6)], 1.5),
                a + 14 * (-1) ** n,
                x,
                y,
            )
            for row, path in enumerate(
                ("-40,61 0,56.5 40,61", "-35,54 0,50 35,54", "-24,47 0,43.5 24,47")
            )
            for n, (x, y, a) in enumerate(f.along(path, 11 - 2 * row))
            if (n + row) % 3 == start
        ]
        p.flat(paint, *twigs)
    p.flat(BARK, f.rod("-40,58 -54,66", 1.3), f.rod("-48,62 -55,60", 1), f.rod("38,53 53,52", 1.3))
    p.flat(
        LIME, f.leaf(-53, 65, 100, 6, 0.3), f.leaf(52, 52, -30, 6, 0.3), f.leaf(49, 52, 50, 5, 0.3)
    )
    m.creepers(p, LEAF, (-30, bowl.bounds[1] + 6, 15), (-24, 42, 8), (27, 44, 19))
    m.jungle_floor(p, 50)


def _chick(p: Picture) -> None:
    p.solid(
        GOLD,
        f.oval(0, 78, 13, 12.5),
        f.oval(0, 66, 12),
        f.paired(f.leaf(9, 70, 40, 13, 0.28)),
        depth=2,
    )
    p.flat(IVORY.light(), f.paired(f.oval(5.6, 80, 3.9)))
    p.flat(DARK, f.oval(-4.9, 79.6, 2), f.oval(4.9, 79.6, 2))
    p.flat(CORAL, f.facet("-3,75 0,69.5 3,75", 0.6))
    p.flat(ORANGE, f.facet("-4.4,75 0,78.6 4.4,75 0,73.4", 0.6))
    p.solid(
        IVORY,
        f.facet("-16,50 -16,72 -10,64 -6,68 -1,63 4,68 9,64 16,72 16,50") & f.oval(0, 68, 14.5, 17),
        depth=1.4,
    )
    with p.moving(0, 84, 2.8, swing=7):
        brim = f.facet("-14,104 -14,84 -9,88 -5,85 0,89 5,85.5 9,89 14,85 14,104")
        p.solid(IVORY, f.oval(0, 85, 12.5, 15) & brim, depth=1.8)
        p.flat(SANDSTONE, f.oval(-4, 94, 1.6), f.oval(3, 96, 1), f.oval(5, 92, 1.2))
