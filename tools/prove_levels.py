"""Checks levels against all that the campaign's are held to."""

import argparse
import sys
from collections.abc import Iterator

from game.level.catalogue import campaign_ids, find_level
from game.level.model import PLAYERS
from game.pilot.solve import solve, verdict
from game.sim.tuning import TICK
from tests.pilot import proofs

_PARTS = "plain", "stars", "late", "holding", "needs"


def findings(name: str, parts: list[str], need: str | None) -> Iterator[tuple[bool, str]]:
    """Whether each holds, and what was seen."""
    level, need = find_level(name), need or proofs.NEEDS.get(name)
    standard = proofs.standard_of(name)
    yield not level.notices, f"notices: {'; '.join(level.notices) or 'none'}"
    if "plain" in parts:
        tour = proofs.tour(level)
        world, (least, most), soils = tour.run.world, standard.seconds, tour.soils
        is_timely = least <= world.tick * TICK <= most
        yield tour.run.won and is_timely and not world.progress.stars_taken, verdict(tour.run)
        flags = " ".join(f"{tick * TICK:.0f}" for tick in tour.flag_ticks)
        yield tour.longest_stretch < standard.longest_stretch, f"flags at {flags} s"
        views = zip(tour.views, soils, strict=True)
        blank = [f"({v.x:.0f}, {v.y:.0f})" for v, soil in views if soil > proofs.MOST_SOIL]
        yield not blank, f"soil: at most {max(soils):.0%} {' '.join(dict.fromkeys(blank))}"
    if "stars" in parts:
        run = solve(level, for_stars=True)
        stars, home = len(run.world.progress.stars_taken), len(run.world.progress.kin_home)
        is_whole = run.won and stars == 3 and home == level.kin_count
        yield is_whole, f"for stars: {verdict(run)}, and {home} of {level.kin_count} kin"
    for seed in standard.late_tries if "late" in parts else ():
        run = solve(level, late=seed)
        yield run.won, f"late {seed}: {verdict(run)}"
    if "holding" in parts:
        run = proofs.holding_right(level)
        yield not run.won, f"holding right: {verdict(run)}"
    if "needs" in parts and need:
        run = proofs.played_without(level, need)
        yield not run.won, f"without {need}: {verdict(run)}"


def findings_in_company(names: list[str], players: int) -> Iterator[tuple[str, bool, str]]:
    """For each level, and then for them all."""
    ticks = in_play = returns = 0
    for name in names:
        outing = proofs.outing(find_level(name), players)
        world = outing.run.world
        ticks, returns = ticks + world.tick, returns + world.progress.deaths
        in_play += outing.share_in_play * world.tick
        yield name, outing.run.won, str(outing)
    yield "all", True, f"followers in play for {in_play / ticks:.0%}; {returns} returns to a flag"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", help="ids or files; by default all but the first 24")
    parser.add_argument("--only", default=",".join(_PARTS), help="default: %(default)s")
    parser.add_argument("--without", help="a button, a kind of object, a soft look or water")
    about_players = "only check that so many win; by default, on the whole campaign"
    parser.add_argument("--players", type=int, choices=PLAYERS, help=about_players)
    options = parser.parse_args()
    if options.players:
        found = findings_in_company(options.levels or list(campaign_ids()), options.players)
    else:
        names, parts = options.levels or proofs.NEEDS, options.only.split(",")
        found = ((name, *each) for name in names for each in findings(name, parts, options.without))
    failures = 0
    for name, holds, seen in found:
        print(f"{name}: {'ok  ' if holds else 'FAIL'} {seen}", flush=True)
        failures += not holds
    sys.exit(bool(failures))
