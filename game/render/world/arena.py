"""Near a boss the camera pulls back, and leans toward it, so that both are in the picture."""

from game.level.bosses import Boss
from game.render.gfx.cameras import HEIGHT, WIDTH
from game.sim.bosses.state import bosses_in
from game.sim.events import Event, EventKind
from game.sim.world import World

# Tiles across and up from its skin, at which it counts in full, and not at all.
_NEAR, _FAR = (26.0, 16.0), (34.0, 22.0)
_LEAST_HEIGHT, _MOST_HEIGHT = 25.0, 33.0
_ROOM = 6.5  # tiles round the jelly that are always in view
_HEADROOM = 2.5  # tiles round the boss
_EASING = 0.035  # share of the way, in a tick; a charge must not jerk the view
_LAG = 0.24  # seconds that the camera is behind its aim
_JOLTS = {EventKind.REST: 0.35, EventKind.DAZE: 0.25, EventKind.DEFEAT: 0.5}


class Arena:
    def __init__(self, world: World) -> None:
        self._boss = next(iter(bosses_in(world)), None)
        self._change: tuple[float, ...] | None = None  # to the view's x, y and height

    def widen(self, world: World, x: float, y: float, height: float) -> tuple[float, float, float]:
        """Call once a tick, with the view that the jelly alone would have."""
        if self._boss is None:
            return x, y, height
        wanted = self._wanted_change(world, x, y, height)
        pairs = zip(self._change or wanted, wanted, strict=True)
        self._change = across, up, taller = tuple(a + (b - a) * _EASING for a, b in pairs)
        height += taller
        if not world.leader.is_gone:  # a lean is slow to let go, and the jelly may fall out of it
            soon = world.leader.centre + world.leader.velocity * _LAG
            across = _held(across, soon.x - x, height * WIDTH / HEIGHT)
            up = _held(up, soon.y - y, height)
        return x + across, y + up, height

    def jolt(self, events: list[Event]) -> float:
        """Tiles that the view is to shake by."""
        its = (event for event in events if isinstance(event.creature, Boss))
        return max((_JOLTS.get(event.kind, 0.0) for event in its), default=0.0)

    def _wanted_change(self, world: World, x: float, y: float, height: float) -> tuple[float, ...]:
        if (boss := self._boss) is None or world.leader.is_gone:
            return 0.0, 0.0, 0.0
        jelly, place, scale = world.leader.centre, boss.stance.origin, boss.station.scale
        halves = boss.width * scale / 2, boss.height * scale / 2
        gaps = [abs(place[axis] - jelly[axis]) - halves[axis] for axis in (0, 1)]
        nearness = min((_FAR[axis] - gaps[axis]) / (_FAR[axis] - _NEAR[axis]) for axis in (0, 1))
        lows = [min(jelly[a] - _ROOM, place[a] - halves[a] - _HEADROOM) for a in (0, 1)]
        highs = [max(jelly[a] + _ROOM, place[a] + halves[a] + _HEADROOM) for a in (0, 1)]
        needed = max(highs[1] - lows[1], (highs[0] - lows[0]) * HEIGHT / WIDTH)
        tall = max(height, _LEAST_HEIGHT, min(_MOST_HEIGHT, needed))
        changes = []
        middle, sides = (x, y + (tall - height) / 3), (tall * WIDTH / HEIGHT, tall)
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
