"""Running water, column by column."""

import numpy as np

from game.render.colours import WHITE, faded, mix
from game.render.gfx import mesh
from game.render.world.frame import Frame
from game.render.world.scenery.reef import water_colour
from game.sim.water.flow import falls
from game.sim.water.flow.stream import Stream
from game.sim.water.flow.surface import stretches_in


def _tiles_in_view(frame: Frame) -> tuple[int, int]:
    return int(frame.view.x - frame.view.reach[0]) - 2, int(frame.view.x + frame.view.reach[0]) + 3


def draw_stream(frame: Frame, stream: Stream) -> None:
    flow, network = stream.flow, stream.flow.network
    columns = network.columns_in(*_tiles_in_view(frame))
    wet = np.flatnonzero(flow.volume[columns] >= flow.tuning.dry) + columns.start
    x, top = network.x[wet], np.minimum(flow.head[wet], network.roof[wet])
    sides = np.stack((x, network.floor[wet] - 0.3, x + 1, top), axis=1)
    frame.canvas.triangles(mesh.boxes(sides, water_colour(frame.palette, 2)))


def draw_stream_in_front(frame: Frame, stream: Stream) -> None:
    (left, right), foam = _tiles_in_view(frame), mix(frame.palette.water, WHITE, 0.85)
    for stretch in stretches_in(stream.flow, left, right):
        line = stream.ripples.line_of(stretch)
        frame.canvas.triangles(
            mesh.between(mesh.rail(line, foam), mesh.rail(line - (0, 0.1), foam))
        )
    parcels = stream.falls.parcels
    for x, y, _, _, volume, *_ in parcels.T[(parcels[falls.X] > left) & (parcels[falls.X] < right)]:
        frame.canvas.disc(x, y, max(0.1, volume**0.5 * 0.7), faded(frame.palette.water, 0.8))
