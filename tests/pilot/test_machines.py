"""The autopilot works machines, with late hands too."""

import pytest

from game.level.machines import Gate, Lever, Plate, Timer, Zone
from game.level.things import Crate, Hint, Platform
from game.pilot.solve import solve, verdict
from game.replay.playback import Playback
from game.replay.recording import record
from game.replay.verify import objection_to
from game.sim.build import build_world
from game.sim.step import step
from tests.scenes import level_from

DOOR = Gate(30, 5, 1, 8, ("a",))
HALL = "\n".join(["#" * 40, *["."] * 7, "." * 12 + "S" + "." * 23 + "G...", "#" * 40])
DITCH = "..S" + "." * 33 + "G...\n" + ("#" * 6 + "~" * 16 + "#" * 18 + "\n") * 4 + "#" * 40
CLIFF = "\n".join(
    ["." * 30 + "G...", *["." * 20 + "=" * 14] * 8, "..S" + "." * 17 + "#" * 14, "#" * 34]
)
LIFT = Platform(17.5, 1, dy=8.6, period=4, when=("a",), lift=True), Zone(17.5, 7, "a", 3, 12)
PUZZLES = {
    "lever ahead": (HALL, (Lever(18, 1, "a"), DOOR), [(18, 1, "throw"), (30, 5, "expect")]),
    "lever behind": (HALL, (Lever(6, 1, "a"), DOOR), [(6, 1, "throw")]),
    "crate": (HALL, (Plate(23, 1, "a"), Crate(17, 2), DOOR), [(23, 1, "push"), (28, 2, "jump")]),
    "crate behind": (HALL, (Plate(4, 1, "a"), Crate(17, 2), DOOR), [(4, 1, "push")]),
    "race": (HALL, (Plate(5, 1, "p"), Timer(0, 5, "a", ("p",), 4), DOOR), [(5, 1, "press")]),
    "sunk plate": (
        DITCH,
        (Plate(12, 1, "a", latch=True), Gate(30, 11, 1, 12, ("a",))),
        [(12, 1, "press"), (24, 6, "cork")],
    ),
    "clock": (
        HALL,
        (Timer(0, 5, "a", seconds=1.5), DOOR),
        [(26, 1, "stand"), (30, 5, "outlast"), (30, 5, "expect"), (34, 1, "run")],
    ),
    "lift": (CLIFF, LIFT, [(17.5, 2, "stand"), (17.5, 10.6, "drift")]),
}


def puzzle(name, is_routed=True, **fields):
    picture, things, route = PUZZLES[name]
    hints = tuple(Hint(*hint) for hint in route) * is_routed
    return level_from(picture, things=things, route=hints, **fields)


@pytest.mark.parametrize("name", PUZZLES)
def test_a_route_is_followed_with_late_hands(name):
    run = solve(puzzle(name), late=1)
    assert run.won, verdict(run)


@pytest.mark.parametrize("name", ["lever behind", "race", "clock"])
def test_with_no_route_it_opens_a_gate_or_waits_for_it(name):
    run = solve(puzzle(name, is_routed=False), late=2)
    assert run.won, verdict(run)


def test_its_replay_is_true_and_can_be_watched():
    level = puzzle("crate")
    commands = solve(level).commands
    replay = record(level, commands).replay()
    assert objection_to(replay, len(commands)) is None
    playback = Playback(replay, world := build_world(level))
    while not playback.is_over:
        step(world, *playback.commands())
    assert world.progress.won
    assert not playback.strayed
