"""Stone, plaster and sky as sRGB arrays that repeat. A fourth channel, where there is one, is the height."""

from functools import cache
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray
from PIL import ImageColor

from places import Place

Array: TypeAlias = NDArray[Any]
STONE_METRES = 6.0
STONE_PIXELS = 1536


def rgb(colour: str) -> Array:
    return np.array(ImageColor.getrgb(colour)) / 255


def mix(under: Array, over: Array, amount: Array) -> Array:
    return under + (over - under) * np.clip(amount, 0, 1)[..., None]


def grid(size: int) -> Array:
    """Gives the x and y of every pixel, from -1 to 1."""
    steps = (np.arange(size) + 0.5) / size * 2 - 1
    return np.meshgrid(steps, steps)


@cache
def noise(size: int, slope: float, seed: int = 0, stretch: float = 1) -> Array:
    """Gives noise of unit deviation. A steeper slope makes it cloudier, and a stretch draws it into upright streaks."""
    frequency = np.hypot(np.fft.fftfreq(size)[:, None] * stretch, np.fft.rfftfreq(size)) * size
    spectrum = np.fft.rfft2(np.random.default_rng(seed).normal(size=(size, size)))
    field = np.fft.irfft2(spectrum / (frequency + 4) ** slope)
    return (field - field.mean()) / field.std()


def masonry(colour: str, weathering: float, courses: int, joint: float = 0.004) -> Array:
    """Lays courses of uneven blocks, each cut from another part of the same rock. One course means no joints."""
    size, rng = STONE_PIXELS, np.random.default_rng(courses)
    grain, mottle, stains = noise(size, 0.5), noise(size, 1.15, 1), noise(size, 1.6, 2)
    rock = 0.04 * mottle + 0.018 * noise(size, 1.3, 3, 0.15) - 0.09 * np.clip(noise(size, 0.8, 4) - 1.9, 0, 1)
    tone, edge = np.repeat(rock[..., None], 3, 2), np.ones((size, size))

    def cuts(count: int, spread: float) -> list[tuple[int, int]]:
        ends = np.cumsum(rng.uniform(1 - spread, 1 + spread, count))
        ends = np.rint(ends / ends[-1] * size).astype(int)
        return list(zip([0, *ends[:-1]], ends, strict=True))

    for low, high in cuts(courses, 0.2) if courses > 1 else []:
        shift = rng.integers(size)
        for left, right in cuts(round(courses * 0.55), 0.4):
            y, x = np.ogrid[low:high, left:right]
            block = y, (x + shift) % size
            cut = rock[(y + rng.integers(size)) % size, (x + rng.integers(size)) % size]
            tone[block] = cut[..., None] + rng.normal(0, 0.055) + rng.normal(0, 0.016) * np.array([0.3, -0.4, -1.5])
            across, up = np.minimum(x - left, right - x) + 1.0, np.minimum(y - low, high - y) + 1.0
            edge[block] = (1 / np.hypot(1 / across, 1 / up)) * STONE_METRES / size
    edge -= weathering * 0.005 * np.clip(noise(size, 1.05, 5), -0.2, 3)
    face = np.clip(edge / joint - 0.3, 0, 1)
    dirt = 0.03 * stains - 0.035 * np.clip(noise(size, 1.4, 6, 9), 0, 3) + 0.02 * grain - 0.07 * np.exp(-edge * 30)
    light = 1 + weathering * (tone + dirt[..., None] * np.array([0.9, 1, 1.1]))
    height = 0.7 * np.sqrt(np.clip(edge / 0.02, 0, 1)) + weathering * (0.04 * grain + 1.5 * tone[..., 0]) + 0.1
    return np.dstack([rgb(colour) * light * (0.66 + 0.34 * face[..., None]), height])


def sky(place: Place) -> Array:
    """Paints an equirectangular sky whose clouds lie on a plane, so that they crowd towards the horizon."""
    turn, lift = np.meshgrid(np.linspace(0, 2 * np.pi, 3072), np.linspace(-np.pi / 2, np.pi / 2, 1536))
    horizon, zenith, cloud = map(rgb, place.sky)
    up = np.clip(np.sin(lift), 0, 1)
    reach = 150 * np.cos(lift) / (up + 0.25)
    x, y = ((reach * side(turn)).astype(int) % STONE_PIXELS for side in (np.cos, np.sin))
    cover = noise(STONE_PIXELS, 1.75, 11)[y, x]
    return mix(mix(horizon, zenith, 1.25 * up**0.75), cloud, np.tanh(cover * 1.1 - 0.35))
