"""What must be true of a level of the campaign. `tools.prove_levels` checks all of it."""

import itertools
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
import shapely

from game.level.catalogue import campaign_ids, role_of
from game.level.grid import Cell, Grid
from game.level.machines import Spout
from game.pilot.autopilot import Autopilot
from game.pilot.crew import Crew
from game.pilot.solve import attempts, is_over, verdict
from game.render.style import Style
from game.render.world.camera.follow import FollowCamera
from game.sim.command import BUTTONS, Command
from game.sim.events import EventKind
from game.sim.run import Run
from game.sim.tuning import TICK, TICK_RATE

# What each level is about.
NEEDS = {
    "jungle-1": "kin",
    "jungle-2": "split",
    "jungle-3": "fruit",
    "jungle-4": "vine",
    "jungle-5": "pitcher",
    "jungle-6": "giant",
    "jungle-7": "kin",
    "jungle-8": "fruit",
    "grotto-1": "water",
    "grotto-2": "lever",
    "grotto-3": "water",
    "grotto-4": "water",
    "grotto-5": "water",
    "grotto-6": "split",
    "grotto-7": "lever",
    "grotto-8": "plate",
    "meadow-boss": "kin",
    "jungle-boss": "fruit",
    "lagoon-boss": "melt",
    "grotto-boss": "water",
    "orbit-boss": "shrink",
    "meadow-bonus-1": "water",
    "meadow-bonus-2": "planet",
    "jungle-bonus-1": "vine",
    "jungle-bonus-2": "water",
    "lagoon-bonus-1": "split",
    "lagoon-bonus-2": "melt",
    "grotto-bonus-1": "melt",
    "grotto-bonus-2": "water",
    "orbit-bonus-1": "split",
    "orbit-bonus-2": "soft",
}
MOST_SOIL = 0.5  # of a frame
_RIND = 1.0  # tiles of ground, at its surface, that are not blank
_ACROSS, _UP = np.meshgrid(np.linspace(-8 / 9, 8 / 9, 32), np.linspace(-0.5, 0.5, 18))
_STALLED = 8 * TICK_RATE  # ticks without reaching anywhere new


class Standard(NamedTuple):
    seconds: tuple[float, float]  # of the plain run; a pilot is quicker than a person
    longest_stretch: float  # seconds from flag to flag
    late_tries: range


STANDARDS = {
    "ordinary": Standard((60, 120), 25, range(1, 6)),
    "boss": Standard((150, 220), 25, range(1, 6)),
    "bonus": Standard((40, 70), 15, range(0)),  # which are meant to be exact
}


def standard_of(name):
    return STANDARDS[role_of(name) if name in campaign_ids() else "ordinary"]


@dataclass
class Tour:
    """The plain run, and what a player would see of it."""

    run: Run
    flag_ticks: list[int]  # when each was first taken
    views: list  # the camera's, twice a second

    @property
    def longest_stretch(self):
        ticks = [0, *self.flag_ticks, self.run.world.tick]
        return max(after - before for before, after in itertools.pairwise(ticks)) * TICK

    @property
    def soils(self):
        """The share of each view that is deep ground, or past the map's sides or bottom."""
        level = self.run.world.level
        if not level.has_down:  # its ground is planets, with sky all round
            return [0.0] * len(self.views)
        sky = 0 if level.is_set_on_land else 1000  # tiles past the sides and bottom
        air = shapely.box(-sky, -sky, level.grid.width + sky, level.grid.height + 1000)
        seen = air.difference(level.terrain.within(level.terrain.bounds)).buffer(_RIND)
        shapely.prepare(seen)
        places = ((v.x + _ACROSS * v.height, v.y + _UP * v.height) for v in self.views)
        return [1 - shapely.contains_xy(seen, *place).mean() for place in places]


def tour(level):
    run, flags, views = Run(level, players=level.players), {}, []
    crew, camera = Crew(run.world), FollowCamera(run.world, Style())
    while not is_over(run, crew):
        camera.follow(run.world, run.step(*crew.commands()))
        flags.setdefault(run.world.progress.checkpoint, run.world.tick)
        if run.world.tick % (TICK_RATE // 2) == 0:
            views.append(camera.view(1.0))
    return Tour(run, list(flags.values()), views)


class Outing(NamedTuple):
    """The plain run, with followers."""

    run: Run
    share_in_play: float  # of their ticks; for the rest they are in bubbles, or splatted
    splats: int  # theirs

    def __str__(self):
        followers = f"followers in play for {self.share_in_play:.0%}, with {self.splats} splats"
        return f"{verdict(self.run)}; {followers}"


def outing(level, players):
    for run, crew in attempts(level, False, None, players):
        followers, are_playing, splats = [each.jelly for each in crew.followers], [], 0
        while not is_over(run, crew):
            events = run.step(*crew.commands())
            splats += sum(each.kind is EventKind.DIE and each.jelly in followers for each in events)
            are_playing += (jelly.is_playing for jelly in followers)
    return Outing(run, sum(are_playing) / max(1, len(are_playing)), splats)


def holding_right(level):
    """Holds right and jumps, until it wins or has stopped reaching anywhere new."""
    run, reached, latest = Run(level), set(), 0
    while not run.won and run.world.tick - latest < _STALLED:
        run.step(Command(x=1, jump=run.world.tick % 45 < 35))
        if (place := (run.world.leader.centre / 4).int_tuple) not in reached:
            reached.add(place)
            latest = run.world.tick
    return run


def played_without(level, what):
    """The route without a button, a kind of object, a look of soft body, or `water`."""
    lacking = level if what in BUTTONS else without(level, what)
    assert what in BUTTONS or lacking != level, f"it has no {what}"
    run, held_back = Run(lacking), {what: False} if what in BUTTONS else {}
    pilot = Autopilot(run.world)
    while not is_over(run, pilot):
        run.step(replace(pilot.command(), **held_back))
    return run


def without(level, what):
    if what == "water":
        grid = Grid(tuple(row.replace(Cell.WATER, Cell.AIR) for row in level.grid.rows))
        return replace(level, grid=grid, things=tuple(_all_but(level.things, Spout.__name__)))
    softs = tuple(soft for soft in level.softs if what not in ("soft", soft.look))
    size = 1 if what == "kin" else level.size
    return replace(level, things=tuple(_all_but(level.things, what)), softs=softs, size=size)


def _all_but(things, kind):
    return (thing for thing in things if type(thing).__name__.lower() != kind.lower())
