"""arcade's physics engine, extended to work on all of its bodies at once.

This is the only module that uses `pymunk.batch`, which is marked experimental.
"""

import functools
import math
from collections.abc import Sequence
from typing import NamedTuple

import arcade
import numpy as np
import pymunk
from numpy.typing import NDArray
from pymunk import batch

from game.sim.tuning import SUBSTEP

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]
Flags = NDArray[np.bool_]
Attachment = pymunk.Shape | pymunk.Constraint

_Fields = batch.BodyFields
_STATE = _Fields.POSITION | _Fields.ANGLE | _Fields.VELOCITY | _Fields.ANGULAR_VELOCITY
_LOADS = _Fields.FORCE | _Fields.TORQUE
_ROW = np.dtype((np.void, 6 * 8))  # a body's state as one item, which numpy scatters far faster


class _Live(NamedTuple):
    """The bodies that are not paused, in the order in which the space holds them."""

    rows: Indices
    free_rows: Indices
    place_of_row: Indices
    acceleration_cells: Indices  # each body's x, then each body's y
    inertia: Floats
    loads: Floats
    sprites: list[arcade.Sprite]
    sprite_rows: Indices


class BatchedPhysicsEngine(arcade.PymunkPhysicsEngine):
    """Holds sprites as arcade's does, and also bodies that have none: beads, slats and belts.

    Each body has a row in every array here. The row is its handle, and stays the same until the
    body is removed, whatever else comes, goes or is paused. The arrays themselves are replaced as
    they grow, so keep rows and never views. Add and remove between substeps, not in a callback.

    Systems read `state` (x, y, angle, vx, vy, spin) and add to an acceleration (x, y, spin):
    `substep_acceleration` and `tick_acceleration` are cleared when their time is up, and
    `lasting_acceleration` stays until it is changed.
    """

    def __init__(self) -> None:
        # Gravity is a system of ours, because on planets it differs from place to place.
        super().__init__(gravity=(0, 0), damping=1.0)
        self.space.collision_slop = 0.005  # tiles; the default suits pixels
        self.space.collision_bias = 0.6**120  # clears 40% of an overlap each substep
        self.ground: pymunk.Body = self.space.static_body  # asking for it adds it to the space

        self.state: Floats = np.zeros((0, 6))
        self.substep_acceleration: Floats = np.zeros((0, 3))
        self.tick_acceleration: Floats = np.zeros((0, 3))
        self.lasting_acceleration: Floats = np.zeros((0, 3))
        self.generations: Indices = np.zeros(0, np.intp)  # how many bodies have had each row
        self._inertia: Floats = np.zeros((0, 3))
        self._is_taken = bytearray()
        self._rows: dict[int, int] = {}  # by a body's id
        self._attachments: dict[pymunk.Body, list[Attachment]] = {}  # in the order of adding
        self._sprite_at: dict[int, arcade.Sprite] = {}  # by row
        self._state_buffer, self._load_buffer = batch.Buffer(), batch.Buffer()
        self._admit([self.ground])

    @property
    def position(self) -> Floats:
        return self.state[:, 0:2]

    @property
    def velocity(self) -> Floats:
        return self.state[:, 3:5]

    @property
    def live(self) -> Indices:
        """The rows of the bodies that are not paused."""
        return self._live.rows

    @property
    def free(self) -> Indices:
        """The rows of those that forces move."""
        return self._live.free_rows

    @property
    def body_count(self) -> int:
        return len(self._rows)

    def row(self, body: pymunk.Body) -> int:
        """Raises `KeyError` for a body that has been removed."""
        return self._rows[body.id]

    def add(self, *parts: pymunk.Body | Attachment) -> None:
        """Bodies that are added together get rows that follow each other."""
        self.space.add(*parts)
        if bodies := [part for part in parts if isinstance(part, pymunk.Body)]:
            self._admit(bodies)
        for part in parts:
            if isinstance(part, pymunk.Shape):
                self._attachments[part.body].append(part)
            elif isinstance(part, pymunk.Constraint):
                self._attachments[part.a if part.b is self.ground else part.b].append(part)

    def remove(self, *bodies: pymunk.Body) -> None:
        """With their shapes, joints and sprites. Bodies that are joined must go together."""
        self._take_out([body for body in bodies if body.space])
        for body in bodies:
            row = self._rows.pop(body.id)
            self._is_taken[row] = False
            del self._attachments[body]
            if sprite := self._sprite_at.pop(row, None):
                del self.sprites[sprite]
                sprite.physics_engines.remove(self)

    def pause_and_resume(
        self, paused: Sequence[pymunk.Body], resumed: Sequence[pymunk.Body]
    ) -> None:
        """Take bodies out of the space and put others back. All keep their rows and their state."""
        self._take_out(paused)
        self.space.add(*resumed, *(part for body in resumed for part in self._attachments[body]))
        self.read()

    def hold_sprite(self, sprite: arcade.Sprite, body: pymunk.Body) -> None:
        """As `add_sprite`, but for a body that is here already, with shapes of any kind."""
        shapes = (part for part in self._attachments[body] if isinstance(part, pymunk.Shape))
        self.sprites[sprite] = arcade.PymunkPhysicsObject(body, next(shapes, None))
        self._sprite_at[self.row(body)] = sprite
        sprite.register_physics_engine(self)
        self.read_one(body)
        self._forget_live()

    def sprite_at(self, row: int) -> arcade.Sprite | None:
        return self._sprite_at.get(row)

    def remove_sprite(self, sprite: arcade.Sprite) -> None:
        raise TypeError("the world holds this sprite too; use `remove_toy`")

    def resync_sprites(self) -> None:
        live = self._live
        if live.sprites:
            states = self.state.take(live.sprite_rows, 0).tolist()
            for sprite, state in zip(live.sprites, states, strict=True):
                _pose(sprite, state)

    def predicted_positions(self, rows: Indices | int) -> Floats:
        """Where these bodies will be when this substep's forces act, as a row of xs and one of ys.

        Chipmunk moves first and accelerates after. Forces worked out from `position` lag a step,
        which feeds energy into every spring and orbit.
        """
        state = self.state.take(rows, 0).T
        places = np.multiply(state[3:5], SUBSTEP, order="C")
        places += state[0:2]
        return places

    def places_in_live(self, rows: Indices) -> Indices:
        return self._live.place_of_row.take(rows)

    def accelerate_live(self, accelerations: Floats) -> None:
        """For this substep; a row of xs and one of ys, in the order of `live`."""
        cells = self._live.acceleration_cells
        np.add.at(self.substep_acceleration.ravel(), cells, accelerations.ravel())

    def substep(self) -> None:
        """Apply the accelerations, and step the space once."""
        live, accelerations = self._live, self.substep_acceleration
        accelerations += self.tick_acceleration
        accelerations += self.lasting_acceleration
        np.multiply(accelerations.take(live.rows, 0), live.inertia, out=live.loads)
        batch.set_space_bodies(self.space, _LOADS, self._load_buffer)
        accelerations.fill(0.0)
        self.step(SUBSTEP, resync_sprites=False)
        self.read()

    def end_tick(self) -> None:
        self.tick_acceleration.fill(0.0)
        self.resync_sprites()

    def read(self) -> None:
        """Refresh `state` for the live bodies. Call it after moving some by hand."""
        rows = self._live.rows
        self._state_buffer.clear()
        batch.get_space_bodies(self.space, _STATE, self._state_buffer)
        self._whole_rows[rows] = np.frombuffer(self._state_buffer.float_buf(), _ROW)

    def read_one(self, body: pymunk.Body) -> None:
        """The same for one body, live or paused, and for its sprite."""
        row = self.row(body)
        self.state[row] = state = *body.position, body.angle, *body.velocity, body.angular_velocity
        if sprite := self._sprite_at.get(row):
            _pose(sprite, state)

    def _admit(self, bodies: list[pymunk.Body]) -> None:
        gap = bytes(len(bodies))
        while (first := self._is_taken.find(gap)) < 0:
            self._grow(max(len(bodies), len(self._is_taken) // 4))
        for row, body in enumerate(bodies, first):
            self._is_taken[row], self._rows[body.id], self._attachments[body] = True, row, []
            self.generations[row] += 1
            self.tick_acceleration[row] = self.lasting_acceleration[row] = self._inertia[row] = 0.0
            if body.body_type == self.DYNAMIC:
                mass, moment = body.mass, body.moment
                self._inertia[row] = mass, mass, moment if moment < math.inf else 0.0
            self.read_one(body)
        self._forget_live()

    def _grow(self, rows: int) -> None:
        def longer(array: Floats) -> Floats:
            return np.concatenate((array, np.zeros((rows, array.shape[1]))))

        self.state, self._inertia = longer(self.state), longer(self._inertia)
        self.substep_acceleration = longer(self.substep_acceleration)
        self.tick_acceleration = longer(self.tick_acceleration)
        self.lasting_acceleration = longer(self.lasting_acceleration)
        self.generations = np.append(self.generations, np.zeros(rows, np.intp))
        self._whole_rows = self.state.view(_ROW).ravel()
        self._is_taken += bytes(rows)

    def _take_out(self, bodies: Sequence[pymunk.Body]) -> None:
        # Not by a body's own lists, which are sets: the order of removal changes what follows.
        self.space.remove(*(part for body in bodies for part in self._attachments[body]), *bodies)
        self._forget_live()

    def _forget_live(self) -> None:
        vars(self).pop("_live", None)

    @functools.cached_property
    def _live(self) -> _Live:
        """Worked out when next needed, so that adding many bodies one by one stays cheap."""
        self._state_buffer.clear()
        batch.get_space_bodies(self.space, _Fields.BODY_ID, self._state_buffer)
        ids = np.frombuffer(self._state_buffer.int_buf(), np.uintp).tolist()
        rows = np.array([self._rows[body] for body in ids], np.intp)
        place_of_row = np.zeros(len(self.state), np.intp)
        place_of_row[rows] = np.arange(len(rows))
        loads = np.zeros((len(rows), 3))
        self._load_buffer.set_float_buf(loads.ravel())
        moving = [
            row
            for row in rows.tolist()
            if (sprite := self._sprite_at.get(row))
            and (body := self.sprites[sprite].body)
            and body.body_type != self.STATIC
        ]
        cells = np.concatenate((rows * 3, rows * 3 + 1))
        sprites, sprite_rows = [self._sprite_at[row] for row in moving], np.array(moving, np.intp)
        inertia = self._inertia[rows]
        free = rows[inertia[:, 0] > 0]
        return _Live(rows, free, place_of_row, cells, inertia, loads, sprites, sprite_rows)


def _pose(sprite: arcade.Sprite, state: Sequence[float]) -> None:
    sprite.position = state[0], state[1]
    sprite.angle = -math.degrees(state[2])  # arcade's angles run clockwise
