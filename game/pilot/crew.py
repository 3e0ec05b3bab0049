"""A pilot for every player."""

from game.pilot.autopilot import Autopilot
from game.pilot.lateness import LateHands
from game.sim.command import AWAY, Command, Row
from game.sim.world import World

_OTHER_DICE = 1000  # so that two are not late as one


class Crew:
    """As many as the level needs follow its route. The others ride in bubbles."""

    def __init__(self, world: World, for_stars: bool = False, late: int | None = None) -> None:
        """`late` is the seed of the delays in their reactions; with none, they react at once."""
        self._world = world
        leaders = world.leaders[: world.level.players]
        self.pilots = [
            Autopilot(world, for_stars, leader, part) for part, leader in enumerate(leaders, 1)
        ]
        for pilot in self.pilots:
            pilot.partners = [other for other in self.pilots if other is not pilot]
        self._hands = [
            pilot if late is None else LateHands(pilot.command, late + index * _OTHER_DICE)
            for index, pilot in enumerate(self.pilots)
        ]

    @property
    def gave_up(self) -> bool:
        return any(pilot.gave_up for pilot in self.pilots)

    def commands(self) -> Row:
        players = self._world.players
        row = [AWAY] * players[-1].number
        for index, player in enumerate(players):
            if index < len(self.pilots):
                row[player.number - 1] = self._hands[index].command()
            else:
                row[player.number - 1] = Command(retry=not (player.is_riding or player.retry_held))
        return tuple(row)
