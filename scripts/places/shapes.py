"""Meshes. All are built in the current frame, which `at` moves; a wall runs along x and faces -y."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import bpy
import numpy as np
from mathutils import Matrix

from materials import Material, linear
from textures import Array

Point = Sequence[float]
WHITE = "#ffffff"
frames = [Matrix()]


@contextmanager
def at(x: float = 0, y: float = 0, z: float = 0, turn: float = 0, tilt: float = 0, scale: float = 1) -> Iterator[None]:
    rotation = Matrix.Rotation(np.radians(turn), 4, "Z") @ Matrix.Rotation(np.radians(tilt), 4, "X")
    frames.append(frames[-1] @ Matrix.Translation((x, y, z)) @ rotation @ Matrix.Scale(scale, 4))
    yield
    frames.pop()


def add(data: Any) -> Any:
    thing = bpy.data.objects.new("", data)
    thing.matrix_world = frames[-1]
    bpy.context.scene.collection.objects.link(thing)
    return thing


def mesh(points: Array, quads: Array, paint: Material, tint: str = WHITE, uv: Array | None = None) -> Any:
    """Without `uv`, the texture is projected in metres along each face's main axis, so courses meet at corners."""
    data = bpy.data.meshes.new("")
    data.from_pydata(points.tolist(), [], quads.tolist())
    if uv is None:
        corners = (points @ np.array(frames[-1])[:3, :3].T + np.array(frames[-1].translation))[quads]
        axis = abs(np.cross(corners[:, 2] - corners[:, 0], corners[:, 3] - corners[:, 1])).argmax(1)
        mapped = np.take_along_axis(corners, np.array([[1, 2], [0, 2], [0, 1]])[axis][:, None], 2)
    else:
        mapped = uv[quads]
    data.uv_layers.new().data.foreach_set("uv", mapped.astype(np.float32).ravel())
    data.materials.append(paint)
    thing = add(data)
    thing.color = linear(tint)
    return thing


def stack(*axes: Array) -> Array:
    return np.stack(np.broadcast_arrays(*axes), -1).astype(float)


def sheet(rows: Array, paint: Material, tint: str = WHITE, uv: Array | None = None) -> Any:
    """Stretches a surface over rows of points, smooth except at its creases."""
    rows = np.array(rows, float)
    index = np.arange(rows.size // 3).reshape(rows.shape[:2])
    quads = np.stack([index[:-1, :-1], index[:-1, 1:], index[1:, 1:], index[1:, :-1]], -1).reshape(-1, 4)
    thing = mesh(rows.reshape(-1, 3), quads, paint, tint, None if uv is None else uv.reshape(-1, 2))
    thing.data.shade_smooth()
    thing.data.set_sharp_from_angle(angle=0.62)
    return thing


def block(corners: Array, paint: Material, tint: str, bevel: float) -> Any:
    quads = np.array([[0, 1, 3, 2], [4, 6, 7, 5], [0, 4, 5, 1], [2, 3, 7, 6], [0, 2, 6, 4], [1, 5, 7, 3]])
    thing = mesh(np.array(corners, float), quads, paint, tint)
    if bevel:
        thing.modifiers.new("", "BEVEL").width = bevel
    return thing


def box(xs: Point, ys: Point, zs: Point, paint: Material, tint: str = WHITE, bevel: float = 0.01) -> Any:
    return block([(x, y, z) for x in sorted(xs) for y in sorted(ys) for z in sorted(zs)], paint, tint, bevel)


def length(line: Array) -> Array:
    return np.r_[0, np.cumsum(np.linalg.norm(np.diff(line, axis=0), axis=1))]


def lathe(
    profile: Array, paint: Material, tint: str = WHITE, sides: int = 24, flutes: int = 0, wrap: bool = False
) -> Any:
    """Spins (radius, height) pairs round z. With `wrap`, one unit of texture goes once round."""
    profile = np.array(profile, float)
    turn = np.linspace(0, 2 * np.pi, (flutes * 6 or sides) + 1)
    radius = profile[:, :1] * (1 + 0.06 * abs(np.sin(turn * flutes / 2)))
    uv = stack(turn, length(profile)[:, None] / radius.max()) / (2 * np.pi) if wrap else None
    return sheet(stack(radius * np.cos(turn), radius * np.sin(turn), profile[:, 1:]), paint, tint, uv)


def rounded(profile: Array) -> Array:
    """Cuts the corners of a line until it is a curve."""
    line = np.array(profile, float)
    for _ in range(2):
        cuts = np.stack([0.75 * line[:-1] + 0.25 * line[1:], 0.25 * line[:-1] + 0.75 * line[1:]], 1)
        line = np.vstack([line[0], *cuts, line[-1]])
    return line


def ball(radius: float, paint: Material, tint: str) -> Any:
    turn = np.linspace(0, np.pi, 9)
    return lathe(radius * stack(np.sin(turn), -np.cos(turn)), paint, tint, 12)


def tube(line: Array, radius: Array, paint: Material, tint: str) -> Any:
    line = np.array(line, float)
    along = np.gradient(line, axis=0)
    one = np.cross(along, (0.13, 0.99, 0.05))
    one, other = (side / np.linalg.norm(side, axis=1, keepdims=True) for side in (one, np.cross(along, one)))
    turn = np.linspace(0, 2 * np.pi, 12)[:, None]
    ring = one[:, None] * np.cos(turn) + other[:, None] * np.sin(turn)
    return sheet(line[:, None] + ring * np.reshape(radius, (-1, 1, 1)), paint, tint)


def lamp(kind: str, colour: str, watts: float, **settings: Any) -> Any:
    data = bpy.data.lights.new("", kind)
    data.color, data.energy = linear(colour)[:3], watts
    for name, value in settings.items():
        setattr(data, name, value)
    thing = add(data)
    thing.visible_camera = False
    return thing
