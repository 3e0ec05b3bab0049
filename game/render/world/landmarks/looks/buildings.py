"""Landmarks that were lived in."""

from game.render.world.landmarks import forms as f
from game.render.world.landmarks import motifs as m
from game.render.world.landmarks.paints import (
    AMBER,
    BRASS,
    CHALK,
    CORAL,
    DARK,
    FERN,
    GOLD,
    MINT,
    PLUM,
    SANDSTONE,
    SLATE,
    TEAL,
    WOOD,
    Paint,
)
from game.render.world.landmarks.picture import Picture


def lighthouse(p: Picture) -> None:
    """The lock-keeper's tower and cottage."""
    m.bunting(p, "-16,66 -30,38 -46,25", 9, GOLD, TEAL, CORAL)
    p.flat(WOOD, f.rod("-46,0 -46,27", 1.5))
    p.solid(SLATE, f.slab(30, 26, 36, 42, 1), f.slab(29, 40, 37, 43, 1), depth=1.2)
    cottage = p.solid(SANDSTONE, f.slab(4, -4, 41, 24, 3))
    m.masonry(p, SANDSTONE.dark(0.14), cottage, 3.4)
    roof = p.solid(TEAL, f.blob("2,37! 28,36! 36,27 46,21! 2,20!"), depth=1.6)
    p.on(roof, TEAL.dark(), *(f.line([(0, y), (24, y - 0.6), (48, y)], 0.7) for y in (26, 31)))
    m.window(p, WOOD.dark(), 28, 12, 8)
    tower = f.blob("-23,-4! -17,30 -14,68! 6,68! 9,30 15,-4!")
    p.solid(CHALK, tower, depth=4.5)
    stripes = (
        f.union(f.line([(-28, y - 4), (-4, y), (20, y + 8)], 9.5) for y in (14, 35, 56)) & tower
    )
    p.flat(CORAL.dark(), stripes)
    p.on(stripes, CORAL, f.moved(tower, -4.5, 3.6))
    m.door(p, TEAL, -4, 1, 10, 16)
    m.window(p, SLATE.dark(), -4, 33, 5, 8)
    m.window(p, SLATE.dark(), -4, 53, 5)
    p.flat(AMBER.dark(0.15), f.slab(-13, 70, 5, 86, 2))
    p.flat(AMBER.light(0.65), f.oval(-4, 79, 4.2, 5.2))
    posts = (f.slab(x - 0.4, 68, x + 0.4, 74) for x in f.spread(-19, 11, 9))
    bars = (f.slab(x - 0.6, 70, x + 0.6, 86) for x in (-13, -9.5, 1.5, 5))
    p.flat(SLATE.dark(), f.rod("-19,74 11,74", 1), *posts, *bars)
    p.solid(SLATE, f.facet("-15,63 7,63 13,69.5 -21,69.5", 1), depth=1.2)
    p.solid(TEAL, f.blob("-17,85! -12,91 -4,95! 4,91 9,85!"), depth=1.6)
    p.flat(
        BRASS,
        f.rod("-4,94 -4,99", 0.8),
        f.oval(-3, 100, 3.6, 1.9),
        f.facet("-6,100 -10,102.4 -10,97.6"),
    )
    p.glow(-4, 79, 22, AMBER)
    with p.moving(-4, 79, 9, swing=13):
        for beam in (-10, 10), (170, 190), (-5, 5), (175, 185):
            p.glow(-4, 79, 64, AMBER, beam)
    p.flat(WOOD.dark(), f.rod("-37,0 -32,14 -27,0", 2))
    m.cog(p, BRASS, -32, 14, 8, 1)
    m.cave_floor(p, 54)
    m.lantern(p, 44, 21, 6, MINT)


def village(p: Picture) -> None:
    """A street of round houses, and a belfry."""
    for x, half, height in (-72, 11, 46), (-38, 12, 54), (36, 11, 56), (70, 12, 44):
        p.flat(
            SLATE.dark().far(),
            f.slab(x - half, 0, x + half, height),
            f.leaf(x, height - 9, 90, 27, half / 24),
        )
        p.flat(AMBER.dark(0.3).far(), f.arch(x, height - 3, 3.4, 5.5))
    _belfry(p)
    for path, count in ("-54,52 -32,48 -10,60", 6), ("10,60 32,50 56,52", 6):
        p.flat(CHALK.dark(0.4), f.line(path, 0.5))
        p.flat(MINT, *(f.oval(x, y - 1.6, 1.3, 1.6) for x, y, _ in f.along(path, count + 2)[1:-1]))
    _house(p, -55, 15, 34, SANDSTONE, TEAL)
    _house(p, -84, 14, 20, CHALK.dark(0.22), CORAL)
    _house(p, -26, 13, 20, CHALK.dark(0.22), PLUM)
    _house(p, 57, 15, 33, CHALK.dark(0.22), CORAL)
    _house(p, 28, 14, 21, SANDSTONE, TEAL)
    _house(p, 85, 13, 18, SANDSTONE, PLUM)
    m.cave_floor(p, 106)
    for x in -69, -40, 43, 72:
        p.flat(
            FERN,
            *(
                f.limb([(x + dx, 0), (x + dx * 2 - 1, h / 2), (x + dx * 2 + 1, h)], 2, 0.6)
                for dx, h in ((-1, 9), (1, 13))
            ),
        )
    m.lantern(p, -101, 21, 6, MINT)
    m.lantern(p, 101, 19, 6)


def _house(p: Picture, x: float, half: float, eaves: float, wall: Paint, tiles: Paint) -> None:
    pot = f.oval(x, eaves * 0.42, half, eaves * 0.95) & f.slab(x - half, -6, x + half, eaves + 2)
    p.solid(wall, pot, depth=3)
    m.masonry(p, wall.dark(0.14), pot, 3.2)
    p.on(pot, wall.dark(0.35), f.slab(x - half, eaves - 3, x + half, eaves + 3))
    p.solid(
        SLATE, f.slab(x + half * 0.45, eaves + 6, x + half * 0.75, eaves + half * 1.25, 1), depth=1
    )
    dome = f.blob("-12.5,0! -8.5,7 -2,11.5 0.7,15.5! 3,11 9,6.5 12.5,0! 0,-1")
    roof = p.solid(tiles, f.moved(f.enlarged(dome, half / 10), x, eaves), depth=2.2)
    rows = (
        (x + (n + row / 2) * 5, eaves + 5 + row * 4.5) for row in range(2) for n in range(-4, 4)
    )
    p.on(
        roof,
        tiles.dark(0.3),
        *(f.line([(a - 2.5, b), (a, b - 1.8), (a + 2.5, b)], 0.6) for a, b in rows),
    )
    m.door(p, tiles, x - half * 0.35, 1, 7, 12)
    m.window(p, WOOD.dark(), x + half * 0.42, 10.5, 5.4)
    if eaves > 28:
        m.window(p, WOOD.dark(), x - 1, eaves - 10.5, 6, 8)


def _belfry(p: Picture) -> None:
    tower = p.solid(SLATE.light(0.3), f.facet("-13,-6 -10,80 10,80 13,-6"), depth=3)
    m.masonry(p, SLATE.light(0.08), tower, 3.6)
    p.flat(DARK, f.arch(0, 60, 14, 18))
    p.solid(SLATE, f.slab(-13.5, 56, 13.5, 60, 1.5), f.slab(-14, 27, 14, 30, 1.5), depth=1)
    p.solid(TEAL, f.blob("-14,79! -11,87 -3,93 0,99! 3,93 11,87 14,79!"), depth=2)
    p.flat(GOLD, f.oval(0, 99, 1.7))
    m.window(p, BRASS, 0, 43, 9)
    m.door(p, WOOD, 0, 1, 12, 19)
    p.glow(0, 68, 14, AMBER)
    with p.moving(0, 76, 3.4, swing=13):
        p.flat(BRASS.dark(), f.oval(0, 63.6, 1.5), f.rod("0,77 0,72", 1))
        p.solid(
            AMBER.dark(0.1),
            f.blob("-5.6,64.5! -3.6,68 -2.8,72.4 0,74 2.8,72.4 3.6,68 5.6,64.5!"),
            depth=1.2,
        )
