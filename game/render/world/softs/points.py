"""Points as complex numbers, which turn and scale in one multiplication."""

import numpy as np
from numpy.typing import NDArray

Points = NDArray[np.complex128]


def outward_of(loop: Points) -> Points:
    """Unit normals of a counter-clockwise loop."""
    padded = np.concatenate((loop[-1:], loop, loop[:1]))
    onward = padded[2:] - padded[:-2]
    outward: Points = onward * (-1j / (np.abs(onward) + 1e-9))
    return outward
