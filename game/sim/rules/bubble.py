"""The second of safety that follows every start and return.

Nothing kills a jelly in its bubble. Where all is calm, the bubble pops as soon as the player sets
off, so what they then run into is their own doing and released scripts keep their deaths. Where
danger is about, or a key is still held from before the return, it lasts its whole time.
"""

from game.sim.events import EventKind
from game.sim.jelly.state import Bubble, Jelly
from game.sim.kin.placing import recall
from game.sim.rules import forming
from game.sim.world import World


def tend_bubble(world: World, jelly: Jelly) -> None:
    """After the hazards, so that one that is there in the very first tick is always met waiting."""
    if (bubble := jelly.bubble) is None:
        return
    has_set_off = jelly.player.command.is_steering
    if bubble.needs_rescue and not world.progress.won:
        _rescue(world, jelly, bubble)
    elif world.tick >= bubble.last_tick or (has_set_off and not bubble.lasts):
        jelly.bubble = None
    elif has_set_off:
        bubble.is_waiting = False


def _rescue(world: World, jelly: Jelly, bubble: Bubble) -> None:
    """Move it to the nearest shelter. If it had not set off, the flag is to blame: it will form in
    the shelter from now on, and its second begins again."""
    if bubble.is_waiting:
        world.progress.deadly_flags.add(world.progress.checkpoint)
    recall(world, jelly)
    may_put_back = not world.has_living_besides([jelly])
    is_sheltered = forming.seek_shelter(world, jelly, None, may_put_back)
    renewed = world.tick + world.tuning.rules.safe_ticks
    last_tick = renewed if bubble.is_waiting and is_sheltered else bubble.last_tick
    jelly.bubble = Bubble(last_tick, is_waiting=False) if world.tick < last_tick else None
    world.emit(EventKind.RESCUE, jelly, jelly.centre)
