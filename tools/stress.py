"""The full run of the jelly's stress trials, of which the tests run a sample."""

import argparse
import functools
import sys
from multiprocessing import Pool

from tests.stress import long_run, trial

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=1000)
    parser.add_argument("--beads", type=int, default=22)
    options = parser.parse_args()
    with Pool() as pool:
        marathon = pool.apply_async(long_run, (600, options.beads))
        results = pool.map(functools.partial(trial, beads=options.beads), range(options.trials))
        results.append(marathon.get())
    failures = [(seed, damage) for seed, damage in enumerate(results) if damage.failed]
    print(
        f"{options.trials} trials and a ten-minute run: {len(failures)} failed", *failures, sep="\n"
    )
    print(f"longest crossing: {max(damage.crossed_ticks for damage in results)} ticks")
    print(f"largest area error: {max(damage.area_error for damage in results):.1%}")
    sys.exit(bool(failures))
