"""Interrupts the autopilot with random play and Retry, and reports where it then cannot win."""

import argparse
import sys
from multiprocessing import Pool

from game.level.catalogue import campaign_ids, find_level


def report(job: tuple[str, int]) -> tuple[str, int, bool]:
    """A line to print, how often it was interrupted, and whether it was trapped."""
    from tests.pilot.traps import search

    name, seed = job
    found = search(find_level(name), seed)
    line = f"{name} run {seed}: {found.trap or 'won'}, after {found.lapses} lapses"
    return line, found.lapses, bool(found.trap)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", help="ids or files; by default the whole campaign")
    parser.add_argument("--runs", type=int, default=4, help="of each; odd ones go for the stars")
    parser.add_argument("--first", type=int, default=0, help="the number of the first run")
    parser.add_argument("--jobs", type=int, default=1, help="processes")
    options = parser.parse_args()
    seeds = range(options.first, options.first + options.runs)
    jobs = [(name, seed) for name in options.levels or campaign_ids() for seed in seeds]
    all_lapses = traps = 0
    with Pool(options.jobs) as pool:
        for line, lapses, is_trap in pool.imap(report, jobs):
            print(line, flush=True)
            all_lapses, traps = all_lapses + lapses, traps + is_trap
    print(f"{len(jobs)} runs, {all_lapses} lapses, {traps} traps")
    sys.exit(bool(traps))
