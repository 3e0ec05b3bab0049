"""What each player has done in a go, counted from its events and its world."""

from collections import defaultdict
from dataclasses import dataclass

from game.app.match.referee import nearest_players
from game.sim.bosses.state import bosses_in
from game.sim.events import Event, EventKind
from game.sim.jelly.state import Jelly
from game.sim.tuning import TICK
from game.sim.world import World


@dataclass
class Deeds:
    ticks: int = 0  # in the go
    arrival: int = 0  # its place at the rocket, from 1; or 0 if it did not get there by itself
    arrived_at: int = 0  # a tick
    gems: int = 0
    stars: int = 0
    flags: int = 0  # that nobody had raised before
    hits: int = 0  # on a boss
    kin: tuple[int, ...] = ()  # that it brought home
    jumps: int = 0
    splats: int = 0
    bounces_given: int = 0  # to friends
    longest_flight: int = 0  # ticks, as are those down to `floating`
    leading: int = 0
    bearing: int = 0  # a friend on top
    anchoring: int = 0  # friends who hang from it
    perching: int = 0  # on a friend
    bridging: int = 0
    swimming: int = 0
    clinging: int = 0
    melting: int = 0
    floating: int = 0
    tiles: float = 0.0  # under its own steam
    tiles_floated: float = 0.0


_COUNTED = {
    EventKind.GEM: "gems",
    EventKind.STAR: "stars",
    EventKind.JUMP: "jumps",
    EventKind.DIE: "splats",
}
_STRIDE = 0.5  # tiles/s; any slower is only a wobble
_ON_TOP = 0.3  # tiles over a friend's centre; any lower is beside it
_LONGEST_STEP = 2.0  # tiles in a tick; any more is a return, and no journey


class Logbook:
    """It is kept for one player too, since a friend may join at any time."""

    def __init__(self, world: World) -> None:
        self.deeds: defaultdict[int, Deeds] = defaultdict(Deeds)  # of all who have played
        self._world = world
        self._bosses = bosses_in(world)
        self._flags = 0
        self._flights: defaultdict[int, int] = defaultdict(int)  # ticks so far
        self._trampolines: dict[Jelly, Jelly] = {}  # the friend that each was sinking into
        self._places: dict[Jelly, complex] = {}

    def note(self, events: list[Event]) -> None:
        """Call after every tick."""
        world = self._world
        if world.tick > (world.progress.finish_tick or world.tick):
            return
        leaders = world.leaders
        for leader in leaders:
            self._watch(leader, self.deeds[leader.player.number])
        if len(leaders) > 1:
            self._watch_company(leaders, events)
        for event in events:
            if event.jelly and event.jelly.player.number in self.deeds:
                self._count(event.kind, self.deeds[event.jelly.player.number])
        self._watch_bosses(events)
        self._watch_rocket()

    def _watch_rocket(self) -> None:
        world, progress = self._world, self._world.progress
        for place, number in enumerate(dict.fromkeys(progress.arrivals), 1):
            if not (deeds := self.deeds[number]).arrival:
                deeds.arrival, deeds.arrived_at = place, world.tick
        for player in world.players if progress.won else ():
            home = (each for each in world.members_of(player) if each in progress.kin_home)
            self.deeds[player.number].kin = tuple(home)

    def _watch_bosses(self, events: list[Event]) -> None:
        if any(boss.hit_at == self._world.tick for boss in self._bosses):
            for hit in filter(_is_a_hit, events):
                for number in nearest_players(self._world, hit.position):
                    self.deeds[number].hits += 1

    def _count(self, kind: EventKind, deeds: Deeds) -> None:
        if name := _COUNTED.get(kind):
            setattr(deeds, name, getattr(deeds, name) + 1)
        elif kind is EventKind.CHECKPOINT:
            raised = len(self._world.progress.raised_flags)
            deeds.flags, self._flags = deeds.flags + (raised > self._flags), raised

    def _watch(self, leader: Jelly, deeds: Deeds) -> None:
        number, place = leader.player.number, complex(*leader.centre)
        step, self._places[leader] = abs(place - self._places.get(leader, place)), place
        step *= _STRIDE * TICK < step < _LONGEST_STEP
        deeds.ticks += 1
        if leader.is_floating:
            deeds.floating += 1
            deeds.tiles_floated += step
        if not leader.alive:
            self._flights[number] = 0  # a fall that ends badly is no flight
            return
        deeds.tiles += step
        deeds.swimming += leader.swimming
        deeds.clinging += leader.is_holding_on
        deeds.melting += leader.melted
        if leader.support or leader.grip or leader.wet or leader.span or leader.bounce:
            deeds.longest_flight = max(deeds.longest_flight, self._flights.pop(number, 0))
        else:
            self._flights[number] += 1

    def _watch_company(self, leaders: list[Jelly], events: list[Event]) -> None:
        front, anchors, bearers = self._world.front, set(), set()
        self.deeds[front.player.number].leading += front.alive
        for leader in leaders:
            deeds = self.deeds[leader.player.number]
            deeds.bridging += leader.span is not None
            if leader.bond and leader.bond.is_dangling:
                anchors.add(leader.base.player.number)
            elif (bearer := leader.bearer) and (leader.centre - bearer.centre).dot(
                leader.up
            ) > _ON_TOP:
                bearers.add(bearer.player.number)
                deeds.perching += 1
        for number in anchors:
            self.deeds[number].anchoring += 1
        for number in bearers:
            self.deeds[number].bearing += 1
        for event in events:
            if event.kind is EventKind.BOUNCE and event.jelly in self._trampolines:
                self.deeds[self._trampolines[event.jelly].player.number].bounces_given += 1
        self._trampolines = {each: each.bounce.friend for each in leaders if each.bounce}


def _is_a_hit(event: Event) -> bool:
    return event.kind is EventKind.TARGET and event.machine is None
