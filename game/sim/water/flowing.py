"""A tick of the running water in a world."""

import numpy as np

from game.sim.jelly.state import Role
from game.sim.water.flow import falls
from game.sim.water.flow.sleep import REVIEW_TICKS
from game.sim.water.flow.stream import Stream
from game.sim.water.pools import NO_COLUMN
from game.sim.world import World

_CHURN = 0.012  # tiles a tick that the surface is driven down, for each unit of momentum that lands
_HARDEST_CHURN, _CHURNING_TICKS = 0.07, 4


def run_water(world: World) -> None:
    water = world.water
    if not (stream := water.stream):
        return
    stream.step(world.tick)
    if world.tick % REVIEW_TICKS == 0 or world.tick == 1:
        stream.watch([jelly.centre.x for jelly in world.jellies if jelly.role is not Role.LOST])
        water.stirred = [pool for pool in water.stirred if not pool.columns.calm]
    if stream.falls.landed.size and world.tick % _CHURNING_TICKS == 1:
        _churn(world, stream)


def _churn(world: World, stream: Stream) -> None:
    """One of the falls dents the surface where it lands."""
    dice, landed = world.water.dice, stream.falls.landed
    parcel = landed[:, dice.roll(0, landed.shape[1] - 1)].tolist()
    column, across = np.array([int(parcel[falls.COLUMN])]), np.array([dice.between(0, 0.99)])
    if (spring := stream.ripples.spring_at(column, across).item()) != NO_COLUMN:
        speed = min(_HARDEST_CHURN, abs(parcel[falls.VY]) * parcel[falls.VOLUME] * _CHURN)
        stream.columns.dent(spring, 3, speed * dice.between(-1, 1))
        world.water.note_stirred(stream)
