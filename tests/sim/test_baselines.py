"""The benchmarks' yardsticks do the same physics as the game, or beating them would be empty."""

import numpy as np
import pytest

from game.level.things import Belt, Planet
from game.sim.command import IDLE
from game.sim.tuning import FIRM
from tests.scenes import RIGHT, cosmos, hold, plain
from tools.benchmarks.baselines import SpriteJelly, SpriteSwarm


@pytest.mark.parametrize(("command", "speed"), [(IDLE, 0.0), (RIGHT, 10.0)])
def test_the_sprite_jelly_has_the_firm_one_s_shape_and_speed(command, speed):
    world, sprites = plain(tuning=FIRM), SpriteJelly(speed)
    hold(world, command, 120)
    for _ in range(120):
        sprites.tick()
    ring = np.array([bead.position for bead in sprites.beads])
    assert np.ptp(ring, axis=0) == pytest.approx(np.ptp(world.leader.body.ring, axis=0), rel=0.05)
    assert sprites.core.velocity.x == pytest.approx(world.leader.velocity.x, abs=0.2)


def test_the_sprite_swarm_flies_the_real_one_s_paths():
    world = cosmos(Planet(0, 0, 4), Planet(30, 0, 3), Belt(0, 0, 9, count=12), settle=0)
    sprites = SpriteSwarm(world)
    hold(world, IDLE, 120)
    for _ in range(120):
        sprites.tick()
    places = np.array([rock.position for rock in sprites.rocks])
    assert places == pytest.approx(world.physics.position[world.toys[0].rows], abs=1e-6)
