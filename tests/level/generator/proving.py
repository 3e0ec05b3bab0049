"""Ways to lay out chosen set pieces, and to play them with notes taken."""

import itertools
from collections import deque
from dataclasses import dataclass, field

from game.level.generator.director import PlannedPiece
from game.level.generator.generate import builder_for
from game.level.generator.set_pieces.catalogue import PIECES
from game.level.model import Recipe
from game.pilot.autopilot import Autopilot
from game.render.style import Style
from game.render.world.camera.follow import FollowCamera
from game.sim.events import EventKind
from game.sim.run import Run
from game.sim.tuning import TICK

NAMED = {piece.name: piece for piece in PIECES}


def alone(name, seed="alone", heat=1.0, world=None):
    """A level of one set piece."""
    piece = NAMED[name]
    builder = builder_for(Recipe(seed, world or piece.worlds.split()[0]))
    builder.add(PlannedPiece(piece, heat, is_finale=True))
    return builder.finish()


@dataclass
class Notes:
    run: Run
    flag_ticks: list = field(default_factory=lambda: [0])
    blind_leaps: list = field(default_factory=list)

    @property
    def longest_stretch(self):
        """Seconds between the start, the checkpoints and the goal."""
        ticks = [*self.flag_ticks, self.run.world.tick]
        return max(b - a for a, b in itertools.pairwise(ticks)) * TICK


def play(level, detours=False):
    """The autopilot plays, watched through the game's own camera.

    A leap is blind if its landing place was not on the screen in the two seconds before it.
    """
    notes = Notes(run := Run(level))
    world, views = run.world, deque(maxlen=120)
    pilot, camera = Autopilot(world, detours), FollowCamera(world, Style())
    views.append(camera.view(1.0))
    while not (run.won or pilot.gave_up or world.progress.deaths):
        was_down = world.leader.support or world.leader.wet
        events = run.step(pilot.command())
        camera.follow(world, events)
        if any(event.kind == EventKind.CHECKPOINT for event in events):
            notes.flag_ticks.append(world.tick)
        if world.leader.support or world.leader.wet:
            if not (was_down or any(view.sees(*world.leader.centre, 0) for view in views)):
                notes.blind_leaps.append(tuple(round(part) for part in world.leader.centre))
            views.append(camera.view(1.0))
    return notes
