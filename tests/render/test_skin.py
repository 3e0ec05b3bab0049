"""However a body is bent, it is filled exactly, and its face and its kin are inside it."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.render.colours import WHITE
from game.render.gfx import mesh
from game.render.style import Style
from game.render.world.effects.particles import Particles
from game.render.world.jellies.body import Paint, bodies
from game.render.world.jellies.figure import Figure
from game.render.world.jellies.skin import flesh_within, skin
from game.sim.build import build_world
from game.sim.command import IDLE, Command
from game.sim.step import step
from tests.scenes import JUMP, MELT, RIGHT, level_from

ROUND = np.exp(2j * np.pi * np.arange(24) / 24)
POST = "." * 10 + "S\n\n" + ("." * 10 + "#\n") * 4 + "#" * 60


@st.composite
def rings(draw):
    """Ovals, tapered into drips and bent into arches, at any angle."""
    length, taper = draw(st.floats(0.7, 1.8)), draw(st.floats(-0.6, 0.6))
    x, y = ROUND.real * length, ROUND.imag * 0.5 / length * (1 + taper * ROUND.real)
    bend = draw(st.floats(0.01, 0.6)) * length
    ring = (y + 1 / bend) * 1j * np.exp(-1j * x * bend)
    return ring * np.exp(1j * draw(st.floats(0, 6.3)))


def flesh_of(ring, bead_radius=0.15, right=1 + 0j):
    return flesh_within(skin(ring, bead_radius, 44)[None], np.array([0.05]), np.array([right]))[0]


def is_within(loop, points):
    turns = np.angle((np.roll(loop, -1) - points[:, None]) / (loop - points[:, None]))
    return bool((turns.sum(axis=1) > np.pi).all())


def edge_of(oval, share=0.97):
    return np.array([oval.at(point * share) for point in ROUND])


@given(rings())
def test_the_triangles_of_any_outline_cover_it_once(ring):
    flesh = flesh_of(ring)
    ((_, triangles),) = bodies([flesh], [Paint(WHITE, WHITE, WHITE, 0.05, 0.0)])
    edge, (a, b, c) = flesh.edge, (triangles[:, :2] @ (1, 1j)).reshape(-1, 3).T
    areas = np.abs(((b - a).conj() * (c - a)).imag)
    assert areas.sum() == pytest.approx((edge.conj() * np.roll(edge, -1)).imag.sum(), rel=1e-3)


@given(st.lists(st.complex_numbers(max_magnitude=3), min_size=3, max_size=20))
def test_a_tangled_outline_is_still_cut_into_triangles(loop):
    order = mesh.cut_up(loop)
    assert len(order) % 3 == 0
    assert len(order) <= 3 * (len(loop) - 2)


@given(rings())
def test_the_place_for_a_face_is_inside_and_of_a_fair_size(ring):
    flesh = flesh_of(ring)
    assert is_within(flesh.edge, edge_of(flesh.heart))
    assert min(abs(flesh.heart.right), abs(flesh.heart.up)) > 0.2


@given(rings(), st.integers(0, 23))
def test_a_kink_in_the_ring_does_not_throw_the_face_out(ring, bead):
    ring[[bead - 2, bead]] = ring[[bead, bead - 2]]
    flesh = flesh_of(ring)
    assert is_within(flesh.edge, np.array([flesh.heart.centre]))


@pytest.mark.parametrize("size", [2, 8])
def test_kin_slosh_about_but_keep_within_the_skin_and_off_the_face(size):
    world = build_world(level_from(POST, size=size))
    figure, particles = Figure(world.leader), Particles(world, Style())
    moves = (IDLE, 20), (MELT, 50), (RIGHT, 50), (JUMP, 60), (Command(x=-1, melt=True), 25)
    seats, counts, was_arched = [], [], False
    for command in (command for command, ticks in moves for _ in range(ticks)):
        figure.advance(world, step(world, command), particles)
        flesh = flesh_of(figure.ring, world.leader.body.bead_radius)
        face, _ = figure.face.place(flesh.heart, figure.scale)
        eyes_and_mouth = edge_of(face.part(0j, 0.6, 0.5))
        places = [oval for _, oval in figure.passengers.places(flesh, face, figure.scale, 1.0)]
        for oval in places:
            assert is_within(flesh.edge, edge_of(oval, 0.9))
            assert not any(is_within(edge_of(oval), point[None]) for point in eyes_and_mouth)
        seats += [oval.centre - face.centre for oval in places[:1]]
        counts.append(sum(abs(oval.right) > 0.15 for oval in places))
        was_arched |= not flesh.is_star
    assert was_arched
    assert np.ptp(np.real(seats)) > 0.5
    assert np.mean(counts) > 0.9 * (size - 1)
