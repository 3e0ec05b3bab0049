"""What becomes of a jelly that meets a hazard."""

from game.sim.events import EventKind
from game.sim.jelly.state import Jelly
from game.sim.softbody.body import Solidity
from game.sim.world import World


def harm(world: World, jelly: Jelly) -> None:
    """For spikes, suns and creatures, which a protected jelly can roll right over."""
    is_escaping = jelly.bubble and not jelly.bubble.is_waiting
    if not (jelly.shielded or is_escaping):
        doom(world, jelly)


def doom(world: World, jelly: Jelly) -> None:
    """For a place where it cannot go on. In its bubble it is moved, and otherwise it dies."""
    if jelly.bubble:
        jelly.bubble.needs_rescue = True
    else:
        kill(world, jelly)


def kill(world: World, jelly: Jelly) -> None:
    world.emit(EventKind.DIE, jelly, jelly.centre)
    world.progress.deaths += 1
    jelly.respawn_wait, jelly.bubble = world.tuning.rules.respawn_ticks, None
    jelly.let_go()
    jelly.body.set_solidity(Solidity.GONE)
