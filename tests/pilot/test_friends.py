"""The smallest level for each move that takes two, with its route."""

import pytest

from game.level.things import Hint
from game.pilot.crew import Crew
from game.sim.build import build_world
from game.sim.step import step
from tests.scenes import level_from


def first(x, y, do="run"):
    return Hint(x, y, do, player=1)


def second(x, y, do="run"):
    return Hint(x, y, do, player=2)


MEET = Hint(0, 0, "meet")


def cliff(height):
    """Slick, at x = 16. The floor is at y = 1."""
    rows = ["." * 22 + "G.", *["." * 16 + "=" * 8] * height, "#" * 24]
    rows[-2] = "....S" + rows[-2][5:]
    return "\n".join(rows)


def pit(width, over=()):
    """From x = 14, with spikes in it. The banks are at y = 3."""
    far = "#" * 10
    ground = ["#" * 14 + fill * width + far for fill in (".", "^", "#")]
    return "\n".join([*over, "..S" + "." * (width + 18) + "G", *ground])


def tower(height=5):
    route = first(14.5, 2, "stand"), MEET, second(14.5, 3, "perch"), second(18, height + 2, "jump")
    return cliff(height), (*route, second(22.5, height + 2), MEET)


def bounce(height=7):
    route = first(14, 2, "stand"), second(8, 2, "stand"), MEET, second(18, height + 2, "rebound")
    return cliff(height), (*route, second(22.5, height + 2), MEET)


def bubble():
    """The one who went up waits short of the rocket, so only the other can get there."""
    picture, route = bounce()
    up = second(19.5, 9, "stand"), MEET, first(18, 9, "bubble"), first(22.5, 9, "jump")
    return picture.replace("G.", ".G"), (*route[:-2], *up, MEET)


def carry():
    route = first(9, 4, "stand"), second(5, 4, "stand"), MEET, second(9, 4, "latch"), MEET
    return pit(5), (*route, first(13.5, 4), first(22, 4, "jump"), first(26, 4), MEET)


def swing(width=15):
    """One sticks under a knob at the brink, and the other jumps up and hangs from them."""
    knob = ["." * 13 + "##", *["."] * 4]
    hang = first(13.4, 4, "stand"), first(14, 7.2, "climb"), second(8, 4, "stand"), MEET
    leap = second(14, 7, "latch"), second(15 + width, 4, "trapeze"), second(21.5 + width, 4)
    return pit(width, knob), (*hang, *leap, MEET)


def slide(width=12):
    """The puddle lies too far back from the edge to reach across."""
    route = first(11.5, 4, "melt"), second(2.5, 4, "stand"), MEET
    return pit(width), (*route, second(15 + width, 4, "skate"), second(21.5 + width, 4), MEET)


def bridge(width=12):
    route = first(13, 4, "melt"), second(6, 4, "stand"), MEET, second(19 + width, 4), MEET
    return pit(width), (*route, Hint(21.5 + width, 4))


def level_for(picture, route, players=2):
    return level_from(picture, route=route, players=players)


def gets_past(picture, route, players=2, late=None):
    """Whether anyone gets to the rocket, with nobody splatted on the way."""
    world = build_world(level_for(picture, route, players), players=players)
    crew = Crew(world, late=late)
    while world.tick < 900 and not (world.progress.arrivals or crew.gave_up):
        if any(event.kind == "die" for event in step(world, *crew.commands())):
            return False
    return bool(world.progress.arrivals)


@pytest.mark.parametrize("move", [bounce, bubble, swing, bridge])
def test_two_pilots_get_past_by_it(move):
    assert gets_past(*move())


@pytest.mark.long
@pytest.mark.parametrize("late", [None, 1, 2, 3])
@pytest.mark.parametrize("move", [tower, bounce, bubble, carry, swing, slide, bridge])
def test_two_get_past_by_every_move_even_with_late_hands(move, late):
    assert gets_past(*move(), late=late)


@pytest.mark.long
@pytest.mark.parametrize(("height", "can"), [(4, True), (5, False)])
def test_the_highest_cliff_for_one_alone(height, can):
    route = Hint(13.5, 2), Hint(18, height + 2, "jump"), Hint(22.5, height + 2)
    assert gets_past(cliff(height), route, players=1) == can


@pytest.mark.long
@pytest.mark.parametrize(("width", "can"), [(8, True), (9, False)])
def test_the_widest_pit_for_one_alone(width, can):
    route = Hint(14.5, 3), Hint(16 + width, 4, "jump"), Hint(21.5 + width, 4)
    assert gets_past(pit(width), route, players=1) == can
