"""The mood that a jelly is in, and where it looks."""

import cmath
import math

from game.level.seeds import Dice
from game.render.ui.faces import moods
from game.render.ui.faces.moods import Mood
from game.render.ui.faces.sketch import Oval
from game.render.world.jellies.company import NOBODY
from game.sim.events import Event, EventKind
from game.sim.jelly.state import Jelly, Role
from game.sim.world import World

_BLINK_TICKS = 7
_BORED_TICKS, _DOZING_TICKS = 90, 300  # of sitting
_NEAR = 4.5  # tiles from a player's skin, where a lost one cheers up
_LARGEST = 0.76  # tiles; the radius of a size 1's oval
_FLATTEST = 1.3  # long over short; past this, a face gives way less than its body does
_THRILLING = 9.0  # tiles/s on a vine; faster than it climbs
_PRIZES = EventKind.GEM, EventKind.STAR, EventKind.CHECKPOINT, EventKind.WIN
# What it does about an event: moods in turn, and the ticks that each lasts.
_REACTIONS: dict[EventKind, tuple[tuple[Mood, int], ...]] = {
    **dict.fromkeys(_PRIZES, ((moods.GLEEFUL, 26),)),
    EventKind.MERGE: ((moods.GAPING, 11), (moods.GULPING, 12), (moods.DELIGHTED, 22)),
    EventKind.SPLIT: ((moods.GAPING, 10), (moods.GLEEFUL, 20)),
    EventKind.HURT: ((moods.WINCING, 26),),
    EventKind.JOIN: ((moods.HOLLERING, 40),),
    EventKind.POP: ((moods.GAPING, 8), (moods.DELIGHTED, 22)),
    EventKind.CHIRP: ((moods.CRYING_OUT, 24),),
}
_HARD_LANDING = ((moods.JARRED, 12),)
_KNOCKED_OFF = ((moods.ALARMED, 30),)
_THROWN_OUT = ((moods.ALARMED, 12), (moods.DELIGHTED, 16))


class Face:
    def __init__(self, jelly: Jelly, is_thrown_out: bool) -> None:
        self._jelly = jelly
        self._dice = Dice("blinks", jelly.members[0])
        self._until_blink = 100 + 23 * (jelly.members[0] % 7)
        self._coming: list[Mood] = []  # one for each tick, the next last
        self._alarm = 0.0
        self._sat = 0  # ticks
        self.is_threatened = False  # by a creature
        self.regard = NOBODY  # for the friends about it
        self._is_unharmed = False  # it is safe only because it has just left a bubble
        self.mood = moods.CONTENT
        self.gaze = 0.5 + 0j  # in the world, and no longer than 1
        self.lean = jelly.right.angle  # radians from upright
        if is_thrown_out:
            self._react(_KNOCKED_OFF if jelly.role is Role.LOST else _THROWN_OUT)

    @property
    def is_shaken(self) -> bool:
        return bool(self._jelly.safe_ticks) and not self._is_unharmed

    def advance(self, world: World, events: list[Event]) -> None:
        jelly = self._jelly
        for event in events:
            if event.kind in (EventKind.POP, EventKind.HURT):
                self._is_unharmed = event.kind == EventKind.POP
            if event.kind in _REACTIONS:
                self._react(_REACTIONS[event.kind])
            elif event.kind == EventKind.LAND and event.strength > 0.45 and not self._coming:
                self._react(_HARD_LANDING)
        velocity, right = complex(*jelly.velocity), complex(*jelly.right)
        is_falling = not (jelly.support or jelly.grip) and (velocity / right).imag < -14
        self._alarm += (is_falling - self._alarm) * 0.25
        self._sat = self._sat + 1 if jelly.role is Role.SITTING else 0
        self._until_blink = (self._until_blink or self._dice.roll(110, 260)) - 1
        self.lean += math.remainder(cmath.phase(right) - self.lean, math.tau) * 0.15
        to_player, gap = _nearest_player(world, jelly)
        if to_player:
            self.gaze += (
                to_player / abs(to_player) * (self._sat < _DOZING_TICKS) - self.gaze
            ) * 0.15
        elif self.regard.gaze and (self.regard.mood or abs(velocity) < 1.5):
            self.gaze += (self.regard.gaze - self.gaze) * 0.15
        elif abs(velocity) > 1.5:
            self.gaze += (velocity / max(10.0, abs(velocity)) - self.gaze) * 0.2
        else:
            self.gaze += (right * (self.gaze / right).real - self.gaze) * 0.1
        mood = self._coming.pop() if self._coming else self._settled_mood(world, gap < _NEAR)
        if mood is moods.CRYING_OUT and gap < _NEAR:
            mood = moods.HOLLERING
        self.mood = mood.blinking() if self._until_blink < _BLINK_TICKS else mood

    def place(self, heart: Oval, scale: float) -> tuple[Oval, complex]:
        """Its oval, and its gaze in that oval's units. A big jelly's leaves room for its kin."""
        gaze, room = self.gaze * cmath.rect(1.0, -self.lean), math.sqrt(abs(heart.right * heart.up))
        share = min(1.0, _LARGEST * scale**0.6 / room)
        aspect = abs(heart.right) / abs(heart.up)
        flatness, slimness = max(1.0, aspect / _FLATTEST), max(1.0, 1 / aspect / _FLATTEST)
        wide, tall = flatness**-0.4, min(1.3, math.sqrt(flatness))
        gaze = complex(gaze.real, gaze.imag / tall**4)
        middle = (1 - share) * (0.5j + gaze.real * 0.5) / tall**4
        tall /= slimness**0.6
        return heart.part(middle, share * wide, share * tall), gaze

    def _react(self, reaction: tuple[tuple[Mood, int], ...]) -> None:
        self._coming = [mood for mood, ticks in reversed(reaction) for _ in range(ticks)]

    def _settled_mood(self, world: World, is_near_player: bool) -> Mood:
        jelly = self._jelly
        if jelly.is_floating:
            return moods.BLISSFUL
        if jelly.hold:
            return moods.ALARMED if jelly.role is Role.LOST else moods.PUFFING
        if is_holding_breath(world, jelly):
            return moods.PUFFING
        if jelly.player.is_calling:
            return moods.HOLLERING if jelly.role is Role.LEADING else moods.HURRYING
        if self._alarm > 0.5 or self.is_threatened:
            return moods.FRIGHTENED if self.is_threatened else moods.ALARMED
        if mood := moods.SHAKEN if self.is_shaken else self.regard.mood:
            return mood
        if jelly.role is Role.LOST:
            return moods.GLEEFUL if is_near_player else moods.FORLORN
        if self._sat > _BORED_TICKS:
            return moods.ASLEEP if self._sat > _DOZING_TICKS else moods.PATIENT
        if jelly.melted and jelly.velocity.length < 13:
            return moods.BLISSFUL
        effort = moods.STRAINING if jelly.is_holding_on else moods.CONTENT
        is_swinging = jelly.grip and jelly.velocity.length > _THRILLING
        return moods.GLEEFUL if jelly.leap or is_swinging else effort


def is_holding_breath(world: World, jelly: Jelly) -> bool:
    """Split is down, and it is too soon to tell a tap from a call."""
    player = jelly.player
    is_pressed = world.tuning.has_kin and player.command.split
    return is_pressed and jelly.role is Role.LEADING and not player.is_calling


def _nearest_player(world: World, jelly: Jelly) -> tuple[complex, float]:
    """For one that waits: the way to whoever may fetch it, and the gap to that one's skin."""
    if jelly.role not in (Role.LOST, Role.SITTING):
        return 0j, math.inf
    here = complex(*jelly.centre)
    leaders = (world.leader_of(player) for player in world.players)
    ways = ((complex(*each.centre) - here, each.body.tuning.radius) for each in leaders)
    way, radius = min(ways, key=lambda pair: abs(pair[0]))
    return way, abs(way) - radius
