"""Landmarks of the open fields."""

from game.level.ground.regions import Region
from game.render.world.landmarks import forms as f
from game.render.world.landmarks import motifs as m
from game.render.world.landmarks import outdoors as o
from game.render.world.landmarks.paints import (
    BARK,
    BRASS,
    CORAL,
    DARK,
    FERN,
    GOLD,
    GRASS,
    IVORY,
    LEAF,
    LIME,
    ORANGE,
    PLUM,
    SANDSTONE,
    SKY,
    SLATE,
    STONE,
    TEAL,
    THATCH,
    WOOD,
)
from game.render.world.landmarks.picture import Picture


def farm(p: Picture) -> None:
    """A barn with its cow, and the cock that wakes them."""
    m.foliage(p, LEAF.far(), -46, 36, 24, 22)
    silo = p.solid(SKY.light(0.3), f.slab(27, -4, 50, 68), depth=4)
    p.on(
        silo,
        SKY.dark(0.25),
        *(f.line([(26, y), (38, y - 1.6), (51, y)], 0.8) for y in (24, 39, 54)),
    )
    p.solid(TEAL, f.blob("25,66! 29,77 38.5,82 48,77 52,66! 38.5,64.5"), depth=2.4)
    m.ladder(p, SLATE, "40,0 40,63", 12)
    o.boarded(p, CORAL, f.facet("-32,-4 -32,42 -22,64 0,75 22,64 32,42 32,-4"), 90)
    eaves = "-36,38 -24,65 0,77 24,65 36,38"
    p.flat(IVORY, f.moved(f.rod(eaves, 4), 0, -2.4))
    p.solid(SLATE.dark(0.1), f.rod(eaves, 4.6), depth=1.2)
    m.window(p, IVORY, 0, 54, 11, 14)
    p.flat(THATCH, *(f.leaf(x, 47.5, -90 + x * 7, 7, 0.2) for x in (-5, -2.5, 0, 2.5, 5)))
    p.flat(IVORY, f.slab(-18, -4, 18, 37, 1.5))
    p.flat(BARK.dark(0.6), f.slab(-15.5, 14, 15.5, 34.5, 1))
    _cow(p, 0, 23)
    p.flat(CORAL.dark(0.15), f.paired(f.slab(1, -4, 15.5, 12)))
    p.flat(IVORY, f.paired(f.rod("1,0 15.5,12", 1.6) | f.rod("1,12 15.5,0", 1.6)))
    o.fence(p, IVORY, 36, 78)
    for x, height in (60, 36), (71, 27):
        p.flat(LEAF, f.line([(x, 0), (x + 1, height / 2), (x, height)], 1.2))
        p.flat(LEAF, f.paired(f.leaf(x, height * 0.5, 30, 8, 0.3), x + 0.5))
        p.flat(GOLD, *(f.leaf(x, height, angle, 7.5, 0.2) for angle in range(0, 360, 36)))
        p.flat(BARK, f.oval(x, height, 3))
    _haystack(p, -66, 0.72)
    _haystack(p, -44, 1)
    o.meadow_floor(p, 84)
    with p.moving(0, 79, 3.2, swing=6):
        p.flat(TEAL.dark(0.1), *(f.petal(-3, 86, angle, 12, 0.2) for angle in (112, 140, 168)))
        p.flat(CORAL, f.cloud(4, 99.5, 4, 2.6), f.oval(7.4, 92.6, 1.3, 2))
        p.flat(ORANGE, f.rod("0,79 0,83", 1), f.leaf(7, 96, 35, 5), f.leaf(7, 95.4, -5, 4.4))
        p.solid(IVORY, f.blob("-6,88 -2,82.5 5,83 7.5,89 7.4,96 4,98 1.6,95 0,89.5"), depth=1)
        p.flat(THATCH, f.leaf(3.4, 86.6, 178, 7.5, 0.28))
        p.flat(DARK, f.oval(5, 95.6, 0.65))


def _cow(p: Picture, x: float, y: float) -> None:
    p.flat(THATCH, f.paired(f.leaf(x + 3, y + 5, 62, 6), x))
    head = f.oval(x, y + 0.5, 7.2, 7.6)
    p.flat(IVORY, head, f.paired(f.leaf(x + 5, y + 4, 5, 8, 0.3), x))
    p.on(head, WOOD, f.oval(x + 5, y + 4.5, 4.4, 5))
    p.flat(CORAL.light(0.55), f.oval(x, y - 4.6, 7.8, 4.4))
    p.flat(DARK, f.paired(f.oval(x + 3, y + 2, 0.9, 1.2) | f.oval(x + 2.8, y - 4.2, 0.8), x))


def _haystack(p: Picture, x: float, size: float) -> None:
    def placed(path: str) -> Region:
        return f.moved(f.enlarged(f.blob(path), size), x, 0)

    p.flat(BARK, f.rod([(x, 0), (x + 1, 38 * size)], 1.3))
    stack = p.solid(THATCH, placed("-17,-4! -16,12 -8,27 0,32 8,27 16,12 17,-4!"), depth=3)
    straws = (
        f.leaf(x + dx * size, y * size, -90 + dx * 2, 7 * size, 0.08)
        for dx, y in ((-10, 12), (-3, 10), (5, 13), (11, 9), (-5, 26), (2, 27))
    )
    p.on(stack, THATCH.dark(0.25), *straws, placed("-18,19! 0,15 18,19! 0,16.6"))


def windmill(p: Picture) -> None:
    m.foliage(p, LEAF.far(), -36, 16, 18, 18)
    o.boarded(p, SANDSTONE, f.slab(12, -4, 42, 18), 90, 4)
    p.solid(THATCH, f.blob("10,30! 30,28 42,22 46,15! 10,15!"), depth=1.8)
    m.window(p, BARK, 32, 8, 6)
    tower = p.solid(IVORY, f.blob("-23,-4! -17,26 -13,58! 13,58! 17,26 23,-4!"), depth=4.5)
    m.masonry(p, IVORY.dark(0.14), tower, 3.6)
    p.on(tower, SANDSTONE, f.blob("-25,-5! -25,8! 0,6 25,8! 25,-5!"))
    m.door(p, TEAL, 0, 1, 11, 17)
    m.window(p, BARK, 0, 39, 6, 9)
    rails = (f.slab(x - 0.45, 24, x + 0.45, 30) for x in f.spread(-23, 23, 11))
    p.flat(BARK, f.line("-24,30.6 0,29.6 24,30.6", 1.1), f.line("-24,25 0,24 24,25", 2.2), *rails)
    p.flat(BARK.dark(), f.paired(f.rod("23,24 19,17", 1.4)))
    cap = p.solid(CORAL, f.blob("-17,56! -15,67 -6,76 0,81! 6,76 15,67 17,56! 0,54.5"), depth=2.6)
    p.on(cap, CORAL.dark(0.3), *(f.line([(-18, y), (0, y - 1.6), (18, y)], 0.7) for y in (63, 70)))
    p.flat(GOLD, f.oval(0, 82, 1.8))
    m.creepers(p, LEAF, (-20, 23, 17), (-15, 23, 10))
    o.sack(p, -29, 0, 12)
    o.sack(p, -38, -0.5, 9)
    o.meadow_floor(p, 54)
    with p.moving(0, 62, 16, turn=360):
        cloth = f.facet("9,63 42,63 42,75 9,72", 0.8)
        slats = o.stripes(cloth, 90, 5.5, 0.6) | o.stripes(cloth, 2, 20, 0.6)
        for paint, part in (
            (THATCH.light(0.55), cloth),
            (CORAL.light(0.15), cloth & f.slab(36.5, 60, 45, 80)),
            (WOOD.dark(0.1), slats),
            (BARK.dark(0.15), f.limb("0,62 43,62", 2.8, 1.8)),
        ):
            p.flat(paint, *(f.turned(part, angle, 0, 62) for angle in range(40, 400, 90)))
        p.flat(BARK.dark(0.3), f.oval(0, 62, 4.4))
        p.flat(BRASS, f.oval(0, 62, 2.4))


def burrow(p: Picture) -> None:
    """A round door in a knoll, on washing day."""
    p.solid(BARK, f.limb("-20,50 -24,66 -22,82", 8, 4), f.limb("-24,66 -36,78", 4, 2), depth=1.5)
    m.foliage(p, FERN, -38, 78, 17, 12)
    m.foliage(p, LEAF, -19, 86, 23, 15)
    stack = p.solid(
        SANDSTONE, f.facet("17,48 19,72 27,72 27,44"), f.slab(17, 70, 29, 74, 1.4), depth=1.5
    )
    m.masonry(p, CORAL.dark(0.1), stack, 2.6)
    knoll = p.solid(GRASS, f.blob("-58,-6! -50,24 -28,54 0,62 28,52 48,24 56,-6!"), depth=4)
    face = f.blob("-47,-6! -40,22 -22,43 0,49 22,42 39,21 45,-6!")
    p.flat(SANDSTONE, face)
    m.masonry(p, SANDSTONE.dark(0.14), face, 3.6)
    thatch = f.along("-48,2 -40,24 -22,45 0,51 22,44 39,23 46,2", 22)
    p.on(knoll, GRASS.dark(0.25), *(f.oval(x, y - 1.8, 4.4) for x, y, _ in thatch))
    p.on(knoll, GRASS, *(f.oval(x, y + 0.4, 4.6) for x, y, _ in thatch))
    p.flat(CORAL.dark(0.1), f.oval(0, 17, 20.5))
    joints = (f.rod([(0, 17), f.polar(0, 17, 20.2, a)], 0.7) for a in range(0, 360, 20))
    p.flat(SANDSTONE.light(), *joints)
    p.flat(BARK.dark(0.5), f.oval(0, 17, 16.6))
    o.boarded(p, TEAL, f.oval(0, 17, 15.4), 90)
    p.solid(GOLD, f.oval(0, 17, 2.4), depth=0.6)
    p.flat(BARK.dark(0.4), *(f.leaf(-14, y, 0, 9, 0.14) for y in (11, 23)))
    m.window(p, BARK, -30, 15, 9)
    m.window(p, BARK, 29, 15, 9)
    m.blossoms(p, IVORY, (-36, 39, 2.6), (-8, 57, 2.4), (37, 35, 2.6))
    m.blossoms(p, GOLD, (-28, 48, 2.2), (7, 57, 2.2), (44, 22, 2))
    p.flat(BARK, f.rod("74,-2 75,46", 1.8))
    p.flat(IVORY.dark(), f.line("33,47 54,40 75,44", 0.5))
    p.flat(SKY, f.facet("44,42 57,40 60,35 56,34 55,27 45,28 45,35 41,37", 0.6))
    p.flat(PLUM, f.rod("63,39.6 63,33 65.5,32", 2.8), f.rod("69,41 69,35 71.5,34", 2.8))
    p.flat(IVORY, f.oval(60, 3, 6, 8))
    o.peeper(p, IVORY, 60, 13, 5.6, 3)
    o.meadow_floor(p, 80)
    for x in -70, -63, -56:
        p.flat(ORANGE, f.leaf(x, 4, -90, 9, 0.26))
        o.tufts(p, LIME, (x, 3, 7))
    p.flat(STONE.light(), f.oval(0, -1, 12, 2.2), f.oval(3, -6, 8, 1.8))
    o.smoke(p, 23, 74)
    m.lantern(p, 19, 42, 6)
