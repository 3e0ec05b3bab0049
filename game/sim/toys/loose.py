"""Rocks, crates and rafts: bodies that go wherever they are pushed."""

from pymunk import Vec2d

from game.level.things import Crate, Raft, Rock
from game.sim.toys.parts import launch, loose_box, loose_disc, put_back
from game.sim.toys.toy import Mobility, Toy
from game.sim.world import World

_MOORING_PULL, _MOORING_DRAG = 9.0, 5.0  # /s^2 and /s


def build_rock(world: World, rock: Rock) -> Toy[Rock]:
    body = loose_disc(world, (rock.x, rock.y), rock.radius, rock.density)
    launch(world, body, Vec2d(rock.vx, rock.vy))
    return Toy(rock, (2 * rock.radius, 2 * rock.radius), [body], Mobility.FREE)


def build_crate(world: World, crate: Crate) -> Toy[Crate]:
    size = crate.size, crate.size
    body = loose_box(world, (crate.x, crate.y), size, crate.density)
    return Toy(crate, size, [body], Mobility.FREE)


def build_raft(world: World, raft: Raft) -> Toy[Raft]:
    size = raft.width, raft.height
    body = loose_box(world, (raft.x, raft.y), size, raft.density)
    return Toy(raft, size, [body], Mobility.MOORED)


def moor_raft(world: World, toy: Toy[Raft]) -> None:
    if toy.spec.moored:
        x, _, _, vx, _, _ = world.physics.state[toy.row].tolist()
        homeward = (toy.spec.x - x) * _MOORING_PULL - vx * _MOORING_DRAG
        world.physics.tick_acceleration[toy.row, 0] += homeward


def return_home(world: World, toy: Toy[Crate | Raft]) -> None:
    put_back(toy.body, (toy.spec.x, toy.spec.y))


def place_of_body(world: World, toy: Toy[Crate | Raft]) -> Vec2d:
    return Vec2d(*toy.body.position)
