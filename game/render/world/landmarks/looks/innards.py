"""The inside of a creature that has swallowed the jelly. No daylight or haze gets in."""

from game.level.grid import Point
from game.level.ground.regions import Region
from game.render.colours import rgb
from game.render.world.landmarks import forms as f
from game.render.world.landmarks.paints import Paint
from game.render.world.landmarks.picture import Picture

_WALL, _FOLD, _VEIN, _RIB, _JUNK, _HEART, _THROAT, _UVULA = (
    Paint(rgb(code), 0.0, glows=True)
    for code in ("4a1738", "5a1d40", "47276b", "8c4a5e", "7a5a80", "a03048", "2a0c26", "e8705c")
)


def belly(p: Picture) -> None:
    """A back wall for a whole room, whose own walls should hide its edges."""
    wall = f.slab(-124, 0, 124, 100, 8)
    p.flat(_WALL, wall)
    for y in range(8, 100, 12):
        wave: list[Point] = [(x, y + 2.2 * (-1) ** ((x + y) // 14)) for x in range(-126, 127, 14)]
        p.on(wall, _FOLD, f.line(wave, 5))
    for x in range(-104, 110, 38):
        trunk = f.limb([(x, 4), (x + 3, 20), (x - 2, 32), (x + 2, 46)], 1.8, 0.5)
        twigs = (
            f.limb([(x + dx, y), (x + dx + 3 * way, y + 3), (x + dx + 4 * way, y + 9)], 1, 0.4)
            for dx, y, way in ((3, 19, 1), (-2, 31, -1))
        )
        p.flat(_VEIN, trunk, *twigs)
    for x in range(-108, 110, 18):
        bow = -5 if x < 0 else 5
        path: list[Point] = [(x, 78), (x + bow, 62), (x + bow * 1.2, 46), (x + bow * 0.2, 30)]
        p.solid(_RIB, f.limb(path, 5, 2.2), depth=0.9)
    p.solid(_RIB, *(f.slab(x - 4, 74, x + 4, 81, 2.4) for x in range(-117, 118, 9)), depth=0.9)
    for shape, angle, x, y in (
        (_fork(), -20, -104, 38),
        (_teapot(), 12, -68, 36),
        (_fish_bone(), 25, -44, 54),
        (_fork(), 35, 4, 28),
        (_fish_bone(), -15, 50, 28),
        (_teapot(), -14, 86, 41),
    ):
        p.solid(_JUNK, f.moved(f.turned(shape, angle, 0, 0), x, y), depth=0.5)
    with p.moving(31, 55, period=0.9, swell=0.07):
        heart = f.blob("31,58! 35,61.5 39,57 36,51.5 31,47! 26,51.5 23,57 27,61.5")
        p.solid(_HEART, heart, depth=1.8)
    for period, first in (2.6, -110), (3.7, -99):
        with p.moving(0, 50, period, rise=2):
            places = ((x, 36 + x * 7 % 26, 0.7 + x % 3 * 0.3) for x in range(first, 115, 23))
            p.flat(_RIB.light(0.2), *(f.hoop(*place, 0.3) for place in places))


def uvula(p: Picture) -> None:
    """The back of a throat, and what dangles there."""
    p.solid(_HEART, f.oval(0, 50, 52, 50), depth=3)
    p.flat(_HEART.dark(0.45), f.oval(0, 47, 43, 42))
    p.flat(_THROAT, f.melted(f.paired(f.oval(15, 46, 20, 34)), 3))
    p.solid(_HEART.light(0.12), f.paired(f.oval(39, 34, 10, 15, -15)), depth=2.5)
    with p.moving(0, 92, period=1.8, swing=9):
        drop = f.blob("0,97 15,93 7,78 6,60 14,42 11,27 0,22 -11,27 -14,42 -6,60 -7,78 -15,93")
        p.solid(_UVULA, drop, depth=3.5)
        p.flat(_UVULA.light(0.7), f.oval(-6, 41, 2.2, 5, -15))


def _fork() -> Region:
    tines = (f.rod([(x, 2), (x, 7)], 0.7) for x in (-1.5, 0, 1.5))
    return f.union((f.limb("0,-8 0,1", 1.6, 0.8), f.slab(-1.85, 0.5, 1.85, 3, 1), *tines))


def _teapot() -> Region:
    spout, lid = f.limb("3,-1 5.5,0.5 7,3", 1.8, 0.9), f.oval(0, 3, 2.2, 1) | f.oval(0, 4.4, 0.7)
    return f.union((f.oval(0, 0, 4.2, 3.3), f.hoop(-4.6, 0.4, 1.8, 0.8), spout, lid))


def _fish_bone() -> Region:
    bones = (f.line([(x - 0.8, 2.2), (x, 0), (x - 0.8, -2.2)], 0.6) for x in (-2, -0.2, 1.6))
    head = f.blob("3,2.4! 6.8,0 3,-2.4!") - f.oval(4.6, 0.6, 0.5)
    return f.union((f.rod("-5,0 3.2,0", 0.7), f.facet("-4,0 -7,2.2 -7,-2.2", 0.3), head, *bones))
