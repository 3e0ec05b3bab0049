"""The two cameras that everything is drawn through, and the black bars around their picture."""

import functools
import math
from dataclasses import dataclass

from arcade import LBWH, XYWH, Camera2D

from game.render.gfx.mesh import Point

WIDTH, HEIGHT = 1280, 720  # the screen in layout units, whatever its real size


@dataclass(frozen=True)
class CameraView:
    """The part of a plane that fills the screen: where to aim a camera, and what to cull."""

    x: float
    y: float
    height: float
    angle: float = 0.0  # radians, counter-clockwise

    @property
    def width(self) -> float:
        return self.height * WIDTH / HEIGHT

    @functools.cached_property
    def reach(self) -> Point:
        """How far from its middle the view extends, along x and along y."""
        cos, sin, width = abs(math.cos(self.angle)), abs(math.sin(self.angle)), self.width
        return (cos * width + sin * self.height) / 2, (sin * width + cos * self.height) / 2

    def sees(self, x: float, y: float, margin: float) -> bool:
        across, up = self.reach
        return abs(x - self.x) < across + margin and abs(y - self.y) < up + margin

    def is_crossed_by_circle(self, x: float, y: float, radius: float) -> bool:
        (across, up), dx, dy = self.reach, abs(x - self.x), abs(y - self.y)
        nearest = math.hypot(max(0.0, dx - across), max(0.0, dy - up))
        return nearest - 0.2 < radius < math.hypot(dx + across, dy + up) + 0.2

    def seen_from(self, x: float, y: float, angle: float, scale: float) -> "CameraView":
        """The same view in the units of something at a place, turned and enlarged."""
        cos, sin, dx, dy = math.cos(angle), math.sin(angle), self.x - x, self.y - y
        x, y = (dx * cos + dy * sin) / scale, (dy * cos - dx * sin) / scale
        return CameraView(x, y, self.height / scale, self.angle - angle)


UI_VIEW = CameraView(WIDTH / 2, HEIGHT / 2, HEIGHT)


class Cameras:
    """`ui` shows the layout and never moves. `world` is aimed anew for each view."""

    def __init__(self) -> None:
        lens = XYWH(0, 0, WIDTH, HEIGHT)
        self.ui = Camera2D(position=(UI_VIEW.x, UI_VIEW.y), projection=lens)
        self.world = Camera2D(projection=lens)

    def letterbox(self, width: int, height: int) -> None:
        """Put the picture in the middle of a target of this size, as large as it will go."""
        scale = min(width / WIDTH, height / HEIGHT)
        across, up = max(1, round(WIDTH * scale)), max(1, round(HEIGHT * scale))
        box = LBWH((width - across) // 2, (height - up) // 2, across, up)
        self.ui.viewport = self.world.viewport = box

    def showing(self, view: CameraView) -> Camera2D:
        if view is UI_VIEW:
            return self.ui
        self.world.position, self.world.zoom = (view.x, view.y), HEIGHT / view.height
        self.world.up = -math.sin(view.angle), math.cos(view.angle)  # exact when it is level
        return self.world

    def unproject(self, pointer: Point, view: CameraView = UI_VIEW) -> Point:
        """What lies under a point of the window."""
        x, y, _ = self.showing(view).unproject(pointer)
        return x, y
