"""Vines: a thick stem with leaves, and beads of the same honey as all else that is for Stick."""

import functools
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from game.render.colours import INK, WHITE, Colour, mix, multiplied, rgb
from game.render.gfx import mesh
from game.render.gfx.mesh import Floats
from game.render.world.frame import Frame
from game.sim.tuning import TICK
from game.sim.vines.state import VineToy

# The stem's and the leaves', in daylight.
_COLOURS = {
    "meadow": ("4fb83c", "9be04a"),
    "jungle": ("7a35ad", "d9a0ff"),  # since all that is behind it is green
    "lagoon": ("1fae7c", "7ceba0"),
    "grotto": ("35c9a0", "a8f7d0"),
    "orbit": ("2fc4a8", "9af0c4"),
}
_DIMMING = 0.45  # share of the way to the light of the plants behind it, from which it stands out
_ROOT_WIDTH, _TIP_WIDTH, _EDGE = 0.2, 0.11, 0.055  # tiles, from its spine
_LEAF, _LEAF_SPACING = 0.62, 0.95  # tiles across, and from each to the next
_BEAD, _BEAD_SPACING = 0.56, 2.85
_TUFT, _DROP = 1.7, 1.15  # tiles high
_SPLAY = 1.0  # radians from the stem
_TRAILING, _MOST_TRAILING = 0.09, 0.8  # radians for each tile/s across the stem
_FLUTTER = 0.09  # radians
_LEAST_TURN, _MOST_SKIPPED = 0.07, 12  # radians, and points, from one rib of the stem to the next
_MARGIN = 1.5  # tiles from its knots to its farthest leaf


class _Spine(NamedTuple):
    points: Floats
    along: Floats  # tiles from the root
    normals: Floats

    def at(self, along: Floats, values: Floats) -> tuple[Floats, Floats]:
        """The two columns of something that each point has, between the points."""
        first, second = values.T
        return np.interp(along, self.along, first), np.interp(along, self.along, second)

    def thinned(self) -> "_Spine":
        """Without the points that a straight stretch does not need."""
        turned = np.abs(np.diff(self.normals, axis=0)).sum(axis=1).cumsum()
        is_corner = np.diff((turned / _LEAST_TURN).astype(int), prepend=0) > 0
        kept = np.append(is_corner, True)
        kept[1:] |= is_corner
        kept[::_MOST_SKIPPED] = True
        return _Spine(self.points[kept], self.along[kept], self.normals[kept])


class _Picture(NamedTuple):
    key: object  # all that it depends on, while the vine rests
    stem: mesh.Vertices
    sprites: mesh.Vertices  # the leaves first
    phases: Floats  # of each leaf's flutter


_at_rest: WeakKeyDictionary[VineToy, _Picture] = WeakKeyDictionary()


def draw_vine(frame: Frame, vine: VineToy) -> None:
    (left, bottom, right, top), view = vine.box, frame.view
    (x, y), (across, up) = (view.x, view.y), view.reach
    if max(left - x, x - right) > across + _MARGIN or max(bottom - y, y - top) > up + _MARGIN:
        return
    key = vine.moved_at, frame.palette, frame.style.high_contrast
    picture = _at_rest.get(vine) if vine.is_resting else None
    if picture is None or picture.key != key:
        picture = _picture(frame, vine, key)
        if vine.is_resting:
            _at_rest[vine] = picture
    sprites = picture.sprites.copy()
    sprites[: len(picture.phases), -1] += _FLUTTER * np.sin(frame.idle_time * 1.9 + picture.phases)
    frame.canvas.triangles(picture.stem)
    frame.canvas.sprites(sprites)


def _picture(frame: Frame, vine: VineToy, key: object) -> _Picture:
    knots = np.array([(k.x, k.y, k.x - k.last_x, k.y - k.last_y, k.along) for k in vine.rope.knots])
    curve = _smoothing(len(knots)) @ knots
    strides = curve[:, 2:4]
    points = curve[:, :2] + strides * (frame.blend - 1)
    spine, (stem, leaf, edge) = _Spine(points, curve[:, 4], mesh.normals(points)), _colours(frame)
    leaves, phases = _leaves(frame, vine, spine, strides, leaf)
    sprites = np.concatenate((leaves, _beads(frame, vine, spine), _ends(frame, vine, spine, leaf)))
    return _Picture(key, _stem(vine, spine.thinned(), stem, edge), sprites, phases)


@functools.cache
def _smoothing(count: int) -> Floats:
    """Takes knots to a curve, by cutting each corner twice."""
    points = np.eye(count)
    for _ in range(2):
        cuts = np.stack((3 * points[:-1] + points[1:], points[:-1] + 3 * points[1:]), 1) / 4
        points = np.concatenate((points[:1], cuts.reshape(-1, count)[1:-1], points[-1:]))
    return np.concatenate((points[:-1:2], points[-1:]))


def _colours(frame: Frame) -> tuple[Colour, Colour, Colour]:
    light = mix(WHITE, frame.palette.flora, _DIMMING)
    codes = _COLOURS.get(frame.world.level.world, _COLOURS["meadow"])
    stem, leaf = (multiplied(rgb(code), light) for code in codes)
    return stem, leaf, WHITE if frame.style.high_contrast else mix(stem, INK, 0.78)


def _stem(vine: VineToy, spine: _Spine, colour: Colour, edge: Colour) -> mesh.Vertices:
    """One band across it, from fringe to fringe. One side is lit."""
    share = spine.along / vine.rope.length
    thinning = 3 * share * (1 - share) if vine.spec.is_slung else share
    half = _ROOT_WIDTH + (_TIP_WIDTH - _ROOT_WIDTH) * thinning
    offsets = np.array((-half - _EDGE, -half, -half / 4, half, half + _EDGE)).repeat(2, 0)
    rails = np.empty((10, len(half), 8), np.float32)
    rails[..., :2] = spine.points + spine.normals * offsets[..., None]
    rails[..., 2:4] = spine.normals * np.tile((-0.6, 0.6), 5)[:, None, None]
    clear, lit = (*edge[:3], 0.0), mix(colour, rgb("f4ffb0"), 0.35)
    colours = clear, edge, edge, lit, lit, colour, colour, edge, edge, clear
    rails[..., 4:] = np.array(colours)[:, None]
    return rails.reshape(-1, 8).take(mesh.band_order(10, len(half), False), axis=0)


def _leaves(
    frame: Frame, vine: VineToy, spine: _Spine, strides: Floats, tint: Colour
) -> tuple[mesh.Vertices, Floats]:
    """To each side by turns, with a number of chance for each. They trail behind a swing."""
    along = np.arange(_LEAF_SPACING, vine.rope.length - _LEAF_SPACING / 2, _LEAF_SPACING)
    sides = 1 - 2 * (np.arange(len(along)) % 2)
    (x, y), (normal_x, normal_y) = spine.at(along, spine.points), spine.at(along, spine.normals)
    stride_x, stride_y = spine.at(along, strides)
    trailing = (stride_x * normal_x + stride_y * normal_y) / TICK * _TRAILING
    luck = along * 7.3 + vine.spec.x * 1.7
    angles = np.arctan2(normal_x, -normal_y) + sides * (_SPLAY + 0.2 * np.sin(luck))
    angles += trailing.clip(-_MOST_TRAILING, _MOST_TRAILING)
    heights = _LEAF * (1.08 - 0.25 * along / vine.rope.length + 0.12 * np.sin(luck * 2.1))
    out = heights * frame.canvas.regions["vine_leaf"].aspect / 2 + _TIP_WIDTH / 2
    x, y = x + np.cos(angles) * out, y + np.sin(angles) * out
    return _rows(frame, "vine_leaf", (x, y), heights, angles, tint), luck


def _beads(frame: Frame, vine: VineToy, spine: _Spine) -> mesh.Vertices:
    along = np.arange(_LEAF_SPACING * 2.5, vine.rope.length - _LEAF_SPACING * 1.5, _BEAD_SPACING)
    return _rows(frame, "vine_bead", spine.at(along, spine.points), _BEAD, 0 * along, WHITE)


def _ends(frame: Frame, vine: VineToy, spine: _Spine, tint: Colour) -> mesh.Vertices:
    """A tuft where it is tied, and a drop of honey where it hangs free."""
    (x, y), (normal_x, normal_y) = spine.points[[0, -1]].T, spine.normals[[0, -1]].T
    angles = np.arctan2(-normal_y, -normal_x)
    tied = slice(1 + vine.spec.is_slung)
    upright = np.full(2, vine.stance.angle)
    tufts = _rows(frame, "vine_tuft", (x[tied], y[tied]), _TUFT, upright[tied], tint)
    if vine.spec.is_slung:
        return tufts
    drop = _rows(frame, "vine_drop", (x[1:], y[1:]), _DROP, angles[1:], WHITE)
    return np.concatenate((tufts, drop))


def _rows(
    frame: Frame,
    name: str,
    places: tuple[Floats, Floats],
    height: Floats | float,
    angles: Floats,
    tint: Colour,
) -> mesh.Vertices:
    """As `Canvas.sprites` takes them."""
    region, rows = frame.canvas.regions[name], np.empty((len(angles), 13), np.float32)
    rows[:, 0], rows[:, 1] = places
    rows[:, 2], rows[:, 3] = height * region.aspect / 2, height / 2
    rows[:, 4:12], rows[:, 12] = (*region.corners, *tint), angles
    return rows
