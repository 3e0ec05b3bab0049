"""Who stands where after a level, and how each takes the result."""

import math
from collections.abc import Collection
from dataclasses import dataclass

from game.render.results.figurine import Figurine
from game.render.ui.faces import acting
from game.render.ui.faces.acting import Act
from game.sim.jelly.player import HERO

_HERO_RADIUS, _KIN_RADIUS, _GHOST_RADIUS = 72.0, 43.0, 62.0  # layout units, as all places are
_ROW_ROOM, _KIN_STEP, _HERO_ROOM, _GHOST_GAP = 980, 100, 190, 210
_MANY_SPLATS = 5
_FIRST_POUNCE, _POUNCE_GAP, _POUNCE_SECONDS = 0.3, 0.16, 0.5
# Where each lands in a pile-up, from the hero's foot. Each rests on those before it.
_PILE: tuple[complex, ...] = (-52 + 84j, 116, -116, 52 + 84j, 194, -194, 160 + 64j, -160 + 64j)
_PILE += (272, -272, 238 + 64j, -238 + 64j)
_SHOULDERS = {0: 0.38, 3: 0.12}  # those places that are on the hero: turns round from its right


@dataclass(frozen=True)
class Outcome:
    kin_count: int = 0
    kin_home: Collection[int] = ()
    splats: int = 0
    is_triumph: bool = False  # a new best, or gold
    lead: int | None = None  # ticks ahead of a ghost that was challenged

    @property
    def is_lost(self) -> bool:
        return (self.lead or 0) < 0

    @property
    def are_all_home(self) -> bool:
        return 0 < self.kin_count == len(self.kin_home)


def cast(outcome: Outcome, seconds: float | None) -> list[Figurine]:
    """From back to front, about the middle of the floor. With no time, it is a still picture."""
    places, shrink = _row(outcome)
    hero_x, time = places.pop(HERO), seconds or 0.0
    gaps = [x for member, x in places.items() if member not in outcome.kin_home]
    is_pile_up = outcome.are_all_home and not outcome.is_lost
    act = acting.sulk(-1) if outcome.is_lost else _act_of(outcome, hero_x, gaps, outcome.splats)
    hero, figurines = Figurine(HERO, hero_x, _HERO_RADIUS, act(time)), []
    for order, (member, x) in enumerate(places.items()):
        if member not in outcome.kin_home:
            figurines.append(Figurine(member, x, _KIN_RADIUS * shrink, is_missing=True))
        elif is_pile_up:
            figurines.append(_pounce(member, x, hero, order, seconds))
        else:
            act = acting.pine(1) if outcome.is_lost else _act_of(outcome, x, gaps, splats=0)
            lag = 0.13 * (order + 1) * bool(seconds)
            figurines.append(Figurine(member, x, _KIN_RADIUS * shrink, act(max(0.0, time - lag))))
    if outcome.lead is not None:
        act = acting.gloat if outcome.is_lost else acting.sulk(1) if outcome.lead else acting.rest
        x = _HERO_ROOM / 2 + _GHOST_GAP / 2 + max([hero_x, *places.values()])
        figurines.append(Figurine(HERO, x, _GHOST_RADIUS, act(time), is_ghost=True))
    return [*figurines, hero]


def _row(outcome: Outcome) -> tuple[dict[int, float], float]:
    """Each member's x, and the share of their size at which the kin fit.

    The missing stand at the ends. After a lost race the kin keep to the side away from the ghost.
    """
    kin = sorted(range(1, outcome.kin_count + 1), key=lambda member: member in outcome.kin_home)
    kin = kin[: len(_PILE)][::-1]
    left, right = (kin, []) if outcome.is_lost else (kin[::2], kin[1::2])
    ghost_room = _GHOST_GAP * (outcome.lead is not None)
    step = min(_KIN_STEP, (_ROW_ROOM - _HERO_ROOM - ghost_room) / max(1, len(kin)))
    middle = ((len(left) - len(right)) * step - ghost_room) / 2
    places = {HERO: middle}
    for member in kin:
        side, way = (left, -1) if member in left else (right, 1)
        places[member] = middle + way * (_HERO_ROOM / 2 + step * (side.index(member) + 0.5))
    return places, step / _KIN_STEP


def _act_of(outcome: Outcome, x: float, gaps: list[float], splats: int) -> Act:
    """All that there is to say, the best news first."""
    acts: list[Act] = [acting.leap] if outcome.is_triumph or (outcome.lead or 0) > 0 else []
    if gaps:
        nearest = min(gaps, key=lambda gap: abs(gap - x))
        acts.append(acting.pine(math.copysign(1, nearest - x)))
    if splats >= _MANY_SPLATS:
        acts.append(acting.reel)
    return acting.in_turn(acts or [acting.giggle if outcome.are_all_home else acting.rest])


def _pounce(member: int, x: float, hero: Figurine, order: int, seconds: float | None) -> Figurine:
    """It leaps from its place in the row onto the pile, and quivers there."""
    slot, is_carried = complex(_PILE[order]), order in _SHOULDERS
    goal = hero.skin_at(_SHOULDERS[order]) if is_carried else hero.foot + slot
    since = math.inf if seconds is None else seconds - _FIRST_POUNCE - order * _POUNCE_GAP
    flown = max(0.0, min(1.0, since / _POUNCE_SECONDS))
    foot = x + (goal - x) * flown + 340j * flown * (1 - flown)
    bearing = acting.giggle(seconds + order * 0.7 if seconds else order * 0.8)
    landed = min(3.0, since - _POUNCE_SECONDS)
    quiver = (
        -0.4 * math.exp(-5 * landed) * math.cos(landed * 20) if flown == 1 else 0.2 * (since > 0)
    )
    inward = -math.copysign(flown, slot.real)
    bearing = bearing._replace(
        stretch=bearing.stretch + quiver, lean=0.3 * inward, gaze=0.6 * inward
    )
    return Figurine(member, foot, _KIN_RADIUS, bearing, tilt=-0.7 * inward * is_carried)
