"""Something true for each player to be proud of, and no two alike."""

import itertools
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from game.app.match.deeds import Deeds
from game.sim.tuning import TICK_RATE


class Honour(NamedTuple):
    title: str
    figure: str
    emblem: str  # a sprite


@dataclass(frozen=True)
class _Kind:
    title: str
    emblem: str
    amount: Callable[[Deeds], float]
    figure: Callable[[float], str]  # from the amount
    least: float  # that is worth a mention
    worth: float  # against the other kinds, to whoever has most
    is_best: bool = False  # its title says so, and it goes only to one who beat all the others


def _count(noun: str, rest: str = "", plural: str = "") -> Callable[[float], str]:
    def figure(amount: float) -> str:
        return (
            f"{int(amount):,} {noun if int(amount) == 1 else plural or noun + 's'} {rest}".strip()
        )

    return figure


def _time(rest: str) -> Callable[[float], str]:
    def figure(ticks: float) -> str:
        tenths = int(ticks) * 10 // TICK_RATE
        if tenths < 100:
            return f"{tenths / 10:g} s {rest}"
        minutes, seconds = divmod(tenths // 10, 60)
        return f"{f'{minutes} min ' * bool(minutes)}{seconds} s {rest}"

    return figure


_SECOND = TICK_RATE
_KINDS = (
    _Kind(
        "First to the rocket",
        "rocket",
        lambda d: d.arrived_at * (d.arrival == 1),
        _time("to get there"),
        1,
        10,
    ),
    _Kind("Boss basher", "signal_bolt", lambda d: d.hits, _count("hit"), 1, 9),
    _Kind("Star finder", "star", lambda d: d.stars, _count("star"), 1, 9),
    _Kind("Kin keeper", "icon", lambda d: len(d.kin), _count("kin", "brought home", "kin"), 1, 8.5),
    _Kind(
        "Anchor of the chain",
        "signal_ring",
        lambda d: d.anchoring,
        _time("holding on"),
        _SECOND,
        8.5,
    ),
    _Kind("Living bridge", "ripple", lambda d: d.bridging, _time("across a gap"), _SECOND, 8.5),
    _Kind("Trampoline", "mushroom", lambda d: d.bounces_given, _count("bounce", "given"), 2, 8),
    _Kind("Most gems", "gem", lambda d: d.gems, _count("gem"), 3, 7.5, is_best=True),
    _Kind(
        "Strong shoulders", "crate", lambda d: d.bearing, _time("under a friend"), 2 * _SECOND, 7
    ),
    _Kind("Flag raiser", "pennant", lambda d: d.flags, _count("flag"), 1, 6),
    _Kind(
        "Longest flight",
        "bird",
        lambda d: d.longest_flight,
        _time("in the air"),
        _SECOND,
        6,
        is_best=True,
    ),
    _Kind(
        "Piggyback pro",
        "tree_frog",
        lambda d: d.perching,
        _time("on a friend"),
        2 * _SECOND,
        5.5,
    ),
    _Kind("Trailblazer", "signal_crown", lambda d: d.leading, _time("in front"), 5 * _SECOND, 5),
    _Kind("Little fish", "fish", lambda d: d.swimming, _time("of swimming"), 4 * _SECOND, 5),
    _Kind("Super glue", "snail", lambda d: d.clinging, _time("stuck fast"), 3 * _SECOND, 4.5),
    _Kind("Puddle artist", "signal_drop", lambda d: d.melting, _time("melted"), 3 * _SECOND, 4.5),
    _Kind(
        "Never splatted",
        "shell",
        lambda d: d.tiles * (not d.splats),
        _count("tile", "in one piece"),
        30,
        4.5,
    ),
    _Kind("Gem hunter", "gem", lambda d: d.gems, _count("gem"), 1, 4),
    _Kind("Spring in the step", "chevron", lambda d: d.jumps, _count("jump"), 5, 3.5),
    _Kind(
        "Best passenger",
        "balloon",
        lambda d: d.floating,
        _time("in a bubble"),
        3 * _SECOND,
        3.2,
        is_best=True,
    ),
    _Kind("Never gave up", "sparkle", lambda d: d.splats, _count("splat", "shrugged off"), 3, 3),
    _Kind(
        "Sightseer", "telescope", lambda d: d.tiles_floated, _count("tile", "by bubble"), 10, 2.5
    ),
    _Kind("Cloud surfer", "cloudlet", lambda d: d.floating, _time("aloft"), _SECOND, 2),
    _Kind("Explorer", "ball", lambda d: d.tiles, _count("tile", "rolled"), 5, 2),
)
_TOKEN_WORTH = 0.01


def honours_for(crew: Mapping[int, Deeds]) -> dict[int, Honour]:
    """By player. Of all the ways to share them out, this is the one with most to be proud of."""
    numbers = sorted(crew)
    # Each of the others can spoil only one choice, so a longer list would add nothing.
    shortlists = (_shortlist(number, crew)[: len(crew)] for number in numbers)
    ways = (
        way
        for way in itertools.product(*shortlists)
        if len({honour.emblem for _, honour in way}) == len(way)
    )
    best = max(ways, key=lambda way: sum(worth for worth, _ in way))
    return {number: honour for number, (_, honour) in zip(numbers, best, strict=True)}


def _shortlist(number: int, crew: Mapping[int, Deeds]) -> list[tuple[float, Honour]]:
    """The best first. Two with the same emblem are alike, so only the better is kept."""
    tokens = ((_TOKEN_WORTH, honour) for honour in _tokens(crew[number], len(crew)))
    best: dict[str, tuple[float, Honour]] = {}
    for worth, honour in sorted((*_earned(number, crew), *tokens), key=lambda each: -each[0]):
        best.setdefault(honour.emblem, (worth, honour))
    return list(best.values())


def _earned(number: int, crew: Mapping[int, Deeds]) -> Iterator[tuple[float, Honour]]:
    """One that a friend would have a better claim to is worth little."""
    for kind in _KINDS:
        amount = kind.amount(crew[number])
        rival = max((kind.amount(crew[other]) for other in crew if other != number), default=0)
        if amount >= kind.least and (amount > rival or not kind.is_best):
            share = 1.0 if amount >= rival else 0.4 * amount / rival
            yield kind.worth * share, Honour(kind.title, kind.figure(amount), kind.emblem)


def _tokens(deeds: Deeds, players: int) -> Iterator[Honour]:
    """True of anyone who was there at all, and enough of them for a full crew."""
    time = _time("with the crew")(deeds.ticks) if deeds.ticks >= _SECOND else "Here for 1 moment"
    yield Honour("Good company", time, "note")
    yield Honour("Moral support", f"For {_count('friend')(players - 1)}", "tulip")
    yield Honour("Team player", f"1 of a crew of {players}", "tent")
    yield Honour("Lucky charm", "1 rocket safely away", "daze")
