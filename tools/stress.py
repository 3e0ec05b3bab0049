"""The long runs of the simulation, with no window. The tests run a sample of each.

Ctrl-C stops one early, and still gives the figures so far.
"""

import argparse
import contextlib
import math
import os
import signal
import sys
from collections import Counter
from multiprocessing import Pool

from tqdm import tqdm

from game.level.model import PLAYERS, SEEDED_WORLDS
from game.sim.tuning import TODAY

# After the worlds, those that `tests.roaming` makes up.
_PLACES = *SEEDED_WORLDS, "curves", "odd-planets", "soft-land", "soft-hills", "soft-space"
_PLACES += "vines", "creatures", "waterworks"


def run_trials(pool: Pool, options: argparse.Namespace) -> bool:
    from tests.scenes import firm_with
    from tests.stress import long_run, trial

    tuning = firm_with(options.beads) if options.beads else TODAY
    jobs = {"the ten-minute run": pool.apply_async(long_run, (600, tuning))}
    for seed in range(options.trials):
        jobs[f"trial {seed}"] = pool.apply_async(trial, (seed, tuning))
    results = {}
    with contextlib.suppress(KeyboardInterrupt):
        for name, job in tqdm(jobs.items(), unit="trial", disable=None):
            results[name] = job.get()
    if not results:
        return False
    failures = [f"{name}: {damage}" for name, damage in results.items() if damage.failed]
    summary = f"{len(results) - 1} trials and a ten-minute run: {len(failures)} failed"
    print(summary, *failures, sep="\n")
    print(f"longest crossing: {max(damage.crossed_ticks for damage in results.values())} ticks")
    print(f"largest area error: {max(damage.area_error for damage in results.values()):.1%}")
    return len(results) == len(jobs) and not failures


def run_soak(pool: Pool, options: argparse.Namespace) -> bool:
    from tests.roaming import LEVEL_TICKS, Log, roam

    logs = {world: Log() for world in options.world or _PLACES}
    seeds = range(options.first, options.first + math.ceil(options.ticks / LEVEL_TICKS))
    asked = {"players": options.players}
    jobs = [(w, pool.apply_async(roam, (w, seed), asked)) for seed in seeds for w in logs]
    finished = False
    with contextlib.suppress(KeyboardInterrupt):
        for world, job in tqdm(jobs, unit="level", disable=None):
            logs[world].add(log := job.get())
            for fault in log.faults:
                tqdm.write(fault)
                sys.stdout.flush()
        finished = True
    for world, log in logs.items():
        print(f"{world}: {log.ticks:,} ticks, {len(log.faults)} faults")
        print(f"  longest, in ticks: {_listed(log.longest)}\n  met: {_listed(log.met)}")
    return finished and not any(log.faults for log in logs.values())


def _listed(counts: Counter) -> str:
    return ", ".join(f"{name} {count:,}" for name, count in counts.most_common()) or "nothing"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", nargs="?", choices=("trials", "soak"), default="trials")
    parser.add_argument("--jobs", type=int, help="processes; by default one for each core")
    trials = parser.add_argument_group("trials: throws, squeezes and mashing in a cramped room")
    trials.add_argument("--trials", type=int, default=1000)
    trials.add_argument("--beads", type=int, help="try the first release's body, with so many")
    soak = parser.add_argument_group("soak: random input all over seeded levels")
    soak.add_argument("--ticks", type=int, default=1_000_000, help="in each world")
    soak.add_argument("--world", choices=_PLACES, action="append")
    soak.add_argument("--first", type=int, default=0, help="the number of the first level")
    soak.add_argument("--players", type=int, choices=PLAYERS, default=1)
    options = parser.parse_args()
    os.environ["PYGLET_AUDIO"] = "silent"  # before arcade is imported
    with Pool(options.jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        sys.exit(not {"trials": run_trials, "soak": run_soak}[options.run](pool, options))
