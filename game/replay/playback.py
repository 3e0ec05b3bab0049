"""Watching a replay, even one made under other physics."""

import dataclasses

from game.replay.model import GONE, STEPS, Replay
from game.replay.regrouping import regroup
from game.sim.command import IDLE, Command
from game.sim.jelly.player import HERO
from game.sim.tuning import TICK
from game.sim.world import World

_TOLERANCE = 2 / STEPS  # tiles; a pose is only stored to the nearest step


class Playback:
    """Plays the inputs, and puts each piece back on its recorded path whenever it strays."""

    def __init__(self, replay: Replay, world: World) -> None:
        self._replay, self._world = replay, world
        self.strayed = False

    @property
    def is_over(self) -> bool:
        return self._world.tick >= min(len(self._replay.commands), self._replay.ghost.ticks)

    def command(self) -> Command:
        if self.is_over:
            return IDLE
        world = self._world
        if world.tick and world.leader.alive:
            self._keep_to_path()
        command = self._replay.commands[world.tick]
        if self.strayed:  # only the deaths that were recorded should happen
            dies = self._replay.ghost.poses[world.tick].melt == GONE and not world.leader.is_gone
            return dataclasses.replace(command, shield=True, retry=dies)
        return command

    def _keep_to_path(self) -> None:
        world, ghost = self._world, self._replay.ghost
        now, following = (ghost.pieces_after(world.tick + ahead) for ahead in (0, 1))
        if now[HERO].melt == GONE:
            return
        if self.strayed:  # a merge that is missed would leave it the wrong size for good
            regroup(world, {member: pose.size for member, pose in now.items()})
        for piece in world.pieces_of(world.leader.player):
            pose = now.get(piece.members[0])
            if pose and (pose.place - piece.centre).length >= _TOLERANCE:
                self.strayed = True
                onward = following.get(pose.member, pose).place - pose.place
                piece.body.place(pose.place, onward * min(1.0, 1 / (onward.length or 1)) / TICK)
