"""Draws all the inhabitants in one call: each is one square of its kind's sprite."""

import cmath
import functools
import math
from collections.abc import Iterator

import numpy as np

from game.render.colours import WHITE, Colour, mix, multiplied
from game.render.world.frame import Frame
from game.render.world.inhabitants.animal import Pose
from game.render.world.inhabitants.group import Group
from game.render.world.inhabitants.haunts import Habitat
from game.render.world.inhabitants.stirs import WARY

Row = tuple[float, ...]  # as `sprite.glsl` reads it

_FOOT = 0.035  # share of a square that is under the floor; turf stands a little proud of that
_RECEDING = 0.55  # share of its size that it loses as it flies into the distance


def draw_inhabitants(frame: Frame, groups: list[Group]) -> None:
    if groups and not frame.style.high_contrast:
        rows = [row for group in groups for row in _rows_of(frame, group)]
        frame.canvas.sprites(np.array(rows, np.float32))


def _rows_of(frame: Frame, group: Group) -> Iterator[Row]:
    kind, haunt, blend, is_still = group.kind, group.haunt, frame.blend, frame.style.reduced_motion
    region, light = frame.canvas.regions[kind.sprite], WHITE if kind.glows else frame.palette.flora
    red, green, blue, _ = _tint(
        light, WHITE if kind.habitat is Habitat.LAND else frame.palette.water
    )
    start, top, end, bottom = region.corners
    width = (end - start) / kind.temperament.poses
    for it in group.present(frame.style):
        if is_still:
            place, facing, lean, squash, sunk, gone = it.seat, 1.0, 0.0, 1.0, 0.0, 0.0
            pose = Pose.ALERT if it.fright > WARY else Pose.REST
        else:
            place, facing = it.before + (it.place - it.before) * blend, it.facing
            pose, lean, squash, sunk, gone = it.pose, it.lean, it.squash, it.sunk, it.gone
        sunk = max(sunk, it.faded * it.stands)
        point, up = haunt.locate(place, blend, is_aloft=not it.stands or gone > 0.01)
        size, angle = it.size * (1 - _RECEDING * gone), cmath.phase(up) - math.pi / 2
        if max(gone, it.faded) < 1 and sunk < 1:  # it is cut off at the ground, which may be thin
            height, left = size * squash * (1 - sunk), start + width * pose
            middle = point + up * (height / 2 - size * _FOOT) * it.stands
            box = middle.real, middle.imag, facing * size / squash / 2, height / 2
            corners = left, top, left + width, bottom + (top - bottom) * sunk
            yield *box, *corners, red, green, blue, (1 - gone**3) * (1 - it.faded), angle + lean
        if heap := it.heap(sunk):
            middle, left = point + up * size * (heap / 2 - _FOOT), start + width * Pose.OWN
            box = middle.real, middle.imag, size / 2, size * heap / 2
            yield *box, left, top, left + width, bottom, red, green, blue, 1.0, angle


@functools.cache
def _tint(light: Colour, water: Colour) -> Colour:
    """Less dim than the plants, so that they are seen among them."""
    return multiplied(mix(WHITE, light, 0.6), mix(WHITE, water, 0.15))
