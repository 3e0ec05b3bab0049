"""How friends bear each other, once every move has had its say.

Those who stand on a friend press on them bead to bead. Those who are stuck have a bond from centre
to centre, which pulls both ways alike: so a pair in the air falls as one stone. What the ground, a
wall or a vine takes of that pull is the `burden` of the jelly that holds on to it.
"""

from dataclasses import dataclass, field

from pymunk import Vec2d

from game.sim.friends.state import Bond
from game.sim.jelly.state import Jelly
from game.sim.physics.sums import ordered_sum
from game.sim.softbody.body import ZERO
from game.sim.tuning import TICK
from game.sim.water.contact import FORCE_LEAD
from game.sim.world import World

_MOST_PASSES, _SETTLED = 20, 0.03  # tiles/s; a pass that changes no speed by more is the last


@dataclass(slots=True)
class _End:
    """A jelly at the end of a bond. Plain floats, since the passes go over them many times."""

    unheld: Vec2d  # its velocity as it would be with no bonds
    vx: float  # and as they make it
    vy: float
    give: tuple[float, float, float]  # its speed for each unit of impulse: xx, xy and yy
    x: float = 0.0  # the impulse on it so far
    y: float = 0.0

    def give_along(self, x: float, y: float) -> float:
        xx, xy, yy = self.give
        return xx * x * x + 2 * xy * x * y + yy * y * y

    def take(self, x: float, y: float) -> None:
        xx, xy, yy = self.give
        self.vx += xx * x + xy * y
        self.vy += xy * x + yy * y
        self.x += x
        self.y += y


@dataclass(slots=True)
class _Rule:
    """The speed that a rider should have along one way, relative to its friend."""

    rider: _End
    friend: _End
    way: Vec2d
    speed: float
    least: float  # impulse on the rider
    most: float
    guess: float
    impulse: float = 0.0
    give: float = field(init=False)  # the change in that speed, for each unit of impulse

    def __post_init__(self) -> None:
        self.give = self.rider.give_along(*self.way) + self.friend.give_along(*self.way)

    def apply(self, impulse: float) -> float:
        """Make it that in all, if it can be. Returns the change."""
        change = max(self.least, min(self.most, impulse)) - self.impulse
        self.impulse += change
        x, y = self.way
        self.rider.take(x * change, y * change)
        self.friend.take(-x * change, -y * change)
        return change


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
    taken = _pull_bonds(world, [(jelly, jelly.bond) for jelly in riders if jelly.bond])
    for base in dict.fromkeys(rider.base for rider in riders):
        base.burden += (taken.get(base, ZERO) - base.burden) * world.tuning.friends.burden_easing
    for rider in riders:
        _press_together(world, rider)


def _pull_bonds(world: World, bonds: list[tuple[Jelly, Bond]]) -> dict[Jelly, Vec2d]:
    """Returns the force that is left for each base's own hold to take."""
    bonded = dict.fromkeys(each for jelly, bond in bonds for each in (jelly, bond.friend))
    ends = {jelly: _end_of(jelly) for jelly in bonded}
    rules = [_rules(world, jelly, bond, ends) for jelly, bond in bonds]
    _settle([rule for its_rules in rules for rule in its_rules])
    for (_, bond), (along, *round_it) in zip(bonds, rules, strict=True):
        bond.impulses = along.impulse, round_it[0].impulse if round_it else 0.0
    taken: dict[Jelly, Vec2d] = {}
    for jelly, end in ends.items():
        pull = Vec2d((end.vx - end.unheld.x) / TICK, (end.vy - end.unheld.y) / TICK)
        jelly.plan.even_acceleration += pull
        if not jelly.bond:
            left = Vec2d(end.x, end.y) / TICK - pull * jelly.body.mass
            taken[jelly.base] = taken.get(jelly.base, ZERO) + left
    return taken


def _carry(world: World, rider: Jelly) -> None:
    """A bearer runs and jumps for all whom it carries, so it steers as well as it does alone."""
    if rider.bond and rider.bond.is_dangling:
        return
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
    velocity = plan.velocity + effort * TICK
    return _End(velocity, *velocity, give)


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
    rules = [_Rule(*pair, way, fastest, -pull, 0.0, bond.impulses[0])]
    if not bond.is_dangling:
        hold = tuning.strongest_hold * mass * TICK
        rules.append(_Rule(*pair, -way.perpendicular(), bond.speed, -hold, hold, bond.impulses[1]))
    return rules


def _settle(rules: list[_Rule]) -> None:
    """Each in turn, until they agree. They begin from the last tick's answer, which is near."""
    for rule in rules:
        rule.apply(rule.guess)
    for _ in range(_MOST_PASSES):
        most = 0.0
        for rule in rules:
            rider, friend, (x, y) = rule.rider, rule.friend, rule.way
            missing = rule.speed - (rider.vx - friend.vx) * x - (rider.vy - friend.vy) * y
            most = max(most, abs(rule.apply(rule.impulse + missing / rule.give)) * rule.give)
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
