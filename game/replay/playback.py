"""Watching a replay, even one made under other physics."""

import dataclasses

from game.replay.model import GONE, IN_BUBBLE, STEPS, Pose, Replay
from game.replay.regrouping import regroup
from game.replay.rows import idling
from game.sim.command import Command, Row
from game.sim.jelly.player import HERO
from game.sim.jelly.state import Jelly
from game.sim.party.berths import form_at
from game.sim.party.outs import take_into_bubble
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
        return self._world.tick >= min(len(self._replay.rows), self._replay.ghost.ticks)

    def commands(self) -> Row:
        world, rows = self._world, self._replay.rows
        if self.is_over:
            return idling(rows[-1]) if rows else ()
        if world.tick:
            # Those in bubbles first: one may have to be out before another can be in.
            for leader in sorted(world.leaders, key=lambda each: not each.is_floating):
                self._keep_to_path(leader)
        if not self.strayed:
            return rows[world.tick]
        return tuple(self._guarded(*each) for each in enumerate(rows[world.tick], 1))

    def _guarded(self, number: int, command: Command) -> Command:
        """Only the deaths that were recorded should happen, and only the recorded pops."""
        world = self._world
        leader = next((each for each in world.leaders if each.player.number == number), None)
        if command.away or not leader:
            return command
        due = self._replay.ghost.pieces_after(world.tick + 1, number).get(HERO)
        dies = bool(due and due.melt == GONE and leader.is_playing)
        jump = command.jump and not leader.is_floating
        return dataclasses.replace(command, shield=True, retry=dies, jump=jump)

    def _keep_to_path(self, leader: Jelly) -> None:
        world, ghost, number = self._world, self._replay.ghost, leader.player.number
        now, following = (ghost.pieces_after(world.tick + ahead, number) for ahead in (0, 1))
        if HERO not in now or now[HERO].melt == GONE:
            return
        self._keep_to_bubble(leader, now[HERO])
        if not (leader.alive or leader.is_floating):
            return
        if self.strayed:  # a merge that is missed would leave it the wrong size for good
            faces = {pose.member for pose in ghost.everyone_after(world.tick)}
            regroup(world, leader, {member: pose.size for member, pose in now.items()}, faces)
        for piece in world.pieces_of(leader.player):
            pose = now.get(piece.members[0])
            if pose and (pose.place - piece.centre).length >= _TOLERANCE:
                self.strayed = True
                onward = following.get(pose.member, pose).place - pose.place
                piece.body.place(pose.place, onward * min(1.0, 1 / (onward.length or 1)) / TICK)

    def _keep_to_bubble(self, leader: Jelly, pose: Pose) -> None:
        world, is_due = self._world, pose.melt == IN_BUBBLE
        if is_due and leader.alive and world.has_living_besides([leader]):
            self.strayed = True
            take_into_bubble(world, leader)
        elif leader.is_floating and not is_due:
            self.strayed = True
            form_at(world, leader, pose.place)
            leader.bubble = None
        if self.strayed:  # so that no bubble comes or goes by itself
            leader.player.is_riding, leader.player.astray_ticks = leader.is_floating, 0
