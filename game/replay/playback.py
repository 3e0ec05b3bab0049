"""Watching a replay, even one made under other physics."""

import dataclasses

from pymunk import Vec2d

from game.replay.model import GONE, STEPS, Replay
from game.sim.command import IDLE, Command
from game.sim.tuning import TICK
from game.sim.world import World

_TOLERANCE = 2 / STEPS  # tiles; a pose is only stored to the nearest step


class Playback:
    """Plays the inputs, and puts the jelly back on its recorded path whenever it strays."""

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
            dies = self._replay.ghost.poses[world.tick].melt == GONE and world.leader.alive
            return dataclasses.replace(command, shield=True, retry=dies)
        return command

    def _keep_to_path(self) -> None:
        world, jelly = self._world, self._world.leader
        now, following = self._replay.ghost.poses[world.tick - 1 : world.tick + 1]
        place = Vec2d(now.x, now.y) / STEPS
        if now.melt == GONE or (place - jelly.centre).length < _TOLERANCE:
            return
        self.strayed = True
        onward = Vec2d(following.x, following.y) / STEPS - place
        jelly.body.place(place, onward * min(1.0, 1 / (onward.length or 1)) / TICK)
