"""Triangles from outlines. A vertex is x, y, a nudge in pixels, and a colour.

A rail is a row of vertices along a curve; shapes are made by filling between rails.
"""

import functools
import math
from collections.abc import Iterable, Mapping

import numpy as np
from numpy.typing import ArrayLike, NDArray

from game.render.colours import Colour, faded

Point = tuple[float, float]
Floats = NDArray[np.float64]
Vertices = NDArray[np.float32]

NO_VERTICES: Vertices = np.zeros((0, 8), np.float32)
_COARSENESS = 4


def rail(points: ArrayLike, colour: ArrayLike, nudge: ArrayLike = 0.0) -> Vertices:
    points = np.asarray(points)
    vertices = np.empty((len(points), 8), np.float32)
    vertices[:, :2], vertices[:, 2:4], vertices[:, 4:] = points, nudge, colour
    return vertices


def feather(edge: Vertices, outward: ArrayLike) -> Vertices:
    """A clear rail one pixel outside another. Filling between them smooths the edge."""
    fringe = edge.copy()
    fringe[:, 2:4] = outward
    fringe[:, 7] = 0.0
    return fringe


def between(*rails: Vertices, closed: bool = False) -> Vertices:
    """Fill from each rail to the next."""
    return np.concatenate(rails).take(band_order(len(rails), len(rails[0]), closed), axis=0)


def polygon(points: ArrayLike, colour: ArrayLike) -> Vertices:
    """A smooth-edged shape, counter-clockwise, whose every corner can be seen from its middle."""
    edge = rail(points, colour)
    return join((fan(edge), softened(edge)))


def softened(edge: Vertices) -> Vertices:
    """The fringe that smooths a closed rail."""
    return between(edge, feather(edge, normals(edge[:, :2].astype(float), True)), closed=True)


def fan(edge: Vertices) -> Vertices:
    """Fill a closed rail of one colour, whose every point can be seen from its middle.

    Long thin triangles are slow in software, so a fine rail is joined to a coarser one inside it.
    """
    middle, count = edge.mean(axis=0, keepdims=True), len(edge)
    if _is_convex(edge[:, :2]):
        return edge.take(_ear_order(count), axis=0)
    if count >= 32:
        inner = edge[::_COARSENESS] + (middle - edge[::_COARSENESS]) * 0.25
        skirt = np.concatenate((edge, inner)).take(_skirt_order(count), axis=0)
        if not _is_folded(skirt):  # as it is where a deep dent reaches the inner rail
            return join((skirt, fan(inner)))
    return np.concatenate((middle, edge))[fan_order(count)]


def cut_up(loop: list[complex]) -> list[int]:
    """Triangles that fill any counter-clockwise loop, as places in it. Ears are cut off in turn."""
    corners = list(range(len(loop)))
    order: list[int] = []

    def turn(a: int, b: int, c: int) -> float:
        return ((loop[b] - loop[a]).conjugate() * (loop[c] - loop[a])).imag

    # Only a dent can poke into an ear.
    dents = {b for b in corners if turn(b - 1, b, (b + 1) % len(loop)) <= 0}
    at = misses = 0
    while (count := len(corners)) > 2:
        at %= count
        a, b, c = corners[at - 1], corners[at], corners[(at + 1) % count]
        is_ear = turn(a, b, c) > 0 and not any(
            turn(c, a, d) >= 0 and turn(a, b, d) >= 0 and turn(b, c, d) >= 0
            for d in dents
            if d not in (a, b, c)
        )
        if is_ear:
            order += a, b, c
        elif misses < count:
            at, misses = at + 1, misses + 1
            continue
        else:  # the loop crosses itself, so its slightest corner is dropped
            sizes = [abs(turn(corners[n - 2], corners[n - 1], corners[n])) for n in range(count)]
            at = sizes.index(min(sizes)) - 1
        dents.discard(corners.pop(at))
        at, misses = at + 1, 0  # every other corner, so that the triangles are not slivers
    return order


def upright(left: float, right: float, stops: Mapping[float, Colour]) -> Vertices:
    """A box whose colour changes with height."""
    return between(*(rail([(left, y), (right, y)], colour) for y, colour in stops.items()))


def boxes(sides: ArrayLike, colour: ArrayLike) -> Vertices:
    """One for each row of left, bottom, right and top."""
    corners = np.reshape(sides, (-1, 4))[:, (0, 1, 2, 1, 0, 3, 2, 1, 2, 3, 0, 3)]
    return rail(corners.reshape(-1, 2), colour)


def sunburst(centre: Point, radius: float, turn: float, colour: Colour) -> Vertices:
    """Ten rays that fade outward, and toward their sides."""
    rays, cos, sin = _rays(colour).copy(), radius * math.cos(turn), radius * math.sin(turn)
    rays[:, :2] = rays[:, :2] @ np.array(((cos, sin), (-sin, cos))) + tuple(centre)
    return rays


@functools.lru_cache(maxsize=4)
def _rays(colour: Colour) -> Vertices:
    angles = (np.arange(10)[:, None] * math.tau / 10 + (-0.2, -0.1, 0.1, 0.2)).ravel()
    spokes = np.stack((np.cos(angles), np.sin(angles)), axis=1)
    hub = rail(spokes * 0, colour)
    waist = rail(spokes * 0.55, colour)
    waist[:, 7] *= np.tile((0, 1, 1, 0), 10)
    tips = rail(spokes, faded(colour, 0))
    return between(hub, waist, tips, closed=True)


def join(parts: Iterable[Vertices]) -> Vertices:
    return np.concatenate(list(parts) or [NO_VERTICES], dtype=np.float32)


def circle(count: int) -> Floats:
    """Points round the unit circle, counter-clockwise."""
    angles = np.linspace(0, 2 * np.pi, count, endpoint=False)
    return np.stack((np.cos(angles), np.sin(angles)), axis=1)


def normals(points: Floats, closed: bool = False) -> Floats:
    """Unit vectors to the right of a curve: outward, if it runs counter-clockwise."""
    before, after = (points[-1:], points[:1]) if closed else (points[:1], points[-1:])
    padded = np.concatenate((before, points, after))
    along = padded[2:] - padded[:-2]
    unit: Floats = along[:, ::-1] * (1, -1) / (np.hypot(along[:, :1], along[:, 1:]) + 1e-9)
    return unit


def _is_convex(loop: Vertices) -> bool:
    x, y = (np.roll(loop, -1, axis=0) - loop).T
    return bool((x * np.roll(y, -1) - y * np.roll(x, -1)).min() >= 0)


def _is_folded(triangles: Vertices) -> bool:
    """Whether they run both ways round, and so overlap."""
    first = triangles[::3, :2]
    (ax, ay), (bx, by) = (triangles[1::3, :2] - first).T, (triangles[2::3, :2] - first).T
    areas = ax * by - ay * bx
    return bool(areas.min() < 0 < areas.max())


@functools.lru_cache(maxsize=128)
def fan_order(count: int) -> NDArray[np.intp]:
    """Triangles from a hub, which is vertex 0, to the closed rail that follows it."""
    here = np.arange(count)
    return np.stack((here * 0, here + 1, (here + 1) % count + 1), axis=1).ravel()


@functools.lru_cache(maxsize=128)
def _skirt_order(count: int) -> NDArray[np.intp]:
    """Triangles between a rail and the coarse one whose points are numbered after it."""
    here, after = np.arange(count), (np.arange(count) + 1) % count
    spoke = count + here // _COARSENESS
    gaps = np.stack((spoke, after, spoke[after]), axis=1)[spoke != spoke[after]]
    return np.append(np.stack((spoke, here, after), axis=1), gaps)


@functools.lru_cache(maxsize=128)
def _ear_order(count: int) -> list[int]:
    """Every other corner is cut off, round after round, which leaves the middle to a few."""
    corners = list(range(count))
    order: list[int] = []
    while len(corners) > 2:
        for tip in range(1, len(corners), 2):
            order += corners[tip - 1], corners[tip], corners[(tip + 1) % len(corners)]
        corners = corners[::2]
    return order


@functools.lru_cache(maxsize=128)
def band_order(rails: int, length: int, closed: bool) -> NDArray[np.intp]:
    """The triangles of `between`, as places in its rails laid end to end."""
    here = np.arange(length if closed else length - 1)
    after = (here + 1) % length
    quad = np.stack((here, after, here + length, after, after + length, here + length), axis=1)
    return np.concatenate([quad.ravel() + band * length for band in range(rails - 1)])
