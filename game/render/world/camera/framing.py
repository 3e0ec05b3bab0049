"""Makes one view of everybody's shots. Of a single shot, it makes that shot."""

import math
from statistics import fmean

from game.level.ground.regions import Box
from game.level.model import Level
from game.render.world.camera.easing import EasedValue, between
from game.render.world.camera.shot import ASPECT, Shot, hull
from game.render.world.camera.tracker import UNDER_MAP
from game.sim.tuning import TICK

MOST_HEIGHT = 36.0  # tiles; a size 1 is then 34 pixels wide at 720p, and its face can still be read
_HEART = 0.6  # share of a shot's width and height that the view pulls back to keep
_OUTWARD, _INWARD = 18.0, 5.0  # tiles of height a second, at most; slowly in, so it does not pump
_ZOOM_SECONDS = 0.4
_SKY = 0.2  # of what the view gains, this much more than half is above, since below is only earth


class Framing:
    def __init__(self, level: Level) -> None:
        self._level = level
        self._wanted = self._own_height = 0.0
        self._extra: EasedValue | None = None  # height, beyond what anybody would have alone

    def frame(
        self, shots: list[Shot], front: Shot, own_height: float
    ) -> tuple[float, float, float]:
        """Call once a tick, with the height of view that they would have if they were together."""
        rooms = [_within(shot.room, shot.box(min(shot.height, own_height))) for shot in shots]
        hearts = hull(
            (*rooms, *(shot.box(_HEART * min(shot.height, own_height)) for shot in shots))
        )
        height = self._height_for(hearts, own_height)
        middle = [fmean(shot.x for shot in shots), fmean(shot.y for shot in shots)]
        middle[1] += _SKY * (height - own_height) * self._level.has_down
        bounds = hull((self._map(), *(shot.box(own_height) for shot in shots)))
        gain = height - own_height  # which lets the front have more room than it would alone
        fronts = _within(
            _within(front.room, front.box(min(front.height, own_height) + gain)), bounds
        )
        for axis, half in enumerate((height * ASPECT / 2, height / 2)):
            middle[axis] = between(middle[axis], bounds[axis] + half, bounds[axis + 2] - half)
            for box in hearts, hull(rooms), fronts:  # the last has most say
                middle[axis] = between(middle[axis], box[axis + 2] - half, box[axis] + half)
        return middle[0], middle[1], height

    def _height_for(self, box: Box, own_height: float) -> float:
        left, bottom, right, top = box
        extra = min(MOST_HEIGHT, max(top - bottom, (right - left) / ASPECT)) - own_height
        if self._extra is None:  # it begins as wide as it need be
            self._wanted = max(0.0, extra)
            self._extra = EasedValue(self._wanted)
        reach = self._wanted - _INWARD * TICK, self._wanted + _OUTWARD * TICK
        # What they would have anyway may be growing, and the two must come softly to the limit.
        growth = max(0.0, own_height - (self._own_height or own_height)) * _ZOOM_SECONDS / TICK
        spare, self._own_height = max(0.0, MOST_HEIGHT - own_height - growth), own_height
        self._wanted = between(between(extra, *reach), 0.0, spare)
        extra = self._extra.toward(self._wanted, _ZOOM_SECONDS)
        return max(own_height, min(MOST_HEIGHT, own_height + extra))

    def _map(self) -> Box:
        """Pulling back shows no more of what is past its ends than somebody's own shot does."""
        if not self._level.has_down:
            return -math.inf, -math.inf, math.inf, math.inf
        return 0.0, -UNDER_MAP, self._level.grid.width, math.inf


def _within(box: Box, limits: Box) -> Box:
    """Nobody needs more than it would be shown alone: not the depths of a pit, for one."""
    left, right = (between(x, *limits[::2]) for x in box[::2])
    bottom, top = (between(y, *limits[1::2]) for y in box[1::2])
    return left, bottom, right, top
