"""How friends bear each other, once every move has had its say.

Those who stand on a friend press on them bead to bead. Those who are stuck have a bond from centre
to centre, which pulls both ways alike: so a pair in the air falls as one stone. What the ground, a
wall or a vine takes of that pull is the `burden` of the jelly that holds on to it.
"""

from dataclasses import dataclass

from pymunk import Vec2d

from game.sim.friends.state import Bond
from game.sim.jelly.state import Jelly
from game.sim.physics.sums import ordered_sum
from game.sim.softbody.body import ZERO
from game.sim.tuning import TICK
from game.sim.water.contact import FORCE_LEAD
from game.sim.world import World

_MOST_PASSES, _SETTLED = 30, 0.01  # tiles/s; a pass that changes no speed by more is the last


@dataclass(slots=True)
class _End:
    """A jelly at the end of a bond. Plain floats, since the passes go over them many times."""

    vx: float  # as it would be with no bonds, and then as they make it
    vy: float
    give: tuple[float, float, float]  # its speed for each unit of impulse: xx, xy and yy
    x: float = 0.0  # the impulse on it so far
    y: float = 0.0

    def response(self, x: float, y: float) -> tuple[float, float]:
        xx, xy, yy = self.give
        return xx * x + xy * y, xy * x + yy * y

    def take(self, x: float, y: float) -> None:
        dx, dy = self.response(x, y)
        self.vx, self.vy, self.x, self.y = self.vx + dx, self.vy + dy, self.x + x, self.y + y


@dataclass(slots=True)
class _Rule:
    """The speed that a rider should have along one way, relative to its friend."""

    rider: _End
    friend: _End
    way: Vec2d
    speed: float
    least: float  # impulse on the rider
    most: float
    impulse: float = 0.0


def bear_friends(world: World) -> None:
    riders = [jelly for jelly in world.jellies if jelly.bearer and jelly.alive]
    for jelly in world.jellies:
        if jelly.load or jelly.burden is not ZERO:
            jelly.load = 0.0
            if not any(rider.base is jelly for rider in riders):
                jelly.burden = ZERO
    if not riders:
        return
    for rider in riders:
        _carry(world, rider)
    bonds = [(jelly, jelly.bond) for jelly in riders if jelly.stuck and jelly.bond]
    bonded = dict.fromkeys(each for jelly, bond in bonds for each in (jelly, bond.friend))
    ends = {jelly: _end_of(jelly) for jelly in bonded}
    _settle([rule for jelly, bond in bonds for rule in _rules(world, jelly, bond, ends)])
    taken = dict.fromkeys((rider.base for rider in riders), ZERO)
    for jelly, end in ends.items():
        pull = Vec2d(*end.response(end.x, end.y)) / TICK
        jelly.plan.even_acceleration += pull
        taken[jelly.base] += Vec2d(end.x, end.y) / TICK - pull * jelly.body.mass
    for base, force in taken.items():
        base.burden += (force - base.burden) * world.tuning.friends.burden_easing
    for rider in riders:
        _press_together(world, rider)


def _carry(world: World, rider: Jelly) -> None:
    """A bearer runs and jumps for all whom it carries, so it steers as well as it does alone."""
    base, link = rider.base, rider
    plan, up = base.plan, base.up
    is_jumping = bool(base.leap or plan.jumped_from)
    effort = plan.muscle_acceleration + (plan.even_acceleration if is_jumping else ZERO)
    if plan.jumped_from or (base.leap and base.leap.ticks <= world.tuning.moves.launch_ticks):
        effort += up * ((plan.velocity - rider.plan.velocity).dot(up) / TICK)
    elif not is_jumping:
        effort = plan.muscle_acceleration if rider.stuck else base.right * effort.dot(base.right)
    while bearer := link.bearer:
        if link.support and link.support.normal.dot(link.up) > 0:
            bearer.load += rider.body.mass / bearer.body.mass
        if link.bond and link.bond.is_dangling:
            effort = ZERO
        elif not link.stuck and (link.command.x or bearer.melted):  # it goes its own way
            effort = up * effort.dot(up)
        link = bearer
    rider.plan.even_acceleration += effort


def _end_of(jelly: Jelly) -> _End:
    plan, lightness = jelly.plan, 1 / jelly.body.mass
    effort = plan.even_acceleration + plan.muscle_acceleration + plan.holding_acceleration
    effort += jelly.gravity
    give, grip, floor = (lightness, 0.0, lightness), jelly.grip, jelly.support
    if floor and not jelly.bond:
        effort = floor.forward * effort.dot(floor.forward)
        give = _along(floor.forward, 0.0 if jelly.stuck else lightness)
    elif grip:
        across = (jelly.centre - grip.pivot).perpendicular_normal()
        give = _along(across, 0.0 if grip.vine.spec.is_slung else lightness)
    return _End(*(plan.velocity + effort * TICK), give)


def _along(way: Vec2d, lightness: float) -> tuple[float, float, float]:
    """The give of one that can be moved only that way."""
    return way.x * way.x * lightness, way.x * way.y * lightness, way.y * way.y * lightness


def _rules(world: World, jelly: Jelly, bond: Bond, ends: dict[Jelly, _End]) -> list[_Rule]:
    """The goo only pulls. One that does not dangle also keeps its place round the friend."""
    tuning, friend = world.tuning.friends, bond.friend
    parting = jelly.velocity - friend.velocity
    way, apart = (jelly.centre - friend.centre + parting * FORCE_LEAD).normalized_and_length()
    slack, across = bond.length - apart, way.cross(parting)
    fastest = slack / TICK if slack > 0 else slack * tuning.taking_up
    fastest -= across * across * TICK / (2 * bond.length)
    mass = ordered_sum(other.body.mass for other in ends if jelly.bears(other))
    pair, pull = (ends[jelly], ends[friend]), tuning.strongest_pull * mass * TICK
    rules = [_Rule(*pair, way, fastest, -pull, 0.0)]
    if not bond.is_dangling:
        hold = tuning.strongest_hold * mass * TICK
        rules.append(_Rule(*pair, -way.perpendicular(), bond.speed, -hold, hold))
    return rules


def _settle(rules: list[_Rule]) -> None:
    """Each in turn, until they agree."""
    gives = [
        r.way.dot(r.rider.response(*r.way)) + r.way.dot(r.friend.response(*r.way)) for r in rules
    ]
    for _ in range(_MOST_PASSES):
        most = 0.0
        for rule, give in zip(rules, gives, strict=True):
            rider, friend, (x, y) = rule.rider, rule.friend, rule.way
            missing = rule.speed - (rider.vx - friend.vx) * x - (rider.vy - friend.vy) * y
            impulse = max(rule.least, min(rule.most, rule.impulse + missing / (give or 1.0)))
            if change := impulse - rule.impulse:
                rule.impulse = impulse
                rider.take(x * change, y * change)
                friend.take(-x * change, -y * change)
                most = max(most, abs(change) * give)
        if most < _SETTLED:
            return


def _press_together(world: World, jelly: Jelly) -> None:
    """It steadies itself on its friend, and clings if it is stuck. Their skins push back."""
    tuning, surface, friend = world.tuning.friends, jelly.support, jelly.bearer
    if not (surface and friend) or jelly.bounce or (jelly.bond and jelly.bond.is_dangling):
        return
    ours, theirs = jelly.body.mass, friend.body.mass
    parting = (jelly.velocity - friend.velocity).dot(surface.normal)
    pull = parting * tuning.settling + tuning.cling * jelly.stuck
    force = surface.normal * (pull * ours * theirs / (ours + theirs))
    jelly.plan.even_acceleration -= force / ours
    friend.plan.even_acceleration += force / theirs
