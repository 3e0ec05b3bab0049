"""Random levels with running water and machines, to roam in."""

from dataclasses import replace

import numpy as np

from game.level.grid import Grid
from game.level.machines import Conveyor, Drain, Fan, Gate, Lever, Spout, Timer, Wheel
from game.level.model import Level
from game.level.things import Block, Crate, Hint, Raft


def cavern(dice, width=70, height=30):
    cells = np.full((height, width), ".")
    for mark, count, most in ("#", 14, 10), ("~", 6, 14):
        for _ in range(count):
            x, y = dice.roll(0, width), dice.roll(0, height - 6)
            patch = cells[y : y + dice.roll(2, most), x : x + dice.roll(2, most)]
            patch[patch == "."] = mark
    cells[0] = "#"
    route = tuple(Hint(dice.between(4, width - 4), dice.between(3, height)) for _ in range(40))
    grid = Grid(tuple(map("".join, cells)))
    return Level("Cavern", "meadow", grid, route=route, start=(3, height + 8), goal=(9, 999))


def waterworks(dice, level):
    """Machines near its route, clear of each other, which two clocks and a lever work."""
    places, taken = [(hint.x, hint.y) for hint in level.route], [level.start]
    things = [Timer(0, 0, "a", seconds=1.7), Timer(0, 0, "b", seconds=4), Lever(*places[0], "c")]

    def when():
        return dice.pick((("a",), ("!b",), ("b",), ("!c",), ("a", "b")))

    kinds = (
        lambda x, y: Gate(x, y, *dice.pick(((1, 6), (6, 1), (0.5, 4))), when=when()),
        lambda x, y: Wheel(x, y, dice.between(2, 3), spin=dice.pick((0, 0, 40))),
        lambda x, y: Conveyor(x, y, 6, dice.between(-8, 8), when()),
        lambda x, y: Fan(x, y, when=when(), angle=dice.pick((None, 60))),
        *(Block, Crate, Raft),
    )
    x, y = np.meshgrid(np.arange(-3.5, 4), np.arange(-3.5, 4))
    for _ in range(40):
        place = np.add(dice.pick(places), (dice.between(-8, 8), dice.between(-4, 4))).tolist()
        others = [*taken, *(soft.polygon.centroid.coords[0] for soft in level.softs)]
        is_free = not level.terrain.are_inside(x + place[0], y + place[1]).any()
        if is_free and place[0] > 4 and np.abs(np.subtract(others, place)).max(axis=1).min() > 7.5:
            things.append(dice.pick(kinds)(*place))
            taken.append(place)
    for _ in range(5):
        x, y = dice.pick(places)
        jet = dice.between(-12, 12), dice.between(-5, 10)
        things.append(Spout(x, y + 4, dice.pick((2, 10, 40)), dice.pick(((), when())), *jet))
    things += [Drain(*dice.pick(places), 30, when()) for _ in range(2)]
    return replace(level, things=(*level.things, *things), water_as_drawn=True)
