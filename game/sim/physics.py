"""The physics engine, with the state of all its bodies as arrays.

This is the only module that uses `pymunk.batch`, which is marked experimental.
"""

from enum import IntFlag, auto

import arcade
import numpy as np
import pymunk
from numpy.typing import NDArray
from pymunk import batch

from game.sim.tuning import SUBSTEP

Floats = NDArray[np.float64]

_Fields = batch.BodyFields
_STATE = _Fields.POSITION | _Fields.ANGLE | _Fields.VELOCITY | _Fields.ANGULAR_VELOCITY
_LOADS = _Fields.FORCE | _Fields.TORQUE


class Material(IntFlag):
    """A shape's collision category."""

    JELLY = auto()
    GRIPPY = auto()
    SLICK = auto()
    DEBRIS = auto()  # too small to stand on


SOLID = Material.GRIPPY | Material.SLICK | Material.DEBRIS
SURFACES = pymunk.ShapeFilter(categories=Material.JELLY, mask=Material.GRIPPY | Material.SLICK)


class Physics:
    """Systems read `position` and `velocity`, and add to an acceleration. Each has a row a body.

    `acceleration` lasts a substep, `shove` a tick, and `steady` until it is changed. The last two
    have a third column, for spin.
    """

    def __init__(self) -> None:
        # Gravity is a system of ours, because on planets it differs from place to place.
        self.engine = arcade.PymunkPhysicsEngine(gravity=(0, 0), damping=1.0)
        self.space: pymunk.Space = self.engine.space
        self.space.collision_slop = 0.005  # tiles; the default suits pixels
        self.space.collision_bias = 0.6**120  # clears 40% of an overlap each substep
        self.ground = self.space.static_body  # asking for it is what adds it to the space
        self._state_buffer = batch.Buffer()
        self._load_buffer = batch.Buffer()
        self._index()

    def add(self, *things: pymunk.Body | pymunk.Shape | pymunk.Constraint) -> None:
        """Add many things at once where you can: each call renumbers the rows."""
        self.space.add(*things)
        self._index()

    def row(self, body: pymunk.Body) -> int:
        return self._rows[body.id]

    def heading_to(self) -> Floats:
        """Where the bodies will be when this substep's forces act.

        Chipmunk moves first and accelerates after. Forces worked out from `position` lag a step,
        which feeds energy into every spring and orbit.
        """
        return self.position + self.velocity * SUBSTEP

    def advance(self) -> None:
        """Apply and clear the accelerations, and step the engine once."""
        self._accelerations += self.shove
        self._accelerations += self.steady
        np.multiply(self._accelerations, self._inertia, out=self._loads)
        batch.set_space_bodies(self.space, _LOADS, self._load_buffer)
        self._accelerations.fill(0.0)
        self.engine.step(SUBSTEP, resync_sprites=False)
        self.read()

    def read(self) -> None:
        """Refresh the arrays. Call it after moving a body by hand."""
        self._state_buffer.clear()
        batch.get_space_bodies(self.space, _STATE, self._state_buffer)
        self.state.ravel()[:] = np.frombuffer(self._state_buffer.float_buf())

    def _index(self) -> None:
        self._state_buffer.clear()
        batch.get_space_bodies(self.space, _Fields.BODY_ID, self._state_buffer)
        ids = np.frombuffer(self._state_buffer.int_buf(), dtype=np.uintp).tolist()
        self._rows: dict[int, int] = {body_id: row for row, body_id in enumerate(ids)}

        self.state: Floats = np.zeros((len(ids), 6))
        self.position, self.angle = self.state[:, 0:2], self.state[:, 2]
        self.velocity, self.spin = self.state[:, 3:5], self.state[:, 5]

        self._accelerations = np.zeros((len(ids), 3))
        self.acceleration = self._accelerations[:, 0:2]
        self.shove = np.zeros((len(ids), 3))
        self.steady = np.zeros((len(ids), 3))
        self._inertia = np.zeros((len(ids), 3))
        for body in self.space.bodies:
            if body.body_type == pymunk.Body.DYNAMIC:
                moment = body.moment if np.isfinite(body.moment) else 0.0
                self._inertia[self.row(body)] = body.mass, body.mass, moment
        self._loads = np.zeros((len(ids), 3))
        if ids:
            self._load_buffer.set_float_buf(self._loads.ravel())
            self.read()
