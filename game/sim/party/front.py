"""Who is in front, and who has been left behind."""

from game.sim.jelly.state import Jelly
from game.sim.party.outs import take_into_bubble
from game.sim.world import World


def keep_together(world: World) -> None:
    if world.tick % world.tuning.party.review_ticks == 0 or not world.front.is_playing:
        choose_front(world)  # alone too, or a friend would join at an unknown place on the course
    if len(world.players) == 1:
        return
    front, tuning = world.front, world.tuning.party
    if not _has_got_somewhere(front):  # or one who fell down a pit would take everybody along
        return
    for leader in world.leaders:
        across, up = leader.centre - front.centre
        is_far = abs(across) > tuning.spread[0] or abs(up) > tuning.spread[1]
        player = leader.player
        player.astray_ticks = player.astray_ticks + 1 if is_far and leader.alive else 0
        if player.astray_ticks > tuning.astray_ticks:
            take_into_bubble(world, leader)


def choose_front(world: World) -> None:
    progress, before = world.progress, world.front
    distances = {
        leader: progress.course.distance_to(leader.centre, progress.reached)
        for leader in world.leaders
        if leader.is_playing
    }

    def claim(leader: Jelly) -> tuple[bool, float]:
        lead = world.tuning.party.overtaking * (leader is before)
        return leader.player.is_aboard, distances[leader] + lead

    if distances:
        front = max(distances, key=claim)
        progress.front, progress.reached = front.player, distances[front]


def _has_got_somewhere(jelly: Jelly) -> bool:
    return bool(jelly.is_playing and (jelly.support or jelly.wet or jelly.grip or jelly.hold))
