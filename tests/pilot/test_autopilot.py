import functools
import itertools
import math

import pytest

from game.level.codes import recipe_in
from game.level.generator.generate import generate
from game.level.model import SEEDED_WORLDS, Recipe
from game.level.things import Hint
from game.pilot.autopilot import Autopilot
from game.pilot.lateness import MOST_LATE, LateHands
from game.pilot.solve import solve, verdict
from game.sim.command import IDLE, Command
from game.sim.run import Run
from tests.level.generator.proving import play
from tests.scenes import level_from

COURSE = """
    ..................#.........
    ..................#.........
    ..........#.......#.........
    ..S.......#..C....#.......G.
    #####...##############..####
"""


@pytest.mark.parametrize(("world", "difficulty"), list(zip(SEEDED_WORLDS, (5, 3, 2), strict=True)))
def test_a_whole_level_is_won_with_flags_often_and_no_blind_leap(world, difficulty):
    notes = play(generate(Recipe("sample", world, difficulty)))
    assert notes.run.won, verdict(notes.run)
    assert notes.longest_stretch < 20 < notes.run.world.tick / 60
    assert not notes.blind_leaps
    progress = notes.run.world.progress
    assert 0.5 < len(progress.gems_taken) / len(progress.gems) < 1  # the rest are on detours


def test_an_outpost_can_be_reached_and_left():
    levels = (generate(Recipe(seed, "orbit", 1, 50)) for seed in "abcdefgh")
    level = next(level for level in levels if any(hint.only == "stars" for hint in level.route))
    outpost = next(hint for hint in level.route if hint.only == "stars")
    run = solve(level, for_stars=True)
    assert run.won, verdict(run)
    assert (
        sum(math.dist(gem, (outpost.x, outpost.y)) < 8 for gem in run.world.progress.gems_taken)
        >= 4
    )


def hopping_wins(level, rhythm):
    """Holds right and hops, until it has made no headway for two seconds."""
    run, farthest, since = Run(level), -math.inf, 0
    while not run.won and run.world.tick < since + 120:
        run.step(Command(x=1, jump=run.world.tick % rhythm < rhythm - 8))
        if run.world.leader.centre.x > farthest + 1:
            farthest, since = run.world.leader.centre.x, run.world.tick
    return run.won


def test_holding_right_and_hopping_wins_under_one_in_ten_of_even_the_shortest_levels():
    levels = [generate(Recipe(str(n), SEEDED_WORLDS[n % 3], 2 + n % 4, 50)) for n in range(12)]
    assert sum(hopping_wins(level, 30 + 2 * n) for n, level in enumerate(levels)) < 12 / 10
    assert hopping_wins(level_from("..S......#......G\n#################"), 40)


def test_it_finds_a_way_with_no_hints():
    run = solve(level_from(COURSE))
    assert run.won, verdict(run)


def test_after_a_death_it_takes_up_the_route_at_the_checkpoint():
    route = (Hint(4.2, 1.7), Hint(9, 1.7, "jump"), Hint(16, 1.7), Hint(24, 1.7, "stand"))
    run = Run(level_from("..S.........C..............G\n#####...####################", route=route))
    pilot = Autopilot(run.world)
    while run.world.leader.centre.x < 20:
        run.step(pilot.command())
    run.step(Command(retry=True))
    for _ in range(200):
        run.step(pilot.command())
        assert run.world.leader.centre.x > 11
    assert run.won


def test_a_jump_pressed_too_early_is_pressed_again():
    level = level_from(
        "S\n" + "\n" * 3 + "........G\n" + "......###\n" * 2 + "#" * 9,
        route=(Hint(7, 3.7, "jump"),),
    )
    run = solve(level)
    assert run.won, verdict(run)


def test_late_hands_pass_on_every_press_a_little_late():
    wishes = iter([Command(jump=bool(tick // 10 % 2)) for tick in range(400)])
    hands = LateHands(functools.partial(next, wishes, IDLE), seed=1)
    held = [hands.command().jump for _ in range(400 + 40 * MOST_LATE)]
    presses = [len(list(ticks)) for is_held, ticks in itertools.groupby(held) if is_held]
    assert len(presses) == 20
    assert 10 == min(presses) < max(presses) <= 10 + MOST_LATE


@pytest.mark.long
@pytest.mark.parametrize(
    "code",
    [
        "j1m4-300-298",  # a ball has rolled under a ceiling, and is no wall
        "j1m2-300-391",  # the swing is caught on its near side
        "j1m1-300-960",  # a platform is about to leave as the jelly arrives
        "j1m5-300-994",
        "j1m3-300-882",  # a ball is overtaken at the top of a slide
        "j1m3-300-917",  # a ball lies at the foot of a wall
        "j1l5-300-994",  # a cavern ends at the lip of a wall
        "j1l4-300-273",  # a cork is cut short
        "j1o2-300-51",  # a moon is passing
    ],
)
def test_awkward_moments(code):
    assert solve(generate(recipe_in(code))).won


@pytest.mark.parametrize(
    ("verb", "size", "ticks"), [("stand", 1, (55, 65)), ("crawl", 4, (-60, -10))]
)
def test_a_size_keeps_it_standing_or_ends_a_crawl_sooner(verb, size, ticks):
    def length(hint):
        run = Run(level_from("..S" + "." * 20 + "G\n" + "#" * 25, route=(hint,)))
        pilot = Autopilot(run.world)
        while not (pilot.leg or pilot.gave_up):
            run.step(pilot.command())
        return run.world.tick

    assert ticks[0] < length(Hint(10, 1.8, verb, size)) - length(Hint(10, 1.8, verb)) < ticks[1]
