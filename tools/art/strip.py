"""A pen for an animal's row of poses."""

from collections.abc import Iterator

from game.render.world.inhabitants.animal import Pose
from tools.art.inks import INK
from tools.art.pen import Pen, Point, curve


class Strip(Pen):
    def __init__(self, poses: int, pixels_high: int) -> None:
        super().__init__(100 * poses, pixels_high)
        self._poses, self._left = list(Pose)[:poses], 0

    def poses(self) -> Iterator[Pose]:
        """What is drawn after each goes in its square."""
        for pose in self._poses:
            self._left = 100 * pose
            yield pose

    def eye(self, x: float, y: float, radius: float, is_wide: bool = False) -> None:
        if is_wide:
            self.oval(x, y, radius * 1.75, "white")
        self.oval(x + radius * 0.3 * is_wide, y, radius, INK)
        if not is_wide:
            self.oval(x + radius * 0.3, y + radius * 0.35, radius * 0.33, "white")

    def arc(self, x: float, y: float, reach: float, dip: float, width: float = 3) -> None:
        """A smile or, with a negative dip, a happy eye."""
        self.stroke(curve((x - reach, y), (x, y - dip), (x + reach, y), closed=False), width, INK)

    def _at(self, point: Point) -> Point:
        return super()._at((point[0] + self._left, point[1]))
