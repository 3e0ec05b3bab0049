"""Who gives the commands in a go."""

from typing import Protocol

from game.app.input.controls import Controls
from game.app.input.hands import Hands
from game.app.input.heading import Heading
from game.app.input.split_button import SplitButton
from game.app.play.stage import Stage
from game.level.grid import Point
from game.sim.command import AWAY, IDLE, Command, Row
from game.sim.jelly.state import Jelly


class Driver(Protocol):
    """The players' hands, the autopilot's crew, or a replay."""

    def commands(self) -> Row: ...


class HumanDriver:
    """Speaks for whoever is seated at each tick, which is all that joining and leaving take."""

    def __init__(self, controls: Controls, stage: Stage) -> None:
        self._controls, self._stage = controls, stage
        self._steerers: dict[int, _Steerer] = {}
        for hands in controls.hands.values():
            hands.unlatch()

    def commands(self) -> Row:
        seats, world = self._controls.seats, self._stage.run.world
        leaders = {leader.player.number: leader for leader in world.leaders}
        row = [AWAY] * seats[-1]
        for number in seats:
            hands = self._controls.hands[number]
            if number not in leaders or leaders[number].is_gone:
                hands.unlatch()
            if number in leaders:
                if number not in self._steerers:
                    self._steerers[number] = _Steerer(hands, self._stage)
                command = hands.command(self._under_mouse)
                row[number - 1] = self._steerers[number].steered(command, leaders[number])
            else:  # joining
                self._steerers.pop(number, None)
                row[number - 1] = IDLE
        return tuple(row)

    def _under_mouse(self) -> Point:
        return self._stage.to_world(self._controls.mouse)


class _Steerer:
    """The part of one player's input that depends on the world."""

    def __init__(self, hands: Hands, stage: Stage) -> None:
        self._hands, self._stage = hands, stage
        self._heading, self._split = Heading(), SplitButton(hands)

    def steered(self, command: Command, leader: Jelly) -> Command:
        if self._hands.settings.orbit_controls == "screen":
            command = self._heading.relative(
                command, leader, self._stage.scene.camera.view(1.0).angle
            )
        return self._split.worked(command, self._stage.run.world, leader.player)
