"""A painting for each world. The jungle and the grotto overlap the others, to hide the joins."""

import math

import shapely

from game.level.ground.regions import Region
from game.render.colours import (
    CREAM,
    INK,
    WHITE,
    WOOD,
    WOOD_DARK,
    WOOD_LIGHT,
    Colour,
    faded,
    mix,
    rgb,
)
from game.render.palettes import PALETTES
from game.render.world.landmarks.forms import (
    blob,
    cloud,
    facet,
    limb,
    melted,
    moved,
    oval,
    paired,
    polar,
    slab,
    spread,
    swollen,
    turned,
    union,
)
from game.render.world_map.easel import HORIZON, Easel
from game.render.world_map.route import HOME, HOUSE, REGION, left_of

_MIDDLE = REGION / 2
_FRAME = slab(-40, -2, REGION + 70, 102)
_PLANETS = tuple(map(rgb, ("58d0b0", "ff9d5c", "7cc0fa", "b98cf5", "ffd166")))


def meadow(e: Easel) -> None:
    p = e.palette
    grass, dark = mix(p.lip_light, p.far, 0.15), mix(p.lip_light, p.lip, 0.55)
    e.landmark("farm", 62, 19)
    e.landmark("toadstool-town", 146, 20)
    e.landmark("windmill", 198, 26)
    land = e.paint(mix(grass, p.far, 0.4), _below(HORIZON + 1, 2.2, 90, 1))
    for x, tint in ((48, "f2d666"), (86, "7fce52"), (150, "f2d666"), (184, "c4e46a")):
        field = turned(slab(x - 17, 52, x + 17, 72, 3), 8, x, 60) & moved(land, 0, -1.5)
        e.paint(rgb(tint), field)
        rows = (limb([(at - 4, 50), (at + 2, 70)], 1.4, 0.7) for at in spread(x - 14, x + 16, 9))
        e.paint(mix(rgb(tint), p.lip, 0.22), union(rows) & field)
        e.keep_clear(field)
    e.paint(grass, _below(55, 3, 110, 4))
    e.paint(mix(grass, dark, 0.45), _below(27, 3.5, 80, 2))
    e.paint(dark, _below(13, 3, 64, 0))
    brook = limb("128,70 125,59 135,50 131,40 135,27 126,16 132,-4", 0.5, 9) | e.patch(
        112, 17, 17, 5.5
    )
    _pool(e, melted(brook, 3) & moved(land, 0, -1), p.lip)
    e.pave(rgb("ffeab8"), rgb("d9a866"), _FRAME)
    e.raised(p.shade, p.ground, e.patch(15, 43, 10, 3.6))  # the crater
    e.put("rocket", 13, 50, 19, pivot=0.5, angle=-2.65)
    for x, size in ((12, 3.4), (17, 4.6), (21, 3)):
        e.put("pebble", x, 39.8, size, tint=p.ground)
    for x, y, size in ((9, 61, 2), (12, 66, 3), (16, 72, 4.2)):
        e.put("cloudlet", x, y, size, tint=mix(CREAM, INK, 0.35), sway=2)
    e.keep_clear(oval(14, 54, 14, 20))
    e.strew(land & _band(55, 64), 12, ("oak", "poplar"), 11, tint=p.lip)
    e.strew(_band(2, 24), 12, ("oak", "oak", "pine"), 15, tint=mix(p.lip, p.shade, 0.1))
    e.strew(_band(4, 54), 14, ("bush",), 3.6)
    e.strew(_band(4, 54), 7, ("mushroom",), 3)
    e.strew(_band(2, 56), 60, ("daisy", "daisy", "tulip", "bluebell"), 3.8, sway=1)
    e.strew(_band(2, 58), 70, ("tuft",), 1.7, tint=p.lip, sway=1)


def jungle(e: Easel) -> None:
    p = e.palette
    floor, bark = mix(p.ground, p.lip, 0.42), rgb("7a4a32")
    e.landmark("wreck", 42, 28)
    e.landmark("treehouse", 96, 29)
    e.landmark("temple", 150, 28)
    e.landmark("bloom", 192, 24)
    edges = _both_sides(blob("4,70! -6,56 -1,40 -12,24 -6,10 -16,-6! 140,-6! 140,70!"))
    land = e.paint(mix(floor, p.lip, 0.45), _below(HORIZON, 1.6, 70, 0) & edges)
    e.paint(floor, _below(57, 2.5, 60, 2) & edges)
    e.paint(mix(floor, p.ground, 0.5), _below(26, 3, 75, 1) & edges)
    e.paint(p.ground, _below(12, 2.5, 50, 3) & edges)
    river = limb("168,70 170,60 176,52 173,40 178,26 168,14 172,-4", 2, 9) | e.patch(150, 15, 19, 5)
    _pool(e, melted(river, 3) & moved(land, 0, -1), p.stratum)
    e.pave(rgb("ffd98f"), rgb("c2803f"), land)
    trunk = limb("0,60 2,80 -1,104", 13, 11) | limb("1,78 14,88 24,100", 6, 3)
    trunk = melted(trunk | limb("0,64 -12,57", 7, 2) | limb("2,64 14,57", 7, 2), 4)
    e.paint(mix(bark, INK, 0.25), _both_sides(trunk))
    e.paint(bark, _both_sides(trunk & moved(trunk, -2.5, 1)))
    e.keep_clear(_both_sides(trunk))
    for colour, y, shift in ((p.ground, 98, 0), (p.lip, 102, 14)):
        crowns = (cloud(x + shift, y, 19, 9) for x in spread(10, REGION - 24, 9))
        e.paint(colour, *crowns, _both_sides(cloud(-2, y - 6, 25, 14)))
    for x in spread(20, REGION - 20, 9):
        e.put("vine", x + e.dice.between(-6, 6), 91, e.dice.between(7, 12), pivot=1, sway=1)
    inland = swollen(land, -1)
    e.strew(inland & _band(54, 63), 10, ("banana", "palm"), 13, sway=0.3)
    e.strew(inland & _band(0, 20), 12, ("banana", "monstera", "taro"), 15, sway=0.3)
    e.strew(inland, 30, ("heliconia", "bromeliad", "trumpet"), 5.5, sway=0.7)
    e.strew(inland, 3, ("mask", "urn"), 5)
    e.strew(inland, 50, ("fern", "monstera", "taro"), 4.6, sway=0.7)


def lagoon(e: Easel) -> None:
    p = e.palette
    e.landmark("sea-arches", 70, 19, y=HORIZON - 1)
    e.landmark("cargo-ship", 158, 20, y=HORIZON - 1)
    sea = e.paint(mix(p.water, p.sky_middle, 0.35), slab(-20, -2, REGION + 20, HORIZON))
    for share, y in ((0.0, 57), (0.22, 26), (0.45, 12)):
        e.paint(mix(p.water, p.deep_water, share), _below(y, 1.2, 28, y) & sea)
    isles = [
        e.patch(x, y - 2, 13 + 7 * stop.is_boss, 8 + 2 * stop.is_boss) for stop, x, y in e.stops
    ]
    bare = [e.patch(*at) for at in ((160, 20, 15, 5.5), (26, 57, 12, 3.5), (205, 57, 14, 3.5))]
    sand = melted(union([*isles, *bare, e.patch(108, 14, 10, 4)]), 1.5)
    shallows = e.paint(mix(p.water, WHITE, 0.3), melted(swollen(moved(sand, 0, -1), 3), 3))
    e.paint(mix(p.water, WHITE, 0.85), swollen(moved(sand, 0, -1.2), 0.8))
    e.raised(p.lip_light, p.sand, sand)
    walk = swollen(e.road, 2.2)
    e.raised(WOOD_LIGHT, mix(WOOD, WOOD_DARK, 0.4), walk, 0.9)
    e.detail(WOOD, union(_sleepers(e.road, 2.4, 3, 0.4)) & walk)
    e.put("lighthouse", 208, 57, 21)
    e.keep_clear(oval(208, 62, 5, 8))
    for x, y, height in ((22, 57, 14), (29, 57, 11), (198, 57, 12), (155, 20, 16), (165, 19, 12)):
        e.put("palm", x, y, height, sway=0.3, stretch=1 if height > 12 else -1)
    e.put("palm", 108, 14, 14, sway=0.3)
    e.strew(swollen(sand, -1), 9, ("palm",), 9, sway=0.3)
    e.strew(swollen(sand, -1), 22, ("shell", "snail", "coral"), 2.6)
    open_sea = slab(14, 2, REGION - 14, 61) - shallows
    e.strew(swollen(open_sea, -2), 5, ("sailboat",), 8, sway=0.6)
    e.strew(open_sea & _band(2, 30), 12, ("fish",), 2.2, tint=faded(p.deep_water, 0.6), roam=0.8)
    e.strew(open_sea, 60, ("ripple",), 0.9, tint=faded(WHITE, 0.7), twinkle=0.8)


def grotto(e: Easel) -> None:
    p = e.palette
    e.landmark("geode", 38, 22)
    e.landmark("village", 78, 24)
    e.landmark("organ", 128, 24)
    e.landmark("clock", 186, 25)
    edges = _both_sides(facet("4,70 -8,58 -3,44 -13,30 -7,16 -17,-6 140,-6 140,70", 3))
    land = e.paint(mix(p.ground, p.stratum, 0.9), _below(HORIZON, 1.5, 46, 0) & edges)
    e.paint(p.ground, _below(58, 2, 66, 2) & edges)
    e.paint(p.stratum, _below(25, 3, 70, 4) & edges)
    e.paint(mix(p.stratum, p.shade, 0.55), _below(11, 2.5, 44, 1) & edges)
    race = limb("60,70 60,60 66,52 63,42 66,28 80,18", 2, 6) | e.patch(98, 15, 26, 6)
    _pool(e, melted(race, 3) & moved(land, 0, -1) | e.patch(198, 18, 16, 4.5), p.shade)
    e.pave(p.lip_light, p.lip, land)
    wall = facet(
        "-3,54 -19,57 -9,65 -7,74 -12,84 -22,93 -25,106 30,106 14,88 7,76 10,64 20,57", 1.5
    )
    teeth = (
        facet([(x - 5, 99), (x, e.dice.between(78, 88)), (x + 5, 99)], 0.7)
        for x in spread(22, REGION - 22, 19)
    )
    roof = melted(union((_both_sides(wall), slab(0, 94, REGION, 106), *teeth)), 2)
    e.paint(p.shade, roof)
    rock = e.paint(p.ground, roof & moved(roof, -1.6, 1.2))
    strata = (limb([(-30, y), (0, y + 2), (30, y - 1)], 2.4, 2.4) for y in (66, 77, 88))
    e.paint(p.stratum, _both_sides(union(strata)) & rock)
    for x, y in ((-3, 57), (REGION + 4, 57), (8, 56), (REGION - 9, 56)):
        e.put("cluster", x, y, 6, tint=p.sun)
    inland = swollen(land, -2)
    e.strew(inland & _band(0, 22), 9, ("stalagmite", "dripstone"), 12, tint=p.ground)
    for tint in (p.sun, p.cloud):
        e.strew(inland, 6, ("cluster",), 8, tint=tint, twinkle=0.2)
        e.strew(inland, 14, ("crystal", "cluster"), 4, tint=tint, twinkle=0.3)
    e.strew(inland, 26, ("glowcap", "parasol"), 5.5, sway=0.4)
    e.strew(inland, 30, ("gravel",), 1.8, tint=mix(p.ground, p.sand, 0.4))
    e.strew(_band(20, 85), 30, ("firefly",), 2.4, tint=p.sun, roam=0.6, twinkle=0.7)


def orbit(e: Easel) -> None:
    p = e.palette
    e.landmark("orrery", 40, 24, y=66)
    e.landmark("watering-can", 108, 17, y=12)
    e.landmark("sun-parasol", 172, 24, y=64)
    e.paint(mix(p.cloud, CREAM, 0.75), *_sleepers(e.road, 3.2, 0.01, 1.3))
    for index, (stop, x, y) in enumerate(e.stops):
        if stop.id == HOME:
            _home(e, HOUSE[0] - left_of("orbit"), HOUSE[1])
        else:
            radius = 14 if stop.is_boss else 7.5 if stop.side_path else 8.5 + index % 2
            colour = p.far if stop.is_boss else _PLANETS[index % len(_PLANETS)]
            _planet(e, x, y - radius + 3, radius, colour, has_ring=index % 3 == 1)
    sky = slab(24, 4, REGION + 40, 90)
    e.strew(sky, 1, ("moon",), 5, pivot=0.5, spin=0.1)
    e.strew(sky, 14, ("asteroid", "shard"), 3, tint=p.sand, pivot=0.5, spin=0.3)


def _home(e: Easel, x: float, top: float) -> None:
    grass, radius = PALETTES["meadow", "day"], 30
    y = top + 0.8 - radius
    e.paint(grass.lip_light, oval(x, y, radius))
    _planet(e, x, y, radius - 2.2, mix(grass.lip, grass.lip_light, 0.25), has_ring=False)
    garden = (-0.75, "rocket", 19), (-1.15, "daisy", 5), (-1.3, "tulip", 5), (1.1, "bush", 4)
    for turn, name, height in garden:
        foot = polar(x, y, radius - 0.6, 90 + math.degrees(turn))
        e.put(name, *foot, height, angle=turn)
    e.keep_clear(oval(x, top, 34, 26))


def _planet(e: Easel, x: float, y: float, radius: float, colour: Colour, has_ring: bool) -> None:
    ring = oval(x, y, radius * 1.6, radius * 0.42, 14) - oval(x, y, radius * 1.3, radius * 0.27, 14)
    if has_ring:
        e.paint(mix(colour, CREAM, 0.6), ring)
    globe = e.paint(mix(colour, e.palette.sky_low, 0.4), oval(x, y, radius))
    lit = e.paint(colour, globe & moved(globe, -radius * 0.2, radius * 0.2))
    spots = ((-0.65, 0.1, 0.2), (0.1, -0.5, 0.16), (0.5, 0.25, 0.13), (-0.3, -0.45, 0.09))
    craters = (oval(x + dx * radius, y + dy * radius, size * radius) for dx, dy, size in spots)
    e.paint(mix(colour, e.palette.sky_low, 0.2), union(craters) & lit)
    if has_ring:
        e.paint(mix(colour, CREAM, 0.6), ring & turned(slab(x - 40, y - 40, x + 40, y), 14, x, y))
    e.keep_clear(swollen(globe, 4))


def _pool(e: Easel, water: Region, bank: Colour) -> None:
    e.paint(bank, moved(swollen(water, 0.6), 0, 0.5))
    e.paint(e.palette.water, water)
    e.paint(mix(e.palette.water, WHITE, 0.25), swollen(water, -1.8))
    e.strew(swollen(water, -2), 7, ("ripple",), 0.7, twinkle=0.8)
    e.keep_clear(water)


def _sleepers(road: Region, spacing: float, reach: float, width: float) -> list[Region]:
    """Bars across a road, evenly spaced. Short ones are dots."""
    bars = []
    for part in shapely.get_parts(shapely.line_merge(road)):
        for index in range(int(part.length / spacing)):
            a, b = (part.interpolate(index * spacing + ahead) for ahead in (0, 0.1))
            dx, dy = (a.y - b.y) * 10 * reach, (b.x - a.x) * 10 * reach
            bar = shapely.LineString([(a.x - dx, a.y - dy), (a.x + dx, a.y + dy)])
            bars.append(swollen(bar, width / 2))
    return bars


def _below(height: float, swell: float, wavelength: float, phase: float) -> Region:
    """The land under a rolling line."""
    xs = spread(-20, REGION + 20, 200)
    waves = ((x, x / wavelength * math.tau + phase) for x in xs)
    top = [(x, height + swell * (math.sin(a) + 0.35 * math.sin(a * 2.3))) for x, a in waves]
    return shapely.Polygon([*top, (xs[-1], -2), (xs[0], -2)])


def _band(low: float, high: float) -> Region:
    return slab(2, low, REGION - 14, high)


def _both_sides(region: Region) -> Region:
    return paired(region, _MIDDLE)


PAINTERS = {each.__name__: each for each in (meadow, jungle, lagoon, grotto, orbit)}
