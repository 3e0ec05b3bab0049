"""What every creature has in common: a mood, a warning before it acts, and a mouth to hold with."""

from collections.abc import Mapping
from enum import StrEnum, auto
from typing import ClassVar, NamedTuple, TypeVar

from pymunk import Vec2d

from game.level.creatures import Creature
from game.sim.events import Event, EventKind
from game.sim.jelly.state import Jelly
from game.sim.kin import holding
from game.sim.toys.parts import driven_body, put_back
from game.sim.toys.stance import Stance, Zone
from game.sim.toys.toy import TrackedToy
from game.sim.toys.tracks import Track
from game.sim.world import World

Spec_co = TypeVar("Spec_co", bound=Creature, covariant=True)

_THREAT_RANGE = 6.0  # tiles from a jelly's skin


class Mood(StrEnum):
    IDLE = auto()
    WARNING = auto()
    ACTING = auto()
    HOLDING = auto()  # a jelly
    RESTING = auto()  # after acting, and so harmless
    DAZED = auto()


class Spell(NamedTuple):
    """How long a mood lasts unless something cuts it short, and the one that follows."""

    ticks: int
    then: Mood


_DEEDS = Mood.ACTING, Mood.HOLDING
_CRIES = {Mood.WARNING: EventKind.WARN, Mood.ACTING: EventKind.ACT, Mood.DAZED: EventKind.DAZE}


class CreatureToy(TrackedToy[Spec_co]):
    """Its body has no collider, and marks its middle."""

    spells: ClassVar[Mapping[Mood, Spell]] = {}  # a mood with none lasts until it is changed

    def __init__(self, world: World, spec: Spec_co, track: Track) -> None:
        self.track = track
        middle = self._middle(spec, world.tick)
        super().__init__(spec, spec.traits.size, [driven_body(world, middle)], track)
        self.stance = middle
        self.mood = self.last_mood = Mood.IDLE
        self.mood_ticks = 0  # since it began; they stand still while no jelly is near
        self.held: list[Jelly] = []

    @property
    def is_dangerous(self) -> bool:
        """While it is, high contrast marks it as a hazard."""
        return self.mood in (Mood.WARNING, Mood.ACTING)

    @property
    def mouth(self) -> Vec2d:
        """Where its cries come from."""
        return self.stance.origin

    def threatens(self, jelly: Jelly) -> bool:
        """Whether now is the time for its `foil`, and for the jelly to look afraid."""
        gap = (jelly.centre - self.stance.origin).length - jelly.body.tuning.radius
        return self.is_dangerous and gap < _THREAT_RANGE

    def sweep(self, tick: int) -> list[Zone]:
        return [self.zone_at(self.home(tick))]

    def home(self, tick: int) -> Stance:
        """Its middle when it is halfway along its track, at the end of that tick."""
        return self._middle(self.spec, tick)

    def share_of_spell(self, blend: float = 0.0) -> float:
        """From 0 to 1 through its mood, this share of a tick from now."""
        spell = self.spells.get(self.mood)
        return min(1.0, (self.mood_ticks + blend) / spell.ticks) if spell else 0.0

    def become(self, world: World, mood: Mood) -> None:
        if mood in _DEEDS and self.mood not in (Mood.WARNING, *_DEEDS):
            raise ValueError(f"a {self.spec.kind} must warn before it acts")
        self.last_mood, self.mood, self.mood_ticks = self.mood, mood, 0
        if mood in _CRIES:
            self.cry(world, _CRIES[mood])

    def cry(
        self, world: World, kind: EventKind, jelly: Jelly | None = None, place: Vec2d | None = None
    ) -> None:
        """An event in its own voice."""
        where = self.mouth if place is None else place
        world.events.append(Event(kind, where, jelly=jelly, creature=self.spec))

    def seize(self, world: World, jelly: Jelly) -> None:
        """It is out of play until it is released, and goes wherever its `hold` says."""
        holding.take_hold(jelly)
        self.held.append(jelly)
        self.cry(world, EventKind.SEIZE, jelly)

    def release(self, world: World, jelly: Jelly, place: Vec2d, velocity: Vec2d) -> bool:
        """If there is room there. Returns whether there was."""
        if not holding.put_down(world, jelly, place, velocity):
            return False
        self.held.remove(jelly)
        self.cry(world, EventKind.RELEASE, jelly)
        return True

    def give_up(self, world: World) -> None:
        """Whoever it holds leaves in a bubble. A leader, who cannot, goes back to the flag."""
        for jelly in self.held:
            if jelly.hold:
                holding.abandon(world, jelly)
        self.held = []

    def pass_time(self, world: World) -> None:
        """Before each update."""
        self.held = [jelly for jelly in self.held if jelly.hold]  # a retry takes them away
        self.mood_ticks += 1
        spell = self.spells.get(self.mood)
        if spell and self.mood_ticks >= spell.ticks:
            self.become(world, spell.then)

    def reset(self, world: World) -> None:
        """As it was at the start, now that the jellies have all come back."""
        self.give_up(world)
        self.become(world, Mood.IDLE)
        self.last_mood, self.stance = Mood.IDLE, self.home(world.tick)
        put_back(self.body, self.stance)

    def _middle(self, spec: Creature, tick: int) -> Stance:
        lift = spec.traits.size[1] / 2 * spec.traits.stands
        return self.track.at(self.track.length / 2, tick).raised(lift)
