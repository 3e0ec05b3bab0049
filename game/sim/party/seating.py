"""Joining and leaving, at any time."""

from collections.abc import Sequence

from game.level.model import SIZES
from game.sim.events import EventKind
from game.sim.jelly.player import HERO, Player
from game.sim.jelly.state import Jelly, Role
from game.sim.kin.pieces import bud, set_adrift
from game.sim.party.berths import line_up
from game.sim.party.front import choose_front
from game.sim.party.outs import put_out, send_everyone_back, take_into_bubble
from game.sim.rules.roster import add_jelly, hand_over, remove_jelly
from game.sim.world import World

_ENTRANCE = 9.0  # tiles over the front, where a newcomer's bubble appears


def seat(world: World, numbers: Sequence[int]) -> None:
    """Make these the players. With none, those who are there stay."""
    present = world.seats
    if not numbers or present == list(numbers) or world.progress.won:
        return
    if world.tick == 0 and len(present) == 1 and present[0] not in numbers:
        world.players[0].number = numbers[0]  # the start and its kin are for whoever comes first
    for number in numbers:
        if number not in world.seats:
            _join(world, Player(number))
    for player in world.players:
        if player.number not in numbers:
            _leave(world, player)
    world.progress.most_players = max(world.progress.most_players, len(numbers))


def _join(world: World, player: Player) -> None:
    front = world.front
    world.progress.front = front.player
    world.players = sorted((*world.players, player), key=lambda each: each.number)
    leader = add_jelly(world, player)
    if world.tick == 0:
        line_up(world, leader)
        return
    leader.body.place(front.centre + front.up * _ENTRANCE)
    world.emit(EventKind.JOIN, leader, leader.centre)
    if world.has_living_besides([leader]):
        leader.respawn_wait = 0
        take_into_bubble(world, leader)
    else:  # it returns with the others
        put_out(world, leader)
        leader.respawn_wait = front.respawn_wait


def _leave(world: World, player: Player) -> None:
    leader, pieces = world.leader_of(player), world.pieces_of(player)
    was_playing = leader.is_playing
    if world.tick:
        world.emit(EventKind.LEAVE, leader, leader.centre)
    world.players = [each for each in world.players if each is not player]
    for piece in pieces:
        if piece.role is Role.SITTING and (heir := _heir_to(world, piece.size)):
            hand_over(world, piece, heir)
        else:
            _hand_on(world, piece)
    _hand_on_roll(world, player)
    if player is world.progress.front:
        world.progress.front = None
        choose_front(world)
    if was_playing and not world.has_living_besides([]):
        send_everyone_back(world)


def _hand_on(world: World, piece: Jelly) -> None:
    """Its kin float to a friend or, if none has room for them, back to where they were found."""
    for member in piece.members:
        if member != HERO:
            heir = _heir_to(world, 1)
            kin = bud(world, piece, member, Role.FOLLOWING if heir else Role.LOST)
            kin.player = heir or world.nobody
            kin.home = world.progress.found_at.get(member, world.progress.start)
            set_adrift(world, kin)
    remove_jelly(world, piece)


def _heir_to(world: World, count: int) -> Player | None:
    """The first who has room for so many more."""
    heirs = (each for each in world.players if len(world.members_of(each)) + count in SIZES)
    return next(heirs, None)


def _hand_on_roll(world: World, leaver: Player) -> None:
    """The flag owes the leaver's kin to the others, since what lies past it may need them all."""
    for member in leaver.members_at_flag:
        if all(member not in each.members_at_flag for each in world.players):
            heirs = [each for each in world.players if len(each.members_at_flag) + 1 in SIZES]
            holders = [each for each in heirs if member in world.members_of(each)]
            for heir in (holders or heirs)[:1]:
                heir.members_at_flag += (member,)
