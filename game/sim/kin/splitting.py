"""The split button, and the ways in which a jelly comes apart."""

import math

from pymunk import Vec2d

from game.sim.events import EventKind
from game.sim.jelly.player import HEARD_AFTER, Player
from game.sim.jelly.senses import clearance, room_at
from game.sim.jelly.state import Jelly, Role
from game.sim.kin.pieces import bud, set_adrift, set_down
from game.sim.kin.sizes import resize
from game.sim.machines.plates import way_onto_plate
from game.sim.world import World

_DOWNWARD = -0.5  # a tilt past this is "down"
_DEPTHS = 0.5, 0.85  # shares of the way from the centre to a bead, where pieces may start
_ELBOW_ROOM = 0.35  # tiles between a jelly and the one that it parts with
_LEAST_ROOM = 0.35  # round the centre of that one
_CRAMPED = 0.25  # and of a piece in a burst
_LEAVING = 0.5  # the strength of its event


def answer_split(world: World, player: Player) -> None:
    """A tap acts when it is let go, since until then it may turn out to be a call."""
    tuning, leader = world.tuning.kin, world.leader_of(player)
    held, command = player.split_held, player.command
    player.split_held = held + 1 if command.split else 0
    player.calling_ticks = max(0, player.split_held - tuning.tap_ticks)
    if command.split:
        player.is_leaving = command.y < _DOWNWARD or (held > 0 and player.is_leaving)
    if not leader.alive or leader.span or world.progress.won:
        return
    if player.is_calling:
        is_due = player.calling_ticks % tuning.call_ticks == HEARD_AFTER
        if is_due and len(world.pieces_of(player)) > 1:
            world.emit(EventKind.CALL, leader, leader.centre)
    elif held and not command.split and held <= tuning.tap_ticks:
        if player.is_leaving:
            _leave_one(world, player)
        else:
            for jelly in world.pieces_of(player):
                if jelly.alive and jelly.size > 1:
                    _burst(world, jelly)


def knock_one_off(world: World, jelly: Jelly) -> Jelly:
    """It flies back the way that the jelly came, and is lost until it is caught."""
    back, up = world.tuning.kin.knock
    behind = jelly.right * -jelly.facing
    ways = (behind + jelly.up).normalized(), jelly.up, behind, -behind
    if jelly.size > 1:
        piece = _part_with_one(world, jelly, Role.LOST, _first_free(world, jelly, ways))
    else:
        piece, jelly.player, jelly.role, jelly.home = jelly, world.nobody, Role.LOST, jelly.centre
    piece.let_go()
    piece.body.push(behind * back + jelly.up * up)
    piece.safe_ticks = piece.shy_ticks = world.tuning.kin.shy_ticks
    return piece


def _burst(world: World, jelly: Jelly) -> None:
    """The pieces start small, side by side within its skin, and swell apart as they fly."""
    tuning, centre, velocity = world.tuning.kin, jelly.centre, jelly.velocity
    (first, *others), grip = jelly.members, jelly.grip
    places = _spread_within(world, jelly)
    pieces = [jelly, *(bud(world, jelly, member, Role.FOLLOWING) for member in others)]
    resize(world, jelly, (first,))
    rising = (velocity - jelly.carried_velocity).dot(jelly.up)
    most_lift = max(0.0, tuning.burst_lift - rising)  # or a burst would be a second jump
    for piece, place in zip(pieces, places, strict=True):
        apart = min((place - other).length for other in places if other is not place)
        fling = (place - centre).normalized() * (0.0 if jelly.is_holding_on else tuning.burst_speed)
        fling -= jelly.up * max(0.0, fling.dot(jelly.up) - most_lift)
        set_down(piece, place, velocity + fling, room_at(world, piece, place, apart / 2))
        piece.leap, piece.safe_ticks = None, jelly.safe_ticks
        piece.grip = piece.last_grip = grip and grip.moved_by(place - centre)
    world.emit(EventKind.SPLIT, jelly, centre)


def _spread_within(world: World, jelly: Jelly) -> list[Vec2d]:
    """A place for each member, as far as can be from the earlier ones. The first is midmost."""
    centre = jelly.centre
    spots = [centre.interpolate_to(bead, d) for bead in jelly.body.ring.tolist() for d in _DEPTHS]
    # In a body that is bent round a corner, some of those lie in the ground.
    spots = [s for s in (centre, *spots) if room_at(world, jelly, s, _LEAST_ROOM) > _CRAMPED]
    spots = spots if len(spots) >= jelly.size else [Vec2d(*b) for b in jelly.body.ring.tolist()]
    places = [min(spots, key=centre.get_dist_sqrd)]
    distances = [math.inf] * len(spots)
    while len(places) < jelly.size:
        last = places[-1]
        distances = [min(d, (spot - last).length) for d, spot in zip(distances, spots, strict=True)]
        places.append(spots[distances.index(max(distances))])
    return places


def _leave_one(world: World, player: Player) -> None:
    """From the leader or, if that is all alone, the nearest of those that follow it."""
    leader = world.leader_of(player)
    if leader.size > 1:
        behind = leader.right * -leader.facing
        ways = sorted((behind, -behind), key=lambda way: not _has_floor(world, leader, way))
        over_those = ((way + leader.up).normalized() for way in ways)
        free = _first_free(world, leader, (*ways, *over_those, leader.up))
        piece = _part_with_one(world, leader, Role.SITTING, free) if free else None
        if piece:
            _make_way_on_plate(world, leader, piece)
    elif piece := nearest_follower(world, leader):
        piece.role, piece.shy_ticks = Role.SITTING, world.tuning.kin.shy_ticks
    if piece:
        world.emit(EventKind.SPLIT, leader, piece.centre, _LEAVING)


def _make_way_on_plate(world: World, leader: Jelly, piece: Jelly) -> None:
    """One that is left on a plate is meant to press it, so both move along until it does."""
    radius = leader.body.tuning.radius
    for place in piece.centre, leader.centre * 2 - piece.centre:  # or a wall may be in the way
        if (shift := way_onto_plate(world, leader, place)) is None:
            return
        way = shift.length + radius
        if clearance(world, leader, leader.centre, shift.normalized(), way) == way:
            for jelly, to in (piece, place + shift), (leader, leader.centre + shift):
                room = room_at(world, jelly, to, jelly.body.tuning.radius)
                set_down(jelly, to, jelly.velocity, room)
            return


def nearest_follower(world: World, leader: Jelly) -> Jelly | None:
    followers = (j for j in world.pieces_of(leader.player) if j.alive and j.role is Role.FOLLOWING)
    return min(followers, key=lambda jelly: (jelly.centre - leader.centre).length, default=None)


def _part_with_one(
    world: World, jelly: Jelly, role: Role, free: tuple[Vec2d, float] | None
) -> Jelly:
    """The last to have joined. With no free place to go to, it leaves in a bubble."""
    piece = bud(world, jelly, jelly.members[-1], role)
    piece.shy_ticks = world.tuning.kin.shy_ticks
    resize(world, jelly, jelly.members[:-1])
    if free:
        set_down(piece, free[0], jelly.carried_velocity, free[1])
    else:
        set_adrift(world, piece)
    return piece


def _first_free(world: World, jelly: Jelly, ways: tuple[Vec2d, ...]) -> tuple[Vec2d, float] | None:
    """A place just outside its skin, and the room round that."""
    radius = world.tuning.body.radius
    for way in ways:
        skin = _reach(jelly, way)
        free = clearance(world, jelly, jelly.centre, way, skin + _ELBOW_ROOM + 2 * radius) - skin
        half = min(radius, free / 2)
        place = jelly.centre + way * (skin + free - half)
        others = (other for other in world.jellies if other is not jelly and other.alive)
        is_taken = any((o.centre - place).length < o.body.tuning.radius + half for o in others)
        if half >= _LEAST_ROOM and not is_taken:
            return place, room_at(world, jelly, place, half)
    return None


def _has_floor(world: World, jelly: Jelly, way: Vec2d) -> bool:
    """For one that is left on that side."""
    radius = world.tuning.body.radius
    place, depth = jelly.centre + way * (_reach(jelly, way) + radius), 2 * radius * jelly.scale
    return clearance(world, jelly, place, jelly.down, depth) < depth


def _reach(jelly: Jelly, way: Vec2d) -> float:
    return (jelly.body.leading_bead(way) - jelly.centre).dot(way) + jelly.body.bead_radius
