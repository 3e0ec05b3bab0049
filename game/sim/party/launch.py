"""The rocket waits a little for those who are still on their way."""

from game.sim.events import EventKind
from game.sim.jelly.state import Hold, Jelly
from game.sim.kin.holding import take_hold
from game.sim.kin.roll_call import bring_home
from game.sim.party.outs import call_in_followers, take_into_bubble
from game.sim.tuning import TICK_RATE
from game.sim.world import World

_SQUEEZE = 0.4  # of its width, aboard


def arrive(world: World, leader: Jelly) -> None:
    progress = world.progress
    progress.arrivals.append(leader.player.number)
    if all(each is leader for each in _on_the_way(world)):
        _win(world, leader)
        return
    take_hold(leader)
    call_in_followers(world, leader)
    leader.hold, leader.player.is_aboard = Hold(progress.goal, _SQUEEZE), True
    progress.launch_tick = progress.launch_tick or world.tick + world.tuning.party.countdown_ticks
    world.emit(EventKind.BOARD, leader, progress.goal)


def count_down(world: World) -> None:
    progress = world.progress
    if progress.launch_tick is None or progress.won:
        return
    left = progress.launch_tick - world.tick
    if left <= 0 or not _on_the_way(world):
        _win(world, world.front)
    elif left % TICK_RATE == 0:
        world.emit(EventKind.COUNT, None, progress.goal)


def _on_the_way(world: World) -> list[Jelly]:
    """Nobody waits for a bubble."""
    return [each for each in world.leaders if each.is_playing and not each.player.is_aboard]


def _win(world: World, last: Jelly) -> None:
    world.progress.finish_tick, world.progress.front = world.tick, last.player
    world.emit(EventKind.WIN, last, world.progress.goal)
    bring_home(world)
    for straggler in _on_the_way(world):
        if straggler is not last:
            take_into_bubble(world, straggler)
