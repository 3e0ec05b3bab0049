"""The small things that many landmarks have."""

import math

from game.level.ground.regions import Region
from game.render.world.landmarks.forms import (
    Path,
    along,
    arch,
    cloud,
    facet,
    gear,
    hoop,
    leaf,
    line,
    moved,
    oval,
    paired,
    polar,
    rod,
    slab,
    spread,
    swollen,
    turned,
    union,
)
from game.render.world.landmarks.paints import (
    AMBER,
    BRASS,
    DARK,
    FERN,
    GOLD,
    IVORY,
    LEAF,
    MINT,
    SLATE,
    WOOD,
    Paint,
)
from game.render.world.landmarks.picture import SOLE, Picture


def mound(p: Picture, paint: Paint, reach: float) -> None:
    """A foot that is the top of a hill, and lumpy, so that it is not taken for a floor."""
    lumps = (
        oval(x, -6.5, 9, 7.5 + math.sin(x))
        for x in spread(14 - reach, reach - 14, round(reach / 7))
    )
    sides = paired(oval(reach - 8, SOLE, 13, 12), 0), slab(8 - reach, SOLE, reach - 8, -3)
    p.stand(paint, reach + 5, *lumps, *sides)


def foliage(p: Picture, paint: Paint, x: float, y: float, across: float, up: float) -> None:
    mass = cloud(x, y, across, up)
    p.flat(paint.dark(0.16), mass)
    p.on(mass, paint, cloud(x - across * 0.1, y + up * 0.32, across * 0.98, up * 0.9))
    sprigs = []
    for step in range(round(across / 6)):
        dx, dy = polar(0, 0, math.sqrt((step + 0.5) * 6 / across) * 0.68, step * 137 + x * 9)
        at = x + dx * across, y + up * (0.3 + dy * 0.62)
        sprigs += [leaf(*polar(*at, 0.7, a), a, 3.6, 0.26) for a in (-155, -90, -25)]
    p.flat(paint.light(0.3), *sprigs)


def fern(p: Picture, paint: Paint, x: float, y: float, size: float) -> None:
    for tone, angles in (paint.dark(0.15), (22, 68, 112, 158)), (paint, (45, 90, 135)):
        blades = (leaf(x, y, a, size * (1 - abs(a - 90) / 260), 0.17) for a in angles)
        p.flat(tone, *blades)


def creepers(p: Picture, paint: Paint, *strands: tuple[float, float, float]) -> None:
    """Each hangs from a place, for a length."""
    parts = []
    for x, y, length in strands:
        path = [(x, y), (x + 0.8, y - length * 0.35), (x - 0.6, y - length * 0.7), (x, y - length)]
        places = enumerate(along(path, 2 + int(length / 3.4))[1:])
        parts += [
            line(path, 0.6),
            *(leaf(a, b, -90 + 52 * (-1) ** n, 3.4, 0.3) for n, (a, b, _) in places),
        ]
    p.flat(paint, *parts)


def moss(p: Picture, paint: Paint, left: float, right: float, y: float) -> None:
    """A cushion along a ledge, which drips over its edge."""
    xs = spread(left + 1.4, right - 1.4, max(2, round((right - left) / 2.7)))
    drips = (
        slab(x - 1.5, y - 2.6 - 1.5 * math.sin(x * 1.9 + y), x + 1.5, y + 0.5, 1.5) for x in xs
    )
    p.solid(paint, slab(left, y - 0.8, right, y + 1.5, 1.2), *drips, depth=0.7)


def blossoms(p: Picture, paint: Paint, *flowers: tuple[float, float, float]) -> None:
    """Each is a place and a radius."""
    rings = (
        (polar(x, y, r * 0.58, x * 9 + a), r) for x, y, r in flowers for a in range(0, 360, 72)
    )
    p.flat(paint, *(oval(*at, r * 0.44) for at, r in rings))
    p.flat(GOLD if paint is not GOLD else IVORY, *(oval(x, y, r * 0.3) for x, y, r in flowers))


def masonry(p: Picture, paint: Paint, wall: Region, course: float = 4.0) -> None:
    """A few stones that stand out from a wall."""
    left, bottom, right, top = wall.bounds
    stones = [
        slab(x, y, x + course * 1.6, y + course * 0.7, course * 0.25)
        for row in range(int((top - bottom) / course))
        for column in range(-1, int((right - left) / course / 1.9) + 1)
        for x, y in [(left + (column + row % 2 / 2) * course * 1.9, bottom + (row + 0.2) * course)]
        if math.sin(row * 2.1 + column * 4.3 + left) > 0.25
    ]
    p.on(wall, paint, *stones)


def window(p: Picture, frame: Paint, x: float, y: float, width: float, height: float = 0) -> None:
    """Lit, and round unless it has a height. Its place is its middle."""
    pane = arch(x, y - height / 2, width, height) if height else oval(x, y, width / 2)
    bar = width * 0.055
    bars = slab(x - bar, y - 20, x + bar, y + 20) | slab(x - 20, y - bar, x + 20, y + bar)
    p.flat(frame, swollen(pane, 0.5 + width * 0.08))
    p.flat(AMBER, pane - bars)
    p.glow(x, y, width * 1.5, AMBER)


def door(p: Picture, paint: Paint, x: float, y: float, width: float, height: float) -> None:
    p.flat(paint.dark(0.45), swollen(planks := arch(x, y, width, height), 0.9))
    gaps = (slab(at - 0.2, y, at + 0.2, y + height) for at in (x - width / 6, x + width / 6))
    p.flat(paint, planks - union(gaps))
    p.flat(GOLD, oval(x + width * 0.32, y + height * 0.4, 0.7))


def lantern(p: Picture, x: float, y: float, drop: float, light: Paint = AMBER) -> None:
    """It swings from its place."""
    low = y - drop
    with p.moving(x, y, 2.4 + drop / 7 + x % 0.7, swing=7):
        p.flat(light, oval(x, low, 2.5, 2.9))
        p.flat(light.light(0.6), oval(x, low, 1.1, 2.4))
        caps = (slab(x - 1.5, at - 0.6, x + 1.5, at + 0.6, 0.4) for at in (low - 2.9, low + 2.9))
        p.flat(WOOD.dark(0.4), rod([(x, y), (x, low + 3)], 0.5), *caps)
        p.glow(x, low, 9, light)


def ladder(p: Picture, paint: Paint, path: Path, rungs: int) -> None:
    rail = line(path, 0.9)
    steps = (rod([(x - 2.4, y), (x + 2.4, y)], 0.8) for x, y, _ in along(path, rungs + 2)[1:-1])
    p.flat(paint, moved(rail, -2.4, 0), moved(rail, 2.4, 0), *steps)


def bunting(p: Picture, path: Path, count: int, *paints: Paint) -> None:
    p.flat(IVORY.dark(), line(path, 0.45))
    flags = [
        turned(facet([(x - 1.6, y), (x + 1.6, y), (x, y - 4.2)]), angle, x, y)
        for x, y, angle in along(path, count + 2)[1:-1]
    ]
    for number, paint in enumerate(paints):
        p.flat(paint, *flags[number :: len(paints)])


def chain(p: Picture, paint: Paint, path: Path, links: int) -> None:
    places = along(path, links)
    pitch = math.dist(places[0][:2], places[1][:2])
    rings = (
        oval(x, y, pitch * 0.8, 1.4, a) - oval(x, y, pitch * 0.5, 0.6, a) for x, y, a in places[::2]
    )
    p.flat(paint, *rings, *(oval(x, y, pitch * 0.7, 0.55, a) for x, y, a in places[1::2]))


def cog(p: Picture, paint: Paint, x: float, y: float, teeth: int, way: int) -> None:
    """Its radius is its number of teeth, and all turn at one speed at the rim, so they mesh."""
    spokes = (rod([(x, y), polar(x, y, teeth * 0.8, a)], teeth * 0.17) for a in range(0, 360, 60))
    with p.moving(x, y, teeth * 1.1, turn=360 * way):
        rim = gear(x, y, teeth, teeth) - oval(x, y, teeth * 0.66)
        p.flat(paint.dark(0.18), *spokes)
        p.flat(paint, rim, oval(x, y, teeth * 0.26))
        p.flat(paint.light(), hoop(x, y, teeth * 0.7, teeth * 0.08), oval(x, y, teeth * 0.1))


def crystals(p: Picture, paint: Paint, *shards: tuple[float, float, float, float]) -> None:
    """Each is a root, an angle and a length. They should overlap only near their roots."""
    faces: tuple[list[Region], ...] = [], [], []
    for x, y, angle, length in shards:
        half, neck = 1.2 + length * 0.13, length * 0.74
        outlines = (
            [(0, -half * 0.6), (neck, -half), (length, 0), (neck, half), (0, half * 0.6)],
            [(0, -half * 0.2), (neck, -half * 0.3), (length, 0), (neck, half), (0, half * 0.6)],
            [(0, half * 0.3), (neck, half * 0.45), (length, 0), (neck, half), (0, half * 0.6)],
        )
        for face, outline in zip(faces, outlines, strict=True):
            face.append(moved(turned(facet(outline), angle, 0, 0), x, y))
    for tone, face in zip(
        (paint.dark(0.36), paint.dark(0.12), paint.light(0.3)), faces, strict=True
    ):
        p.flat(tone, *face)


def cluster(p: Picture, paint: Paint, x: float, y: float, size: float) -> None:
    """Three crystals that shine."""
    crystals(p, paint, (x - 1, y, 128, size * 0.62), (x + 1, y, 52, size * 0.72))
    crystals(p, paint, (x, y, 94, size))
    p.glow(x, y + size * 0.4, size * 1.1, paint)


def toadstools(p: Picture, *stools: tuple[float, float, float]) -> None:
    """Each is a foot and a height. They glow."""
    stems = (line([(x, y), (x - h * 0.08, y + h / 2), (x, y + h)], h * 0.2) for x, y, h in stools)
    p.flat(IVORY.dark(), *stems)
    p.solid(MINT, *(arch(x, y + h * 0.8, h * 0.95, h * 0.5) for x, y, h in stools), depth=0.6)


def smile(p: Picture, x: float, y: float, size: float, paint: Paint = DARK) -> None:
    """The face of something that is content. `size` is from its middle to an eye."""
    lids = (
        line([(at - size * 0.36, y), (at, y + size * 0.3), (at + size * 0.36, y)], size * 0.2)
        for at in (x - size, x + size)
    )
    mouth = oval(x, y - size * 0.4, size * 0.52, size * 0.6) & slab(
        x - 50, y - 50, x + 50, y - size * 0.4
    )
    p.flat(paint, *lids, mouth)


def jungle_floor(p: Picture, reach: float) -> None:
    mound(p, FERN, reach)
    for x, size, paint in (-0.8, 12, LEAF), (-0.55, 8, FERN), (0.78, 11, LEAF):
        fern(p, paint, x * reach, -1, size)


def cave_floor(p: Picture, reach: float) -> None:
    mound(p, SLATE.dark(0.3), reach)
    p.solid(SLATE.dark(0.1), oval(-reach * 0.82, 1, 6, 4), oval(reach * 0.8, 0, 7, 4), depth=1.2)
    toadstools(p, (-reach * 0.9, 1, 6), (-reach * 0.9 + 5, 2, 3.6), (reach * 0.88, 1, 4.6))


def rivets(p: Picture, path: Path, count: int, paint: Paint = BRASS) -> None:
    p.flat(paint, *(oval(x, y, 0.65) for x, y, _ in along(path, count)))
