import pymunk
import pytest

from game.level.machines import Gate, Plate, Timer
from game.level.softs.soft import Soft
from game.level.things import Block, Crate, Kin, Planet, Rock
from game.sim.command import IDLE, Command
from game.sim.physics.materials import HARD
from tests.scenes import RIGHT, cosmos, hold, throw, unprotected, watch, world_from, x_of, y_of
from tests.sim.machines.bench import floor, switches, toy_of

IN_A_SECOND = Timer(0, 9, "t", seconds=600, delay=1)


def solid_boxes(world, gate):
    shapes = (shape for body in gate.bodies for shape in body.shapes)
    return [shape.cache_bb() for shape in shapes if shape.filter.categories & HARD]


@pytest.mark.parametrize("size", [(6, 1), (0.5, 0.5), (2, 10)])
@pytest.mark.parametrize("when", ["t", "!t"])
def test_it_slides_quickly_and_never_leaves_its_rectangle(size, when):
    world = floor(IN_A_SECOND, Gate(30, 8, *size, (when,)), settle=58)
    gate = toy_of(world, Gate)
    whole = pymunk.BB(29.8 - size[0] / 2, 7.8 - size[1] / 2, 30.2 + size[0] / 2, 8.2 + size[1] / 2)
    assert gate.openness == (when == "!t")
    heard = []
    for _ in range(50):
        heard += switches(world, IDLE, 1)
        assert all(map(whole.contains, solid_boxes(world, gate)))
    assert heard == ["switch_on", "start" if when == "t" else "stop", "clang"]
    areas = [box.area() for box in solid_boxes(world, gate)]
    assert areas == ([] if when == "t" else [pytest.approx(size[0] * size[1])])
    assert not world.signals.busy


@pytest.mark.parametrize("size", [1, 8])
@pytest.mark.parametrize("melt", [False, True])
def test_nothing_gets_through_the_thinnest(size, melt):
    world = unprotected(floor(Gate(30, 11, 0.5, 20), Gate(45, 20, 20, 0.5), size=size))
    for start in (25, 25.2, 25.45):
        throw(world, (start, 1 + size**0.5), (40, 0))
        hold(world, Command(x=1, melt=melt), 30)
        assert world.leader.body.ring[:, 0].max() < 30
        throw(world, (45, start), (0, -40))
        hold(world, Command(melt=melt), 30)
        assert world.leader.body.ring[:, 1].min() > 20
    assert not world.progress.deaths


def test_a_trapdoor_drops_its_load_straight_down():
    world = floor(IN_A_SECOND, Gate(30, 8, 8, 1, ("t",)), Crate(32, 9.5))
    throw(world, (29, 9.3))
    hold(world, IDLE, 130)
    assert (x_of(world), y_of(world)) == pytest.approx((29, 1.6), abs=0.7)
    assert toy_of(world, Crate).position == pytest.approx((32, 2), abs=0.9)


def test_far_off_it_drops_what_was_paused():
    things = Timer(0, 9, "t", seconds=99, delay=2), Gate(200, 8, 12, 1, ("t",))
    world = floor(*things, Crate(204, 9.5), Kin(197, 9.4), length=250, settle=110)
    crate = toy_of(world, Crate)
    assert world.paused_kin
    assert not crate.awake
    hold(world, IDLE, 200)
    assert crate.body.position.y < 2.1
    assert world.lost_kin[0].centre.y < 2
    assert world.paused_kin
    assert not crate.awake


@pytest.mark.parametrize("size", [1, 8])
@pytest.mark.parametrize("width", [0.5, 4])
def test_closing_on_a_jelly_it_squeezes_it_out_or_crushes_it(size, width):
    for aside in (0, 0.4):
        world = floor(IN_A_SECOND, Gate(30, 5, width, 8, ("!t",)), size=size, roof=9, settle=40)
        throw(unprotected(world), (30 + aside, 1 + size**0.5))
        speeds = watch(world, IDLE, 90, lambda world: world.leader.velocity.length)
        assert toy_of(world, Gate).openness == 0 or world.progress.deaths
        ring = world.leader.body.ring
        assert ring[:, 0].max() < 30 or ring[:, 0].min() > 30
        assert ring[:, 1].min() > 1
        assert max(speeds) < 30
        assert world.progress.deaths or (width, aside) != (4, 0)


@pytest.mark.parametrize("thing", [Crate(30, 2), Rock(30, 1.5), Crate(31.2, 2), Rock(30, 1.1, 0.1)])
def test_something_loose_holds_it_open_until_it_is_taken_away(thing):
    world = floor(IN_A_SECOND, Gate(30, 4, 1, 6, ("!t",)), thing, roof=7)
    assert switches(world, IDLE, 120).count("clang") == 1
    gate, prop = toy_of(world, Gate), toy_of(world, type(thing))
    assert gate.openness * 6 == pytest.approx(prop.height, abs=0.1)
    assert prop.position == pytest.approx((thing.x, thing.y), abs=0.02)
    prop.body.velocity = 12, 0
    hold(world, IDLE, 60)
    assert gate.openness == 0


def test_so_does_something_soft():
    ball = Soft(((29, 1.2), (31, 1.2), (31, 3), (29, 3)))
    world = floor(IN_A_SECOND, Gate(30, 4, 1, 6, ("!t",)), softs=(ball,), roof=7, settle=200)
    assert toy_of(world, Gate).is_jammed


def test_it_draws_back_into_the_ground_that_it_has():
    picture = "..#.....\n........\n........\n.......#\nS.......\n########"
    gates = Gate(2.5, 3, 1, 4), Gate(4, 2, 1, 2), Gate(6, 2.5, 2, 0.5)
    world = world_from(picture, things=gates, settle=0)
    assert [toy.way for toy in world.toys] == [(0, 1), (0, -1), (1, 0)]


@pytest.mark.parametrize("when", ["t", "!t"])
def test_it_rides_on_a_planet(when):
    world = cosmos(Planet(0, 0, 8, spin=20), IN_A_SECOND, Gate(10, 0, when=(when,)), settle=150)
    gate = toy_of(world, Gate)
    assert gate.stance.origin.angle_degrees == pytest.approx(50, abs=1)
    gaps = watch(world, RIGHT, 100, lambda w: w.leader.centre.cross(gate.stance.origin))
    assert (max(gaps) > 0) == (when == "t")


def test_no_flag_is_taken_through_it():
    world = floor(Gate(20.5, 5, 6, 0.5), flags=(20,))
    throw(world, (20.5, 6.2))
    assert "checkpoint" not in hold(world, IDLE, 20)


def test_nor_is_the_goal_reached():
    world = floor(Gate(20, 5, 0.5, 8), goal=(20.6, 1.5))
    assert "win" not in hold(world, RIGHT, 120)


@pytest.mark.parametrize("when", ["!never", "here"])
def test_one_that_begins_open_moves_nobody_from_their_place(when):
    senders = Plate(50, 1, "never"), Plate(10.5, 1, "here")
    gates = (Gate(x, 3, 3, 4, (when,)) for x in (10.5, 30))
    world = floor(*senders, *gates, Kin(30, 2), size=2, settle=0)
    assert [jelly.centre.x for jelly in world.jellies] == pytest.approx([10.5, 30], abs=0.01)


@pytest.mark.parametrize("wall", [Gate(10.5, 4, 3, 6), Block(10.5, 4, 3, 6)])
def test_a_start_deep_in_a_shut_one_is_moved_right_out(wall):
    world = world_from("\n".join(["#" * 20, *["."] * 5, "." * 10 + "S", "#" * 20]), things=(wall,))
    assert all(watch(world, IDLE, 90, lambda w: w.leader.alive))
    assert abs(x_of(world) - 10.5) > 2
