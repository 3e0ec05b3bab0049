"""What makes each little jelly itself, whatever its mood."""

from dataclasses import dataclass
from enum import Enum, auto


class Mark(Enum):
    BLUSH = auto()
    FRECKLES = auto()
    LASHES = auto()
    HEAVY_LIDS = auto()
    BUSHY_BROWS = auto()
    SPECTACLES = auto()
    MOUSTACHE = auto()
    BUCK_TEETH = auto()
    FANG = auto()
    CAT_LIP = auto()
    TONGUE = auto()
    LIPS = auto()


@dataclass(frozen=True)
class Features:
    """In the units of a face, which fits the unit circle with room to look about."""

    marks: tuple[Mark, ...]
    eyes: tuple[tuple[float, float], ...] = ((-0.35, 1.0), (0.35, 1.0))  # the x and size of each
    eye_height: float = 1.26  # times its width
    pupil: float = 0.59  # share of the eye; at 1 it is a button, with no white
    smile: float = 0.2  # half its width


_HERO = Features((Mark.BLUSH,))
# There is one more of these than there are tints, so that the 56th kin is the last new one.
_KIN = (
    Features((Mark.BUCK_TEETH, Mark.FRECKLES), ((-0.27, 0.92), (0.27, 0.92)), 1.1, 0.5, 0.27),
    Features((Mark.LASHES, Mark.LIPS, Mark.BLUSH), ((-0.33, 0.95), (0.33, 0.95)), 1.3, 0.7, 0.12),
    Features((Mark.FANG,), ((0.0, 1.55),), 1.0, 0.52, 0.3),
    Features((Mark.MOUSTACHE, Mark.BUSHY_BROWS), ((-0.28, 0.46), (0.28, 0.46)), 1.35, 1.0, 0.1),
    Features((Mark.SPECTACLES,), ((-0.32, 1.1), (0.32, 1.1)), 1.0, 0.4, 0.13),
    Features((Mark.TONGUE,), ((-0.28, 1.25), (0.34, 0.78)), 1.05, 0.42, 0.27),
    Features((Mark.HEAVY_LIDS,), ((-0.32, 1.08), (0.32, 1.08)), 1.0, 0.52, 0.16),
    Features((Mark.CAT_LIP, Mark.BLUSH), ((-0.38, 0.58), (0.38, 0.58)), 1.2, 1.0, 0.22),
)


def features_of(member: int) -> Features:
    return _KIN[(member - 1) % len(_KIN)] if member else _HERO
