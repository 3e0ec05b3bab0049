"""Times the autopilot through the whole campaign, and says how much of that it spends waiting."""

import itertools
import multiprocessing
import sys
from typing import NamedTuple

from game.level.catalogue import campaign_ids, campaign_level
from game.pilot.autopilot import Autopilot
from game.pilot.solve import is_over
from game.sim.run import Run
from game.sim.tuning import TICK

_LEAST_MINUTES = 55
_STILL = 1.5  # tiles/s


class Timing(NamedTuple):
    is_won: bool  # and with no death
    seconds: float
    still: float  # seconds for which the leader hardly moved
    longest_still: float

    def __str__(self) -> str:
        still = f"{self.still / self.seconds:4.0%} still, {self.longest_still:.1f} s at most"
        return f"{self.seconds:6.1f} s {still}{'' if self.is_won else ' LOST'}"


def time_level(level_id: str) -> Timing:
    run, are_still = Run(campaign_level(level_id)), []
    world, pilot = run.world, Autopilot(run.world)
    while not is_over(run, pilot):
        run.step(pilot.command())
        are_still.append(world.leader.alive and world.leader.velocity.length < _STILL)
    spells = [len(list(ticks)) * TICK for still, ticks in itertools.groupby(are_still) if still]
    is_won = run.won and not world.progress.deaths
    return Timing(is_won, world.tick * TICK, sum(spells), max(spells, default=0.0))


if __name__ == "__main__":
    ids, timings = sys.argv[1:] or campaign_ids(), []
    with multiprocessing.Pool() as pool:
        for level_id, timing in zip(ids, pool.imap(time_level, ids), strict=True):
            timings.append(timing)
            print(f"{level_id:15} {timing}", flush=True)
    minutes, still = (sum(each[part] for each in timings) / 60 for part in (1, 2))
    print(f"{len(ids)} levels: {minutes:.1f} minutes, of which {still:.1f} still")
    is_short = minutes < _LEAST_MINUTES and not sys.argv[1:]
    sys.exit(is_short or not all(each.is_won for each in timings))
