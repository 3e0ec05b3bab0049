"""Soft bodies of one kind, with their beads worked in one batch."""

import functools
import itertools
from collections.abc import Iterator
from typing import Generic, TypeVar

import numpy as np
from pymunk import Vec2d

from game.level.ground.terrain import Terrain
from game.sim.physics.engine import BatchedPhysicsEngine, Floats, Indices
from game.sim.physics.materials import SLAT_GROUP
from game.sim.softbody import knots
from game.sim.softbody.body import SoftBody
from game.sim.softbody.draping import draped
from game.sim.softbody.layout import Gains, Layout
from game.sim.softbody.outline import flattened, posed
from game.sim.softbody.wishes import Wishes
from game.sim.tuning import SUBSTEP

Body = TypeVar("Body", bound=SoftBody)


class SoftBodies(Generic[Body]):
    """A body behaves to the bit as it would alone, whatever others are in the batch."""

    def __init__(self, physics: BatchedPhysicsEngine) -> None:
        self._physics = physics
        self._bodies: list[Body] = []
        self._groups = itertools.count(SLAT_GROUP + 1)
        self._wishes = Wishes()

    def __len__(self) -> int:
        return len(self._bodies)

    def __iter__(self) -> Iterator[Body]:
        return iter(self._bodies)

    def new_group(self) -> int:
        """For a body whose own parts pass through each other."""
        return next(self._groups)

    def add(self, body: Body) -> Body:
        self._bodies.append(body)
        self._forget_layout()
        return body

    def remove(self, body: Body) -> None:
        """Paused or not."""
        self._bodies = [other for other in self._bodies if other is not body]
        self._physics.remove(*(part.body for part in body.parts))
        self._forget_layout()

    def pause(self, body: Body) -> None:
        """It keeps its rows, and its ring can still be read."""
        self._bodies.remove(body)
        self._physics.pause_and_resume([part.body for part in body.parts], ())
        self._forget_layout()

    def resume(self, body: Body) -> None:
        self._bodies.append(body)
        self._physics.pause_and_resume((), [part.body for part in body.parts])
        self._forget_layout()

    def in_the_ground(self, terrain: Terrain) -> list[Body]:
        """The solid bodies that may have a bead in it."""
        if terrain.bounds is None:
            return []
        beads = self._layout.beads
        are_in = terrain.may_be_inside(self._physics.state.take(beads.motion_cells[:2]))
        suspects = (self._bodies[owner] for owner in dict.fromkeys(beads.owners[are_in].tolist()))
        return [body for body in suspects if body.is_solid]

    def intruders(self) -> Iterator[tuple[Body, Body]]:
        """Each solid body that has a bead inside another's ring, with that other."""
        beads, bodies = self._layout.beads, self._bodies
        points = self._physics.state.take(beads.motion_cells[:2])
        lows, highs = (end.reduceat(points, beads.starts, 1) for end in (np.minimum, np.maximum))
        is_within = (points[:, None] > lows[..., None]) & (points[:, None] < highs[..., None])
        suspects = is_within[0] & is_within[1] & self._layout.are_foreign
        for index in suspects.any(axis=1).nonzero()[0].tolist():
            host, near = bodies[index], suspects[index].nonzero()[0]
            inside = near[knots.enclosed(host.ring, points.take(near, 1).T)]
            for guest in (bodies[owner] for owner in dict.fromkeys(beads.owners[inside].tolist())):
                if guest.is_solid and host.is_solid:
                    yield guest, host

    def measure(self) -> None:
        """Once a tick, after they have moved: each one's centre of mass and its velocity."""
        motions = self._motions().reshape(-1, 4).tolist()
        for body, (x, y, vx, vy) in zip(self._bodies, motions, strict=True):
            body.centre_before, body.velocity_before = body.centre, body.velocity
            body.centre, body.velocity = Vec2d(x, y), Vec2d(vx, vy)

    def predicted_centres(self) -> tuple[Indices, Floats]:
        """The row of every part, and `predicted_positions` for the centre of that part's body."""
        motions = self._motions().take(self._layout.centre_cells)
        return self._layout.parts.rows, motions[:2] + motions[2:] * SUBSTEP

    def apply_drives(self) -> None:
        """Once a tick: what each was asked for by `SoftBody.drive`, and the shape that it wants."""
        physics, layout, parts = self._physics, self._layout, self._layout.parts
        self._wishes = Wishes.of(self._bodies, layout)
        drives = np.array([body.driving for body in self._bodies])
        up, lean, even = drives.take(layout.driving_cells)
        up *= physics.state.take(parts.motion_cells[:2])
        heights = up[0] + up[1]
        heights -= layout.height_sums.of(heights * layout.mass_shares).take(parts.owners)
        physics.tick_acceleration.ravel()[parts.acceleration_cells] += heights * lean + even

    def hold_shapes(self) -> None:
        """Add one substep's inner forces."""
        physics, layout = self._physics, self._layout
        following, preceding = layout.following, layout.preceding
        motion = physics.state.take(layout.beads.motion_cells)
        offsets, drift = motion[:2], motion[2:]
        offsets += drift * SUBSTEP  # see `predicted_positions`
        means = layout.bead_sums.of(motion) / layout.bead_counts
        if self._wishes.anchors:
            means.put(*self._wishes.anchors)
        motion -= means.take(layout.mean_cells)
        around = offsets[::-1] * layout.quarter_turn
        inward = around.take(following, 1) - around.take(preceding, 1)

        products = np.concatenate((offsets, inward, layout.fit_axes, drift))
        products *= np.concatenate((offsets, offsets, offsets, offsets, around))
        sums = layout.dot_products.of(products).reshape(-1, 5).tolist()
        values: list[float] = []
        for body, its_sums in zip(self._bodies, sums, strict=True):
            values += body.gains(*its_sums)
        gains = layout.spread_gains(values)

        error = self._homes(layout.directions * gains.cos + layout.tangents * gains.sin, offsets)
        error -= offsets
        slosh = around * gains.spin - drift
        force = self._homeward(error, offsets, gains) + slosh * gains.viscosity
        # Only a bead's difference from its neighbours counts here: creases go, the wobble stays.
        crease = error * gains.crease_pull
        crease += slosh * gains.crease_damping
        if layout.minds_kinks:
            crease += self._unevenness(error) * gains.kink_pull
        force += self._unevenness(crease)
        force -= inward * gains.pressure
        force += around * gains.twist
        if self._wishes.core_gains is not None:
            force -= self._centre_cores(means, self._wishes.core_gains)
        physics.substep_acceleration.ravel()[layout.beads.acceleration_cells] += force

    def _homeward(self, error: Floats, offsets: Floats, gains: Gains) -> Floats:
        """The pull on each bead toward its own place in the outline."""
        return error * gains.stiffness

    def _unevenness(self, values: Floats) -> Floats:
        """By how much each bead's differs from its two neighbours'."""
        layout = self._layout
        return values + values - values.take(layout.following, 1) - values.take(layout.preceding, 1)

    def _homes(self, directions: Floats, offsets: Floats) -> Floats:
        """Where the beads belong, each in its own body's form and posture."""
        layout, wishes = self._layout, self._wishes
        if wishes.flattening is None:
            homes = directions * layout.distances
        else:
            homes = flattened(directions, layout.distances[0], wishes.flattening)
            if wishes.are_flat is not None:
                homes = np.where(wishes.are_flat, homes, directions * layout.distances)
        if wishes.postures is not None:
            homes = posed(homes, wishes.postures)
        if wishes.slackness is not None:
            homes = draped(homes, offsets, layout.beads.owners, wishes.slackness)
        return homes

    def _centre_cores(self, means: Floats, gains: Floats) -> Floats:
        """A core that is loose inside would slip out. Returns the pull on each bead."""
        physics, layout = self._physics, self._layout
        astray = physics.state.take(layout.core_cells)
        astray[:2] += astray[2:] * SUBSTEP
        astray -= means.reshape(-1, 4).T
        astray *= gains
        homeward = astray[:2] + astray[2:]
        physics.substep_acceleration[layout.core_rows, :2] += homeward.T
        on_beads: Floats = homeward * layout.core_shares
        return on_beads.take(layout.beads.owners, 1)

    def _motions(self) -> Floats:
        """x, y, vx and vy of each body's centre of mass in turn."""
        layout = self._layout
        parts = self._physics.state.take(layout.parts.motion_cells)
        return layout.part_sums.of(parts * layout.mass_shares)

    def _forget_layout(self) -> None:
        vars(self).pop("_layout", None)

    @functools.cached_property
    def _layout(self) -> Layout:
        return Layout(self._bodies)
