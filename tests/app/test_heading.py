import numpy as np
import pytest

from game.app.input.heading import Heading
from game.level.things import Planet
from game.sim.command import IDLE, Command
from game.sim.step import step
from tests.scenes import RIGHT, cosmos


def steer(world, heading, command, ticks):
    seen = []
    for _ in range(ticks):
        step(world, heading.relative(command, world.leader, 0.0))
        seen.append((*world.leader.velocity, world.leader.velocity.dot(world.leader.right)))
    return np.array(seen)


@pytest.mark.parametrize(
    ("angle", "command"), [(90, RIGHT), (270, RIGHT), (0, Command(y=1)), (180, Command(y=-1))]
)
def test_a_press_goes_the_way_it_points_on_screen_and_never_flips(angle, command):
    seen = steer(cosmos(Planet(0, 0, 4), angle=angle), Heading(), command, 400)
    assert seen[10, :2] @ (command.x, command.y) > 8
    assert np.ptp(seen[10:, 2]) < 1


def test_a_fresh_press_is_read_afresh():
    world, heading = cosmos(Planet(0, 0, 4)), Heading()
    assert steer(world, heading, RIGHT, 90)[-1, 0] < -8  # half a lap: now going left, underneath
    steer(world, heading, IDLE, 12)
    assert steer(world, heading, RIGHT, 10)[-1, 0] > 8


def test_pushing_into_the_side_of_a_planet_rolls_over_the_top():
    assert steer(cosmos(Planet(0, 0, 4), angle=180), Heading(), RIGHT, 10)[-1, 1] > 8
