"""No dead ends: a return to a flag puts the puzzle back as it was when that flag was first taken.

First, because a player who has spoiled something may well wander back past the flag. This is only
for a level with machines or running water. In any other, loose things go back to where they began.

Each `_keep` function notes one thing as it is, and returns the function that makes it so again.
"""

import pymunk
from pymunk import Vec2d

from game.level.things import Thing
from game.sim.jelly.state import Jelly, Role
from game.sim.kin.placing import settle
from game.sim.kin.sizes import resize
from game.sim.machines.circuit import resume_machines
from game.sim.machines.machine import LONG_AGO, Machine
from game.sim.machines.plates import is_holding_plate
from game.sim.rules.keepsake import Keepsake, PutBack
from game.sim.rules.roster import add_jelly, remove_jelly
from game.sim.softs.placing import keep_soft
from game.sim.toys.catalogue import BEHAVIOURS
from game.sim.toys.loose import pose_on
from game.sim.toys.parts import put_back
from game.sim.toys.siting import carried_track
from game.sim.toys.stance import Stance
from game.sim.toys.toy import Mobility, Toy
from game.sim.world import World

_STRAYED = 1.5  # tiles; a lost jelly that is no farther from where it was is left alone


def keep(world: World) -> None:
    """At the start, and at each flag."""
    keepsakes, flag = world.progress.keepsakes, world.progress.checkpoint
    if flag in keepsakes or not (world.signals.machines or world.water.stream):
        return
    kept = (toy for toy in world.toys if _is_kept(toy))
    toys = {toy: _keep_toy(world, toy) for toy in kept}
    softs = [keep_soft(world, soft) for soft in world.softs.of_level]
    keepsakes[flag] = Keepsake(
        toys, [*softs, _keep_signals(world), _keep_water(world), *_keep_kin(world)]
    )


def put_back_kept(world: World) -> Keepsake | None:
    """Returns what it went by, if the level is one that is kept."""
    if keepsake := world.progress.keepsakes.get(world.progress.checkpoint):
        for toy in world.toys:
            if toy in keepsake.toys:
                keepsake.toys[toy]()
        for put in keepsake.others:
            put()
    return keepsake


def _is_kept(toy: Toy[Thing]) -> bool:
    if isinstance(toy, Machine):
        return toy.is_wired
    return bool(toy.kept) or BEHAVIOURS[type(toy.spec)].is_kept


def _has_fallen(toy: Toy[Thing]) -> bool:
    return toy.mobility is not Mobility.ANCHORED and toy.body.position.y < 0


def _keep_toy(world: World, toy: Toy[Thing]) -> PutBack:
    start = world.progress.keepsakes.get(None)
    if start and toy in start.toys and world.level.has_down and _has_fallen(toy):
        return start.toys[toy]  # it has fallen out of the level, and may yet be needed
    fields = {name: getattr(toy, name) for name in toy.kept}
    bodies = [_keep_body(world, body) for body in toy.bodies if body.body_type != body.STATIC]

    def put() -> None:
        for name, value in fields.items():
            setattr(toy, name, value)
        for put_body in bodies:
            put_body()
        if isinstance(toy, Machine):
            toy.changed_at = LONG_AGO
        if refit := BEHAVIOURS[type(toy.spec)].refit:
            refit(world, toy)

    return put


def _keep_body(world: World, body: pymunk.Body) -> PutBack:
    stance, motion = (
        Stance.turned(body.position, body.angle),
        (body.velocity, body.angular_velocity),
    )
    track = carried_track(world, stance) if body in world.loose.by_body else None

    def put() -> None:
        if track and track.carrier:  # its planet has gone on since
            put_back(body, *pose_on(track, world.tick - 1))
        else:
            put_back(body, stance, *motion)
        world.physics.read_one(body)
        if body.space:
            body.space.reindex_shapes_for_body(body)

    return put


def _keep_signals(world: World) -> PutBack:
    on, heard = world.signals.on, world.signals.heard

    def put() -> None:
        world.signals.on, world.signals.heard = on, heard
        resume_machines(world)

    return put


def _keep_water(world: World) -> PutBack:
    saved = world.water.save()
    return lambda: world.water.restore(saved)


def _keep_kin(world: World) -> list[PutBack]:
    """Those that hold a plate down, whoever has them since; and the lost, while they still are."""
    idle = (j for j in (*world.jellies, *world.paused_kin) if j.alive and not j.obeys)
    kin = ((jelly, is_holding_plate(world, jelly)) for jelly in idle)
    return [
        _keep_jelly(world, j, is_posted) for j, is_posted in kin if is_posted or j.role is Role.LOST
    ]


def _keep_jelly(world: World, kin: Jelly, is_posted: bool) -> PutBack:
    player, members, role = kin.player, kin.members, kin.role
    track = carried_track(world, Stance(Vec2d(*kin.centre)))

    def put() -> None:
        place = track.at(0.0, world.tick - 1).origin
        everyone = (*world.jellies, *world.paused_kin)
        holders = [jelly for jelly in everyone if set(members) & set(jelly.members)]
        is_lost = all(jelly.role is Role.LOST and jelly.hold is None for jelly in holders)
        has_strayed = any((jelly.centre - place).length > _STRAYED for jelly in holders)
        if not (is_posted or (is_lost and has_strayed)):
            return
        for jelly in holders:
            if others := tuple(each for each in jelly.members if each not in members):
                resize(world, jelly, others)
            else:
                remove_jelly(world, jelly)
        has_left = role is not Role.LOST and player not in world.players
        jelly = add_jelly(world, world.players[0] if has_left else player, members, role)
        settle(world, jelly, place)
        jelly.shy_ticks = world.tuning.kin.shy_ticks

    return put
