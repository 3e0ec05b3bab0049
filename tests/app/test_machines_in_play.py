"""A machine that acts out of sight, in the real window."""

import numpy as np

from game.level.machines import Gate, Lever
from game.render.world.machines.liveries import liveries_of
from tests.scenes import level_from

LEVEL = level_from("...S\n" + "#" * 120, things=(Lever(8, 1, "a"), Gate(100, 3, when=("a",))))


def test_throwing_a_lever_shows_its_far_gate_at_the_edge_of_the_window(player):
    def pixels_at_right_edge():
        picture = np.asarray(player.picture()) / 255
        height, width, _ = picture.shape
        edge = picture[height // 4 : height * 5 // 8, width * 7 // 8 :]
        return (np.abs(edge - liveries_of(LEVEL)["a"].colour[:3]).max(axis=2) < 0.02).sum()

    player.game.play(LEVEL)
    player.frames(40)  # the fade
    assert pixels_at_right_edge() == 0
    player.x("keydown", "Right")
    player.skip(60)
    player.x("keyup", "Right")
    assert pixels_at_right_edge() > 100
    player.skip(150)
    assert pixels_at_right_edge() == 0
