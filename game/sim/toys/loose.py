"""Rocks, crates and rafts: bodies that go wherever they are pushed."""

import pymunk
from pymunk import Vec2d

from game.level.things import Crate, Raft, Rock
from game.sim.toys.parts import launch, loose_box, loose_disc, put_back
from game.sim.toys.toy import Toy
from game.sim.world import World

_MOORING_PULL, _MOORING_DRAG = 9.0, 5.0  # /s^2 and /s


def build_rock(world: World, rock: Rock) -> list[pymunk.Body]:
    body = loose_disc(world, (rock.x, rock.y), rock.radius, rock.density)
    launch(world, body, Vec2d(rock.vx, rock.vy))
    return [body]


def build_crate(world: World, crate: Crate) -> list[pymunk.Body]:
    return [loose_box(world, (crate.x, crate.y), (crate.size, crate.size), crate.density)]


def build_raft(world: World, raft: Raft) -> list[pymunk.Body]:
    return [loose_box(world, (raft.x, raft.y), (raft.width, raft.height), raft.density)]


def moor_raft(world: World, toy: Toy[Raft]) -> None:
    if toy.spec.moored:
        x, _, _, vx, _, _ = world.physics.state[toy.rows[0]].tolist()
        world.physics.shove[toy.rows[0], 0] += (toy.spec.x - x) * _MOORING_PULL - vx * _MOORING_DRAG


def return_home(world: World, toy: Toy[Crate | Raft]) -> None:
    put_back(toy.bodies[0], (toy.spec.x, toy.spec.y))
