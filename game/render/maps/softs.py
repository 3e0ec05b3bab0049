"""The soft bodies of a map. As in play, each has a pale rim inside a dark line, and a gloss."""

import math
from collections.abc import Callable, Iterable, Iterator

import numpy as np
import shapely
from shapely import affinity

from game.level.ground.regions import Region, pieces
from game.level.model import Level
from game.level.softs.mould import ground_near
from game.level.softs.soft import Look, Soft
from game.render.colours import CREAM, INK, WHITE, Colour, mix
from game.render.maps.sheet import Sheet
from game.render.palettes import Palette
from game.render.world.softs.coat import Coat, lit
from game.render.world.softs.flavours import flavour_of

_LINE, _RIM, _BLUNTING = 0.1, 0.13, 0.2  # tiles
_FINE_SCALE = 4  # pixels to a tile; at fewer, only its colour would show
_STRIPE = 0.9  # tiles


def draw_softs(sheet: Sheet, level: Level, palette: Palette) -> None:
    view = shapely.box(*sheet.area)
    for number, soft in enumerate(level.softs):
        if soft.polygon.intersects(view):
            flavour = flavour_of(soft.shown_as, level.world, number)
            coat = Coat.of(flavour.flesh, palette)
            if sheet.scale < _FINE_SCALE:
                _fill(sheet, soft.polygon, coat.flesh)
            else:
                body, marking = _as_moulded(level, soft), lit(flavour.marking, palette)
                _draw_body(sheet, body, coat, _MARKINGS[soft.shown_as](body), marking)
                _draw_fittings(sheet, level, soft, coat)


def _draw_body(
    sheet: Sheet, body: Region, coat: Coat, marks: Iterable[Region], ink: Colour
) -> None:
    line = max(_LINE, 1 / sheet.scale)
    inner = body.buffer(-min(line + _RIM, body.area / body.length * 0.55))
    _fill(sheet, body, coat.line)
    _fill(sheet, body.buffer(-line), coat.rim)
    _fill(sheet, inner, coat.flesh)
    for mark in marks:
        _fill(sheet, mark.intersection(inner), ink)
    _fill(sheet, _gloss(inner), mix(coat.flesh, WHITE, 0.9))


def _draw_fittings(sheet: Sheet, level: Level, soft: Soft, coat: Coat) -> None:
    """The pins that hold it in the air, and a loose balloon's string."""
    skin = soft.polygon.exterior
    for pin in soft.pins:
        x, y = shapely.shortest_line(skin, shapely.Point(pin)).coords[0]
        if not level.terrain.nearest_seat((x, y), 0.5):
            sheet.disc(x, y, 0.3, INK)
            sheet.disc(x, y, 0.18, CREAM)
    if soft.shown_as == "balloon" and not soft.pins:
        x, y = min(skin.coords, key=lambda point: point[1])
        sheet.line([(x + 0.12 * math.sin(n), y - 0.2 * n) for n in range(9)], CREAM, 0.1)
        sheet.polygon([(x, y + 0.1), (x - 0.25, y - 0.3), (x + 0.25, y - 0.3)], coat.flesh)


def _fill(sheet: Sheet, region: Region, colour: Colour) -> None:
    for piece in pieces(region):
        sheet.polygon(piece.exterior.coords, colour)


def _as_moulded(level: Level, soft: Soft) -> Region:
    """With round corners, unless it is too thin for that, and less the ground."""
    blunt = soft.polygon.buffer(-_BLUNTING).buffer(_BLUNTING)
    body = blunt if blunt.area > 0.9 * soft.polygon.area else soft.polygon
    return body.difference(ground_near(level, soft)) or body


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


def _glaze(body: Region) -> Iterator[Region]:
    """Along what faces up, with drips."""
    left, bottom, right, top = body.bounds
    depth = min(0.9, 0.3 + 0.35 * body.area / body.length)
    upper = shapely.box(left, bottom + 0.35 * (top - bottom), right, top)
    glaze = body.difference(affinity.translate(body, 0, -depth)).intersection(upper)
    yield glaze
    for x in np.arange(left + depth, right, 2.2 * depth).tolist():
        if run := glaze.intersection(shapely.LineString([(x, bottom), (x, top)])):
            yield shapely.Point(x, run.bounds[1]).buffer(depth * 0.55)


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


def _meridians(body: Region) -> Iterator[Region]:
    for outer, inner in (0.78, 0.58), (0.34, 0.12):
        yield affinity.scale(body, outer, 1.05).difference(affinity.scale(body, inner, 1.05))


def _crescent(body: Region) -> Iterator[Region]:
    """On the side that is away from the light."""
    shift = body.area / body.length * 0.25
    inner = body.buffer(-2 * shift)
    yield inner.difference(affinity.translate(inner, -shift, shift))


def _spots(body: Region) -> Iterator[Region]:
    """As the seeds of a sunflower lie."""
    size, middle = math.sqrt(body.area), body.centroid
    for number in range(9):
        reach, turn = size * 0.19 * math.sqrt(number + 0.4), number * 2.4
        place = middle.x + reach * math.cos(turn), middle.y + reach * math.sin(turn)
        yield shapely.Point(place).buffer(size * (0.05 + 0.015 * (number % 3)))


_MARKINGS: dict[Look, Callable[[Region], Iterator[Region]]] = {
    "pudding": _glaze,
    "leaf": _midrib,
    "stalk": _stripes,
    "trampoline": _stripes,
    "fruit": _meridians,
    "balloon": _crescent,
    "plug": _spots,
    "planet": _spots,
}
