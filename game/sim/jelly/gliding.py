"""A jelly in the wind of a fan. One that sticks holds fast, and one that melts lets it by."""

from game.sim.jelly.state import Jelly
from game.sim.world import World

_DRIFT = 0.11  # seconds; a standing jelly slides at the speed that its push would give it in this


def feel_winds(world: World, jelly: Jelly) -> None:
    for wind in world.winds:
        pressure = wind.pressure_on(jelly.centre, jelly.body.tuning.radius)
        if not pressure:
            continue
        jelly.lost_ticks = jelly.drift_ticks = 0  # it is going somewhere
        if jelly.stuck or jelly.melted:
            continue
        # Its weight goes by its area, and the push only by its width.
        lift, way, plan = pressure / jelly.scale, wind.foot.up, jelly.plan
        push = lift * _felt_weight(world, jelly)
        if lift * way.dot(jelly.up) > 1:
            jelly.support = None
            if jelly.leap and jelly.leap.ticks >= world.tuning.moves.launch_ticks:
                jelly.leap = None  # or letting go of jump would cut the rise short
        if floor := jelly.support:  # it runs as well as ever, so it must be the floor that slips
            plan.drift += min(wind.speed, push * _DRIFT) * way.dot(floor.forward)
        else:
            slip = wind.slip_past(plan.velocity).dot(way)
            plan.even_acceleration += way * (push * max(0.0, slip))


def _felt_weight(world: World, jelly: Jelly) -> float:
    """The wind goes by it, so that a jelly hovers as high on any planet."""
    orbit, weight = world.tuning.orbit, jelly.gravity.length
    is_held_down = weight < orbit.least_pull or (jelly.planet and jelly.hopping)
    return max(weight, orbit.hop_pull) if is_held_down else weight
