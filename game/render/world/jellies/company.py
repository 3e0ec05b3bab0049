"""What the players' jellies make of each other: whom each looks at, and with what face."""

from typing import NamedTuple

from game.render.ui.faces import moods
from game.render.ui.faces.moods import Mood
from game.sim.events import Event, EventKind
from game.sim.jelly.state import Jelly
from game.sim.world import World

_SOCIABLE = 7.0  # tiles, within which one that is idle looks at a friend
_NEWS_TICKS = 45
# How the others take what befalls one of them.
_NEWS = {
    EventKind.DIE: moods.GAPING,
    EventKind.JOIN: moods.GLEEFUL,
    EventKind.POP: moods.GLEEFUL,
    EventKind.LEAVE: moods.FORLORN,
    EventKind.BOARD: moods.HURRYING,
}


class Regard(NamedTuple):
    gaze: complex = 0j  # in the world; 1 long, or 0 for nobody
    mood: Mood | None = None


NOBODY = Regard()


class Company:
    def __init__(self) -> None:
        self._news: Event | None = None
        self._news_ticks = 0  # left

    def regards(self, world: World, events: list[Event]) -> dict[Jelly, Regard]:
        """Call once a tick. Those with no friend in mind are left out."""
        self._news_ticks -= 1
        for event in events:
            if event.kind in _NEWS and event.jelly:
                self._news, self._news_ticks = event, _NEWS_TICKS
        news = self._news if self._news_ticks > 0 else None
        if len(world.players) == 1 and not (news and news.kind == EventKind.LEAVE):
            return {}
        leaders = [leader for leader in world.leaders if not leader.is_gone]
        regards = {leader: _toward_nearest(leader, leaders) for leader in leaders}
        for leader in leaders:
            if news and news.jelly and news.jelly.player is not leader.player:
                regards[leader] = Regard(_way(leader, complex(*news.position)), _NEWS[news.kind])
        return regards | _in_touch(world)


def _toward_nearest(jelly: Jelly, leaders: list[Jelly]) -> Regard:
    here = complex(*jelly.centre)
    ways = (complex(*each.centre) - here for each in leaders if each is not jelly)
    way = min(ways, key=abs, default=0j)
    return Regard(way / abs(way)) if 0 < abs(way) < _SOCIABLE * jelly.scale else NOBODY


def _in_touch(world: World) -> dict[Jelly, Regard]:
    """Whoever bears a friend shows it, even if it rides on another itself."""
    riders, bearers = {}, {}
    for jelly in world.jellies:
        if jelly.alive and (friend := jelly.bearer):
            way = _way(jelly, complex(*friend.centre))
            riders[jelly] = Regard(way, moods.GLEEFUL)
            side = (-way / complex(*friend.up)).real  # 1 is on top of it, and -1 hanging under it
            if side > 0.5:
                bearers[friend] = Regard(-way, None if friend.melted else moods.SQUASHED)
            elif jelly.stuck and side < -0.3:
                bearers[friend] = Regard(-way, moods.HEAVING)
    for span in world.spans:
        bearers[span.jelly] = Regard(complex(*span.jelly.up), moods.STRAINING)
        for jelly in world.jellies:
            if jelly.alive and jelly.support and jelly.support.body is span.plank:
                bearers[span.jelly] = Regard(
                    _way(span.jelly, complex(*jelly.centre)), moods.SQUASHED
                )
    return riders | bearers


def _way(jelly: Jelly, place: complex) -> complex:
    way = place - complex(*jelly.centre)
    return way / (abs(way) + 1e-9)
