"""Landmarks on a map, from the same coats of paint as in play."""

import contextlib
from collections.abc import Iterator

import numpy as np
import shapely
from PIL import Image, ImageDraw

from game.level.ground import regions
from game.level.ground.regions import Region
from game.level.model import Level
from game.level.things import Landmark
from game.render.maps.sheet import Sheet, as_bytes
from game.render.palettes import Palette
from game.render.world.landmarks.catalogue import in_the_earth, picture_in, room_of
from game.render.world.landmarks.drawer import THROUGH_WATER
from game.render.world.landmarks.picture import HEIGHT


@contextlib.contextmanager
def landmarks_behind(sheet: Sheet, level: Level, palette: Palette) -> Iterator[None]:
    """Draw the land and its water within. As in play, they show faintly through the water."""
    view = shapely.box(*sheet.area)
    seen = [each for each in level.all(Landmark) if view.intersects(shapely.box(*room_of(each)))]
    layers = [_painted(sheet, level, each, palette) for each in seen if not each.buried]
    for layer, corner in layers:
        sheet.image.paste(layer, corner, layer)
    yield
    for layer, corner in layers:
        faint = layer.getchannel("A").point(lambda alpha: round(alpha * THROUGH_WATER))
        sheet.image.paste(layer, corner, faint)
    for each in seen:
        if each.buried:
            layer, corner = _painted(sheet, level, each, in_the_earth(palette))
            sheet.image.paste(layer, corner, layer)


def _painted(
    sheet: Sheet, level: Level, spec: Landmark, palette: Palette
) -> tuple[Image.Image, tuple[int, int]]:
    """What of it is on the sheet and not hidden by the land, and the pixel at its top left."""
    box = shapely.box(*room_of(spec)).intersection(shapely.box(*sheet.area)).bounds
    left, bottom, right, top = map(round, sheet.pixels(np.reshape(box, (2, 2))))
    layer = Image.new("RGBA", (right - left + 1, bottom - top + 1))
    pen, unit = ImageDraw.Draw(layer), spec.height / HEIGHT

    def fill(
        region: Region, scale: tuple[float, float], at: tuple[float, float], ink: tuple[int, ...]
    ) -> None:
        for piece in regions.pieces(region):
            whole = [shapely.get_coordinates(piece)]
            for outline in regions.triangles(piece) if piece.interiors else whole:
                pixels = np.reshape(sheet.pixels(outline * scale + at), (-1, 2)) - (left, top)
                pen.polygon(pixels.ravel().tolist(), ink)

    for part in picture_in(level, spec).parts:
        for region, paint in part.coats:
            scale = -unit if spec.flip else unit, unit
            fill(region, scale, (spec.x, spec.y), (*as_bytes(paint.seen_in(palette)), 255))
    if not spec.buried:
        fill(level.terrain.within(box), (1, 1), (0, 0), (0, 0, 0, 0))
    return layer, (left, top)
