"""Near a boss the camera pulls back, and leans toward it, so that both are in the picture."""

from game.render.world.camera.shot import ASPECT
from game.sim.bosses.state import bosses_in
from game.sim.jelly.state import Jelly
from game.sim.world import World

# Tiles across and up from its skin, at which it counts in full, and not at all.
_NEAR, _FAR = (26.0, 16.0), (34.0, 22.0)
_LEAST_HEIGHT, _MOST_HEIGHT = 25.0, 33.0
_ROOM = 6.5  # tiles round the jelly that are always in view
_HEADROOM = 2.5  # tiles round the boss
_EASING = 0.035  # share of the way, in a tick; a charge must not jerk the view
_LAG = 0.24  # seconds that the camera is behind its aim


class Arena:
    def __init__(self, world: World, jelly: Jelly) -> None:
        self._jelly = jelly
        self._boss = next(iter(bosses_in(world)), None)
        self._change: tuple[float, ...] | None = None  # to the view's x, y and height

    def widen(self, x: float, y: float, height: float) -> tuple[float, float, float]:
        """Call once a tick, with the view that the jelly alone would have."""
        if self._boss is None:
            return x, y, height
        wanted = self._wanted_change(x, y, height)
        pairs = zip(self._change or wanted, wanted, strict=True)
        self._change = across, up, taller = tuple(a + (b - a) * _EASING for a, b in pairs)
        height += taller
        if not self._jelly.is_gone:  # a lean is slow to let go, and the jelly may fall out of it
            soon = self._jelly.centre + self._jelly.velocity * _LAG
            across = _held(across, soon.x - x, height * ASPECT)
            up = _held(up, soon.y - y, height)
        return x + across, y + up, height

    def _wanted_change(self, x: float, y: float, height: float) -> tuple[float, ...]:
        if (boss := self._boss) is None or self._jelly.is_gone:
            return 0.0, 0.0, 0.0
        jelly, place, scale = self._jelly.centre, boss.stance.origin, boss.station.scale
        halves = boss.width * scale / 2, boss.height * scale / 2
        gaps = [abs(place[axis] - jelly[axis]) - halves[axis] for axis in (0, 1)]
        nearness = min((_FAR[axis] - gaps[axis]) / (_FAR[axis] - _NEAR[axis]) for axis in (0, 1))
        lows = [min(jelly[a] - _ROOM, place[a] - halves[a] - _HEADROOM) for a in (0, 1)]
        highs = [max(jelly[a] + _ROOM, place[a] + halves[a] + _HEADROOM) for a in (0, 1)]
        needed = max(highs[1] - lows[1], (highs[0] - lows[0]) / ASPECT)
        tall = max(height, _LEAST_HEIGHT, min(_MOST_HEIGHT, needed))
        changes = []
        middle, sides = (x, y + (tall - height) / 3), (tall * ASPECT, tall)
        for axis, (now, side) in enumerate(zip(middle, sides, strict=True)):
            # As little as will show both, and never so much as to lose the jelly.
            both = max(highs[axis] - side / 2, min(lows[axis] + side / 2, now))
            slack = side / 2 - _ROOM
            changes.append(max(jelly[axis] - slack, min(jelly[axis] + slack, both)) - (x, y)[axis])
        return tuple(change * max(0.0, min(1.0, nearness)) for change in (*changes, tall - height))


def _held(lean: float, jelly: float, side: float) -> float:
    """As much of a lean as leaves the jelly its room. Both are from the middle of the view."""
    slack = side / 2 - _ROOM
    return max(min(0.0, jelly - slack), min(max(0.0, jelly + slack), lean))
