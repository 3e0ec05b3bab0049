"""The outlines that landmarks are made of. They combine with `|`, `&` and `-`.

A path is written "x,y x,y", and a point that ends in "!" is a corner of a smooth one. Angles are
degrees, counter-clockwise from the right.
"""

import cmath
import math
from collections.abc import Iterable

import numpy as np
import shapely
from shapely import affinity

from game.level.ground.regions import Region
from game.render.gfx import mesh
from game.render.gfx.mesh import Floats, Point

Path = str | list[Point]

_STRAY = 0.035  # hundredths of the picture's height by which a chord may miss its arc


def union(regions: Iterable[Region]) -> Region:
    return shapely.union_all(list(regions))


def polar(x: float, y: float, radius: float, angle: float) -> Point:
    arm = cmath.rect(radius, math.radians(angle))
    return x + arm.real, y + arm.imag


def spread(first: float, last: float, count: int) -> list[float]:
    return [first + (last - first) * step / (count - 1) for step in range(count)]


def curve(path: Path, closed: bool = False) -> Floats:
    """Smooth, and through every point."""
    points = _points(path)
    before, after = np.roll(points, 1, axis=0), np.roll(points, -1, axis=0)
    if not closed:
        before[0], after[-1] = points[0], points[-1]
    ways = (after - before) / (np.hypot(*(after - before).T)[:, None] + 1e-9)
    if isinstance(path, str):
        ways[[word.endswith("!") for word in path.split()]] = 0
    parts = []
    for start in range(len(points) - (not closed)):
        end = (start + 1) % len(points)
        a, d = points[start], points[end]
        length = math.dist(a, d)
        b, c = a + ways[start] * length * 0.36, d - ways[end] * length * 0.36
        t = np.linspace(0, 1, 3 + int(2 * math.sqrt(length)), endpoint=False)[:, None]
        parts.append((1 - t) ** 3 * a + 3 * t * (1 - t) * ((1 - t) * b + t * c) + t**3 * d)
    return np.vstack(parts if closed else [*parts, points[-1:]])


def along(path: Path, count: int) -> list[tuple[float, float, float]]:
    """Places that are evenly spaced from end to end of a curve, each with its heading."""
    points = curve(path) @ (1, 1j)
    lengths = np.append(0, np.abs(np.diff(points)).cumsum())
    at = np.linspace(0, lengths[-1], count)
    here, behind, ahead = (np.interp(at + step, lengths, points) for step in (0, -0.5, 0.5))
    return list(zip(here.real, here.imag, np.angle(ahead - behind, deg=True), strict=True))


def blob(path: Path) -> Region:
    return shapely.make_valid(shapely.Polygon(curve(path, closed=True)), method="structure")


def facet(path: Path, radius: float = 0.0) -> Region:
    """With straight sides, and corners that are rounded to a radius."""
    return rounded(shapely.Polygon(_points(path)), radius)


def oval(x: float, y: float, across: float, up: float = 0.0, angle: float = 0.0) -> Region:
    """By its radii. With one, it is a disc."""
    up = up or across
    ring = mesh.circle(4 * _arc_steps(max(across, up))) @ (across, up * 1j)
    ring = ring * cmath.rect(1, math.radians(angle)) + complex(x, y)
    return shapely.Polygon(np.column_stack((ring.real, ring.imag)))


def hoop(x: float, y: float, radius: float, width: float) -> Region:
    return oval(x, y, radius + width / 2) - oval(x, y, radius - width / 2)


def slab(left: float, bottom: float, right: float, top: float, radius: float = 0.0) -> Region:
    radius = min(radius, 0.49 * (right - left), 0.49 * (top - bottom))
    core = shapely.box(left + radius, bottom + radius, right - radius, top - radius)
    return swollen(core, radius) if radius else core


def arch(x: float, foot: float, width: float, height: float) -> Region:
    spring = foot + height - width / 2
    return slab(x - width / 2, foot, x + width / 2, spring) | (
        oval(x, spring, width / 2) & slab(x - width, foot, x + width, foot + height + 1)
    )


def line(path: Path, width: float) -> Region:
    """Smooth, of one width, and with round ends."""
    return swollen(shapely.LineString(curve(path)).simplify(_STRAY), width / 2)


def rod(path: Path, width: float) -> Region:
    """As `line`, but straight from point to point."""
    return swollen(shapely.LineString(_points(path)), width / 2)


def limb(path: Path, first: float, last: float) -> Region:
    """A line that tapers from one width to another."""
    spine = curve(path)
    side = mesh.normals(spine) * np.linspace(first / 2, last / 2, len(spine))[:, None]
    body = shapely.Polygon(np.vstack((spine + side, (spine - side)[::-1]))).buffer(0)
    (x, y), (far_x, far_y) = spine[[0, -1]]
    return union((body, oval(x, y, first / 2), oval(far_x, far_y, last / 2)))


def leaf(x: float, y: float, angle: float, length: float, plump: float = 0.22) -> Region:
    """From its stalk, and widest near that. `plump` is half its width, as a share of its length."""
    t = (1 - np.cos(np.linspace(0, math.pi, 5 + int(2.6 * math.sqrt(length))))) / 2
    side = t + 1j * plump * np.sin(t**0.8 * math.pi) ** 0.85
    ring = np.append(side, side[-2:0:-1].conj()) * cmath.rect(length, math.radians(angle))
    return shapely.Polygon(np.column_stack((ring.real + x, ring.imag + y)))


def petal(x: float, y: float, angle: float, length: float, plump: float = 0.25) -> Region:
    """A leaf that is widest near its far end."""
    return leaf(*polar(x, y, length, angle), angle + 180, length, plump)


def cloud(x: float, y: float, across: float, up: float) -> Region:
    """An oval with a scalloped edge, flatter underneath."""
    puff, turn = 0.2 * up + 0.13 * across, x * 7 + y * 3
    count = max(7, round(2.1 * (across + up - 2 * puff) / puff))
    puffs = [oval(x, y + puff * 0.2, across - puff * 0.6, (up - puff * 0.6) * 0.85)]
    for step in range(count):
        dx, dy = polar(0, 0, 1, turn + step * 360 / count)
        rise = dy * (up - puff) * (1 if dy > 0 else 0.7)
        size = puff * (1 + 0.18 * math.sin(step * 2.4 + turn))
        puffs.append(oval(x + dx * (across - puff), y + rise, size))
    return union(puffs)


def gear(x: float, y: float, radius: float, teeth: int) -> Region:
    """Its teeth stand out as far as they are wide."""
    height = 2.4 * radius / teeth
    steps = (-0.3, -0.5), (-0.17, 0.5), (0.17, 0.5), (0.3, -0.5)
    corners = [
        polar(x, y, radius + rise * height, (tooth + aside) * 360 / teeth)
        for tooth in range(teeth)
        for aside, rise in steps
    ]
    return facet(corners)


def spiral(x: float, y: float, radius: float, turns: float, start: float = 0.0) -> list[Point]:
    """A path from its outer end inward, counter-clockwise."""
    shares = spread(0, 1, round(turns * 6) + 1)
    return [polar(x, y, radius * (1 - 0.85 * t), start + 360 * turns * t) for t in shares]


def swollen(region: Region, distance: float) -> Region:
    """Or shrunk, by a negative distance."""
    return region.buffer(distance, quad_segs=_arc_steps(abs(distance)))


def rounded(region: Region, radius: float) -> Region:
    return swollen(swollen(region, -radius), radius) if radius else region


def melted(region: Region, radius: float) -> Region:
    """With the nooks between its parts filled in, as where a bough leaves a trunk."""
    return rounded(region, -radius)


def moved(region: Region, dx: float, dy: float) -> Region:
    return shapely.transform(region, lambda points: points + np.array((dx, dy)))


def enlarged(region: Region, times: float) -> Region:
    return shapely.transform(region, lambda points: points * times)


def turned(region: Region, angle: float, x: float, y: float) -> Region:
    return affinity.rotate(region, angle, (x, y))


def paired(region: Region, x: float = 0.0) -> Region:
    """With its mirror image."""
    return region | affinity.scale(region, -1, 1, origin=(x, 0))


def _points(path: Path) -> Floats:
    if isinstance(path, str):
        return np.array([word.rstrip("!").split(",") for word in path.split()], float)
    return np.array(path, float)


def _arc_steps(radius: float) -> int:
    """To a quarter of a circle."""
    return max(2, math.ceil(math.pi / 4 * math.sqrt(radius / (2 * _STRAY))))
