"""The seating in words: what has just changed, who has what, and how to join."""

from collections.abc import Mapping

from game.app.input.bindings import JOIN_BUTTON, JOIN_KEYS
from game.app.input.labels import label_of
from game.app.input.seating import Half, Holder, Pad, Seat, Seating
from game.level.model import PLAYERS


def join_label(holder: Holder) -> str:
    return label_of(JOIN_KEYS[holder] if isinstance(holder, Half) else JOIN_BUTTON)


def join_names(seating: Seating) -> dict[str, str]:
    """For the prompts here. `key` seats one more at the keyboard, if there is room at it."""
    names = {half.value: join_label(half) for half in Half}
    return names | {
        "pad": join_label(Pad()),
        "key": names["left" if Half.RIGHT in seating.halves else "right"],
    }


def in_and_out(seating: Seating) -> str:
    """A prompt."""
    if len(seating.seats) == 1:
        return f"Play together! {_how_to_join(seating)}"
    keys = "{left} {right}" if seating.halves else "{key}"
    return f"Join or leave: click a pad's left stick {{pad}}, or press {keys}"


def call_for_friends(seating: Seating, needed: int) -> str:
    """A prompt, or nothing if everybody who is wanted is playing."""
    if seating.waiting:
        by_key = ", or {key}" if len(seating.halves) < len(Half) else ""
        return f"Player {seating.waiting[0]}: press any button on a free pad{by_key}"
    if needed > len(seating.present):
        return f"This level needs {needed} players. {_how_to_join(seating)}"
    return ""


def _how_to_join(seating: Seating) -> str:
    by_key = ", or presses {key}" if len(seating.halves) < len(Half) else ""
    return "A friend clicks a pad's left stick {pad}" + by_key


def device_of(number: int, seating: Seating) -> str:
    seat = seating.seats[number]
    if len(seating.seats) == 1:
        return "Keys or any pad"
    if isinstance(seat.holder, Half):
        return f"{seat.holder.value.title()} keys" if len(seating.halves) > 1 else "Keyboard"
    return "Pad" if seat.holder else "Pad unplugged" if seat.lost else "Press any button"


def what_changed(before: Mapping[int, Seat], seating: Seating) -> str:
    now = seating.seats
    if gone := sorted(before.keys() - now.keys()):
        return f"Player {' and '.join(map(str, gone))} left"
    changed = [number for number in sorted(now) if now[number] != before.get(number)]
    number = next((number for number in changed if number not in before), changed[0])
    if not (holder := now[number].holder):
        return f"Player {number}'s pad is unplugged. Their seat is kept for it"
    if number in before and before[number].lost:
        return f"Player {number} is back"
    return f"Player {number} joined. {join_label(holder)} leaves"


def advice(seating: Seating) -> str:
    """For a press that seated nobody."""
    if sum(bool(seat.holder) for seat in seating.seats.values()) == len(PLAYERS):
        return "All four seats are taken"
    if len(seating.seats) > 1:
        return f"To join, click the left stick ({join_label(Pad())})"
    return f"You are in already. A friend joins on another pad, or with {join_label(Half.RIGHT)}"
