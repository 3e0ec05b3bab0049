"""Landmarks that the rock has made."""

import math

from game.render.colours import rgb
from game.render.world.landmarks import forms as f
from game.render.world.landmarks import motifs as m
from game.render.world.landmarks.paints import (
    AMBER,
    BRASS,
    CHALK,
    CORAL,
    DARK,
    MINT,
    PLUM,
    SANDSTONE,
    SKY,
    SLATE,
    TEAL,
    Paint,
)
from game.render.world.landmarks.picture import Picture

_AMETHYST = Paint(rgb("b48cf5"), 0.25, glows=True)


def geode(p: Picture) -> None:
    """Split open, with its lid beside it."""
    shell = f.blob("-6,99 18,93 35,74 40,46 33,16 12,-4 -22,-4 -43,16 -49,48 -43,76 -28,93")
    p.solid(SLATE.light(0.1), shell, depth=4)
    p.on(
        shell,
        SLATE.dark(0.4),
        *(
            f.rod(it, 0.8)
            for it in ("-30,93 -27,87 -29,83", "40,52 35,50 33,52", "-48,30 -42,32 -40,30")
        ),
    )
    hollow = f.blob(
        "-5,82 8,79 20,69 23,56 26,42 19,23 4,12 -16,12 -29,24 -32,38 -35,52 -29,69 -18,77"
    )
    for paint, width in (
        (CHALK.dark(), 10),
        (TEAL, 8.4),
        (SKY, 5.8),
        (PLUM, 4.6),
        (CHALK, 1.8),
        (PLUM.dark(0.4), 0),
    ):
        p.flat(paint, f.swollen(hollow, width))
    rim = [hollow.boundary.interpolate(step / 30, normalized=True) for step in range(30)]
    inward = [(it.x, it.y, math.degrees(math.atan2(46 - it.y, -5 - it.x))) for it in rim]
    m.crystals(
        p,
        _AMETHYST.dark(0.25),
        *((x, y, a + 16 * math.sin(y * 3), 13 + 4 * math.sin(x)) for x, y, a in inward[::2]),
    )
    m.crystals(
        p,
        _AMETHYST,
        *((x, y, a + 20 * math.sin(x * 2), 8.5 + 2.5 * math.sin(y)) for x, y, a in inward[1::2]),
    )
    m.crystals(p, MINT.dark(0.15), (-10, 14, 122, 29), (0, 14, 60, 31))
    m.crystals(p, MINT, (-5, 12, 92, 48))
    m.crystals(p, AMBER, (-13, 12, 135, 14), (3, 12, 48, 15), (-5, 11, 84, 13))
    p.glow(-5, 42, 38, MINT)
    m.crystals(
        p,
        _AMETHYST,
        *((x, y, a + 90, 10 + 3 * math.sin(x)) for x, y, a in f.along("27,10 38,15 50,21", 5)),
    )
    lid = f.blob("21,8! 55,24! 56,8 44,-4 28,-3")
    p.solid(SLATE.light(0.1), lid, depth=2.4)
    for paint, width in (CHALK.dark(), 9), (TEAL, 7), (CHALK, 2.6):
        p.on(lid, paint, f.rod("19,7 57,25", width))
    m.cave_floor(p, 56)
    m.cluster(p, MINT, -38, 1, 14)
    for x, y, period in (-16, 56, 2.3), (9, 50, 3.1):
        with p.moving(x, y, period, swell=0.5):
            p.flat(MINT.light(0.8), *(f.leaf(x, y, a, 3.4, 0.16) for a in range(0, 360, 90)))


def organ(p: Picture) -> None:
    """Its pipes are dripstone."""
    cave = f.blob("-54,20! -55,62 -36,92 0,104 36,92 55,62 54,20!")
    p.flat(SLATE.dark(0.5).far(), cave)
    roof = f.along("-51,62 -34,88 0,100 34,88 51,62", 15)
    hanging = (
        f.limb([(x, y), (x, y - 10 - 6 * (n % 2))], 7.5, 0.6) for n, (x, y, _) in enumerate(roof)
    )
    p.solid(
        SLATE.far(),
        f.melted(f.union((cave - f.moved(f.swollen(cave, -5), 0, -1), *hanging)), 1.2),
        depth=1.2,
    )
    pipes = (
        (44, 52, 6.5),
        (36.5, 68, 8),
        (28.6, 60, 7),
        (21.4, 54, 6.5),
        (14.4, 68, 7),
        (8.2, 78, 6),
        (0, 90, 11),
    )
    for number, (x, top, width) in enumerate(pipes):
        stone, half, lip = (TEAL.light(0.2), SKY)[number % 2], width / 2 - 0.2, 27 + top * 0.2
        tube = f.facet(
            [
                (x - half, top),
                (x - half, lip - 2),
                (x - 1, 28),
                (x + 1, 28),
                (x + half, lip - 2),
                (x + half, top),
            ]
        )
        p.solid(stone, f.paired(tube), depth=width * 0.2)
        runs = (
            f.limb([(x + t * half, top - 1), (x + t * half, top - run)], half * 0.9, 0.7)
            for t, run in ((-0.65, 7), (0, 11), (0.65, 5))
        )
        p.flat(CHALK, f.paired(f.union((f.oval(x, top, half + 0.7, 2), *runs))))
        p.flat(
            DARK,
            f.paired(f.oval(x, top + 0.3, half - 0.6, 1) | f.arch(x, lip - 1, half * 1.3, width)),
        )
        light = (MINT, AMBER)[number % 2]
        p.flat(light, f.paired(f.arch(x, lip - 1, half * 0.85, width * 0.72)))
        for side in sorted({x, -x}):
            p.glow(side, lip + 2, width * 1.1, light)
    p.solid(SLATE.dark(0.15), f.blob("-52,-6! -48,10 -50,27! 50,27! 48,10 52,-6!"), depth=3)
    drips = (
        f.limb([(x, 26), (x, 17 + 4 * math.sin(x * 1.3))], 5.5, 1.2) for x in f.spread(-49, 49, 18)
    )
    p.solid(
        SLATE.light(0.25), f.melted(f.union((f.slab(-54, 24, 54, 31, 3.5), *drips)), 1), depth=1.5
    )
    p.solid(PLUM.dark(0.3), f.arch(0, -4, 46, 36) & f.slab(-30, -4, 30, 40), depth=1.6)
    p.flat(BRASS, f.hoop(0, 9, 22, 1.6) & f.slab(-30, 9, 30, 40))
    for paint, xs in (AMBER, (-11, 0, 11)), (CORAL, (-5.5, 5.5)):
        p.flat(paint, *(f.oval(x, 25 - x * x / 50, 1.6) for x in xs))
    for y, keys in (14, 10), (6, 14):
        edges = f.spread(-keys * 1.6, keys * 1.6, keys + 1)
        p.flat(DARK, f.slab(edges[0] - 1, y - 1, edges[-1] + 1, y + 6.6, 1))
        p.flat(CHALK.light(), *(f.slab(x + 0.25, y, x + 2.95, y + 6, 0.6) for x in edges[:-1]))
        p.flat(
            DARK,
            *(
                f.slab(x - 0.9, y + 2.6, x + 0.9, y + 6.2)
                for n, x in enumerate(edges[:-1])
                if n % 7 not in (0, 3)
            ),
        )
    m.cave_floor(p, 58)
    for x, y, light in (-26, 69, MINT), (21, 72, AMBER):
        with p.moving(x, y, 3 + y % 5 / 3, rise=2, swing=8):
            p.flat(
                light.dark(),
                f.oval(x, y, 2.3, 1.7, 20),
                f.line(f"{x + 1.9},{y}! {x + 1.9},{y + 7.5}! {x + 5},{y + 4.5}", 0.9),
            )


def fossil(p: Picture) -> None:
    """A whale that swims to the left through its bed of rock."""
    bed = f.blob("-105,30 -101,66 -72,88 -24,92 26,80 58,96 94,96 106,60 98,24 100,-2! -100,-2!")
    p.solid(SLATE.dark(0.3).far(), bed, depth=3)
    strata = "-110,14 -40,8 30,16 110,10", "-110,74 -50,84 20,76 110,40"
    p.on(bed, SLATE.far(), *(f.line(it, 3) for it in strata))
    flesh = "-99,46 -93,70 -60,80 -8,77 34,60 58,55 68,64 56,74 50,90! 66,85 78,77!"
    flesh += " 88,84 103,80! 96,68 82,60 66,38 30,23 -20,14 -76,21"
    p.flat(TEAL.dark(0.25), f.swollen(imprint := f.blob(flesh), 1.3))
    p.flat(TEAL.dark(0.62), imprint)
    spine = "-40,62 -12,66 16,59 42,46 62,47 75,66"
    ribs = [
        f.limb(
            [(x, y), (x + 6, y - size * 0.35), (x + 5, y - size * 0.75), (x - 1, y - size)],
            3.8,
            1.8,
        )
        for (x, y, _), size in zip(
            f.along("-33,63 -12,65 26,54", 8), (36, 41, 43, 42, 38, 32, 25, 17), strict=True
        )
    ]
    p.flat(CHALK.dark(0.4).far(), *(f.moved(rib, -3.6, 2) for rib in ribs))
    p.solid(CHALK, *ribs, depth=1)
    joints = [(x, y, a, 4.6 - n * 0.13) for n, (x, y, a) in enumerate(f.along(spine, 19))]
    p.flat(
        CHALK.dark(),
        *(
            f.limb([(x, y), f.polar(x, y, r * 2.2, a + 72)], r * 0.8, 1.2)
            for x, y, a, r in joints[:-2]
        ),
    )
    p.solid(
        CHALK,
        *(f.turned(f.slab(x - 2.9, y - r, x + 2.9, y + r, 2), a, x, y) for x, y, a, r in joints),
        depth=1,
    )
    flukes = (136, 26), (112, 13), (60, 11), (30, 26)
    p.solid(
        CHALK, *(f.leaf(*f.polar(75, 66, 3, a), a, size, 0.12) for a, size in flukes), depth=0.7
    )
    p.flat(
        CHALK.dark(0.3),
        *(f.rod([(x, 46), (x + 1, y + 3)], 1.3) for x, y, _ in f.along("-90,37 -74,30 -54,32", 12)),
    )
    p.solid(CHALK, f.limb("-42,42 -54,29 -76,26 -94,37", 8, 4), depth=1.6)
    p.solid(
        CHALK, f.blob("-95,47 -91,64 -72,74 -46,73 -36,58 -40,43 -50,40 -62,43 -82,43"), depth=3
    )
    p.flat(
        CHALK.dark(0.3),
        f.line("-90,51 -76,48.5 -63,49", 1),
        f.rod("-75,73 -77,67 -74,64", 0.7),
        f.oval(-62, 70, 3.4, 1.2),
    )
    p.flat(DARK, f.oval(-50, 56, 6, 6.6))
    p.flat(MINT, f.oval(-51, 56, 3))
    p.glow(-51, 56, 14, MINT)
    for paint, reach, angle in (MINT.dark(), 15, 130), (MINT.dark(), 16, 58), (MINT, 25, 95):
        m.crystals(p, paint, (-62, 71, angle, reach))
    p.glow(-62, 84, 20, MINT)
    fingers = [(r, a) for a in (-72, -52, -32) for r in (11, 17.5)]
    bones = (
        f.rod([f.polar(-28, 32, r - 3, a), f.polar(-28, 32, r + 0.6, a)], 2.6) for r, a in fingers
    )
    p.solid(CHALK.light(), f.limb("-34,44 -27,30", 6.5, 5.5), *bones, depth=0.9)
    for x, y, size in (52, 20, 8), (84, 32, 6), (-84, 12, 5.5), (22, 76, 4):
        p.flat(SANDSTONE, f.oval(x, y, size))
        p.flat(SANDSTONE.dark(0.45), f.line(f.spiral(x, y, size * 0.95, 2, x), size * 0.12))
    m.cave_floor(p, 104)
    m.cluster(p, AMBER, 24, 1, 16)
    m.cluster(p, MINT, -52, 1, 12)
    with p.moving(2, 40, 5, rise=2.5):  # it still has a fish inside
        p.flat(BRASS, f.oval(2, 40, 4.4, 2.7), f.facet("5,40 10,43.4 10,36.6", 0.4))
        p.flat(DARK, f.oval(-0.2, 40.6, 0.7))
        p.glow(2, 40, 12, AMBER)
