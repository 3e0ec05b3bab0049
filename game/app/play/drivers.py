"""Who gives the commands in a go."""

from typing import Protocol

from game.app.input.controls import Controls
from game.app.input.heading import Heading
from game.app.input.split_button import SplitButton
from game.app.play.stage import Stage
from game.app.saves.profile import Profile
from game.sim.command import Command


class Driver(Protocol):
    """The player's hands, the autopilot, or a replay."""

    def command(self) -> Command: ...


class HumanDriver:
    def __init__(self, controls: Controls, profile: Profile, stage: Stage) -> None:
        self._controls, self._profile, self._stage = controls, profile, stage
        self._heading = Heading()
        self._split = SplitButton(controls)
        controls.unlatch()

    def command(self) -> Command:
        world, view = self._stage.run.world, self._stage.scene.camera.view(1.0)
        if world.leader.is_gone:
            self._controls.unlatch()
        command = self._controls.command(self._stage.to_world)
        if self._profile.settings.orbit_controls == "screen":
            command = self._heading.relative(command, world.leader, view.angle)
        return self._split.worked(command, world)
