"""A boss on the move knocks a jelly about, but never off its planet and into space."""

from game.sim.bosses.state import BossToy, Knock
from game.sim.creatures.draught import draw_in
from game.sim.jelly.state import Jelly
from game.sim.softbody.body import ZERO
from game.sim.tuning import TICK
from game.sim.world import World

_REELING_TICKS = 150  # after the last touch; then the jelly is on its own
_CLEAR_TICKS = 15  # after it, before a footing counts as a landing
_FASTEST = 22.0  # tiles/s; much faster round a small planet, and it would never slow down
_BRAKING = 0.15  # seconds of its flight that it takes to turn it back


def catch_the_knocked(world: World, boss: BossToy) -> None:
    boss.knocks = {j: each for j, each in boss.knocks.items() if _is_reeling(world, boss, j, each)}
    if boss.trip.share < 1 and boss.trip.start != boss.trip.end:
        for jelly, _ in boss.puppet.contacts(world, world.tuning.senses.touching):
            if planet := boss.knocks[jelly].planet if jelly in boss.knocks else jelly.planet:
                boss.knocks[jelly] = Knock(world.tick, planet)
    for jelly, (_, planet) in boss.knocks.items():
        ahead = jelly.centre + jelly.velocity * _BRAKING
        if min(planet.field_left(jelly.centre), planet.field_left(ahead)) <= 0:
            draw_in(jelly, jelly.centre - planet.up_at(jelly.centre), ZERO)
        way, speed = jelly.plan.velocity.normalized_and_length()
        jelly.plan.even_acceleration -= way * (max(0.0, speed - _FASTEST) / TICK)


def _is_reeling(world: World, boss: BossToy, jelly: Jelly, knock: Knock) -> bool:
    """One that is scraped along the ground has not landed: it may yet shoot out from under."""
    since = world.tick - knock.tick
    is_footed = jelly.support is not None and jelly.support.soft is not boss.puppet.soft
    has_landed = is_footed and since > _CLEAR_TICKS
    return jelly.alive and since < _REELING_TICKS and not has_landed
