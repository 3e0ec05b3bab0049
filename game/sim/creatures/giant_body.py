"""The shape of a giant who lies on his back, along whatever ground he has.

He is laid out on the flat, by the distance from his pillow and the height over the ground, and
then bent to his bed. His head and his feet are bent as wholes, so that they stay round.
"""

import numpy as np
import shapely
from pymunk import Vec2d
from shapely import affinity

from game.level.grid import Point
from game.level.ground import regions
from game.level.softs.soft import Soft
from game.sim.physics.engine import Floats
from game.sim.toys.siting import plumb_at
from game.sim.toys.stance import Stance
from game.sim.toys.tracks import Footpath, Track
from game.sim.world import World

HEAD, HEAD_RADIUS = (3.3, 1.75), 2.05
FOOT_SIZE = 1.8, 2.9
_SHORTEST = 12.0  # tiles; on a shorter bed all of him is smaller
_PILLOW, _LEGS = 1.5, 1.35  # tiles high
_STEP = 0.5  # tiles between the places at which his bed is measured
_STIFFNESS = 6  # steps to each side, over which his up is evened out
_CREASE = 0.7  # tiles; the radius to which the hollows between his parts are filled
_CLEAR = 0.03  # tiles off the ground, so that lying on it costs no contacts
_DIGITS = 4


class Bed:
    """His track, in the axes of its middle. Heights and distances are before he is scaled."""

    def __init__(self, world: World, track: Track, head_side: float) -> None:
        self.scale = min(1.0, track.length / _SHORTEST)
        self.length, self.head_side = track.length / self.scale, head_side
        self.axes = axes_of(world, track, world.tick)
        count = round(self.length / _STEP)
        self._distances = np.arange(count + 1) * (self.length / count)
        ends = (0.0, track.length) if head_side < 0 else (track.length, 0.0)
        places = np.interp(self._distances, (0.0, self.length), ends).tolist()
        stances = [_upright(world, track, track.at(place, world.tick)) for place in places]
        self._feet = np.array([self.axes.resolve(s.origin - self.axes.origin) for s in stances])
        ups = [self.axes.resolve(stance.up) for stance in stances]
        reaches = (min(_STIFFNESS, n, count - n) for n in range(count + 1))
        near = (ups[n - reach : n + reach + 1] for n, reach in enumerate(reaches))
        self._ups = np.array([sum(some, Vec2d.zero()).normalized() for some in near])

    @property
    def belly(self) -> tuple[float, float]:
        """From his chin to his knees."""
        return HEAD[0] + 0.8, self.length - 1.2 - 0.08 * self.length

    @property
    def belly_height(self) -> float:
        return 1.9 + 0.11 * self.length

    @property
    def foot(self) -> Point:
        return self.length - FOOT_SIZE[0] / 2 - 0.1, FOOT_SIZE[1] / 2 - 0.35

    def ups(self, distances: Floats) -> Floats:
        return np.stack([np.interp(distances, self._distances, a) for a in self._ups.T], axis=1)

    def bent(self, points: Floats) -> Floats:
        distances, heights = points.T
        feet = np.stack([np.interp(distances, self._distances, a) for a in self._feet.T], axis=1)
        bent: Floats = feet + self.ups(distances) * (heights * self.scale)[:, None]
        return bent

    def flat(self, points: Floats) -> Floats:
        """The reverse, near enough."""
        offsets = points[:, None] - self._feet
        heights = (offsets * self._ups).sum(axis=2)
        asides = np.abs(offsets[..., 0] * self._ups[:, 1] - offsets[..., 1] * self._ups[:, 0])
        nearest = (asides + np.maximum(0.0, -heights)).argmin(axis=1)
        heights = np.take_along_axis(heights, nearest[:, None], 1)[:, 0] / self.scale
        return np.stack((self._distances[nearest], heights), axis=1)

    def dome(self, distances: Floats) -> Floats:
        """The shape of his belly: 1 at his navel, and 0 off it."""
        start, end = self.belly
        off = np.minimum(1.0, np.abs(2 * (distances - start) / (end - start) - 1))
        dome: Floats = 1 - off * off
        return dome

    def stance_at(self, point: Point) -> Stance:
        (place,), (up,) = self.bent(np.array([point])), self.ups(np.array(point[:1]))
        return Stance.facing(Vec2d(*place.tolist()), Vec2d(*up.tolist()).normalized())


def axes_of(world: World, track: Track, tick: int) -> Stance:
    return _upright(world, track, track.at(track.length / 2, tick))


def body_on(world: World, bed: Bed) -> Soft:
    """In the bed's axes, less whatever ground is in his way."""
    along = np.arange(0.0, bed.length, _STEP / 2)
    pillow = np.minimum(along * 0.9, _PILLOW) * (along < HEAD[0])
    legs = np.minimum(_LEGS, (bed.length - along) * 3) * (along >= HEAD[0])
    belly = bed.belly_height * np.sqrt(bed.dome(along)) * (0.6 + 0.4 * bed.dome(along))
    back = np.stack((along, np.maximum(np.maximum(pillow, legs), belly) + 0.2), axis=1)
    trunk, under = (
        _strip(bed, back[:, 0], *sides) for sides in ((_CLEAR, back[:, 1]), (-2.0, _CLEAR))
    )
    head = _oval(bed, HEAD, (2 * HEAD_RADIUS, 2 * HEAD_RADIUS))
    whole = shapely.union_all([trunk, head, _oval(bed, bed.foot, FOOT_SIZE)])
    whole = whole.buffer(_CREASE * bed.scale).buffer(-_CREASE * bed.scale).difference(under)
    free = regions.pieces(whole.difference(_ground_round(world, bed)).buffer(-0.2).buffer(0.2))
    outline = max(free or regions.pieces(whole), key=lambda piece: piece.area).exterior
    points = shapely.get_coordinates(outline.simplify(0.02)).round(_DIGITS).tolist()
    return Soft(tuple(map(tuple, points)), firmness=0.6)


def _upright(world: World, track: Track, stance: Stance) -> Stance:
    """On a slope he bulges against the pull, which also keeps a dip from folding him."""
    if isinstance(track, Footpath):
        return stance._replace(
            up=(plumb := plumb_at(world, stance.at(0.0, 0.5))).up, angle=plumb.angle
        )
    return stance


def _strip(bed: Bed, along: Floats, low: float, high: Floats | float) -> regions.Region:
    sides = (bed.bent(np.stack(np.broadcast_arrays(along, h), axis=1)) for h in (low, high))
    return shapely.Polygon(np.concatenate((next(sides), next(sides)[::-1]))).buffer(0)


def _oval(bed: Bed, middle: Point, size: Point) -> regions.Region:
    stance, (wide, tall) = bed.stance_at(middle), Vec2d(*size) * (bed.scale / 2)
    (right_x, right_y), (up_x, up_y) = stance.right * wide, stance.up * tall
    disc = shapely.Point(0, 0).buffer(1.0)
    return affinity.affine_transform(disc, (right_x, up_x, right_y, up_y, *stance.origin))


def _ground_round(world: World, bed: Bed) -> regions.Region:
    axes = bed.axes
    ground = world.level.terrain.within(
        regions.widened((*axes.origin, *axes.origin), bed.length / 2 + 6)
    )
    local = affinity.affine_transform(ground, (*axes.right, *axes.up, *-axes.resolve(axes.origin)))
    return local.buffer(_CLEAR)
