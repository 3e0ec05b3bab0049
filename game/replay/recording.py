"""Taking down a run as it is played."""

import dataclasses
from collections.abc import Iterable

from game.level.model import Level
from game.replay.model import FULL_SPEED, Ghost, Pose, Replay, Split, is_assisted
from game.replay.packing import MAX_CROWD_POSES
from game.sim.command import Command
from game.sim.events import Event, EventKind
from game.sim.planets.flags import SurfaceFlag
from game.sim.planets.planet import PlanetInPlay
from game.sim.run import Run
from game.sim.tuning import TODAY, Tuning
from game.sim.world import World


class Recording:
    """One go, from a fresh world to the goal."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.splits: list[Split] = []
        self.slowest = FULL_SPEED
        self.assisted = False
        self._commands: list[Command] = []
        self._poses: list[Pose] = []
        self._crowds: dict[int, tuple[Pose, ...]] = {}
        self._room_for_pieces = MAX_CROWD_POSES
        self._retry_left_over = world.leader.player.retry_held > 0

    def note(self, command: Command, events: list[Event], speed: int = FULL_SPEED) -> None:
        """Call after every tick. Those after the finish are left out."""
        world = self.world
        if world.tick > (world.progress.finish_tick or world.tick):
            return
        # The hold that began this go does nothing here, but would be a new press in a replay.
        self._retry_left_over &= command.retry
        if self._retry_left_over:
            command = dataclasses.replace(command, retry=False)
        self._commands.append(command)
        self._note_poses()
        self.slowest = min(self.slowest, speed)
        self.assisted |= is_assisted(command.shield, speed)
        if any(event.kind == EventKind.CHECKPOINT for event in events):
            self._note_split()

    def replay(self) -> Replay:
        ghost = Ghost(tuple(self._poses), tuple(self.splits), dict(self._crowds))
        world = self.world
        return Replay(world.level, world.tuning, tuple(self._commands), ghost, self.slowest)

    def _note_poses(self) -> None:
        """Past the limit, the ghost goes on as its leader alone."""
        world = self.world
        leader, *others = world.pieces_of(world.leader.player)
        self._poses.append(Pose.of(leader, world.tuning))
        self._room_for_pieces -= len(others)
        if others and self._room_for_pieces >= 0:
            crowd = (Pose.of(piece, world.tuning) for piece in others)
            self._crowds[len(self._poses)] = tuple(sorted(crowd, key=lambda pose: pose.member))

    def _note_split(self) -> None:
        match self.world.progress.checkpoint:
            case PlanetInPlay(place=(x, y)) | SurfaceFlag(foot=(x, y)) | (x, y):
                place = round(x), round(y)
                if all((split.x, split.y) != place for split in self.splits):
                    self.splits.append(Split(*place, self.world.tick))


def record(level: Level, commands: Iterable[Command], tuning: Tuning = TODAY) -> Recording:
    """Play commands from the start, and keep the last go."""
    run = Run(level, tuning)
    recording = Recording(run.world)
    for command in commands:
        events = run.step(command)
        if run.world is recording.world:
            recording.note(command, events)
        else:
            recording = Recording(run.world)
        if run.won:
            break
    return recording
