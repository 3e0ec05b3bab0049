"""Landmarks that have works."""

from game.render.world.landmarks import forms as f
from game.render.world.landmarks import motifs as m
from game.render.world.landmarks.paints import (
    AMBER,
    BARK,
    BRASS,
    CORAL,
    DARK,
    GOLD,
    IVORY,
    MINT,
    SANDSTONE,
    SKY,
    SLATE,
    TEAL,
    THATCH,
    WOOD,
)
from game.render.world.landmarks.picture import Picture


def mill(p: Picture) -> None:
    """Timbered and top-heavy, with its gears outside."""
    p.flat(
        BARK.dark().far(),
        f.rod("22,-4 36,24 50,-4", 3),
        f.rod("42,22 42,46 18,46", 3),
        f.rod("26,62 18,50", 3),
    )
    p.solid(SLATE, f.facet("-30,70 -31,93 -22,93 -22,70"), f.slab(-33, 91, -20, 95, 1.4), depth=1.6)
    base = p.solid(SLATE.light(0.15), f.facet("-34,-6 -31,30 17,30 20,-6"), depth=3.5)
    m.masonry(p, SLATE.dark(0.1), base)
    walls = p.solid(IVORY.dark(0.06), f.facet("-36,30 -38,60 -7,88 24,60 22,30"), depth=3)
    beams = (
        "-36,30 -38,60",
        "22,30 24,60",
        "-38,57 24,57",
        "-17,30 -17,57",
        "3,30 3,57",
        "-26,73 12,73",
    )
    braces = (
        "-36,31 -17,43",
        "22,31 3,43",
        "-37,43 -17,43",
        "3,43 23,43",
        "-26,57 -17,73",
        "12,57 3,73",
        "-7,73 -7,88",
    )
    p.on(f.swollen(walls, 1), BARK.dark(0.15), *(f.rod(it, 2.2) for it in (*beams, *braces)))
    p.solid(
        BARK, f.slab(-39, 27.5, 25, 32, 1.5), f.paired(f.facet("-37,28 -31,28 -31,21"), -7), depth=1
    )
    for x, y, width, height in (
        (-7, 44, 9, 14),
        (-27, 50, 6, 7),
        (13, 50, 6, 7),
        (-7, 65, 8, 0),
        (7, 16, 6, 8),
    ):
        m.window(p, BARK.dark(0.3), x, y, width, height)
    eaves = "-46,57 -34,66 -18,83 -7,94! 4,83 20,66 32,57"
    p.solid(CORAL, f.line(eaves, 8), depth=1.8)
    p.flat(
        CORAL.dark(0.35),
        *(
            f.rod([f.polar(x, y, r, a + 90) for r in (-3, 1)], 0.6)
            for x, y, a in f.along(eaves, 19)[1:-1]
        ),
    )
    m.door(p, TEAL, -14, 1, 13, 20)
    p.flat(BARK, f.rod("-37,50 -53,50", 2), f.rod("-37,41 -46,50", 1.4))
    with p.moving(-51, 50, 3.8, swing=4):
        p.flat(THATCH.dark(), f.rod("-51,50 -51,36", 0.6))
        _sack(p, -51, 25)
    m.cave_floor(p, 56)
    _sack(p, -38, 0)
    _sack(p, -29, -1)
    m.cog(p, BRASS, 36, 22, 16, 1)
    m.cog(p, TEAL, 42, 47.4, 10, -1)
    m.cog(p, WOOD, 35, 64, 8, 1)
    with p.moving(-26, 99, 4, rise=1, swell=0.1):
        p.flat(SKY.far(), f.cloud(-28, 99, 3.6, 2.6), f.cloud(-37, 101.5, 5, 3.2))


def _sack(p: Picture, x: float, y: float) -> None:
    sack = f.blob("0,9.5! 3,12! -3,12! -1,9.5! -5,5 -4,0 4,0 5,5")
    p.solid(SANDSTONE, f.moved(sack, x, y), depth=1.3)
    p.flat(CORAL, f.rod([(x - 1.8, y + 9.3), (x + 1.2, y + 9.3)], 0.9))


def clock(p: Picture) -> None:
    """A water clock: buckets on chains drive its dial."""
    x, y = 0, 60
    p.flat(BRASS.dark(0.3), f.paired(f.gear(25, 30, 13, 12) - f.oval(25, 30, 7)))
    legs = p.solid(SLATE, f.blob("-33,-6! -24,14 -21,44! 21,44! 24,14 33,-6!"), depth=3)
    m.masonry(p, SLATE.dark(0.16), legs)
    p.flat(SLATE.light(0.25), f.arch(0, -6, 33, 38))
    p.flat(DARK, f.arch(0, -6, 28, 35.5))
    p.solid(
        WOOD.dark(0.1), f.slab(-47, 79, 47, 83, 2), f.paired(f.rod("26,66 39,80", 2.4)), depth=1
    )
    for side in -1, 1:
        m.chain(p, SLATE.light(0.3), [(side * 38.5, 81), (side * 38.5, 0)], 25)
    p.solid(BRASS, *(f.petal(x, y, a, 39.5, 0.11) for a in range(30, 151, 20)), depth=0.9)
    p.solid(TEAL, f.oval(x, y, 33), depth=2.2)
    p.flat(BRASS, f.oval(x, y, 29))
    dial = AMBER.light(0.5)._replace(haze=0.36)
    p.flat(dial.dark(), face := f.oval(x, y, 27.2))
    p.on(face, dial, f.oval(x + 1.4, y - 1.4, 27))
    p.flat(GOLD, *(f.oval(*f.polar(x, y, 31, a), 0.8) for a in range(0, 360, 15)))
    p.flat(
        TEAL.dark(),
        *(
            f.leaf(*f.polar(x, y, 25.5, a), a + 180, 5 if a % 90 else 7.5, 0.28)
            for a in range(0, 360, 30)
        ),
    )
    p.flat(BRASS, f.oval(x, y, 16.4))
    p.flat(DARK.light(0.1), sky := f.oval(x, y, 15.2))
    waves = f.slab(-20, 40, 20, 56) - f.union(f.oval(at, 57, 3.4) for at in range(-15, 16, 6))
    p.on(sky, MINT.dark(0.25), waves)
    p.flat(
        AMBER,
        f.oval(-6, 66, 4.4) - f.oval(-3.8, 67.4, 3.8),
        *(f.oval(*at, 0.8) for at in ((4, 70), (9, 64), (2, 65))),
    )
    p.glow(x, y, 26, MINT)
    m.cave_floor(p, 54)
    with p.moving(0, 27, 3, swing=15):
        p.flat(BRASS, f.rod("0,26.5 0,12", 1.3))
        p.solid(AMBER, f.leaf(0, 5, 90, 13, 0.36), depth=1.2)
        p.glow(0, 10, 11, AMBER)
    for period, angle, length in (240, 150, 18), (20, 40, 25):
        with p.moving(x, y, period, turn=-360):
            tip = f.leaf(*f.polar(x, y, length - 9, angle), angle, 9, 0.3)
            p.flat(
                CORAL.dark(0.1),
                f.rod([f.polar(x, y, r, angle) for r in (-5, length - 7)], 1.8),
                tip,
                f.oval(x, y, 3),
            )
            p.flat(GOLD, f.oval(x, y, 1.4))
    for side in -1, 1:
        with p.moving(side * 46, 40, 9, rise=4 * side):
            m.chain(p, SLATE.light(0.3), [(side * 47, 81), (side * 47, 50 + side * 6)], 9)
            _bucket(p, side * 47, 36 + side * 6)
        m.cog(p, BRASS, side * 43, 81, 7, 1)


def _bucket(p: Picture, x: float, y: float) -> None:
    p.flat(BRASS, f.hoop(x, y + 8, 5, 0.8))
    p.flat(MINT, f.oval(x, y + 8, 5.4, 1.8), f.leaf(x + 1, y - 7, 90, 3.6, 0.3))
    pail = p.solid(
        WOOD,
        f.facet([(x - 6.2, y + 8), (x - 4.6, y - 2), (x + 4.6, y - 2), (x + 6.2, y + 8)], 1),
        depth=1.4,
    )
    p.on(pail, SLATE.dark(), *(f.slab(x - 7, at, x + 7, at + 1.1) for at in (y, y + 5)))
