"""A boss warns before it harms, can be foiled as the manual says, and is hit only as it asks."""

from itertools import islice

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from game.level.bosses import BUILDS, Boss, Stunt, Weakness
from game.level.formats.doubts import warnings
from game.level.machines import Spout
from game.level.seeds import Dice
from game.level.things import Hint, Moon, Planet, Rock
from game.pilot.legs.bosses import strike
from game.sim.bosses.state import bosses_in
from game.sim.build import build_world
from game.sim.command import IDLE, Command
from game.sim.step import step
from tests.roaming import troubles
from tests.scenes import cosmos, hold, level_from, throw, unprotected
from tests.sim.habitats import FIELD, burst, until
from tests.stress import mashing

BEETLE = Boss(34, 4)  # from x = 28 to 40, and up to y = 7
STICK, MELT = Command(stick=True), Command(melt=True)
TANK = "#.S" + "." * 20 + "#\n" + ("#" + "~" * 22 + "#\n") * 16 + "#" * 24


def fight(*things, size=1, boss=BEETLE, picture=FIELD):
    world = unprotected(build_world(level_from(picture, things=(boss, *things), size=size)))
    return world, bosses_in(world)[0]


@pytest.mark.parametrize(
    "stunt",
    [
        Stunt(20, 4, "charge", seconds=0.8),
        Stunt(20, 4, "charge", seconds=0.8, height=6),
        Stunt(14, 1.6, "lash"),
        Stunt(20, 8, "lash", dy=-10),
        Stunt(20.5, 1.5, "spit", height=5),
        Stunt(10, 1.5, "spit", height=5, follows=12),
    ],
    ids=["charge", "leap", "lash", "lash from below", "spit", "spit that follows"],
)
def test_an_attack_harms_a_jelly_that_stays_but_only_after_its_warning(stunt):
    world, _ = fight(Stunt(34, 4, seconds=0.2, rest=0), stunt)
    events = hold(world, IDLE, 12 + 53)
    assert "warn" in events
    assert not {"act", "die"} & set(events)
    assert "die" in hold(world, IDLE, 75)


def test_a_puddle_ducks_a_lash_that_a_firm_jelly_does_not():
    for command, dies in (IDLE, True), (MELT, False):
        world, _ = fight(Stunt(12, 2.6, "lash", dx=14))
        assert ("die" in hold(world, command, 110)) == dies


@pytest.mark.parametrize("spiny", [False, True])
def test_its_back_is_safe_through_a_charge_unless_it_is_spiny(spiny):
    world, boss = fight(Stunt(34, 4, rest=0), Stunt(50, 4, "charge", seconds=2, spiny=spiny))
    throw(world, (34, 8))
    assert ("die" in hold(world, STICK, 245)) == spiny
    assert spiny or (world.leader.support.soft is boss.puppet.soft and world.leader.centre.x > 45)


@pytest.mark.parametrize(
    ("start", "end"), [((-18, 4), (20, 4)), ((0, -14), (0, 22))], ids=["across", "from below"]
)
def test_a_boss_that_tumbles_through_a_planet_does_not_knock_a_jelly_off_it(start, end):
    stunts = (
        Stunt(*start, seconds=0.2, rest=0, once=True),
        Stunt(*end, "flop", tilt=-360, seconds=1.5, once=True),
    )
    planet = Planet(0, 0, 4, field=11, falloff="none")
    world = unprotected(cosmos(planet, Boss(*start, "void", 16), *stunts, settle=0))
    assert "die" not in hold(world, IDLE, 200)
    assert world.leader.support.body is world.sky.planets[0].body


def test_a_gulp_puts_every_piece_down_at_its_point_and_spares_one_that_sticks():
    gulp = Stunt(60, 4, "gulp", reach=12, once=True)
    world, _ = fight(gulp, size=3)
    burst(world)
    assert "die" not in hold(world, IDLE, 260)
    assert [(abs(j.centre.x - 60) < 5, j.alive) for j in world.jellies] == [(True, True)] * 3
    world, _ = fight(gulp)
    assert "seize" not in hold(world, STICK, 130)


def test_pieces_that_stay_at_a_gulps_point_do_not_choke_the_rest():
    world, boss = fight(Stunt(60, 1.7, "gulp", reach=12, once=True), size=6)
    burst(world)
    assert not {"die", "hurt"} & set(hold(world, IDLE, 330))
    assert (boss.held, sum(jelly.size for jelly in world.jellies)) == ([], 6)
    assert all(abs(jelly.centre.x - 60) < 8 for jelly in world.jellies)


def test_it_goes_through_the_ground_and_sends_only_during_a_deed():
    world, boss = fight(Stunt(34, 4, seconds=0.2, rest=0), Stunt(44, -3, sends="digging", rest=2))
    hold(world, IDLE, 50)
    assert world.signals.on == {"digging"}
    hold(world, IDLE, 70)
    assert not world.signals.on
    assert tuple(boss.puppet.soft.centre) == pytest.approx((44, -3), abs=0.3)


def test_afloat_it_rises_with_the_water():
    well = "#.S" + "." * 12 + "#\n" + "####" + "." * 11 + "#\n" + ("#" + "." * 14 + "#\n") * 12
    things = Stunt(10, 2, afloat=True), Spout(13, 3, 30)
    world, boss = fight(*things, boss=Boss(10, 2, width=6), picture=well + "#" * 16)
    hold(world, IDLE, 240)
    middle = boss.puppet.soft.centre
    assert middle.y > 8
    assert world.water.stream.depth_at(middle)[0] == pytest.approx(0, abs=0.6)
    assert boss.target_of(boss.turn).y == pytest.approx(middle.y, abs=0.6)  # where its warning is


def test_afloat_it_takes_to_the_water_that_it_is_by_and_not_a_pool_overhead():
    tank = "....#" + "~" * 10 + "#\n" + "....############\n" + "." * 16 + "\n"
    well = tank + "................\n" * 8 + "..S.\n" + ("####" + "~" * 11 + "#\n") * 3 + "#" * 16
    spout = Spout(13, 3, 0.1)  # makes both pools one body of running water
    stunts = Stunt(10, 16, once=True), Stunt(10, 3, rest=0, once=True), Stunt(10, 2, afloat=True)
    world, boss = fight(*stunts, spout, boss=Boss(10, 16, width=6), picture=well)
    hold(world, IDLE, 180)
    assert boss.puppet.soft.centre.y == pytest.approx(4, abs=0.6)


@pytest.mark.parametrize(
    ("by", "size", "splits", "is_hit"),
    [
        ("weight", 2, False, False),
        ("weight", 3, False, True),
        ("crowd", 3, False, False),
        ("crowd", 3, True, True),
    ],
)
def test_a_load_must_be_enough(by, size, splits, is_hit):
    world, boss = fight(Weakness(34, 8, by, 3), size=size)
    throw(world, (34, 8.5))
    hold(world, STICK, 10)
    if splits:
        burst(world)
    assert ("defeat" in hold(world, STICK, 110)) == boss.is_beaten == is_hit


@pytest.mark.parametrize("command", [IDLE, MELT], ids=["fall", "slam"])
def test_a_slam_hits_and_a_fall_does_not(command):
    world, boss = fight(Weakness(34, 8, "slam"))
    throw(world, (34, 14))
    hold(world, command, 50)
    assert boss.is_beaten == command.melt


@pytest.mark.parametrize("dives", [False, True])
def test_a_cork_hits_and_floating_up_does_not(dives):
    world, boss = fight(Weakness(14, 12, "cork"), boss=Boss(14, 17), picture=TANK)
    throw(world, (14, 7 if dives else 12.6))
    hold(world, MELT if dives else IDLE, 20)
    hold(world, IDLE, 70)
    assert boss.is_beaten == dives


def test_what_it_eats_is_put_back_to_be_eaten_again():
    world, boss = fight(Weakness(34, 4, "food", 2), Rock(34, 16))
    events = []
    while not boss.is_beaten and world.tick < 200:
        events += hold(world, IDLE, 1)
    assert (events.count("seize"), boss.is_beaten) == (2, True)


def test_gobs_follow_a_jelly_to_the_side_of_its_planet():
    spit = Stunt(0, 5, "spit", follows=12, warning=2)
    world = unprotected(cosmos(Planet(0, 0, 5), Boss(25, 0), spit, angle=0, size=2))
    assert "hurt" in hold(world, IDLE, 150)


def test_a_moon_is_eaten_only_once_the_autopilot_has_let_it_out():
    planet = Planet(0, 0, 6, min_radius=3, max_radius=6, field=17, falloff="none")
    world = cosmos(planet, Moon(10, 0), Boss(22, 0, "void"), Weakness(16, 0, "food", reach=4))
    boss = bosses_in(world)[0]
    hold(world, IDLE, 200)
    assert not boss.is_beaten
    for command in islice(strike(world, world.leader, Hint(16, 0)), 600):
        hold(world, command, 1)
    assert boss.is_beaten


def test_a_later_phase_is_shut_and_a_return_takes_back_what_was_hit_since_the_flag():
    things = (
        Weakness(34, 8, "slam", sends="sore"),
        Weakness(34, 8, "weight", phase=2, when=("!sore",)),
        Stunt(34, 4, when=("!sore",)),
        Stunt(44, 4, "flop", once=True, when=("sore",)),
    )
    world, boss = fight(*things)
    throw(world, (34, 8))
    assert "daze" not in hold(world, IDLE, 70)
    throw(world, (34, 14))
    until(world, MELT, lambda: boss.stance.origin.x > 43)
    assert (boss.phase, boss.is_beaten) == (1, False)
    step(world, Command(retry=True))
    until(world, IDLE, lambda: world.leader.alive)
    hold(world, IDLE, 5)
    assert (boss.phase, world.signals.on) == (0, set())
    assert boss.puppet.soft.centre.x == pytest.approx(34, abs=0.2)


def test_a_stunt_with_no_boss_gets_a_notice():
    (notice,) = warnings(level_from(FIELD, things=(Stunt(3, 4),)))
    assert notice == "a stunt has no boss, at [3, 4]"


stunts = st.builds(
    Stunt,
    st.floats(10, 30),
    st.floats(-4, 12),
    st.sampled_from(["go", "flop", "charge", "lash", "spit", "gulp"]),
    warning=st.just(0.5),
    seconds=st.sampled_from([0.2, 0.7]),
    rest=st.sampled_from([0, 0.2]),
    follows=st.sampled_from([0, 60]),
    height=st.sampled_from([0, 8]),
    tilt=st.sampled_from([0, 180, -720]),
    scale=st.sampled_from([0.2, 1, 1.6]),
    count=st.sampled_from([1, 12]),
)


@pytest.mark.long
@settings(max_examples=25, phases=[Phase.generate])
@given(
    st.sampled_from(list(BUILDS)),
    st.sampled_from([6, 24]),
    st.sampled_from([1, 8]),
    st.lists(stunts, min_size=2, max_size=5),
)
def test_no_round_of_stunts_leaves_a_jelly_or_the_boss_in_trouble(look, width, size, round_):
    world, _ = fight(
        *round_, boss=Boss(40, 8, look, width), size=size, picture=FIELD + ("\n" + "#" * 120) * 3
    )
    lasting = {}
    for command in mashing(Dice("boss", look), 360):
        step(world, command)
        lasting = {trouble: lasting.get(trouble, 0) + 1 for trouble in troubles(world)}
        assert max(lasting.values(), default=0) < 30, lasting
