"""The body of running water: the colours and the reef of a still pool, cut to fit its slices."""

import math

import numpy as np

from game.render.colours import faded
from game.render.gfx.mesh import Vertices
from game.render.gfx.stamps import Stamp
from game.render.palettes import Palette
from game.render.world.frame import Frame
from game.render.world.scenery import reef
from game.render.world.scenery.layer import PERIOD, SPAN, middle_of
from game.render.world.scenery.reef import ReefPlan, water_colour
from game.render.world.water.looks import plain_colour
from game.render.world.water.running.slices import FLOOR, LEVEL, ROOF, TOP, X, triangulated
from game.sim.physics.engine import Floats, Indices

_TILT = 0.5  # the slope of the water's level at which the reef's life has faded from sight


class Depths:
    def __init__(self, plan: ReefPlan, palette: Palette) -> None:
        self._plan, self._palette = plan, palette
        self._open = np.array([water_colour(palette, depth) for depth in reef.OPEN_WATER.values()])
        self._colours = np.array([self._open[0], self._open[0], *(b.colour for b in plan.banks)])
        self._life = [
            np.transpose([(it.x, it.roam, it.phase) for it in bank.life]) for bank in plan.banks
        ]

    def draw(self, frame: Frame, slices: Floats) -> None:
        view, up = frame.view, frame.view.reach[1]
        x, level, top = slices[X], slices[LEVEL], np.minimum(slices[TOP], slices[ROOF])
        floor = np.minimum(slices[FLOOR], top)
        deepest = float((level - np.maximum(floor, view.y - up)).max())
        banks = [] if frame.style.high_contrast else self._plan.banks_down_to(deepest)
        rails = [top, level - 1]
        for bank in banks:
            along = x + (middle_of(frame, bank.parallax) - view.x)
            rails.append(level + np.interp(along, SPAN, bank.line))
        heights = np.minimum(np.maximum((*rails, floor), floor), top)
        frame.canvas.opaque(self._bands(frame, x, level, heights))
        if not (frame.style.high_contrast or frame.style.omits_garnish):
            room = np.array((x, floor, top, level))
            self._draw_life(frame, room, len(banks))
            if deepest > reef.SHAFT_STOPS[1]:
                self._draw_shafts(frame, room)

    def _bands(self, frame: Frame, x: Floats, level: Floats, heights: Floats) -> Vertices:
        """The shallows, the open water and each bank, between heights that are by rail."""
        band, piece = np.nonzero((heights[:-1] > heights[1:]).any(axis=2))
        corners = np.zeros((len(band), 4, 8), np.float32)
        corners[:, :2, 0] = corners[:, 2:, 0] = x[piece]
        corners[:, :2, 1], corners[:, 2:, 1] = heights[band + 1, piece], heights[band, piece]
        if frame.style.high_contrast:
            corners[..., 4:] = plain_colour(self._palette)
            return triangulated(corners)
        corners[..., 4:] = self._colours[band, None]
        fading = int(band.searchsorted(2))
        depth = np.tile(level[piece[:fading]], 2) - corners[:fading, :, 1]
        for channel in range(3):
            colour = np.interp(depth, tuple(reef.OPEN_WATER), self._open[:, channel])
            corners[:fading, :, 4 + channel] = colour
        return triangulated(corners)

    def _draw_life(self, frame: Frame, room: Floats, banks: int) -> None:
        """Each slice shows its own strip of a weed or a fish, so none pokes out of the water."""
        rows = []
        for bank, (x, roam, phase) in zip(self._plan.banks[:banks], self._life, strict=False):
            laps = frame.idle_time * 0.45 + phase  # as `stamp.glsl` roams
            x = x + roam * np.sin(laps) - middle_of(frame, bank.parallax)
            x = (x + PERIOD / 2) % PERIOD - PERIOD / 2
            seen = np.flatnonzero(np.abs(x) < frame.view.reach[0] + 1)
            places = zip(seen.tolist(), x[seen].tolist(), laps[seen].tolist(), strict=True)
            rows += [_posed(frame, bank.life[index], at, lap) for index, at, lap in places]
        if rows:
            frame.canvas.sprites(_strips(room, np.array(rows)))

    def _draw_shafts(self, frame: Frame, room: Floats) -> None:
        x, floor, top, level = room
        along = x + (middle_of(frame, reef.SHAFT_PARALLAX, reef.SHAFT_WIND) - frame.view.x)
        plan, is_rich = self._plan, frame.style.shows_rich_effects
        at, width, length = (
            np.vstack((plan.rich_shafts, plan.shafts)) if is_rich else plan.shafts
        ).T
        at = at + np.round((along[0, 0] - at) / PERIOD) * PERIOD
        shaft, piece = _overlaps(along, at - length * reef.SHAFT_SLANT - width, at + width)
        at, width, length = (each[shaft, None] for each in (at, width, length))
        aside, level, start = at - along[piece], level[piece], reef.SHAFT_STOPS[0]
        # The depths at which each of its two edges passes the slice.
        first = (aside - width / 2) / (reef.SHAFT_SLANT + width * reef.SHAFT_SPREAD)
        last = (aside + width / 2) / (reef.SHAFT_SLANT - width * reef.SHAFT_SPREAD)
        first = np.maximum(np.maximum(first, start), level - top[piece])
        last = np.maximum(np.minimum(np.minimum(last, length), level - floor[piece]), first)
        peak = reef.SHAFT_STOPS[1]
        depth = np.array((first, np.clip(peak, first, last), last))
        light = np.minimum((depth - start) / (peak - start), (length - depth) / (length - peak))
        rails = np.zeros((3, *first.shape, 8), np.float32)
        rails[..., 0], rails[..., 1] = x[piece], np.clip(level - depth, floor[piece], top[piece])
        rails[..., 4:] = faded(self._palette.sun, reef.SHAFT_LIGHT)
        rails[..., 7] *= np.maximum(light, 0.0) * _calm(room)[piece, None]
        corners = np.concatenate((rails[:-1], rails[1:]), axis=2).reshape(-1, 4, 8)
        frame.canvas.triangles(triangulated(corners))


def _posed(frame: Frame, stamp: Stamp, x: float, lap: float) -> tuple[float, ...]:
    """As `_strips` reads it, at a distance from the middle of the view."""
    region = frame.canvas.regions[stamp.name]
    facing = max(-1.0, min(1.0, 6 * math.cos(lap))) if stamp.roam else 1.0
    y = stamp.y + stamp.height * (0.5 - stamp.pivot) + stamp.roam * 0.14 * math.sin(lap * 2.7)
    width = stamp.height * region.aspect * facing + 1e-6
    return frame.view.x + x, y, width, stamp.height, *region.corners, *stamp.tint


def _calm(room: Floats) -> Floats:
    (left, right), (before, after) = room[0].T, room[3].T
    calm: Floats = np.maximum(1 - np.abs(after - before) / ((right - left) * _TILT + 1e-9), 0.0)
    return calm


def _overlaps(x: Floats, lefts: Floats, rights: Floats) -> tuple[Indices, Indices]:
    """Each span and slice that meet."""
    span, piece = np.nonzero((x[:, 1] > lefts[:, None]) & (x[:, 0] < rights[:, None]))
    return span, piece


def _strips(room: Floats, sprites: Floats) -> Vertices:
    """Each sprite is its middle, size, corners and tint. Its height is from the water's level."""
    reach = np.abs(sprites[:, 2]) / 2
    sprite, piece = _overlaps(room[0], sprites[:, 0] - reach, sprites[:, 0] + reach)
    (x, floor, top, level), reach = room[:, piece], reach[sprite]
    at, y, width, height, left, upper, right, lower, *tint = sprites[sprite].T
    y = y + level[:, 0] + (level[:, 1] - level[:, 0]) * (at - x[:, 0]) / (x[:, 1] - x[:, 0] + 1e-9)
    start, end = np.maximum(x[:, 0], at - reach), np.minimum(x[:, 1], at + reach)
    low = np.maximum(y - height / 2, np.maximum(floor[:, 0], floor[:, 1]))
    high = np.minimum(y + height / 2, np.minimum(top[:, 0], top[:, 1]))
    us = left + (right - left) * ((np.array((start, end)) - at) / width + 0.5)
    vs = lower + (upper - lower) * ((np.array((high, low)) - y) / height + 0.5)
    tint[3] = tint[3] * _calm(room)[piece]
    box = (start + end) / 2, (low + high) / 2, (end - start) / 2, (high - low) / 2
    rows = np.array((*box, us[0], vs[0], us[1], vs[1], *tint, at * 0), np.float32)
    return rows.T.compress((high > low) & (tint[3] > 0), axis=0)
