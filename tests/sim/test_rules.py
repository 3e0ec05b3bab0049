import pytest

from game.level.generator.generate import generate
from game.level.model import Recipe
from game.level.seeds import Dice
from game.sim.command import IDLE, Command
from game.sim.run import Run
from tests.scenes import (
    LEFT,
    RIGHT,
    hold,
    is_crossed,
    level_from,
    throw,
    watch,
    world_from,
    x_of,
    y_of,
)
from tests.stress import mashing

RETRY = Command(retry=True)
COURSE = "..S...*...C.......^....G.\n#########################"


def test_a_death_returns_to_the_checkpoint_and_keeps_the_gems():
    world = world_from(COURSE)
    events = hold(world, RIGHT, 100) + hold(world, IDLE, 40)
    assert events == ["gem", "checkpoint", "die", "respawn"]
    assert x_of(world) == pytest.approx(10.5, abs=0.05)
    assert (len(world.progress.gems_taken), world.progress.deaths) == (1, 1)


def test_a_checkpoint_cannot_be_jumped_over():
    world = world_from(COURSE)
    hold(world, RIGHT, 28)
    assert "checkpoint" in hold(world, Command(x=1, jump=True), 40)


def test_nothing_is_reached_through_a_wall():
    world = world_from("######\n..C..#\n#######\n..S..#G\n#######")
    assert hold(world, Command(x=1, melt=True), 90) == ["melt"]


def test_the_bottom_is_a_death_and_the_sides_are_walls():
    world = world_from("..S.......\n#####.....")
    assert min(watch(world, LEFT, 60, x_of)) > 0.4
    throw(world, (5, 60), (50, 20))
    assert max(watch(world, IDLE, 30, x_of)) < 10
    assert "die" in hold(world, RIGHT, 170)


@pytest.mark.parametrize(
    "picture", ["S..\n###", "#S..\n####", ".###.\n..S..\n#####", "#.#\n#S#\n###", "###\n#S#\n###"]
)
def test_a_cramped_start_is_survived(picture):
    world = world_from(picture, settle=120)
    assert world.progress.deaths == 0
    assert 1 < y_of(world) < 2.6
    assert not is_crossed(world)


def test_a_tap_of_retry_goes_back_and_a_hold_starts_over():
    run = Run(level_from(COURSE))
    for command in [RIGHT] * 70 + [RETRY] + [IDLE] * 40:
        run.step(command)
    assert x_of(run.world) == pytest.approx(10.5, abs=0.05)
    for _ in range(90):
        run.step(RETRY)
    assert x_of(run.world) == pytest.approx(2.5, abs=0.05)
    assert (len(run.world.progress.gems_taken), run.world.progress.deaths) == (0, 0)


def test_the_same_commands_give_the_same_world_to_the_bit():
    def play():
        run = Run(generate(Recipe("twice")))
        for command in mashing(Dice("twice"), 900):
            run.step(command)
        return run.world.physics.state.tobytes()

    assert play() == play()
