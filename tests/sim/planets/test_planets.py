import numpy as np
import pytest
from pymunk import Vec2d

from game.level.things import Checkpoint, Planet, Rock
from game.sim.command import IDLE, Command
from game.sim.planets.foresight import jelly_path
from game.sim.step import step
from tests.scenes import JUMP, RIGHT, cosmos, height_of, hold, is_crossed, speed_of, throw, watch

EVERYWHERE = pytest.mark.parametrize(
    ("radius", "angle", "falloff"),
    [
        (2, 90, "inverse-square"),
        (2, 200, "none"),
        (5, 270, "inverse-square"),
        (12, 0, "none"),
        (30, 250, "inverse-square"),
    ],
)


def tallness(world):
    return (
        np.ptp(world.leader.body.ring @ tuple(world.leader.up)) + 2 * world.leader.body.bead_radius
    )


def rolling_speed(world):
    return world.leader.velocity.dot(world.leader.right)


@EVERYWHERE
def test_running_feels_the_same_and_never_flings_it_off(radius, angle, falloff):
    world = cosmos(Planet(0, 0, radius, falloff=falloff), angle=angle)
    assert 1.45 < tallness(world) < 1.7
    run = np.array(watch(world, RIGHT, 300, lambda w: (rolling_speed(w), height_of(w))))
    assert run[0, 0] > 1
    assert run[8, 0] > 0.9 * run[-1, 0]
    assert 9 < run[-1, 0] < 11
    assert run[:, 1].max() < 1
    assert world.leader.centre.cross(world.leader.velocity) < 0  # clockwise
    assert np.abs(watch(world, IDLE, 40, rolling_speed)[11:]).max() < 1


@EVERYWHERE
def test_jumps_repeat_and_squash_and_a_tap_is_under_half(radius, angle, falloff):
    def jump(held, wait=90, way=0):
        world = cosmos(Planet(0, 0, radius, falloff=falloff), angle=angle, settle=wait)
        hold(world, Command(x=way), 20 * way)
        seen = watch(world, Command(x=way, jump=True), held, lambda w: (height_of(w), tallness(w)))
        seen += watch(world, Command(x=way), 260 - held, lambda w: (height_of(w), tallness(w)))
        assert world.leader.support
        return np.max(seen, axis=0)[0] - 0.7, np.min(seen, axis=0)[1] / 1.56

    full, squash = jump(200)
    assert 2 < full < 5.3
    assert [jump(200, wait)[0] for wait in (9, 13, 17)] == pytest.approx([full] * 3, rel=0.05)
    assert jump(200, way=1)[0] == pytest.approx(full, rel=0.15)
    assert jump(1)[0] < full / 2
    assert squash < (0.75 if radius > 2 else 0.95)


@pytest.mark.parametrize("extras", [{}, {"spin": 50}, {"period": 12, "orbit_x": 9}], ids=str)
@pytest.mark.parametrize("radius", [2, 30])
@pytest.mark.long
def test_standing_for_a_minute_it_is_carried_and_neither_creeps_nor_sinks(radius, extras):
    spec = Planet(
        0, 0, radius, **{k: v * 4 / radius if k == "spin" else v for k, v in extras.items()}
    )
    world = cosmos(spec, angle=215, settle=240)
    body = world.sky.planets[0].body
    start = body.world_to_local(world.leader.centre)
    hold(world, IDLE, 3600)
    assert (body.world_to_local(world.leader.centre) - start).length < 0.1


@pytest.mark.parametrize("falloff", ["inverse-square", "none"])
def test_a_jump_toward_a_neighbour_hands_over(falloff):
    world = cosmos(
        Planet(0, 0, 4, field=9.6, falloff=falloff), Planet(0, 15, 4, field=12.5, falloff=falloff)
    )
    velocities = []
    while world.leader.planet is world.sky.planets[0] or height_of(world, 1) > 1.3:
        step(world, JUMP)
        velocities.append(world.leader.velocity)
    assert np.abs(np.diff(velocities[3:], axis=0)).max() < 1
    hold(world, IDLE, 60)
    assert world.leader.support.body is world.sky.planets[1].body


@pytest.mark.parametrize(
    ("place", "velocity", "seconds"),
    [((0, 12), (0, 14), 2), ((0, 8), (8, 0), 5.5)],
    ids=["drifting", "circling"],
)
def test_being_lost_ends_at_the_checkpoint(place, velocity, seconds):
    world = cosmos(Planet(0, 0, 4, field=14), Checkpoint(-5, 0))
    throw(world, place, velocity)
    world.leader.hopping = False
    assert "die" in hold(world, IDLE, round(seconds * 60))
    hold(world, IDLE, 90)
    assert world.leader.centre == pytest.approx((-4.5, 0), abs=0.1)


@pytest.mark.parametrize("extras", [{"surface": "sun"}, {"spikes": 30, "spikes_at": 0}], ids=str)
def test_suns_and_spiked_arcs_hurt(extras):
    world = cosmos(Planet(0, 0, 5, **extras), start=(0, 6.5), settle=0)
    assert "die" in hold(world, RIGHT, 90)


def test_a_slick_planet_gives_no_grip():
    for surface, sticks in (("rock", True), ("slick", False)):
        assert (
            "stick" in hold(cosmos(Planet(0, 0, 5, surface=surface)), Command(stick=True), 5)
        ) == sticks


@pytest.mark.parametrize("run_up", [0, 30])
@pytest.mark.parametrize("held", [3, 12, 200])
@pytest.mark.parametrize("extras", [{}, {"spin": 30}, {"period": -14, "orbit_y": -8}], ids=str)
def test_the_dotted_line_is_true_for_a_second(extras, held, run_up):
    planets = Planet(0, 0, 3, field=9, **extras), Planet(3, 15, 5, field=13.5)
    world = cosmos(*planets, angle=110, settle=30)
    hold(world, RIGHT, run_up // 2)
    hold(world, Command(x=bool(run_up), jump=True), min(held, 8))
    command = JUMP if held == 200 else IDLE
    hold(world, command, 1)
    foreseen = np.array(jelly_path(world, world.leader, 60))
    flown = np.array(watch(world, command, len(foreseen), lambda w: complex(*w.leader.centre)))
    assert len(foreseen) > 10
    assert np.abs(foreseen - flown).max() < 0.25


def test_an_ocean_carries_waves_right_round_and_floats_things_on_any_side():
    rocks = [Rock(*Vec2d(5, 0).rotated(turn), density=0.5) for turn in (0.3, 3.0, 4.5)]
    world = cosmos(Planet(0, 0, 4, ocean=3, falloff="none"), *rocks, settle=900)
    assert [toy.bodies[0].position.length for toy in world.toys] == pytest.approx([7] * 3, abs=0.05)
    assert height_of(world) == pytest.approx(3, abs=0.15)

    world = cosmos(Planet(0, 0, 2, ocean=1.5), Planet(40, 0, 4, field=9), start=(40, 4.8))
    columns = world.water.pools[0].columns
    step(world, Command(pointer=(-3.4, 0.1)))  # where the ring's two ends join
    world.water.droplets.clear()
    history = np.abs(watch(world, IDLE, 130, lambda w: columns.height.copy()))
    assert history[:, 10].max() == pytest.approx(history[:, -12].max(), rel=0.2)
    assert history[:, len(columns) // 2].max() > 0.03


def test_it_jumps_out_of_an_ocean_and_melts_to_its_bed():
    world = cosmos(Planet(0, 0, 4, ocean=3, falloff="none"), angle=270, settle=200)
    assert max(watch(world, JUMP, 120, height_of)) > 6
    hold(world, Command(melt=True), 150)
    assert height_of(world) < 0.6
    assert not is_crossed(world)
    assert speed_of(world) < 1
