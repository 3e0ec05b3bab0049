"""Which of the machines' doings the player brought about, and so should be told of from afar.

A switch has a cause, which passes along the wires. A clock's has none. What switches again and
again unseen, such as a float among waves or a loop of timers, soon loses its cause too.
"""

from collections import Counter

from game.level.machines import Timer, Zone, names_in
from game.level.things import Thing, When
from game.render.gfx.cameras import CameraView
from game.sim.events import Event, EventKind
from game.sim.machines.machine import Machine
from game.sim.tuning import TICK_RATE
from game.sim.world import World

SWITCHES = EventKind.SWITCH_ON, EventKind.SWITCH_OFF
_PATIENCE = 2  # switches that are told of for one cause: on, and off again
_LULL = 20 * TICK_RATE  # after which a sender that is out of sight is worth telling of again
_NO_CAUSE = 0  # any other is the tick in which a sender was switched


class Tidings:
    def __init__(self, world: World) -> None:
        self._world = world
        self._toys = {id(toy.spec): toy for toy in world.signals.machines}
        self._latest: dict[str, tuple[int, int]] = {}  # the tick and the cause of each's switch
        self._causes: dict[Machine[Thing], int] = {}
        self._repeats = Counter[Machine[Thing]]()

    def toy_of(self, event: Event) -> Machine[Thing] | None:
        return self._toys.get(id(event.machine))

    def follow(self, events: list[Event], view: CameraView) -> None:
        """Call after every tick."""
        for event in events:
            if not (toy := self.toy_of(event)):
                continue
            if event.kind in SWITCHES:
                self._latest[toy.sends] = self._world.tick, self._cause_of_switch(toy, view)
            elif event.kind in (EventKind.START, EventKind.STOP):
                self._causes[toy] = self._cause_among(toy.when)

    def is_news(self, toy: Machine[Thing]) -> bool:
        """Of what it last did."""
        return self._causes.get(toy, _NO_CAUSE) != _NO_CAUSE and self._repeats[toy] <= _PATIENCE

    def is_goal_news(self) -> bool:
        return self._cause_among(self._world.level.goal_when) != _NO_CAUSE

    def _cause_of_switch(self, toy: Machine[Thing], view: CameraView) -> int:
        if isinstance(toy.spec, Timer):
            cause = self._cause_among(toy.when)
            is_fresh = cause != self._causes.get(toy)
        else:
            cause = self._world.tick
            is_fresh = isinstance(toy.spec, Zone) or view.sees(*toy.position, toy.width / 2)
            is_fresh |= cause - self._causes.get(toy, _NO_CAUSE) > _LULL
        self._causes[toy] = cause
        self._repeats[toy] = 1 if is_fresh else self._repeats[toy] + 1
        return cause if self.is_news(toy) else _NO_CAUSE

    def _cause_among(self, when: When) -> int:
        """That of whichever signal was switched last."""
        switches = (self._latest.get(name, (0, _NO_CAUSE)) for name in names_in(when))
        return max(switches, default=(0, _NO_CAUSE))[1]
