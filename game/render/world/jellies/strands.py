"""Threads of goo from a stuck jelly to its surface, which stretch as it moves off, and snap."""

import functools
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from pymunk import Vec2d

from game.render.colours import mix
from game.render.gfx import mesh
from game.render.world.effects import bursts
from game.render.world.effects.particles import Particles
from game.render.world.jellies.body import Paint
from game.render.world.jellies.skin import Points
from game.sim.jelly.state import Jelly, Role, Surface
from game.sim.vines.state import Grip
from game.sim.world import World

_SPOTS = (-1.1, 1.1, -0.35, 0.35)  # scaled; where along the surface it lays them
_GAP = 0.45  # scaled; the least between two
_ROOT_DEPTH = 0.1  # tiles
_LAYING_TICKS = 3  # between one try and the next
_CRAWLING_REACH, _LEAVING_REACH = 1.25, 2.3  # scaled; about the length at which one snaps
_SOFT_REACH = 0.85  # scaled; the same on leaving what gives or moves, where they would be stilts
_LINGERING_TICKS = 26  # after it lets go; by then the last has parted, however short
_STILL = 0.1  # tiles/s
_RECOIL_TICKS = 9
_ARM, _ARM_STAGGER, _ARM_TOUGHNESS = 1.1, 0.22, 1.4  # scaled, along a vine from its hand
_LOOSED_ARM = 0.65  # its toughness once it has let go
_HAND = 1.05  # times the width of a thread
_SHOULDER = 0.3 + 0.4j  # turns and shortens the way from its centre to an arm's root
_ALONG = np.linspace(0, 1, 7)
_SIDES, _FRINGES = np.array(((1, 1, -1, -1), (1, 0, 0, -1)))[..., None]  # of its four rails


class Strand(NamedTuple):
    root: complex
    tip: complex
    root_width: float  # tiles, from its spine to its side
    waist: float
    tip_width: float


@dataclass
class _Thread:
    anchor: Callable[[], Vec2d]  # where its root is now
    bead: int
    toughness: float  # near 1, so that they do not all snap at once
    side: float = 0.0  # of an arm on a vine: 1 or -1
    has_hand: bool = False  # a round one, since no land is drawn over a vine or a soft skin
    leaving_reach: float = _LEAVING_REACH
    laid_at: float = 0.0  # how far along the vine its jelly then was
    stub: complex | None = None  # once it has snapped: from the root to where the break was
    ticks: int = 0  # since it let go, and then since it snapped

    @property
    def root(self) -> complex:
        return complex(*self.anchor())


class Strands:
    def __init__(self, jelly: Jelly) -> None:
        self._jelly = jelly
        self._threads: list[_Thread] = []

    def __bool__(self) -> bool:
        return bool(self._threads)

    def advance(self, world: World, ring: Points, particles: Particles) -> None:
        jelly = self._jelly
        if not jelly.alive:
            self._threads = []
            return
        for thread in self._threads:
            if thread.stub is None:
                span = ring[thread.bead % len(ring)] - thread.root
                thread.ticks = 0 if jelly.is_holding_on else thread.ticks + 1
                if self._strain(thread, abs(span)) >= 1:
                    thread.stub, thread.ticks = span / max(2, abs(span) / jelly.scale), 0
                    middle = thread.root + span / 2
                    particles.emit(jelly, bursts.DRIP, Vec2d(middle.real, middle.imag))
            else:
                thread.ticks += 1
        self._threads = [t for t in self._threads if t.stub is None or t.ticks < _RECOIL_TICKS]
        if jelly.stuck and jelly.support and not jelly.bearer and world.tick % _LAYING_TICKS == 0:
            self._lay(world, jelly.support, ring)
        elif jelly.grip and world.tick % _LAYING_TICKS == 0:
            self._lay_on_vine(jelly.grip, ring)

    def at(self, ring: Points, scale: float, blend: float) -> Iterator[Strand]:
        middle, width = complex(ring.mean()), 0.24 * scale**0.7
        for thread in self._threads:
            root, bead = thread.root, complex(ring[thread.bead % len(ring)])
            tip = bead + (middle - bead) * 0.25  # deep enough for the flesh to hide its end
            if thread.stub is None:
                slack = max(0.0, 1 - self._strain(thread, abs(bead - root)))
                waist = width * (0.06 + 0.6 * slack**2)
                if thread.has_hand:
                    across = (root - middle) * 1j / (abs(root - middle) + 1e-9) * width * _HAND
                    yield Strand(root, tip, width * 0.4, max(waist, width * 0.3), width)
                    hand = width * _HAND
                    yield Strand(root - across, root + across, hand * 0.3, hand * 0.75, hand * 0.3)
                else:
                    yield Strand(root, tip, width * (0.7 + slack), waist, width)
            else:  # both halves spring back
                left = max(0.0, 1 - (thread.ticks + blend) / _RECOIL_TICKS)
                for start, end, stub in ((root, root, thread.stub), (tip, bead, -thread.stub)):
                    yield Strand(start, end + stub * left**2, width * 0.9, width * 0.25 * left, 0.0)

    def _strain(self, thread: _Thread, length: float) -> float:
        """It snaps at 1."""
        jelly = self._jelly
        reach = (_CRAWLING_REACH if jelly.is_holding_on else thread.leaving_reach) * jelly.scale
        toughness = _ARM_TOUGHNESS if thread.side and jelly.grip else thread.toughness
        return max(length / reach, thread.ticks / _LINGERING_TICKS) / toughness

    def _lay(self, world: World, surface: Surface, ring: Points) -> None:
        jelly = self._jelly
        roots = [thread.root for thread in self._threads if thread.stub is None]
        spots = _SPOTS if jelly.role is Role.LEADING else _SPOTS[:2]
        foot = jelly.centre - surface.normal * (surface.distance + _ROOT_DEPTH)
        for index, offset in enumerate(spots):
            spot = foot + surface.forward * (offset * jelly.scale)
            root = complex(*spot)
            if len(roots) >= len(spots) or any(abs(root - r) < _GAP * jelly.scale for r in roots):
                continue
            gaps = np.abs(ring - root)
            toughness = 0.75 + 0.1 * ((world.tick // _LAYING_TICKS + 2 * index) % 5)
            is_near = gaps.min() < _CRAWLING_REACH * jelly.scale * toughness * 0.9
            if is_near and (anchor := _anchor_at(world, jelly, surface, spot)):
                bead, is_soft = int(gaps.argmin()), surface.soft is not None
                is_firm = not is_soft and surface.body.velocity.length < _STILL
                reach = _LEAVING_REACH if is_firm else _SOFT_REACH
                self._threads.append(_Thread(anchor, bead, toughness, 0.0, is_soft, reach))
                roots.append(root)

    def _lay_on_vine(self, grip: Grip, ring: Points) -> None:
        """Two arms, which reach from its shoulders to the vine. Climbing, they go by turns."""
        jelly, rope, centre = self._jelly, grip.vine.rope, complex(*self._jelly.centre)
        whole = [thread for thread in self._threads if thread.stub is None]
        for thread in whole:
            is_passed = abs(thread.root - centre) < jelly.body.ring_radius
            is_passed |= not grip.speed and abs(grip.along - thread.laid_at) > _ARM_STAGGER
            if is_passed or jelly.jostled_ticks:  # in a crowd, it would cover a neighbour's face
                self._threads.remove(thread)
        if len(whole) >= 2 or jelly.jostled_ticks:
            return
        side = -whole[0].side if whole else 1.0
        way = side if grip.vine.spec.is_slung else -1.0
        along = grip.along + way * (_ARM + _ARM_STAGGER * side * way) * jelly.scale
        anchor = functools.partial(rope.point_at, along)
        reach = complex(*anchor()) - centre
        shoulder = centre + reach * (_SHOULDER if side > 0 else _SHOULDER.conjugate())
        bead = int(np.abs(ring - shoulder).argmin())
        self._threads.append(
            _Thread(anchor, bead, _LOOSED_ARM, side, has_hand=True, laid_at=grip.along)
        )


def _anchor_at(
    world: World, jelly: Jelly, surface: Surface, spot: Vec2d
) -> Callable[[], Vec2d] | None:
    """None if there is nothing to hold. Soft skin bends, so there it holds the nearest plate."""
    found = world.physics.space.point_query_nearest(spot, 0.15, jelly.footholds)
    if not found:
        return None
    body = surface.body
    if found.shape in world.softs.patches and found.shape.body:
        body, spot = found.shape.body, found.point - found.gradient * _ROOT_DEPTH
    return functools.partial(body.local_to_world, body.world_to_local(spot))


def triangles(strands: list[Strand], paint: Paint) -> mesh.Vertices:
    """The rims of them all, and then their goo."""
    goo = mix(paint.top, paint.underside, 0.35)
    return filled(strands, (paint.rim_width * 0.6, paint.rim), (0.0, goo)).reshape(-1, 8)


def filled(strands: list[Strand], *coats: tuple[float, ArrayLike]) -> mesh.Vertices:
    """A row of triangles for each coat: how much wider it is, and its colour or those along it."""
    root, tip, *widths = np.array(strands).T[..., None]
    root_width, waist, tip_width = np.real(widths)
    ends = np.where(_ALONG < 0.5, root_width, tip_width)
    half = waist + (ends - waist) * np.abs(2 * _ALONG - 1) ** 3
    halves = np.array([half + border * (half > 0) for border, _ in coats])
    spine, side = root + (tip - root) * _ALONG, (tip - root) * 1j / (np.abs(tip - root) + 1e-9)
    rails = np.empty((len(coats), len(strands), 4, len(_ALONG), 8), np.float32)
    points = rails.view(np.complex64)
    points[..., 0] = spine[:, None] + (side * halves)[:, :, None] * _SIDES
    points[..., 1] = side[:, None] * _FRINGES
    for layer, (_, colour) in zip(rails, coats, strict=True):
        layer[..., 4:] = colour
    rails[:, :, ::3, :, 7] = 0.0
    order = mesh.band_order(4, len(_ALONG), False)
    each = rails.reshape(len(coats) * len(strands), -1, 8).take(order, axis=1)
    return each.reshape(len(coats), -1, 8)
