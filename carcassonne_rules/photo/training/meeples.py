"""Wooden figures, drawn as solids that stand or lie on the table."""

from typing import NamedTuple

import cv2
import numpy as np
from numpy.random import Generator

from ..geometry import Floats, Pixels
from .paint import as_pixels, polygon

# The right half of each outline, from between the feet to the top of the head.
_MEEPLE = [(0, 0.24), (0.13, 0), (0.47, 0), (0.47, 0.08), (0.25, 0.46), (0.46, 0.5), (0.5, 0.59)]
_MEEPLE += [(0.4, 0.68), (0.17, 0.75), (0.18, 0.87), (0.11, 0.97), (0, 1)]
_ABBOT = [(0, 0), (0.42, 0), (0.27, 0.42), (0.4, 0.46), (0.36, 0.65), (0.15, 0.77), (0.2, 0.98)]
_ABBOT += [(0, 1.2)]
PAINTS = {  # the darkest and the lightest that each colour looks
    "red": ((135, 15, 20), (235, 62, 55)),
    "blue": ((15, 35, 110), (50, 140, 230)),
    "yellow": ((205, 160, 15), (250, 235, 85)),
    "green": ((10, 60, 25), (45, 165, 85)),
    "black": ((10, 10, 12), (48, 45, 48)),
    "grey": ((105, 105, 110), (165, 165, 168)),
    "pink": ((205, 70, 135), (245, 140, 185)),
}


class Camera(NamedTuple):
    matrix: Floats  # 3 by 4; z is the height above the tiles
    eye: Floats
    lamp: Floats  # towards the light

    def see(self, points: Floats) -> Floats:
        mapped = points @ self.matrix[:, :3].T + self.matrix[:, 3]
        return mapped[..., :2] / mapped[..., 2:]

    def plane(self, height: float = 0) -> Floats:
        view = self.matrix[:, [0, 1, 3]]
        view[:, 2] += self.matrix[:, 2] * height
        return view


def paint_of(rng: Generator, colour: str) -> Floats:
    dark, light = np.array(PAINTS[colour])
    paint: Floats = dark + (light - dark) * rng.random()
    return np.clip(paint + rng.normal(0, 3 if colour in ("black", "grey") else 11, 3), 0, 255)


def _solid(rng: Generator, foot: Floats, size: float, abbot: bool) -> Floats:
    """Return the front and the back outline."""
    half = np.array(_ABBOT if abbot else _MEEPLE)
    half[1:-1] += rng.normal(0, 0.015, half[1:-1].shape)
    x, y = np.concatenate([half, half[-2:0:-1] * (-1, 1)]).T
    thick, pose = rng.uniform(0.45, 0.65), rng.random()
    faces = [np.full_like(x, side * thick / 2) for side in (-1, 1)]
    if pose < 0.58:
        solid = np.array([np.stack([x, z, y], 1) for z in faces])
    elif pose < 0.96:
        solid = np.array([np.stack([x, y - 0.45, z + thick / 2], 1) for z in faces])
    else:
        solid = np.array([np.stack([y - 0.45, z, x + 0.5], 1) for z in faces])
    angle = rng.uniform(0, 2 * np.pi)
    cos, sin = np.cos(angle), np.sin(angle)
    placed: Floats = solid @ np.array([[cos, sin, 0], [-sin, cos, 0], [0, 0, 1]]) * size
    return np.asarray(placed + np.append(foot, 0))


def _walls(solid: Floats) -> Floats:
    following = np.roll(solid, -1, 1)
    return np.stack([solid[0], following[0], following[1], solid[1]], 1)


def draw(
    rng: Generator, picture: Pixels, camera: Camera, foot: Floats, paint: Floats, abbot: bool
) -> None:
    solid = _solid(rng, foot, rng.uniform(0.32, 0.47), abbot)
    _shadow(rng, picture, camera, solid)
    walls = _walls(solid)
    across = solid[1, 0] - solid[0, 0]
    normals = np.cross(walls[:, 1] - walls[:, 0], across)
    if ((walls.mean(1) - solid.mean((0, 1))) * normals).sum() < 0:
        normals = -normals
    sight = camera.eye - solid.mean((0, 1))
    front = int(across @ sight > 0)
    order = np.argsort(-np.linalg.norm(walls.mean(1) - camera.eye, axis=1))
    faces = [(walls[i], normals[i]) for i in order if normals[i] @ sight > 0]
    faces.append((solid[front], across if front else -across))
    ambient, gloss = rng.uniform(0.4, 0.85), rng.random() ** 2 * 110
    halfway = sight / np.linalg.norm(sight) + camera.lamp
    halfway /= np.linalg.norm(halfway)
    for points, normal in faces:
        unit = normal / (np.linalg.norm(normal) + 1e-9)
        lit = ambient + (1.15 - ambient) * max(unit @ camera.lamp, 0)
        shine = gloss * max(unit @ halfway, 0) ** 12
        polygon(picture, camera.see(points), (paint * lit + shine).tolist())


def _shadow(rng: Generator, picture: Pixels, camera: Camera, solid: Floats) -> None:
    cast = camera.see(solid - camera.lamp * solid[..., 2:] / camera.lamp[2])
    left, top = np.maximum(cast.min((0, 1)) - 10, 0).astype(int)
    right, bottom = np.maximum(cast.max((0, 1)) + 10, 0).astype(int)
    patch = picture[top:bottom, left:right]
    if not patch.size:
        return
    mask = np.zeros(patch.shape[:2], np.uint8)
    for points in (*cast, *_walls(cast)):
        polygon(mask, points - (left, top), [255])
    soft = cv2.GaussianBlur(mask, (0, 0), rng.uniform(0.6, 4))
    patch[:] = as_pixels(patch * (1 - soft[..., None] * (rng.uniform(0.1, 0.65) / 255)))
