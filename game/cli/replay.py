"""`jellynaut replay`"""

import argparse

from game.level.catalogue import campaign_ids, skimmed_level, together_ids
from game.level.codes import code_of
from game.level.fingerprint import fingerprint
from game.level.model import Level
from game.replay.file import ReplayFile
from game.replay.verify import objection_to
from game.sim.tuning import TICK
from game.text_file import quoted

NOT_VERIFIED = 1


def run(arguments: argparse.Namespace) -> int:
    file = ReplayFile.open(arguments.file)
    replay, ticks = file.replay(), file.claimed_ticks
    if not arguments.verify:
        from game.cli.hosting import host  # verifying must not need a display

        return host(arguments, lambda game: game.watch(replay))
    if objection := objection_to(replay, ticks):
        print(f"not verified: {objection}")
        return NOT_VERIFIED
    notes = f", {replay.players} players" * (replay.players > 1) + ", assisted" * replay.assisted
    print(f"verified: {ticks} ticks ({ticks * TICK:.2f} s){notes}, on {_known_as(replay.level)}")
    if name := replay.ghost.name:  # on a line of its own, where it cannot pass for the verdict
        print(f"signed: {name!r}")
    return 0


def _known_as(level: Level) -> str:
    """By its content, because anyone can move the goal and keep the name."""
    if level.recipe:
        return f"the seeded level {code_of(level.recipe)}"
    key = fingerprint(level)
    for level_id in (*campaign_ids(), *together_ids()):
        if fingerprint(skimmed_level(level_id)) == key:
            return f"the campaign level {level_id}"
    return f"a level of its own, {quoted(level.name)} ({key})"
