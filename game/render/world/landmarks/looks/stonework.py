"""Landmarks of stone that was cut or piled."""

from game.level.ground.regions import Region
from game.render.world.landmarks import forms as f
from game.render.world.landmarks import motifs as m
from game.render.world.landmarks import outdoors as o
from game.render.world.landmarks.paints import (
    AMBER,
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


def mossy_arch(p: Picture) -> None:
    """A snail has gone up one side, and will go down the other."""
    m.foliage(p, LEAF.far(), 44, 16, 20, 20)
    m.foliage(p, LEAF.far(), -46, 11, 16, 14)
    ring = f.arch(0, -6, 80, 74) - f.arch(0, -7, 46, 58)
    joints = [
        f.rod([(0, 28), f.polar(0, 28, 50, a)], 1) for a in (4, 32, 56, 79, 101, 124, 148, 176)
    ]
    stones = f.rounded(ring - f.union(joints) - f.rod("-50,13 50,15", 1), 2.6)
    p.flat(STONE.dark(0.4), f.swollen(ring, -1.5))
    p.solid(STONE.light(0.15), stones, depth=2.4)
    runes = (-31.5, 22), (31.5, 6), (0, 59.5), (29, 38)
    p.flat(STONE.dark(0.25), *(f.line(f.spiral(x, y, 4.4, 1.7, x * 5), 0.9) for x, y in runes))
    for path in "-41,30 -36,47 -24,60 -12,66", "16,65 28,57 35,47", "-41,2 -34,5 -26,1":
        cushions = (
            f.oval(x, y - 1 + n % 2, 4.4 - n % 3 * 0.7)
            for n, (x, y, _) in enumerate(f.along(path, 8))
        )
        p.solid(GRASS, *cushions, depth=1.2)
    m.creepers(p, LEAF, (-14, 47, 20), (-7, 51, 11), (12, 49, 15), (39, 42, 20))
    m.blossoms(p, IVORY, (-35, 47, 2.4), (-26, 58, 2), (29, 56, 2.2))
    body = f.blob("-30,59! -16,69 4,72 13,75 16,84 22,88 28,84 27,73 18,66 0,67.4 -16,64")
    p.solid(THATCH.light(0.3), body, depth=1.6)
    p.solid(ORANGE, f.oval(-4, 84, 17, 16), depth=2.6)
    p.flat(CORAL.dark(0.15), f.line(f.spiral(-4, 84, 14, 2.2, -70), 1.7))
    m.smile(p, 22, 80.5, 2.8)
    o.meadow_floor(p, 62)
    for x, height in (-51, 24), (51, 28), (57, 18):
        p.flat(FERN, f.rod([(x, 0), (x, height)], 0.8))
        p.flat(
            PLUM, *(f.oval(x + 1.3 * (-1) ** n, height - n * 2.2, 1.3 + n * 0.2) for n in range(5))
        )
    with p.moving(22, 86, 3.4, swing=9):
        stalks = f.line("20,86 19,92 17,96", 1.3), f.line("24,86 26,92 29,95", 1.3)
        p.flat(THATCH.light(0.3), *stalks, f.oval(17, 96.5, 1.9), f.oval(29.4, 95.5, 1.9))


def viaduct(p: Picture) -> None:
    """The train has stopped just in time. The deck sags, so that it is not taken for a floor."""
    wall = f.facet("-92,-8 -88,58 -82,60 -80,72 8,66 5,60 10,56 2,52 -2,44 -2,-8") | f.facet(
        "34,-8 36,42 29,50 33,54 27,62 72,70 74,63 81,62 84,52 90,-8"
    )
    spans = f.union(
        f.arch(x, -9, 21, top) for x, top in ((-68, 68), (-41, 66), (-14, 64), (59, 64))
    )
    piers = p.solid(
        SANDSTONE,
        wall - spans,
        f.facet("-5,-8 -4,46 3,50 6,-8"),
        depth=2,
    )
    m.masonry(p, SANDSTONE.dark(0.16), piers, 3.2)
    rims = (f.swollen(spans, 2.6) - spans) & f.slab(-90, 46, 90, 80)
    p.on(piers, CORAL.light(0.2), rims)
    p.on(f.swollen(piers, 1), SANDSTONE.light(0.35), f.rod("-95,44 95,42", 2))
    p.flat(
        BARK.dark(0.2),
        f.line("-80,72.6 -30,69.2 6,66.8 15,63 19,55", 1.2),
        f.line("70,70.4 29,63 23,59", 1.2),
    )
    p.flat(BARK, f.rod("10,63 13,68", 1.4), f.rod("14,59 19,62", 1.4))
    _train(p)
    p.flat(BARK, f.rod("44,65 42,86", 1.4))
    m.foliage(p, LEAF, 68, 72, 12, 9)
    m.foliage(p, LEAF, -85, 61, 9, 7)
    m.creepers(p, LEAF, (-56, 66, 22), (-27, 62, 14), (31, 56, 18), (76, 64, 26), (-86, 56, 18))
    p.solid(SANDSTONE, f.facet("8,-2 11,11 23,8 22,-2", 1.4), f.facet("22,-2 27,7 35,2 33,-3", 1.4))
    m.mound(p, FERN, 96)
    with p.moving(42, 83, 3, swing=10):
        p.flat(CORAL, f.slab(30, 81, 44, 85, 1))
        p.flat(IVORY, f.slab(33, 81, 35, 85))
    o.smoke(p, -5, 88)


def _train(p: Picture) -> None:
    def on_rails(*parts: Region) -> Region:
        return f.moved(f.turned(f.union(parts), -3.9, 0, 0), 0, 67.8)

    p.flat(DARK.far(), on_rails(f.rod("-66,5 0,5", 1.2), f.facet("-9,12 -10,21 -3,21 -4,12")))
    p.solid(GOLD, on_rails(f.slab(-49, 4, -32, 16, 1.5)), depth=1.2)
    p.solid(PLUM, on_rails(f.slab(-69, 4, -52, 16, 1.5)), depth=1.2)
    p.solid(TEAL, on_rails(f.slab(-24, 4, 0, 14, 4), f.slab(-29, 4, -18, 20, 1)), depth=1.4)
    roofs = (
        f.slab(-31, 19, -16, 22, 1.4),
        f.slab(-50, 15, -31, 17.6, 1.2),
        f.slab(-70, 15, -51, 17.6, 1.2),
    )
    p.flat(CORAL, on_rails(*roofs, f.facet("-2,6 4,0.6 -2,0.6")))
    p.flat(BRASS, on_rails(f.arch(-14, 13.6, 4, 3.6), f.slab(-11, 4, -10, 14)))
    panes = (f.arch(x, 9, 4, 5) for x in (-64.5, -56.5, -44.5, -36.5))
    p.flat(AMBER.light(), on_rails(*panes, f.arch(-23.5, 11, 5.5, 6.5), f.oval(0.4, 10, 1.6)))
    wheels = (-65, 2.4), (-56, 2.4), (-45, 2.4), (-36, 2.4), (-23, 4), (-13, 2.8), (-6, 2.8)
    p.flat(SLATE.dark(0.35), on_rails(*(f.oval(x, r, r) for x, r in wheels)))
    p.flat(IVORY, on_rails(*(f.oval(x, r, r * 0.35) for x, r in wheels)))


def quarry(p: Picture) -> None:
    """A derrick, and the steps that it has cut. They lean, so that none is taken for a floor."""
    for paint, outline in (
        (STONE.far(), "-72,-4 -68,66 -58,78 -40,74 -38,58 -20,54 -18,38 6,32 8,-4"),
        (IVORY.dark(0.12), "-70,-4 -65,52 -48,48 -47,35 -31,31 -30,19 -14,15 -12,-4"),
    ):
        face = p.solid(paint, f.facet(outline, 1.5), depth=3)
        p.flat(paint.dark(0.2), o.stripes(face, -13, 15.6, 0.7))
        m.masonry(p, paint.dark(0.1), face, 5.2)
    m.foliage(p, LEAF, -57, 78, 14, 8)
    m.creepers(p, LEAF, (-65, 73, 16))
    m.ladder(p, WOOD.dark(0.1), "-38,0 -43,38", 7)
    p.flat(BARK.dark(0.35), f.rod("-22,53 4,97 58,88", 0.7), f.rod("4,97 19,12", 0.7))
    legs = f.rod("-5,-2 2,96", 2.8), f.rod("13,-2 6,96", 2.8)
    p.flat(ORANGE.dark(0.25), f.rod("-4,10 11,24 -2,38 9,52 0,66 7,80 2,92", 1.5))
    p.solid(ORANGE, *legs, depth=0.8)
    p.flat(ORANGE.dark(0.25), f.rod("10,46 18,59 23,55 29,68 35,66 41,77 46,77", 1.3))
    p.solid(ORANGE, f.rod("9,40 58,88 9,52", 2.4), depth=0.7)
    p.flat(SLATE.dark(), f.oval(4, 97, 3.6), f.oval(58, 88, 3.6))
    p.flat(BRASS, f.oval(4, 97, 1.4), f.oval(58, 88, 1.4))
    o.boarded(p, TEAL, f.slab(-9, -4, 19, 22), 0, 4)
    p.solid(CORAL, f.facet("-13,21 -9,30 17,28 23,20", 1), depth=1.4)
    m.window(p, BARK.dark(), -1, 12, 7)
    p.solid(IVORY.dark(0.1), f.cloud(54, 16, 12, 7), depth=1.6)
    tub = p.solid(SLATE, f.facet("40,16 68,16 64,4 44,4", 1), depth=1.6)
    p.on(tub, SLATE.dark(0.3), f.rod("40,14.6 68,14.6", 2))
    p.flat(DARK.far(), f.oval(48, 3.6, 3.4), f.oval(60, 3.6, 3.4))
    p.flat(BRASS, f.oval(48, 3.6, 1.1), f.oval(60, 3.6, 1.1))
    m.mound(p, STONE, 74)
    o.tufts(p, LIME, (-62, -1, 8), (32, -1, 6))
    m.cog(p, BRASS, 19, 12, 8, 1)
    with p.moving(58, 88, 5, swing=5):
        # The hero, half carved: a plain block would be taken for one to break.
        p.solid(IVORY, f.blob("47,45! 48,54 58,61 68,54 69,45!"), depth=1.8)
        p.solid(
            IVORY.dark(0.12), f.facet("45,38 45,48 51,45 56,47 63,44 71,48 71,38", 1), depth=1.4
        )
        m.smile(p, 58, 53, 4, SLATE.dark())
        p.flat(
            BARK.dark(0.35),
            f.rod("58,88 58,68", 0.8),
            f.rod("58,68 45,49 45,38 71,38 71,49 58,68", 0.8),
        )
        p.flat(BRASS, f.oval(58, 68, 2))


def cairn(p: Picture) -> None:
    """Every good skimming stone on the beach, and whoever is keeping them."""
    _pile(p, -40, (17, 0, 3), (13, 2, -6), (10, -1, 7), (6.5, 1, -5))
    _pile(p, 42, (15, 0, -3), (11.5, -2, 7), (8, 1, -8))
    top = _pile(p, 0, (28, 0, 2), (23, 3, -5), (20, -3, 6), (16, 2, -7), (12.5, -1, 6), (9, 1, -4))
    m.smile(p, 2, 25.5, 4.6)
    o.starfish(p, ORANGE, -17, 10, 5)
    o.gull(p, 1, top - 0.5)
    o.sand_floor(p, 64)
    p.flat(CORAL, f.paired(f.rod("46,29 49,27 49.5,24.5", 0.9) | f.rod("46,31 50,34", 1), 43))
    p.solid(
        CORAL,
        f.oval(43, 30, 5, 3.4),
        f.paired(f.oval(50.5, 36, 2.6) - f.leaf(50.5, 36, 80, 5), 43),
        depth=0.8,
    )
    p.flat(IVORY, f.paired(f.oval(45, 34, 1.4), 43))
    p.flat(DARK, f.paired(f.oval(45, 34.2, 0.65), 43))


def _pile(p: Picture, x: float, *stones: tuple[float, float, float]) -> float:
    """Each is half its width, how far it lies aside, and its tilt. Returns the top."""
    paints, y = (SLATE, IVORY.dark(0.08), TEAL, SANDSTONE, SKY.dark(0.1), PLUM.light(0.2)), -2.0
    for number, (half, aside, tilt) in enumerate(stones):
        paint, up = paints[(number + int(x)) % len(paints)], 2.4 + half * 0.3
        stone = p.solid(paint, f.oval(x + aside, y + up, half, up, tilt), depth=1 + half / 12)
        if number % 2 == 0:
            p.on(stone, paint.light(0.55), f.hoop(x + aside - half * 0.7, y + up, half * 1.1, 1))
        y += up * 1.86
    return y + 1
