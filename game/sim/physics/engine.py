"""The physics engine, with the state of all its bodies as arrays.

This is the only module that uses `pymunk.batch`, which is marked experimental.
"""

import math
from collections import defaultdict
from enum import IntFlag, auto

import arcade
import numpy as np
import pymunk
from numpy.typing import NDArray
from pymunk import batch

from game.sim.tuning import SUBSTEP

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]
Part = pymunk.Body | pymunk.Shape | pymunk.Constraint

total = np.add.reduce  # `sum` without its wrapper, which on a small array is half of the cost

_Fields = batch.BodyFields
_STATE = _Fields.POSITION | _Fields.ANGLE | _Fields.VELOCITY | _Fields.ANGULAR_VELOCITY
_LOADS = _Fields.FORCE | _Fields.TORQUE
_ROW = np.dtype((np.void, 6 * 8))  # a body's state as one item, which numpy scatters far faster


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
    have a third column, for spin. `live` lists the rows that are not paused, the jelly's first.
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
        self._parts: dict[pymunk.Body, list[Part]] = {}
        self._index()

    def add(self, *things: Part) -> None:
        """Only while building, and many things at once: each call renumbers the rows."""
        self.space.add(*things)
        self._index()

    def row(self, body: pymunk.Body) -> int:
        return self._rows[body.id]

    def swap(self, paused: list[pymunk.Body], resumed: list[pymunk.Body]) -> None:
        """Take bodies out of the space and put others back. All keep their rows and their state.

        Shapes and joints go with them, so bodies that are joined must go together.
        """
        parts = self._parts = self._parts or self._parts_by_body()
        self.space.remove(*(part for body in paused for part in parts[body]), *paused)
        self.space.add(*resumed, *(part for body in resumed for part in parts[body]))
        self._find_live()

    def heading_to(self, rows: Indices | int) -> Floats:
        """Where these bodies will be when this substep's forces act, as a row of xs and one of ys.

        Chipmunk moves first and accelerates after. Forces worked out from `position` lag a step,
        which feeds energy into every spring and orbit.
        """
        state = self.state.take(rows, 0).T
        places = np.multiply(state[3:5], SUBSTEP, order="C")
        places += state[0:2]
        return places

    def add_to_live(self, accelerations: Floats) -> None:
        """For this substep; a row of xs and one of ys, in the order of `live`."""
        np.add.at(self._accelerations.ravel(), self._live_cells, accelerations.ravel())

    def advance(self) -> None:
        """Apply and clear the accelerations, and step the engine once."""
        self._accelerations += self.shove
        self._accelerations += self.steady
        np.multiply(self._accelerations.take(self.live, 0), self._live_inertia, out=self._loads)
        batch.set_space_bodies(self.space, _LOADS, self._load_buffer)
        self._accelerations.fill(0.0)
        self.engine.step(SUBSTEP, resync_sprites=False)
        self.read()

    def read(self) -> None:
        """Refresh the arrays for the live bodies. Call it after moving one by hand."""
        self._state_buffer.clear()
        batch.get_space_bodies(self.space, _STATE, self._state_buffer)
        self._whole_rows[self.live] = np.frombuffer(self._state_buffer.float_buf(), _ROW)

    def read_one(self, body: pymunk.Body) -> None:
        """The same for one body, live or paused."""
        motion = *body.position, body.angle, *body.velocity, body.angular_velocity
        self.state[self.row(body)] = motion

    def _index(self) -> None:
        self._rows = {body_id: row for row, body_id in enumerate(self._live_ids())}
        self._parts.clear()
        count = len(self._rows)

        self.state: Floats = np.zeros((count, 6))
        self._whole_rows = self.state.view(_ROW).ravel()
        self.position, self.angle = self.state[:, 0:2], self.state[:, 2]
        self.velocity, self.spin = self.state[:, 3:5], self.state[:, 5]

        self._accelerations = np.zeros((count, 3))
        self.acceleration = self._accelerations[:, 0:2]
        self.shove = np.zeros((count, 3))
        self.steady = np.zeros((count, 3))
        self._inertia = np.zeros((count, 3))
        for body in self.space.bodies:
            if body.body_type == pymunk.Body.DYNAMIC:
                mass, moment = body.mass, body.moment
                self._inertia[self.row(body)] = mass, mass, moment if moment < math.inf else 0.0
        self._find_live()

    def _find_live(self) -> None:
        self.live: Indices = np.array([self._rows[body] for body in self._live_ids()], np.intp)
        self._live_cells = np.concatenate((self.live * 3, self.live * 3 + 1))
        self._live_inertia = self._inertia[self.live]
        self._loads = np.zeros((len(self.live), 3))
        self._load_buffer.set_float_buf(self._loads.ravel())
        self.read()

    def _live_ids(self) -> list[int]:
        self._state_buffer.clear()
        batch.get_space_bodies(self.space, _Fields.BODY_ID, self._state_buffer)
        return list(np.frombuffer(self._state_buffer.int_buf(), dtype=np.uintp).tolist())

    def _parts_by_body(self) -> dict[pymunk.Body, list[Part]]:
        """In the order of building. A body's own lists are sets, whose order varies by run."""
        parts: dict[pymunk.Body, list[Part]] = defaultdict(list)
        for shape in self.space.shapes:
            parts[shape.body].append(shape)
        for joint in self.space.constraints:
            parts[joint.a if joint.b is self.ground else joint.b].append(joint)
        return parts
