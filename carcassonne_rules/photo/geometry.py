"""Maps between the table's plane and a picture. A cell's corners are whole numbers."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating]
Pixels = NDArray[np.uint8]
Flags = NDArray[np.bool_]

SQUARE = np.array([[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]])


def project(view: Floats, points: Floats) -> Floats:
    """Map points by a homography. Those beyond the horizon land far outside any picture."""
    mapped = points @ view[:, :2].T + view[:, 2]
    depth = mapped[..., 2:]
    return np.where(depth > 1e-6, mapped[..., :2] / np.maximum(depth, 1e-6), -1e6)


def scaling(factor: float, x: float = 0, y: float = 0) -> Floats:
    return np.array([[factor, 0, x], [0, factor, y], [0, 0, 1.0]])


def _centring(points: Floats) -> Floats:
    middle = points.mean(0)
    factor = 1 / max(float(np.sqrt(((points - middle) ** 2).sum(1).mean())), 1e-6)
    return scaling(factor, *(-factor * middle))


def fit(source: Floats, target: Floats, weights: Floats | None = None, stiff: float = 0) -> Floats:
    """Return the homography that best takes points to others. `stiff` holds perspective back."""
    before, after = _centring(source), _centring(target)
    (x, y), (u, v) = project(before, source).T, project(after, target).T
    one, zero = np.ones_like(x), np.zeros_like(x)
    rows = np.concatenate(
        [
            np.stack([x, y, one, zero, zero, zero, -u * x, -u * y], 1),
            np.stack([zero, zero, zero, x, y, one, -v * x, -v * y], 1),
        ]
    )
    weighted = rows.T * (1 if weights is None else np.tile(weights, 2))
    prior = np.diag([1e-9] * 6 + [stiff + 1e-9] * 2)
    solved = np.linalg.solve(weighted @ rows + prior, weighted @ np.concatenate([u, v]))
    view: Floats = np.linalg.inv(after) @ np.append(solved, 1).reshape(3, 3) @ before
    return view


def area(quad: Floats) -> Floats:
    """Return the area of four corners, which is negative where they run anticlockwise."""
    one, other = quad[..., 2, :] - quad[..., 0, :], quad[..., 3, :] - quad[..., 1, :]
    return (one[..., 0] * other[..., 1] - one[..., 1] * other[..., 0]) / 2
