"""Rocks, crates and rafts: bodies that go wherever they are pushed."""

import dataclasses

from pymunk import Vec2d

from game.level.grid import Point
from game.level.things import Crate, Raft, Rock, Thing
from game.sim.physics.ground import ChunkedColliders
from game.sim.toys.parts import launch, loose_box, loose_disc, put_back
from game.sim.toys.siting import fixed_track, up_at
from game.sim.toys.stance import Stance
from game.sim.toys.toy import Mobility, Toy, TrackedToy
from game.sim.toys.tracks import Track
from game.sim.tuning import TICK
from game.sim.world import World

_MOORING_PULL, _MOORING_DRAG = 9.0, 5.0  # /s^2 and /s
_DEEPEST_BURIAL = 4.0  # tiles

HomingToy = TrackedToy[Crate | Raft]  # its track is where it begins


def build_rock(world: World, rock: Rock) -> Toy[Rock]:
    body = loose_disc(world, _unburied(world, rock, rock.radius), rock.radius, rock.density)
    launch(world, body, Vec2d(rock.vx, rock.vy))
    return Toy(rock, (2 * rock.radius, 2 * rock.radius), [body], Mobility.FREE)


def build_crate(world: World, crate: Crate) -> HomingToy:
    return _build_box(world, crate, (crate.size, crate.size), Mobility.FREE)


def build_raft(world: World, raft: Raft) -> HomingToy:
    return _build_box(world, raft, (raft.width, raft.height), Mobility.MOORED)


def moor_raft(world: World, toy: TrackedToy[Raft]) -> None:
    """It is drawn only sideways, and so along the water."""
    if toy.spec.moored:
        x, y, _, vx, vy, _ = world.physics.state[toy.row].tolist()
        (home, _, _), velocity = pose_on(toy.track, world.tick - 1)
        along = -(up_at(world, Vec2d(x, y)) or toy.stance.up).perpendicular()
        astray, slip = (home - (x, y)).dot(along), (velocity - (vx, vy)).dot(along)
        homeward = astray * _MOORING_PULL + slip * _MOORING_DRAG
        world.physics.tick_acceleration[toy.row, :2] += along.x * homeward, along.y * homeward


def return_home(world: World, toy: HomingToy) -> None:
    put_back(toy.body, *pose_on(toy.track, world.tick - 1))


def place_of_body(world: World, toy: HomingToy) -> Stance:
    return toy.track.at(0.0, world.tick - 1).moved_to(Vec2d(*toy.body.position))


def _build_box(world: World, spec: Crate | Raft, size: Point, mobility: Mobility) -> HomingToy:
    x, y = _unburied(world, spec, size[1] / 2)
    track = fixed_track(world, dataclasses.replace(spec, x=x, y=y))
    stance, velocity = pose_on(track, world.tick)
    body = loose_box(world, stance, size, spec.density)
    body.velocity = velocity
    # If it were paused in motion, its planet would go on without it.
    return TrackedToy(spec, size, [body], track, Mobility.FREE if track.carrier else mobility)


def _unburied(world: World, spec: Thing, height: float) -> Point:
    """Its point; or that far over the surface, if it is in hollow ground and would fall through."""
    terrain, point = world.level.terrain, (spec.x, spec.y)
    is_buried = isinstance(world.ground, ChunkedColliders) and terrain.is_inside(*point)
    seat = terrain.nearest_seat(point, _DEEPEST_BURIAL) if is_buried else None
    return seat.foot + Vec2d(*seat.up) * height if seat else point


def pose_on(track: Track, tick: int) -> tuple[Stance, Vec2d]:
    """Where it is, and its velocity."""
    stance = track.at(0.0, tick)
    return stance, (track.at(0.0, tick + 1).origin - stance.origin) / TICK
