"""What stands and hangs in the hall and the courtyard."""

import random

import numpy as np

from materials import Material, Materials
from shapes import WHITE, at, ball, lamp, lathe, mesh, rounded, sheet, stack, tube
from textures import grid

BRASS = "#a8854e"
CLAY = "#a87052"
JARS = (
    [(0.16, 0), (0.15, 0.05), (0.36, 0.35), (0.34, 0.62), (0.1, 0.74), (0.1, 0.92), (0.18, 1)],
    [(0.13, 0), (0.3, 0.15), (0.3, 0.42), (0.06, 0.55), (0.05, 0.92), (0.1, 1)],
    [(0.2, 0), (0.3, 0.25), (0.46, 0.65), (0.2, 0.85), (0.2, 0.92), (0.28, 0.95), (0.18, 0.96)],
)


def jar(kind: int, height: float, paint: Material, tint: str = WHITE) -> None:
    lathe(rounded(JARS[kind]) * height, paint, tint, wrap=True)


def cushion(width: float, height: float, thickness: float, paint: Material, square: float = 2) -> None:
    """Stuffs an upright cushion. A higher `square` makes it more like a mattress."""
    u, v = (np.sin(axis / axis.max() * np.pi / 2) for axis in grid(25))
    swell = ((1 - abs(u) ** square) * (1 - abs(v) ** square)).clip(0) ** 0.4
    swell *= 1 + 0.07 * np.sin(9 * u * v + random.uniform(0, 6)) + 0.05 * np.sin(11 * u + 3 * v) * v**2
    x, z = u * (1 - 0.14 / square * (1 - v**2)) * width / 2, v * (1 - 0.14 / square * (1 - u**2)) * height / 2
    for side in (-1, 1):
        sheet(stack(x, side * swell * thickness / 2, z), paint, uv=stack(x, z + v**9 * 0.06))


def lantern(m: Materials, chain: float, watts: float) -> None:
    """Makes a pierced brass lantern whose foot is at the frame's origin."""
    body = [(0.07, 0.05), (0.15, 0.13), (0.15, 0.38)]
    cap = rounded([(0.175, 0.37), (0.17, 0.4), (0.15, 0.49), (0.03, 0.54), (0.015, 0.64)])
    parts = [lathe(body, m.lantern, sides=6, wrap=True), lathe(cap, m.brass, BRASS, flutes=16)]
    parts.append(lathe([(0, -0.05), (0.02, 0), (0.085, 0.03), (0.08, 0.06)], m.brass, BRASS))
    for turn in range(0, 360, 60):
        with at(turn=turn):
            parts.append(tube([(x, 0, z) for x, z in body], 0.009, m.brass, BRASS))
    if chain:
        links = np.arange(0.6, chain, 0.025)
        tube(stack(0, 0, links), 0.007 + 0.003 * np.cos(links * np.pi * 40), m.brass, "#6b5230")
    if watts:
        for part in parts:
            part.visible_shadow = False
        with at(z=0.25):
            lamp("POINT", "#ffcb94", watts, shadow_soft_size=0.09)


def bunting(m: Materials, start: tuple[float, ...], end: tuple[float, ...], colours: tuple[str, ...]) -> None:
    span = np.linalg.norm(np.subtract(end, start))
    t = np.linspace(0, 1, int(span / 0.26))
    line = np.linspace(start, end, len(t)) - stack(0, 0, min(0.4 * span, 3) * t * (1 - t))
    tube(line, 0.005, m.matte, WHITE)
    for number, (left, right) in enumerate(zip(line, line[1:] - np.diff(line, axis=0) * 0.12, strict=False)):
        tip = (left + right) / 2 + (random.gauss(0, 0.02), random.gauss(0, 0.06), -0.27)
        sheet([[left, right], [tip, tip + 0.001]], m.matte, colours[number % len(colours)])


def balloons(m: Materials, colours: tuple[str, ...]) -> None:
    shape = rounded([(0.015, -0.02), (0.01, 0), (0.13, 0.13), (0.18, 0.28), (0.11, 0.41), (0, 0.42)])
    for number, colour in enumerate(colours):
        knot = (0.24 * np.cos(number * 2.4), 0.24 * np.sin(number * 2.4), 1.6 + 0.15 * number)
        tube([(0, 0, 0), knot], 0.001, m.matte, WHITE)
        with at(*knot, turn=number * 137 + 90, tilt=14):
            lathe(shape, m.glazed, colour)


def kite(m: Materials, colours: tuple[str, ...]) -> None:
    corners = np.array([(0, 0, 0), (0.55, 0.1, -0.15), (0.2, 0.1, 0.55), (-0.5, 0.1, 0.2), (-0.35, 0.1, -0.9)])
    for side in range(4):
        mesh(corners, np.array([[0, side + 1, (side + 1) % 4 + 1]]), m.matte, colours[side], corners[:, :2])
    t = np.linspace(0, 1, 24)
    tail = corners[4] + stack(0.2 * np.sin(t * 9) - t, 0, -1.6 * t)
    tube(tail, 0.012, m.matte, WHITE)
    for number, point in enumerate(tail[3::4]):
        with at(*point):
            ball(0.07, m.matte, colours[number % len(colours)])
