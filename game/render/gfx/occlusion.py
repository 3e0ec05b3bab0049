"""What shows of boxes that lie on one another, so that no pixel is paid for many times."""

Box = tuple[int, int, int, int]  # left, bottom, right and top, in pixels

_WORTH_CUTTING = 6000  # pixels; to fill fewer twice costs less than to cut round them
_LEAST_SHARE = 0.125  # so that a heap needs pictures for at most eight times what it fills


class Uncovered:
    """The part of the screen that nothing opaque has yet claimed. Work from front to back."""

    def __init__(self, screen: Box) -> None:
        self._screen, self._boxes = screen, [screen]

    def within(self, box: Box) -> list[Box]:
        """The parts of it that show; or none, if what lies on it leaves only slivers."""
        parts = _overlaps(box, self._boxes)
        is_buried = _area(parts) < _LEAST_SHARE * _area(_overlaps(box, [self._screen]))
        return [] if is_buried else parts

    def cover(self, box: Box) -> None:
        left, bottom, right, top = box
        if (right - left) * (top - bottom) < _WORTH_CUTTING:
            return
        kept = []
        for free in self._boxes:
            x, y, far_x, far_y = free
            if not (y < top and bottom < far_y and x < right and left < far_x):
                kept.append(free)
                continue
            if y < bottom:
                kept.append((x, y, far_x, bottom))
            if top < far_y:
                kept.append((x, top, far_x, far_y))
            if x < left:
                kept.append((x, max(y, bottom), left, min(far_y, top)))
            if right < far_x:
                kept.append((right, max(y, bottom), far_x, min(far_y, top)))
        self._boxes = kept


def around(boxes: list[Box]) -> Box:
    lefts, bottoms, rights, tops = zip(*boxes, strict=True)
    return min(lefts), min(bottoms), max(rights), max(tops)


def _overlaps(box: Box, others: list[Box]) -> list[Box]:
    left, bottom, right, top = box
    return [
        (max(left, x), max(bottom, y), min(right, far_x), min(top, far_y))
        for x, y, far_x, far_y in others
        if y < top and bottom < far_y and x < right and left < far_x
    ]


def _area(boxes: list[Box]) -> int:
    return sum((right - left) * (top - bottom) for left, bottom, right, top in boxes)
