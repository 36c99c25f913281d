"""The projection: a smooth sheet, pinned to the page at a few places on the globe."""

from collections.abc import Sequence

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

STEP = 0.5
"""Degrees between the points of a line, so that it bends with the sheet."""


class Warp:
    """The thin-plate spline through pins of (longitude, latitude, x, y)."""

    def __init__(self, pins: Sequence[tuple[float, float, float, float]]) -> None:
        self.places, targets = np.hsplit(np.array(pins), 2)
        terms = self._terms(self.places)
        balance = np.hstack([terms[:, -3:].T, np.zeros((3, 3))])
        self.weights = np.linalg.solve(np.vstack([terms, balance]), np.vstack([targets, np.zeros((3, 2))]))

    def __call__(self, geometry: BaseGeometry) -> BaseGeometry:
        bent = shapely.transform(geometry.segmentize(STEP), lambda points: self._terms(points) @ self.weights)
        return shapely.make_valid(bent)

    def _terms(self, points: np.ndarray) -> np.ndarray:
        squared = ((points[:, None] - self.places) ** 2).sum(axis=2)
        return np.hstack([squared * np.log(squared + 1e-12), np.ones((len(points), 1)), points])


def meander(outline: BaseGeometry) -> BaseGeometry:
    """Bends a ruled outline on the page by a few units, so that it sits well among real frontiers.

    The bend depends only on the place, so outlines that met before still meet.
    """

    def bend(points: np.ndarray) -> np.ndarray:
        x, y = points.T
        across = 1.7 * np.sin(y / 7.3 + x / 19) + 0.8 * np.sin(y / 3.1 - x / 11)
        up = 1.7 * np.sin(x / 7.9 - y / 17) + 0.8 * np.sin(x / 3.3 + y / 13)
        return np.column_stack([x + across, y + up])

    return shapely.make_valid(shapely.transform(outline.segmentize(2), bend))
