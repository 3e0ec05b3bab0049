"""The soft bodies of a map. As in play, each has a pale rim inside a dark line, and a gloss."""

import math
from collections.abc import Callable, Iterator

import numpy as np
import shapely

from game.level.ground.curves import Floats
from game.level.ground.regions import Region, pieces
from game.level.model import Level
from game.level.softs.mould import ground_near
from game.level.softs.soft import Look, Soft
from game.render.colours import CREAM, INK, WHITE, Colour, mix, rgb
from game.render.maps.sheet import Sheet
from game.render.palettes import Palette

_LINE, _RIM, _BLUNTING = 0.1, 0.13, 0.2  # tiles
_FINE_SCALE = 4  # pixels to a tile; at fewer, only its colour would show
_STRIPE = 0.9  # tiles


def draw_softs(sheet: Sheet, level: Level, palette: Palette) -> None:
    view = shapely.box(*sheet.area)
    for soft in (soft for soft in level.softs if soft.polygon.intersects(view)):
        flesh, mark, markings = _LOOKS[soft.shown_as]
        if sheet.scale < _FINE_SCALE:
            _fill(sheet, soft.polygon, flesh)
            continue
        body, line = _as_moulded(level, soft), max(_LINE, 1 / sheet.scale)
        inner = body.buffer(-min(line + _RIM, body.area / body.length * 0.55))
        _fill(sheet, body, mix(flesh, INK, 0.65))
        _fill(sheet, body.buffer(-line), mix(flesh, WHITE, 0.5))
        _fill(sheet, inner, flesh)
        for marking in markings(body):
            _fill(sheet, marking.intersection(inner), mark)
        _fill(sheet, _gloss(inner), mix(flesh, WHITE, 0.9))
        for x, y in _bare_pins(level, soft):
            sheet.disc(x, y, 0.3, INK)
            sheet.disc(x, y, 0.18, CREAM)


def _fill(sheet: Sheet, region: Region, colour: Colour) -> None:
    for piece in pieces(region):
        sheet.polygon(piece.exterior.coords, colour)


def _as_moulded(level: Level, soft: Soft) -> Region:
    """With round corners, unless it is too thin for that, and less the ground."""
    blunt = soft.polygon.buffer(-_BLUNTING).buffer(_BLUNTING)
    body = blunt if blunt.area > 0.9 * soft.polygon.area else soft.polygon
    return body.difference(ground_near(level, soft)) or body


def _bare_pins(level: Level, soft: Soft) -> Iterator[Floats]:
    """Those that hold it in the air."""
    for pin in soft.pins:
        place = shapely.get_coordinates(
            shapely.shortest_line(soft.polygon.exterior, shapely.Point(pin))
        )[0]
        if not level.terrain.nearest_seat(tuple(place), 0.5):
            yield place


def _gloss(inner: Region) -> Region:
    """A dash along the shoulder that is up and to the left."""
    depth = min(0.4, inner.area / (inner.length or 1) * 0.45)
    if not (parts := pieces(inner.buffer(-depth))):
        return shapely.Polygon()
    path = parts[0].exterior
    left, _, right, top = path.bounds
    middle = path.project(shapely.Point(0.85 * left + 0.15 * right, top + 0.3 * (right - left)))
    along = (middle + np.linspace(-1, 1, 7) * min(1.0, path.length / 22)) % path.length
    return shapely.LineString(shapely.line_interpolate_point(path, along)).buffer(depth * 0.45)


def _cap(body: Region) -> Iterator[Region]:
    """With drips."""
    left, bottom, right, top = body.bounds
    xs = np.arange(left, right + 0.2, 0.2)
    ys = top - (top - bottom) * 0.36 - 0.3 * np.abs(np.sin((xs - body.centroid.x) * 1.5))
    yield shapely.Polygon([*zip(xs, ys, strict=True), (xs[-1], top), (left, top)])


def _midrib(body: Region) -> Iterator[Region]:
    """Through the middle of each stripe, so it follows a bend."""
    slices = (body.intersection(stripe) for stripe in _stripes(body))
    if len(middles := [each.centroid for each in slices if each.area]) > 1:
        yield shapely.LineString(middles).buffer(0.07)


def _stripes(body: Region) -> Iterator[Region]:
    """Across its length."""
    corners = shapely.get_coordinates(shapely.oriented_envelope(body))
    across, along = sorted(corners[[1, 3]] - corners[0], key=lambda side: math.hypot(*side))
    count = round(math.hypot(*along) / _STRIPE / 2) * 2 + 1
    for step in range(1, count, 2):
        start, end = (corners[0] + along * (n / count) for n in (step, step + 1))
        yield shapely.Polygon([start, end, end + across, start + across])


def _cheek(body: Region) -> Iterator[Region]:
    """The side that is away from the light."""
    shift = body.area / body.length * 0.5
    yield body.difference(shapely.affinity.translate(body, -shift, shift))


def _spots(body: Region) -> Iterator[Region]:
    """As the seeds of a sunflower lie."""
    size, middle = math.sqrt(body.area), body.centroid
    for number in range(9):
        reach, turn = size * 0.19 * math.sqrt(number + 0.4), number * 2.4
        place = middle.x + reach * math.cos(turn), middle.y + reach * math.sin(turn)
        yield shapely.Point(place).buffer(size * (0.05 + 0.015 * (number % 3)))


_LOOKS: dict[Look, tuple[Colour, Colour, Callable[[Region], Iterator[Region]]]] = {
    "pudding": (rgb("f7cf6a"), rgb("c9772e"), _cap),
    "leaf": (rgb("6cc94a"), rgb("2f8f45"), _midrib),
    "stalk": (rgb("a5d452"), rgb("7ab843"), _stripes),
    "trampoline": (rgb("4f8df0"), rgb("fff6e6"), _stripes),
    "fruit": (rgb("ff9a33"), rgb("ec7326"), _cheek),
    "balloon": (rgb("8fdcf5"), rgb("62b9ec"), _cheek),
    "plug": (rgb("b08ae6"), rgb("8f68d1"), _spots),
    "planet": (rgb("5fd6b4"), rgb("38b39e"), _spots),
}
