"""Taking down a run as it is played."""

import dataclasses

from game.level.model import Level
from game.replay.model import FULL_SPEED, Ghost, Pose, Replay, Split, is_assisted
from game.replay.packing import MAX_CROWD_POSES
from game.replay.rows import Inputs, as_row, squared
from game.sim.command import Row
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
        self._rows: list[Row] = []
        self._poses: list[Pose] = []
        self._crowds: dict[int, tuple[Pose, ...]] = {}
        self._room_for_pieces = MAX_CROWD_POSES
        self._retry_left_over = {player.number for player in world.players if player.retry_held}

    def note(self, row: Row, events: list[Event], speed: int = FULL_SPEED) -> None:
        """Call after every tick. Those after the finish are left out."""
        world = self.world
        if world.tick > (world.progress.finish_tick or world.tick):
            return
        self._rows.append(self._without_left_overs(row) if self._retry_left_over else row)
        self._note_poses()
        self.slowest = min(self.slowest, speed)
        self.assisted |= is_assisted(any(command.shield for command in row), speed)
        if any(event.kind == EventKind.CHECKPOINT for event in events):
            self._note_split()

    def replay(self) -> Replay:
        ghost = Ghost(tuple(self._poses), tuple(self.splits), dict(self._crowds))
        world = self.world
        return Replay(world.level, world.tuning, tuple(squared(self._rows)), ghost, self.slowest)

    def _without_left_overs(self, row: Row) -> Row:
        """The hold that began this go does nothing here, but would be a new press in a replay."""
        self._retry_left_over &= {number for number, each in enumerate(row, 1) if each.retry}
        return tuple(
            dataclasses.replace(command, retry=False)
            if number in self._retry_left_over
            else command
            for number, command in enumerate(row, 1)
        )

    def _note_poses(self) -> None:
        """Past the limit, the ghost goes on as its leaders alone."""
        world = self.world
        pieces = [piece for player in world.players for piece in world.pieces_of(player)]
        self._room_for_pieces -= len(pieces) - len(world.players)
        kept = pieces if self._room_for_pieces >= 0 else world.leaders
        poses = (Pose.of(piece, world.tuning) for piece in kept)
        first, *others = sorted(poses, key=lambda pose: (pose.player, pose.member))
        self._poses.append(first)
        if others:
            self._crowds[len(self._poses)] = tuple(others)

    def _note_split(self) -> None:
        match self.world.progress.checkpoint:
            case PlanetInPlay(place=(x, y)) | SurfaceFlag(foot=(x, y)) | (x, y):
                place = round(x), round(y)
                if all((split.x, split.y) != place for split in self.splits):
                    self.splits.append(Split(*place, self.world.tick))


def record(level: Level, inputs: Inputs, tuning: Tuning = TODAY) -> Recording:
    """Play from the start, and keep the last go."""
    run = Run(level, tuning)
    recording = Recording(run.world)
    for row in map(as_row, inputs):
        events = run.step(*row)
        if run.world is recording.world:
            recording.note(row, events)
        else:
            recording = Recording(run.world)
        if run.won:
            break
    return recording
