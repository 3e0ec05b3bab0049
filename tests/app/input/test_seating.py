"""Who drives whom, whatever is pressed, plugged in or pulled out, with no window."""

import itertools

import pytest
from arcade import key
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from game.app.input import news
from game.app.input.bindings import JOIN_BUTTON, JOIN_KEYS, KEYBOARD, SHARED_KEYS
from game.app.input.controls import Controls
from game.app.input.seating import Half, Pad
from game.app.saves.settings import Settings
from game.level.model import PLAYERS
from game.render.ui.prompts import with_buttons

PORTS = st.sampled_from(range(5))
# Each makes a different part of a command, so that it shows whom it reaches.
PAD_BUTTONS = dict(enumerate((("a", "jump"), ("y", "split"), ("back", "retry"))))
KEYS = {key.E: "grow", key.Q: "shrink"}


class Sofa:
    """The controls, with identical pads that only their ports tell apart."""

    def __init__(self, pads=0):
        self.settings, self.news, self.pads = Settings(), [], {}
        self.controls = Controls(
            self.settings, lambda *_: None, lambda said, _: self.news.append(said)
        )
        self.seating = self.controls.seating
        for port in range(pads):
            self.plug_in(port)

    def plug_in(self, port, **marks):
        self.pads[port] = Pad(**{"model": "xbox", "port": str(port)} | marks)
        self.controls.plug_in(self.pads[port])

    def unplug(self, port):
        return self.controls.unplug(self.pads.pop(port))

    def tap(self, source, port=None):
        self.controls.press(source, self.pads.get(port))
        self.controls.release(source, self.pads.get(port))

    def click(self, *ports):
        for port in ports:
            self.tap(JOIN_BUTTON, port)

    def said(self):
        return {n: self.controls.hands[n].command(lambda: (0, 0)) for n in self.controls.seats}

    def moved_by(self, source, port=None):
        self.said()
        self.tap(source, port)
        return [number for number, command in self.said().items() if command.is_steering]

    @property
    def holders(self):
        ports = {pad: port for port, pad in self.pads.items()}
        return {n: ports.get(seat.holder, seat.holder) for n, seat in self.seating.seats.items()}


class Anything(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.sofa = Sofa(pads=3)
        self.controls, self.seating = self.sofa.controls, self.sofa.seating
        self.down = {}  # whom each thing drove when it was pressed, by its part of a command
        self.lost = {}  # the seat of each pad that is out, by its port

    @rule(port=PORTS)
    def plug_or_unplug(self, port):
        if pad := self.sofa.pads.get(port):
            seat = self.seating.held_by(pad)
            assert self.sofa.unplug(port) or not seat
            self.lost[port] = seat, pad
            self.down = {part: each for part, each in self.down.items() if each[0] is not pad}
        else:
            seat, old = self.lost.pop(port, (None, None))
            kept = [
                s.lost for s in self.seating.seats.values() if s.lost and s.lost.port == str(port)
            ]
            self.sofa.plug_in(port)
            assert kept != [old] or self.seating.held_by(self.sofa.pads[port]) == seat

    @rule(port=PORTS)
    def click(self, port):
        if port in self.sofa.pads:
            self.sofa.click(port)

    @rule(half=st.sampled_from(Half))
    def join_on_keys(self, half):
        self.sofa.tap(JOIN_KEYS[half])

    @rule(port=st.sampled_from(list(PAD_BUTTONS)))
    def work_a_button(self, port):
        if pad := self.sofa.pads.get(port):
            self._work(*PAD_BUTTONS[port], pad)

    @rule(symbol=st.sampled_from(list(KEYS)))
    def work_a_key(self, symbol):
        self._work(symbol, KEYS[symbol], None)

    @rule(port=st.sampled_from((0, 1)))
    def push_a_stick(self, port):
        if pad := self.sofa.pads.get(port):
            part, is_down = "xy"[port], "xy"[port] not in self.down
            self.controls.tilt(is_down * (port == 0), is_down * (port == 1), pad)
            self.down.pop(part, None)
            if is_down:
                self.down[part] = pad, self.seating.driven_by(pad)

    @rule(is_play=st.booleans(), is_new_go=st.booleans())
    def pause_restart_or_go_to_a_menu(self, is_play, is_new_go):
        before = [seat.holder for seat in self.seating.seats.values()]
        if is_new_go:
            self.controls.close_ranks()
        self.controls.change_screen(is_play)
        assert [seat.holder for seat in self.seating.seats.values()] == before

    @rule()
    def lose_the_focus(self):
        self.controls.release_all()
        self.down = {}

    @rule(count=st.sampled_from(PLAYERS))
    def start_with(self, count):
        self.controls.seat(count)
        assert self.controls.seats == tuple(PLAYERS[:count])

    @invariant()
    def a_device_has_one_seat_and_somebody_is_playing(self):
        holders = [seat.holder for seat in self.seating.seats.values() if seat.holder]
        assert len(set(holders)) == len(holders)
        assert set(holders) <= {*self.sofa.pads.values(), *Half}
        assert set() < set(self.controls.seats) <= self.seating.seats.keys() <= set(PLAYERS)
        assert all(self.sofa.news)

    @invariant()
    def what_is_held_drives_only_whom_it_was_pressed_for_while_it_is_theirs(self):
        said = self.sofa.said()
        for part in ("x", "y", "jump", "split", "retry", "grow", "shrink"):
            if driven := [number for number, command in said.items() if getattr(command, part)]:
                pad, number = self.down[part]
                assert driven == [number] == [self._driven_by(pad)]

    def _driven_by(self, pad):
        return self.seating.driven_by(pad or next(iter(self.seating.halves), Half.LEFT))

    def _work(self, source, part, pad):
        if self.down.pop(part, None):
            self.controls.release(source, pad)
            return
        self.controls.press(source, pad)
        number = self._driven_by(pad)
        self.down[part] = pad, number
        assert number or len(self.controls.seats) > 1
        assert not number or getattr(self.sofa.said()[number], part)


TestAnything = Anything.TestCase
TestAnything.settings = settings(max_examples=50, stateful_step_count=40)


@pytest.mark.parametrize(
    ("presses", "holders"),
    [
        ([(key.RIGHT,), (JOIN_BUTTON, 0)], [Half.LEFT, 0]),
        ([(key.RIGHT,), ("a", 0), (JOIN_BUTTON, 0)], [Half.LEFT, 0]),  # the friend tried A first
        ([(key.ENTER,), ("a", 1), (JOIN_BUTTON, 0)], [1, 0]),
        ([(JOIN_BUTTON, 0), (JOIN_BUTTON, 1)], [1, 0]),  # and no third, on keys that nobody is at
        ([(JOIN_BUTTON, 0), (key.F11,)], [None, 0]),
        ([(JOIN_BUTTON, 0), (key.ENTER,)], [Half.LEFT, 0]),
        ([("a", 0), (JOIN_BUTTON, 0)], [None]),  # it is player 1's
        ([("a", 0), (key.F2,)], [0, Half.RIGHT]),
        ([(key.F1,)], [None]),
        ([(key.F2,)], [Half.LEFT, Half.RIGHT]),
        ([(key.F2,), (key.F2,), (key.F2,)], [Half.LEFT, Half.RIGHT]),
        ([("a", 0), (key.F2,), (key.F1,)], [0, Half.RIGHT, Half.LEFT]),
    ],
)
def test_who_gets_which_seat(presses, holders):
    sofa = Sofa(pads=2)
    for press in presses:
        sofa.tap(*press)
    assert sofa.holders == dict(enumerate(holders, 1))


@pytest.mark.parametrize(
    ("count", "pads", "holders"),
    [
        (1, 2, [None]),
        (2, 0, [Half.LEFT, Half.RIGHT]),
        (2, 1, [Half.LEFT, 0]),
        (2, 3, [0, 1]),
        (4, 1, [Half.LEFT, Half.RIGHT, 0, None]),
    ],
)
def test_a_number_of_players_is_seated_on_pads_and_then_on_keys(count, pads, holders):
    sofa = Sofa(pads)
    sofa.controls.seat(count)
    assert sofa.holders == dict(enumerate(holders, 1))


def test_a_seat_with_no_device_says_so_until_one_is_plugged_in():
    sofa = Sofa()
    sofa.controls.seat(3)
    assert news.call_for_friends(sofa.seating, 1).startswith("Player 3: press any button")
    sofa.plug_in(0)
    assert (news.call_for_friends(sofa.seating, 1), sofa.moved_by("a", 0)) == ("", [3])


def test_the_prompts_are_those_of_whoever_stays():
    sofa = Sofa(pads=1)
    sofa.controls.seat(2)
    sofa.tap("a", 0)
    sofa.click(0)
    assert sofa.controls.everyones_names["jump"] == "Space"


def test_a_fifth_is_told_that_there_is_no_room():
    sofa = Sofa(pads=5)
    sofa.click(*range(5))
    assert (sofa.moved_by("a", 4), sofa.news[-1]) == ([], "All four seats are taken")


def test_whoever_is_left_has_every_device_and_is_player_1_in_the_next_go():
    sofa = Sofa(pads=3)
    sofa.controls.seat(2)
    assert sofa.moved_by(key.SPACE) == sofa.moved_by("a", 2) == []
    sofa.click(0)
    assert sofa.moved_by(key.SPACE) == sofa.moved_by("a", 0) == sofa.moved_by("a", 2) == [2]
    sofa.controls.close_ranks()
    assert sofa.moved_by(key.SPACE) == sofa.moved_by("a", 1) == [1]


@pytest.mark.parametrize("order", [(0, 1, 2), (2, 0, 1), (1, 0, 2)])
def test_pads_with_serial_numbers_get_their_seats_back_on_any_port(order):
    sofa = Sofa()
    for port in range(3):
        sofa.plug_in(port, serial=f"S{port}")
    sofa.controls.seat(3)
    for port in range(3):
        sofa.unplug(port)
    for port, serial in enumerate(order):
        sofa.plug_in(port, serial=f"S{serial}")
    assert [sofa.moved_by("a", port) for port in range(3)] == [[serial + 1] for serial in order]


def test_another_kind_of_pad_takes_a_lost_seat_only_by_joining():
    sofa = Sofa(pads=3)
    sofa.controls.seat(3)
    sofa.unplug(1)
    sofa.plug_in(1, model="other", family="playstation")
    assert sofa.controls.seats == (1, 3)
    sofa.click(1)
    sign = with_buttons("{jump} {down}", sofa.controls.everyones_names)
    assert (sign.caps, sign.owners) == (("A", "Cross", "↓"), ((1, 3), (2,), ()))
    assert sofa.moved_by("a", 1) == [2]


def test_a_stick_that_clicks_while_it_is_pushed_hard_does_not_leave():
    sofa = Sofa(pads=2)
    sofa.controls.seat(2)
    sofa.controls.tilt(1, 0, sofa.pads[1])
    sofa.click(1)
    assert sofa.said()[2].x == 1


def test_a_player_who_has_bound_the_click_keeps_it_in_play_and_friends_still_join():
    sofa = Sofa(pads=2)
    sofa.settings.pad = sofa.settings.pad.rebound("jump", 1, JOIN_BUTTON)
    sofa.controls.apply(sofa.settings)
    sofa.controls.change_screen(is_play=True)
    sofa.tap("x", 0)
    assert sofa.moved_by(JOIN_BUTTON, 0) == [1]
    sofa.click(1, 0)
    assert sofa.holders == {1: 0, 2: 1}
    sofa.controls.change_screen(is_play=False)
    sofa.click(0)
    assert sofa.controls.seats == (2,)


def test_the_mouse_goes_with_the_keys_nearest_to_it_or_else_with_the_first_player():
    for pads, player in ((0, 2), (1, 1), (2, 1)):
        sofa = Sofa(pads)
        sofa.controls.seat(2)
        assert sofa.moved_by("leftmouse") == [player]


# The rows and columns that the keys in use are wired to in IBM's Model M, which has no diodes.
WIRING = {
    **{"t": (1, 5), "y": (1, 7), "up": (0, 14)},
    **{
        letter: (4, column)
        for letter, column in zip("qweriop", (2, 3, 4, 5, 8, 9, 10), strict=True)
    },
    **{letter: (5, column) for letter, column in zip("asdfkl", (2, 3, 4, 5, 8, 9), strict=True)},
    **{"down": (7, 11), "right": (7, 12), "left": (7, 14)},
}


def test_two_can_steer_jump_and_stick_or_melt_at_once_with_no_key_dropped():
    def chords(half):
        keys = SHARED_KEYS.of(half).by_action()
        for moves in itertools.product(
            ("left", "right"), ("up", "down"), ["jump"], ("stick", "melt")
        ):
            yield [WIRING[KEYBOARD.name(keys[move][0])] for move in moves]

    for left, right in itertools.product(*map(chords, Half)):
        rows, columns = zip(*left, *right, strict=True)
        assert not any(rows.count(r) > 1 and columns.count(c) > 1 for r, c in left + right)
