"""Free wheels turn with whatever flows past them or weighs on them, and driven ones regardless."""

import pytest

from game.level.machines import Drain, Fan, Gate, Spout, Timer, Wheel, Zone
from game.level.things import KeyFaultError, Planet
from game.sim.command import IDLE, Command
from game.sim.machines import paddles
from tests.scenes import RIGHT, cosmos, hold, pond, throw, unprotected, watch, world_from, y_of
from tests.sim.machines.bench import floor, retry, switches, toy_of

STICK = Command(stick=True)
RACE = ".S\n" + "###..................###\n" * 3 + "###~~~~~~~~~~~~~~~~~~###\n" * 2 + "#" * 24


def race(rate, wheel=None, way=1, settle=240, **fields):
    """A channel, whose water is 2 deep from y = 1, and runs that way."""
    taps = Spout(12 - 8.5 * way, 3.5, rate), Drain(12 + 8.5 * way, 2.5, rate)
    return world_from(RACE, things=(*taps, wheel or Wheel(12, 5.3)), settle=settle, **fields)


def under_a_fall(rate, aside=3, x=20, others=(), settle=150, **keys):
    picture = ".S".ljust(x + 10, ".") + "\n####"
    things = Spout(x + aside, 13, rate), Wheel(x, 7, **keys), *others
    return world_from(picture, things=things, settle=settle)


def rim_speed(world):
    return toy_of(world, Wheel).rim_speed


def test_a_current_turns_it_its_own_way_and_faster_the_more_there_is():
    slow, fast, back = rim_speed(race(3)), rim_speed(race(10)), rim_speed(race(10, way=-1))
    assert 0.3 < slow < fast / 1.5
    assert back < -2 * slow


def test_falling_water_turns_it_down_on_the_side_that_it_falls_on():
    trickle, pour = (rim_speed(under_a_fall(rate, 2)) for rate in (0.5, 8))
    assert pour * 0.7 < trickle < -0.3
    assert rim_speed(under_a_fall(8, -2)) > 2


@pytest.mark.parametrize("radius", [2, 4])
def test_no_torrent_spins_it_faster_than_it_can_be_ridden(radius):
    world = under_a_fall(30, radius * 0.7, radius=radius, settle=0)
    assert -10 < min(watch(world, IDLE, 120, rim_speed)) < -2


def test_a_brisk_stream_lifts_a_jelly_to_the_top():
    world = race(16)
    throw(world, (8, 3.5))
    assert max(watch(world, STICK, 480, y_of)) > 8
    assert not world.progress.deaths


@pytest.mark.parametrize("size", [1, 8])
def test_a_jellys_weight_turns_it(size):
    world = floor(Wheel(20, 9), size=size, settle=0)
    throw(world, (22.5, 12 + size**0.5))
    assert min(watch(world, IDLE, 90, rim_speed)) < -1.5
    assert not world.progress.deaths


def test_in_still_water_it_comes_to_rest_and_is_then_seldom_looked_at(monkeypatch):
    world, looks = pond(things=(Wheel(16, 11),), settle=1), []
    toy_of(world, Wheel).body.angular_velocity = 2
    assert "splash" in hold(world, IDLE, 240)
    assert toy_of(world, Wheel).body.angular_velocity == pytest.approx(0, abs=1e-6)
    monkeypatch.setattr(paddles.Paddles, "feel_flow", lambda *_: looks.append(1) or paddles.Push())
    hold(world, IDLE, 60)
    assert len(looks) <= 10


def test_a_fan_turns_free_sails():
    world = floor(Wheel(20, 8, 5, 4, "sails"), Fan(23, 1, reach=14), settle=120)
    assert rim_speed(world) > 2


@pytest.mark.parametrize("x", [20, 200])
def test_a_mill_works_a_gate_however_far_off_until_it_is_braked(x):
    others = Gate(8, 5, when=("mill",)), Timer(0, 9, "free", seconds=3)
    world = under_a_fall(4, 3, x, others, sends="mill", when=("free",), settle=170)
    assert toy_of(world, Gate).openness == 1
    assert "stop" in switches(world, IDLE, 140)
    assert toy_of(world, Gate).openness == 0
    assert abs(rim_speed(world)) < 0.1


def test_one_that_is_paused_goes_on_turning_and_coasts_to_a_stop():
    fan, zone = Fan(203, 1, reach=14, when=("on",)), Zone(10.5, 2, "on")
    world = floor(Wheel(200, 8, 4, 4, "sails", sends="mill"), fan, zone, length=210, settle=110)
    assert not toy_of(world, Wheel).awake
    assert "mill" in world.signals.on
    hold(world, RIGHT, 30)
    hold(world, IDLE, 400)
    assert "mill" not in world.signals.on


def test_retry_turns_it_back():
    world = under_a_fall(4)
    retry(world)
    assert abs(toy_of(world, Wheel).body.angle) < 0.01
    assert abs(rim_speed(world)) < 0.01


def test_one_that_is_set_into_the_ground_still_turns():
    assert rim_speed(floor(Wheel(20, 3), Fan(23, 1), settle=90)) > 1


@pytest.mark.parametrize("spin", [0, 40])
def test_only_a_driven_one_crushes_a_jelly_that_clings_on_into_the_ground(spin):
    world = unprotected(race(40, Wheel(12, 4, spin=spin), size=3, settle=60))
    throw(world, (5.5, 6))
    hold(world, STICK, 300)
    assert bool(world.progress.deaths) == bool(spin)


def test_a_driven_one_eases_up_to_speed_and_carries_a_rider_over_the_top():
    wheel = Wheel(20, 6, spin=-45, when=("go",))
    world = floor(wheel, Timer(0, 9, "go", seconds=9, delay=0.5), settle=0)
    throw(world, (16.8, 7))
    assert "start" in switches(world, IDLE, 50)
    assert 0.2 < toy_of(world, Wheel).effort < 0.8
    assert max(watch(world, IDLE, 150, y_of)) > 8.7
    assert toy_of(world, Wheel).body.angular_velocity == pytest.approx(-0.785, abs=0.001)


@pytest.mark.parametrize("spin", [0, 30])
def test_a_spinning_planet_takes_it_round(spin):
    world = cosmos(Planet(0, 0, 8, spin=30), Wheel(0, -13, spin=spin), settle=180)
    toy = toy_of(world, Wheel)
    assert (toy.body.position - (13, 0)).length < 0.2
    assert toy.rim_speed == pytest.approx(2.09 * bool(spin), abs=0.1)


def test_a_rim_that_would_pass_through_a_jelly_is_refused():
    with pytest.raises(KeyFaultError, match="rim faster"):
        Wheel(0, 0, radius=12, spin=180)
