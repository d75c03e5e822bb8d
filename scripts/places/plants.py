"""Trees and flowers, leaf by leaf."""

import numpy as np

from materials import Materials
from shapes import Point, at, ball, box, lathe, mesh, rounded, stack, tube
from textures import Array

rng = np.random.default_rng(5)


def directions(count: int) -> Array:
    vectors = rng.normal(size=(count, 3))
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


def leaves(m: Materials, centres: Array, size: float, tint: str, upright: float = 0, width: float = 0.45) -> None:
    count = len(centres)
    along = (directions(count) + (0, 0, upright)) * size / (2 + upright) * rng.uniform(0.6, 1.3, (count, 1))
    across = np.cross(along, directions(count)) * width * 1.25
    points = (centres[:, None] + np.stack([-along, across, along, -across], 1)).reshape(-1, 3)
    mesh(points, np.arange(count * 4).reshape(-1, 4), m.leaf, tint)


def clumps(centres: Array, each: int, spread: Array) -> Array:
    count = len(centres) * each
    return np.repeat(centres, each, 0) + directions(count) * np.sqrt(rng.random((count, 1))) * spread


def cypress(m: Materials, height: float) -> None:
    def girth(up: Array) -> Array:
        return 0.075 * height * np.sin(np.pi * up**0.55) ** 0.85

    up, turn = rng.uniform(0.01, 0.99, 420), rng.uniform(0, 7, 420)
    reach = girth(up) * rng.uniform(0.7, 1.05, 420)
    sprays = stack(reach * np.cos(turn), reach * np.sin(turn), 0.45 + up * height)
    leaves(m, clumps(sprays, 45, (0.11, 0.11, 0.3)), 0.11, "#4a6a2e", 1.5, 0.3)
    up = np.linspace(0, 0.97, 12)
    lathe(stack(girth(up) * 0.72, 0.45 + up * height), m.matte, "#1c2c14")
    lathe([(0.11, 0), (0.07, 0.8)], m.matte, "#594534")


def tree(m: Materials, trunk: float, radius: float, leaf: float, fruit: str = "") -> None:
    tips = directions(60) * rng.uniform(0.5, 1, (60, 1)) * radius * (1, 1, 0.8) + (0, 0, trunk + radius * 0.6)
    for tip in tips[:14]:
        branch = rounded([(0, 0, 0), (0.03, 0.02, trunk * 0.5), (-0.02, 0, trunk), tip])
        tube(branch, np.linspace(0.055, 0.012, len(branch)) * radius, m.matte, "#5f4d3a")
    for part, tint in enumerate(("#3f6526", "#628a30")):
        leaves(m, clumps(tips[part::2], int(1.7 * (radius / leaf) ** 2), radius * 0.33), leaf, tint)
    for point in clumps(tips, 1, radius * 0.4) if fruit else []:
        with at(*point):
            ball(leaf * 0.36, m.glazed, fruit)


def shrub(m: Materials, radius: float, bloom: str) -> None:
    tips = directions(26) * radius * 0.8
    tips[:, 2] = abs(tips[:, 2]) * 1.25
    leaves(m, clumps(tips * 0.9, 45, radius * 0.42), 0.085, "#48752b")
    leaves(m, clumps(clumps(tips * 1.2, 3, radius * 0.28), 9, 0.03), 0.055, bloom, width=0.8)


def meadow(m: Materials, xs: Point, ys: Point, blooms: tuple[str, ...]) -> None:
    def spots(count: int, low: float, high: float) -> Array:
        return stack(*(rng.uniform(min(ends), max(ends), count) for ends in (xs, ys, (low, high))))

    box(xs, ys, (0, 0.02), m.clay, "#46702a")
    leaves(m, spots(30000, 0.03, 0.07), 0.14, "#649a34", 2, 0.16)
    for bloom in blooms:
        leaves(m, clumps(clumps(spots(14, 0.2, 0.28), 9, (0.25, 0.25, 0.08)), 9, 0.03), 0.06, bloom, width=0.8)


def climber(m: Materials, path: Array, bloom: str) -> None:
    stem = rounded(path)
    tube(stem, 0.018, m.matte, "#594534")
    tips = clumps(stem[3:], 5, (0.36, 0.15, 0.36))
    leaves(m, clumps(tips, 36, 0.2), 0.09, "#4c742c")
    leaves(m, clumps(tips[::2] - (0, 0.1, 0), 70, 0.17), 0.055, bloom, width=0.8)
