"""Making a new piece, and giving it its start: on the ground, or in a bubble."""

from pymunk import Vec2d

from game.sim.events import EventKind
from game.sim.jelly.state import Jelly, Role
from game.sim.rules.roster import add_jelly
from game.sim.softbody.outline import UPRIGHT, Form
from game.sim.toys.platforms import share_ledges
from game.sim.world import World


def bud(world: World, parent: Jelly, member: int, role: Role) -> Jelly:
    """A jelly of size 1 that goes on as its parent was going. It has yet to be put anywhere."""
    player = world.nobody if role is Role.LOST else parent.player
    piece = add_jelly(world, player, (member,), role)
    piece.respawn_wait, piece.home = 0, parent.centre
    piece.command = piece.previous_command = parent.command
    piece.melt, piece.wet, piece.planet = parent.melt, parent.wet, parent.planet
    piece.turn_to(parent.down)
    piece.body.place(parent.centre)
    share_ledges(world, parent, piece)
    return piece


def set_down(jelly: Jelly, place: Vec2d, velocity: Vec2d, room: float) -> None:
    """Squeezed to fit within `room` of the place, from which it swells with a pop."""
    body = jelly.body
    body.set_form(Form(softness=jelly.melt))
    body.place(place, velocity, body.share_within(room))


def set_adrift(world: World, jelly: Jelly) -> None:
    """A piece makes for its leader, and a lost one for the nearest shelter to its home."""
    take_out_of_play(jelly)
    jelly.is_floating = True
    world.emit(EventKind.FLOAT, jelly, jelly.centre)


def take_out_of_play(jelly: Jelly) -> None:
    """Round, and touching nothing."""
    jelly.let_go()
    jelly.hold, jelly.bubble, jelly.leap, jelly.melt, jelly.wet = None, None, None, 0.0, 0.0
    jelly.rebound, jelly.body.posture = None, UPRIGHT
    jelly.body.set_form(Form())
    jelly.body.set_solid(False)
