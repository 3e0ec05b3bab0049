"""Landmarks that hang in space, and so have no foot."""

from game.level.ground.regions import Region
from game.render.world.landmarks import forms as f
from game.render.world.landmarks import motifs as m
from game.render.world.landmarks.paints import (
    AMBER,
    BRASS,
    CHALK,
    CORAL,
    DARK,
    GOLD,
    IVORY,
    LEAF,
    LIME,
    MINT,
    ORANGE,
    PLUM,
    SKY,
    SLATE,
    TEAL,
    WOOD,
    Paint,
)
from game.render.world.landmarks.picture import Picture

_DUST = PLUM.light(0.25).far()
_STARLIGHT = SKY.light(0.5)._replace(haze=0.25, glows=True)


def _twinkle(x: float, y: float, size: float) -> Region:
    return f.facet([f.polar(x, y, size * (0.3 if n % 2 else 1), n * 45) for n in range(8)])


def _stardust(p: Picture, x: float, reach: float) -> None:
    """A cloud for something to stand on."""
    wisps = f.cloud(x - reach, 7, reach * 0.4, 5), f.cloud(x + reach, 12, reach * 0.35, 5)
    p.flat(_DUST.dark(0.25), *wisps)
    p.solid(_DUST, f.cloud(x, 9, reach, 12), depth=2.5)
    p.flat(_STARLIGHT, _twinkle(x - reach * 0.5, 9, 2.2), _twinkle(x + reach * 0.4, 6, 1.6))


def _bubbles(p: Picture, *bubbles: tuple[float, float, float]) -> None:
    p.flat(SKY, *(f.hoop(x, y, size, 0.7) for x, y, size in bubbles))
    p.flat(CHALK, *(f.oval(x - size * 0.4, y + size * 0.4, size * 0.22) for x, y, size in bubbles))


def orrery(p: Picture) -> None:
    """Small worlds on brass arms."""
    p.flat(BRASS.dark(0.3).far(), *(f.hoop(0, 62, radius, 0.8) for radius in (18, 27, 36)))
    p.solid(BRASS.dark(0.2), f.limb("0,24 0,62", 5, 2.5), f.oval(0, 31, 5, 2.5), depth=1)
    p.flat(BRASS.dark(0.2), f.rod("18,19 29,19", 2), f.hoop(32, 23, 3.4, 2), f.hoop(32, 15, 3.4, 2))
    case = p.solid(TEAL.dark(0.15), f.blob("-22,8! -20,21 0,28 20,21 22,8!"), depth=2.5)
    p.on(case, BRASS, f.line("-24,20 0,23 24,20", 1.4))
    _stardust(p, 0, 32)
    p.glow(0, 62, 26, AMBER)
    for arm, period, worlds in (
        (36, 46, ((30, PLUM.light(), 5.5), (200, LIME, 3.6))),
        (27, -29, ((130, CORAL, 4.6), (320, CHALK, 2.6))),
        (18, 15, ((250, TEAL, 3.4),)),
    ):
        with p.moving(0, 62, abs(period), turn=360 if period > 0 else -360):
            for angle, paint, size in worlds:
                x, y = f.polar(0, 62, arm, angle)
                p.flat(BRASS, f.rod([(0, 62), (x, y)], 1.2))
                p.solid(paint, f.oval(x, y, size), depth=1.2)
                if size > 5:
                    p.flat(IVORY, f.rod([(x - 8.5, y - 2), (x + 8.5, y + 2)], 1.2))
    with p.moving(0, 62, 6, swing=8):
        p.flat(BRASS, f.gear(0, 62, 10.5, 12))
        p.solid(GOLD, f.oval(0, 62, 8), depth=1.2)
        m.smile(p, 0, 62, 3)


def launderette(p: Picture) -> None:
    """A washing machine that has got loose, with a comet in its drum."""
    p.flat(SLATE.far(), f.line("26,24 44,16 52,30 46,42 58,50", 2), f.slab(56, 46, 64, 55, 2))
    p.flat(SLATE.far(), f.rod("63,48 68,48", 1.2), f.rod("63,53 68,53", 1.2))
    p.flat(IVORY.dark(), f.line("-28,70 -48,62 -68,72", 0.6))
    for x, y, paint in ((-38, 64, CORAL), (-49, 61, LIME), (-60, 66, GOLD)):
        p.solid(paint, f.line([(x, y - 1), (x, y - 9), (x - 4, y - 12)], 4.4), depth=0.9)
    p.flat(SLATE.far(), f.paired(f.slab(17, 1, 25, 10, 3)))
    body = p.solid(SKY.dark(0.15).far(), f.slab(-31, 6, 31, 80, 10), depth=3.5)
    p.on(body, TEAL.dark(), f.slab(-32, 64, 32, 65.5))
    p.solid(IVORY.dark(), f.oval(18, 72, 4.6), f.slab(-24, 68.5, -8, 75.5, 2), depth=0.9)
    p.flat(DARK, f.rod("18,72 20,75", 1.1))
    p.flat(MINT, f.oval(-1, 72, 1.6))
    p.flat(AMBER, f.oval(5, 72, 1.6))
    p.solid(IVORY.dark(0.15), f.oval(0, 36, 24), f.slab(21, 30, 28, 42, 2.5))
    p.flat(SLATE.dark(0.55), f.oval(0, 36, 19.5))
    suds = f.cloud(-12, 83, 21, 9), f.cloud(-28, 77, 8, 8), f.cloud(12, 82, 12, 5)
    p.solid(CHALK.dark(0.1), *suds, depth=1.6)
    with p.moving(0, 36, 3.5, turn=-360):
        p.flat(TEAL, f.limb(f.spiral(0, 36, 15, 1.3), 5, 1.5))
        p.flat(CORAL, f.line("-13,28 -8,24 -3,26", 4.5))
        p.flat(LIME, f.line("-9,47 -3,50 0,46", 4.5))
        p.flat(GOLD, _twinkle(11, 36, 7))
    with p.moving(0, 90, 5, rise=2.5):
        _bubbles(p, (22, 94, 5), (34, 84, 3), (6, 98, 2.4), (-38, 92, 3.6), (41, 96, 2))


def watering_can(p: Picture) -> None:
    """It tends a seedling that is about to bear a planet."""

    def tipped(region: Region) -> Region:
        return f.turned(region, -24, -24, 68)

    p.solid(TEAL.dark(), tipped(f.line("-38,80 -57,82 -58,62 -40,54", 4.5)), depth=1)
    p.solid(TEAL.dark(), tipped(f.line("-36,84 -24,98 -12,84", 3.4)), depth=1)
    p.solid(TEAL.dark(0.1), tipped(f.limb("-10,56 8,72 24,92", 9, 4.5)), depth=1.4)
    can = p.solid(TEAL, tipped(f.facet("-45,46 -3,46 -8,86 -40,86", 4)), depth=3.5)
    p.on(can, BRASS, *(tipped(f.slab(-50, y, 0, y + 2.6)) for y in (50, 79)))
    m.blossoms(p, IVORY, (-25, 67, 8))
    p.solid(BRASS, f.facet("26,72 28,66 36,60 41,76", 1), f.oval(38.5, 68, 3.4, 9.5, -17), depth=1)
    p.flat(LEAF, f.limb("52,14 48,26 53,38", 3, 1.8))
    p.solid(LIME, f.leaf(49, 26, 155, 17, 0.3), f.leaf(49, 29, 15, 19, 0.3), depth=1)
    _stardust(p, 50, 24)
    p.glow(53, 41, 16, MINT)
    with p.moving(53, 37, 4, swell=0.16):
        p.solid(PLUM.light(), f.oval(53, 42, 6), depth=1.3)
        p.flat(IVORY, f.rod("44,40 62,44", 1.3))
    with p.moving(40, 68, 1.6, swell=0.07):
        for path in ("45,72 58,68 68,52", "44,67 53,63 59,52", "43,62 46,57 48,51"):
            p.flat(_STARLIGHT, *(f.petal(x, y, way, 3.8) for x, y, way in f.along(path, 3)))


def _marble(p: Picture, paint: Paint, x: float, y: float, size: float) -> None:
    glass = p.solid(paint, f.oval(x, y, size), depth=size / 6)
    vein = f.leaf(x - size * 0.8, y - size * 0.3, 20, size * 1.7, 0.16)
    p.on(glass, paint.light(0.5), f.turned(vein, x * 17 + y * 5, x, y))
    p.flat(CHALK, f.oval(x - size * 0.4, y + size * 0.5, size * 0.16))


def marble_jar(p: Picture) -> None:
    """Uncorked, so that they drift out."""
    jar = f.melted(f.slab(-28, 8, 28, 66, 12) | f.slab(-17, 60, 17, 76), 4)
    p.flat(SKY.far(), jar)
    p.flat(SKY.dark(0.6).far(), f.swollen(jar, -1.8))
    paints = SKY.dark(0.25), TEAL, SKY, SLATE, TEAL.dark(), SKY.dark(0.1), LIME
    rows = (19, (-17, -2, 14)), (32, (-10, 5, 18.5)), (44, (-18.5, -3, 11)), (57, (-9,))
    for index, (x, y) in enumerate((x, y) for y, xs in rows for x in xs):
        _marble(p, paints[index % len(paints)], x, y, 7)
    p.flat(CHALK.far(), f.line("-22,52 -20,58 -15,61", 2), f.rod("23,44 23,54", 1.4))
    p.solid(SKY.dark(0.1), f.slab(-20, 73, 20, 78.5, 2.7), depth=1)
    p.flat(CORAL, f.rod("-17,70 17,70", 2), f.leaf(17, 70, 20, 12, 0.3), f.leaf(17, 70, -45, 13))
    _stardust(p, 0, 36)
    with p.moving(-32, 90, 7, swing=12):
        p.solid(WOOD, f.turned(f.facet("-45,84 -21,84 -18,96 -48,96", 2), 28, -32, 90))
    with p.moving(10, 80, 5, rise=2):
        for paint, x, y, size in ((SKY, 3, 87, 6.5), (TEAL, 21, 95, 5.5), (SLATE, 38, 93, 4)):
            _marble(p, paint, x, y, size)


def great_weight(p: Picture) -> None:
    """With balloons that are not enough."""
    p.solid(SLATE.far(), f.hoop(0, 51, 8, 4.5), depth=1)
    iron = p.solid(SLATE.far(), f.facet("-37,0 37,0 24,46 -24,46", 5), depth=4)
    p.on(iron, SLATE.dark(0.3).far(), f.slab(-40, 5, 40, 7))
    m.rivets(p, "-19,41 19,41", 6, SLATE.light())
    noughts = (f.oval(x, 23, 5.4, 9) - f.oval(x, 23, 2.4, 6) for x in (-3.5, 9))
    figures = f.rod("-18,27 -14,30.5 -14,15.5", 3), f.rod("20,26 20,15.5 23,15.5", 2.4)
    p.flat(IVORY.dark(0.15), *noughts, *figures, f.rod("17.5,22.5 23,22.5", 2.2))
    for period, balloons in (
        (5.3, ((-24, 82, TEAL), (12, 91, PLUM.light()))),
        (4.1, ((26, 78, LIME), (-8, 89, CORAL))),
    ):
        with p.moving(0, 59, period, swing=5):
            for x, y, paint in balloons:
                lean = -x * 1.1
                knot = f.polar(x, y, 11, lean - 90)
                p.flat(IVORY.dark(), f.rod([(0, 59), knot], 0.6))
                p.solid(paint, f.oval(x, y, 8.5, 10.5, lean), f.oval(*knot, 1.5), depth=1.8)


def sun_parasol(p: Picture) -> None:
    """Over the moon, who is on holiday in a deckchair."""
    p.flat(WOOD.dark(), f.rod("-28,12 -6,94", 2.2))
    scallops = f.union(f.oval(x, 64, 7.6, 4) for x in f.spread(-46, 30, 6))
    dome = (f.oval(-8, 66, 46, 28) & f.slab(-60, 65, 60, 99)) - scallops
    canopy = p.solid(IVORY.dark(0.1), f.turned(dome, -15, -8, 92), depth=2.5)
    gores = f.oval(-8, 62, 38.5, 32) - f.oval(-8, 62, 23, 32), f.oval(-8, 62, 7.6, 32)
    p.on(canopy, TEAL, *(f.turned(gore, -15, -8, 92) for gore in gores))
    p.flat(BRASS, f.oval(-7, 96, 2.6))
    p.flat(WOOD, f.rod("-18,48 18,12", 2), f.rod("-8,12 32,29", 2), f.rod("-12,42 -16,12", 2))
    p.flat(CORAL, f.line("-18,48 -6,27 12,21 32,29", 3.4))
    p.solid(CHALK.dark(0.08), f.oval(6, 41, 18) - f.oval(16, 50, 14), depth=2)
    p.flat(DARK, f.oval(-6, 41, 3.2, 2.6), f.oval(0.5, 39, 3.2, 2.6), f.rod("-11,44 3,40", 0.9))
    p.flat(DARK, f.line("-5,34 -2,31 2,32", 0.9))
    _stardust(p, 2, 42)
    with p.moving(42, 34, 4, rise=1.8):
        p.flat(IVORY, f.rod("42,36 40,48 35,50", 1))
        p.solid(ORANGE, f.facet("38,28 46,28 48,42 36,42", 1.2), depth=1.2)
        p.flat(LIME, f.oval(48, 42, 3.4))


def shepherd(p: Picture) -> None:
    """A constellation, with a lamb of cloud."""
    ghost = SKY.dark(0.55).far()
    cloak = f.blob("-36,8! -29,44 -20,68 -6,68 3,44 6,8! -14,4")
    p.flat(ghost, cloak, f.limb("-10,62 4,52 20,58", 11, 6), f.oval(-13, 77, 9.5))
    p.flat(ghost.light(0.1), f.oval(-13, 84, 19, 3.4, 6), f.blob("-23,84! -15,99 -3,86!"))
    p.flat(ghost.light(0.2), f.blob("-21,72! -13,71 -4,73! -6,62 -12,54! -18,62"))
    p.flat(_STARLIGHT, f.line("-19,78 -17,76.6 -15,78", 0.7), f.line("-11,79 -9,77.6 -7,79", 0.7))
    crook = "20,4 20,58 20,84 26,95 36,92 36,81"
    p.flat(ghost.light(0.1), f.line(crook, 3.4))
    chart = crook, "-22,66 -29,40 -36,8 6,8 2,42 -6,66 4,52 20,58", "-32,82 -15,99 6,86"
    p.flat(_STARLIGHT.far(), *(f.rod(path, 0.5) for path in chart))
    stars = [map(float, word.split(",")) for path in chart for word in path.split()]
    for index, (x, y) in enumerate(stars):
        p.flat(_STARLIGHT, _twinkle(x, y, 2.2 + index % 3 * 0.7))
    p.glow(26, 95, 14, _STARLIGHT)
    for x, y, period in ((48, 54, 3.7), (-52, 64, 4.6)):
        with p.moving(x, y, period, rise=2, swing=5):
            head = x - x / 4
            p.flat(SLATE, *(f.rod([(x + dx, y), (x + dx * 1.2, y - 12)], 2) for dx in (-6, -2, 6)))
            p.solid(_DUST.light(0.5), f.cloud(x, y, 14, 10), depth=1.6)
            p.flat(SLATE, f.oval(head, y + 4, 5), f.oval(head, y + 6.5, 8.5, 1.8))
            m.smile(p, head, y + 3.6, 1.9)


def homeward_sign(p: Picture) -> None:
    """A fingerpost with a lamp. One arm points on, and the others to the hills and the sea."""
    p.solid(WOOD.dark(), f.limb("0,12 -2,50 0,86", 6, 4), depth=1.4)
    p.solid(SLATE, f.facet("-8,84 8,84 9,87 -9,87"), f.blob("-10,96! 0,103 10,96!"), depth=1)
    p.flat(AMBER, f.facet("-5.5,87 5.5,87 7,96 -7,96"))
    p.glow(0, 91, 30, AMBER)
    for y, paint in ((47, TEAL), (32, LEAF)):
        arm = f.moved(f.facet("9,-6 9,6 -26,6 -34,0 -26,-6", 1), 0, y)
        p.solid(paint.dark(0.1), arm, depth=1.2)
    p.flat(IVORY, f.line("-23,46 -19,49 -15,45 -11,49 -7,45 -3,49 1,46", 1.5))
    p.flat(IVORY, f.blob("-23,29! -16,36 -9,29!"), f.blob("-12,29! -5,34 2,29!"))
    _stardust(p, 0, 30)
    m.bunting(p, "2,82 -18,70 -40,74", 5, CORAL, GOLD, SKY)
    p.flat(_STARLIGHT, _twinkle(-41, 74, 4))
    with p.moving(0, 66, 4, swing=2):

        def raised(region: Region) -> Region:
            return f.turned(region, 14, 0, 66)

        p.solid(CORAL, raised(f.facet("-10,57 38,57 50,67 38,77 -10,77", 1.5)), depth=1.6)
        p.flat(IVORY, raised(f.facet("12,60 26,60 26,67 29,67 19,75 9,67 12,67")))
        p.flat(CORAL.dark(), raised(f.arch(19, 60, 4, 6)), f.oval(0, 66, 1.6))
