"""The pointed arch, and the walls, vaults and bands that follow it."""

import random
from dataclasses import dataclass

import numpy as np

from materials import Material
from shapes import WHITE, block, length, sheet, stack
from textures import Array, rgb


def weathered(colour: str) -> str:
    return "#" + bytes(int(255 * channel) for channel in rgb(colour) * random.uniform(0.86, 1)).hex()


@dataclass(frozen=True)
class Arch:
    half: float
    spring: float
    rise: float
    sill: float = 0

    def line(self, y: float = 0, out: float = 0, steps: int = 20, jamb: int = 1) -> Array:
        """Runs from the left foot over the point to the right foot, `out` metres outside the opening."""
        t = np.linspace(0, 1, steps + 1)[:, None]
        weights = np.hstack([(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3])
        x = weights @ (-1, -1, -0.55, 0) * (self.half + out)
        z = weights @ (0, 0.47, 0.8, 1) * (self.rise + 1.12 * out) + self.spring
        left = np.vstack([stack(x[0], y, np.linspace(self.sill, self.spring, jamb + 1)[:-1]), stack(x, y, z)])
        return np.vstack([left, left[-2::-1] * (-1, 1, 1)])

    def wall(self, half: float, top: float, paint: Material, y: float = 0, tint: str = WHITE) -> None:
        """Fills a rectangle round the opening."""
        curve = self.line(y)[1:-1]
        sheet([curve, stack(curve[:, 0], y, top)], paint, tint)
        for xs, zs in (((-half, -self.half), (0, top)), ((self.half, half), (0, top))):
            sheet([[(x, y, z) for x in xs] for z in zs], paint, tint)
        if self.sill:
            sheet([[(x, y, z) for x in (-self.half, self.half)] for z in (0, self.sill)], paint, tint)

    def vault(self, near: float, far: float, paint: Material, out: float = 0, start: float | None = None) -> None:
        rows = np.array([self.line(near, out), self.line(far, out)])
        along = length(rows[0]) + self.sill
        across = rows[..., 1] if start is None else rows[..., 1] - near + start
        sheet(rows, paint, uv=stack(across, np.minimum(along, along[::-1])))

    def back(self, y: float, paint: Material, tint: str = WHITE) -> None:
        curve = self.line(y)[1:-1]
        rows = np.array([stack(curve[:, 0], y, self.sill), curve])
        sheet(rows, paint, tint, rows[..., ::2])

    def band(self, y: float, inner: float, outer: float, paint: Material) -> None:
        """Bends one row of tiles round the arch."""
        rows = np.array([self.line(y, inner), self.line(y, outer)])
        along = length(rows.mean(0))
        sheet(rows, paint, uv=stack(abs(along - along[-1] / 2) * 0.3 / (outer - inner), np.array([[0], [0.3]])))

    def stones(
        self, ys: tuple[float, float], width: float, paint: Material, tints: tuple[str, ...], steps: int
    ) -> None:
        """Lines the arch with separate stones, which stand a little proud of the opening and of each other."""
        jamb = max(1, round((self.spring - self.sill) / np.hypot(self.half, self.rise) * steps * 0.8))
        rings = [self.line(0, out, steps, jamb) for out in (-0.012, width)]
        count = len(rings[0]) - 1
        for number in range(count):
            proud = random.uniform(0, 0.006)
            corners = [ring[number + end] + (0, y - proud, 0) for end in (0, 1) for y in ys for ring in rings]
            block(corners, paint, weathered(tints[min(number, count - 1 - number) % len(tints)]), 0.012)
