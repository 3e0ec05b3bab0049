"""Where machines' events throw their particles."""

from collections.abc import Iterator
from dataclasses import replace

from game.level.machines import is_hidden
from game.render.gfx.cameras import CameraView
from game.sim.events import Event, EventKind
from game.sim.machines.gates import GateToy
from game.sim.world import World

_REACH = 3.0  # tiles that a particle may go


def placed_for_dust(world: World, events: list[Event], view: CameraView) -> Iterator[Event]:
    """A gate's are moved to its edge. Machines work at any distance, so the unseen are left out."""
    clangs = any(event.kind == EventKind.CLANG for event in events)
    toys = {id(toy.spec): toy for toy in world.signals.machines} if clangs else {}
    for event in events:
        if isinstance(toy := toys.get(id(event.machine)), GateToy):
            event = replace(event, position=toy.stance.at(*toy.lip(toy.openness)))
        is_seen = not is_hidden(event.machine) and view.sees(*event.position, _REACH)
        if not event.machine or is_seen:
            yield event
