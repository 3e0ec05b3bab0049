"""Which drawer belongs to which kind of toy."""

import math
from collections.abc import Callable
from typing import Any

from game.level import machines, things
from game.level.bosses import Boss
from game.level.creatures import CREATURES
from game.render.world.creatures.kinds import draw_creature
from game.render.world.frame import Frame
from game.render.world.machines import conveyors, fans, gates, senders, taps, wheels
from game.render.world.toys import lively, loose, platforms, satellites, vines
from game.sim.toys.toy import Toy

Drawer = Callable[[Frame, Any], None]


def _compact(draw: Drawer) -> Drawer:
    """For a toy that has nothing far outside its sprite, and so can be left out sooner."""

    def draw_if_seen(frame: Frame, toy: Toy[things.Thing]) -> None:
        if frame.view.sees(*toy.position, math.hypot(*toy.size) / 2 + _SLIGHT_MARGIN):
            draw(frame, toy)

    return draw_if_seen


DRAWERS: dict[type[things.Thing], Drawer] = {
    things.Rock: loose.draw_rock,
    things.Moon: satellites.draw_moon,
    things.Belt: satellites.draw_belt,
    things.Target: satellites.draw_target,
    things.Crate: loose.draw_crate,
    things.Raft: loose.draw_raft,
    things.Platform: platforms.draw_platform,
    things.Ledge: platforms.draw_ledge,
    things.Seesaw: platforms.draw_seesaw,
    things.Bridge: platforms.draw_bridge,
    things.Swing: platforms.draw_swing,
    things.Vine: vines.draw_vine,
    things.Mushroom: lively.draw_mushroom,
    things.Block: lively.draw_block,
    things.Beetle: lively.draw_beetle,
    machines.Fan: fans.draw_fan,
    machines.Conveyor: conveyors.draw_conveyor,
    machines.Wheel: wheels.draw_wheel,
    machines.Plate: _compact(senders.draw_plate),
    machines.Lever: _compact(senders.draw_lever),
    machines.Float: _compact(senders.draw_float),
    machines.Zone: _compact(senders.draw_zone),
    machines.Timer: _compact(senders.draw_timer),
    machines.Gate: _compact(gates.draw_gate),
    machines.Spout: _compact(taps.draw_spout),
    machines.Drain: _compact(taps.draw_drain),
    **dict.fromkeys(CREATURES.values(), draw_creature),
    Boss: draw_creature,
}
_MARGIN = 16.0  # tiles from a toy's sprite to its farthest rope, post or track
_SLIGHT_MARGIN = 2.5


def draw_toys(frame: Frame) -> None:
    view, (across, up) = frame.view, frame.view.reach
    for toy in frame.world.toys:
        (x, y), margin = toy.position, _MARGIN + max(toy.size) / 2
        is_near = abs(x - view.x) < across + margin and abs(y - view.y) < up + margin
        if is_near and not machines.is_hidden(toy.spec):
            DRAWERS[type(toy.spec)](frame, toy)
