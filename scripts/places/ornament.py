"""Tiles, lattices and the carpet, all grown from one flowering vine."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from PIL import Image, ImageDraw

from textures import Array, grid, mix, noise, rgb


@cache
def arabesque(ground: str, stem: str, petals: tuple[str, ...]) -> Array:
    """Draws an eighth of a square of scrolls and flowers, and mirrors it. Points are complex, to turn them easily."""
    size = 512
    canvas = Image.new("RGB", (size, size), ground)
    pen = ImageDraw.Draw(canvas)

    def pixels(points: Array) -> list[tuple[float, float]]:
        return [(point.real * size, point.imag * size) for point in points]

    def leaf(root: complex, reach: complex, colour: str, width: float = 0.2) -> None:
        along = np.linspace(0, 1, 15)
        side = 1j * width * np.sin(np.pi * along**0.8)
        pen.polygon(pixels(root + reach * np.r_[along + side, (along - side)[::-1]]), colour, stem, 2)

    def flower(centre: complex, radius: float, count: int, first: int) -> None:
        for ring, scale in enumerate((1, 0.66, 0.34)):
            for turn in np.exp(2j * np.pi * (np.arange(count) + ring / 2) / count):
                leaf(centre, radius * scale * turn, petals[(first + ring) % len(petals)], 2.4 / count)

    scrolls = ((0.58 + 0.235j, 0.235, 2.6), (0.87 + 0.56j, 0.15, 4.2), (0.9 + 0.3j, 0.085, 1.5))
    for number, (centre, radius, start) in enumerate(scrolls):
        along = np.linspace(0, 1, 90)
        vine = centre + radius * (1.1 - 0.75 * along) * np.exp(1j * (start + 9 * along))
        pen.line(pixels(vine), stem, 5, "curve")
        for step in range(2, 70, 5):
            heading = np.exp(1j * (np.angle(vine[step + 1] - vine[step]) + (-1) ** step * 0.7))
            leaf(vine[step], heading * (0.035 + radius * 0.24), petals[1] if step % 3 == 0 else stem)
        flower(centre, radius * 0.5, 7, number + 2)
    for turn in (-0.9, 0.9, -0.45, 0.45, 0):
        leaf(0.5 + 0.5j, (0.17 - abs(turn) * 0.05) * (1 + 1j) * np.exp(1j * turn), petals[2 if turn else 0], 0.17)
    flower(0, 0.33, 16, 0)
    flower(1 + 1j, 0.25, 12, 0)
    flower(1, 0.18, 8, 1)
    flower(0.3 + 0.3j, 0.08, 8, 2)
    eighth = np.asarray(canvas) / 255
    quarter = np.where(np.tri(size, dtype=bool)[..., None], eighth.swapaxes(0, 1), eighth)
    return np.pad(quarter, ((size, 0), (size, 0), (0, 0)), "symmetric")


def repeat(picture: Array, x: Array, y: Array) -> Array:
    """Looks up a picture that repeats at every whole number, with its middle at 0."""
    row, column = (np.floor((axis + 0.5) * len(picture)).astype(int) % len(picture) for axis in (y, x))
    return picture[row, column]


def star(x: Array, y: Array) -> Array:
    """Gives the distance outside the eight-pointed stars that stand, tip to tip, on the whole numbers."""
    x, y = abs(x - np.rint(x)), abs(y - np.rint(y))
    return np.minimum(np.maximum(x, y), (x + y) / 2**0.5) - 0.5 / 2**0.5


def glaze(paint: Array, edge: Array, piece: Array) -> Array:
    """Cuts a painting into tiles, no two of which come out of the kiln alike."""
    firing = np.random.default_rng(1).normal(0.97, 0.035, 97)[piece.astype(int) % 97]
    paint = paint * (firing + 0.025 * noise(len(paint), 1.0))[..., None]
    height = np.clip(edge / 0.03, 0, 0.6) + 0.2 + 0.07 * noise(len(paint), 2.4)
    return np.dstack([mix(rgb("#a89e8a"), paint, edge / 0.007 - 0.3), height])


def star_and_cross(glazes: tuple[str, ...]) -> Array:
    x, y = (2 * axis + 0.5 for axis in grid(1024))
    inside = star(x, y) < 0
    stars = repeat(arabesque(glazes[0], glazes[1], glazes[2:]), x, y)
    crosses = 0.75 * rgb(glazes[2]) + 0.25 * repeat(arabesque(glazes[2], glazes[0], glazes[2:]), x + 0.5, y + 0.5)
    paint = mix(np.where(inside[..., None], stars, crosses), rgb(glazes[3]), abs(star(x, y) + 0.02) < 0.018)
    return glaze(paint, abs(star(x, y)), np.where(inside, np.rint(x) + 7 * np.rint(y), np.floor(x) + 9 * np.floor(y)))


def floral_tiles(glazes: tuple[str, ...]) -> Array:
    x, y = (2 * axis for axis in grid(1024))
    edge = np.minimum(abs(x - np.rint(x)), abs(y - np.rint(y)))
    return glaze(repeat(arabesque(glazes[0], glazes[1], glazes[2:]), x / 2, y / 2), edge, np.floor(x) + 7 * np.floor(y))


def lattice(panes: Sequence[str]) -> Array:
    """Gives the light that passes a screen of stars: one colour for the stars and one for what lies between."""
    x, y = (axis / 2 for axis in grid(256))
    bars = np.minimum.reduce([abs(star(x, y)), abs(star(x, y) + 0.2), abs(abs(x) - abs(y)) + (star(x, y) < -0.2)])
    return mix(rgb(panes[0]), rgb(panes[1]), star(x, y) < -0.2) * (bars > 0.036)[..., None]


def carpet(wool: tuple[str, ...]) -> Array:
    """Knots a medallion carpet: a flowered field, corner pieces, and a wide border between narrow guards."""
    size = 1280
    field, border, dark, gold, ivory, cool = wool
    x, y = map(abs, grid(size))
    far, near = np.maximum(x, y), np.minimum(x, y)
    on_field, on_border = arabesque(field, dark, (cool, gold, border)), arabesque(border, gold, (field, ivory, cool))
    # The field and the medallion are muted, since they lie next to the board.
    pile = 0.88 * repeat(on_field, x / 0.467, y / 0.467) + 0.12 * rgb(field)
    muted = 0.72 * on_border + 0.28 * rgb(border)
    for centre, radius, scale in ((0, 0.38, 0.42), (0.7, 0.25, 0.3)):
        offset = x - centre + 1j * (y - centre)
        outside = abs(offset) - radius * (1.06 - 0.1 * abs(np.sin(8 * np.angle(offset))) ** 0.8)
        pile = mix(pile, repeat(muted, offset.real / scale, offset.imag / scale), outside < 0)
        for distance, colour in ((0.007, dark), (0, gold), (-0.007, cool)):
            pile = mix(pile, rgb(colour), abs(outside - distance) < 0.0036)
    guard = arabesque(gold, dark, (field, border, ivory))
    for start, end, picture in ((0.7, 0.755, guard), (0.755, 0.925, on_border), (0.925, 0.98, guard)):
        middle = (start + end) / 2
        period = middle / round(middle / (end - start))
        pile = mix(pile, repeat(picture, near / period, (far - middle) / period), far > start)
    pile = mix(pile, rgb(field), far > 0.98)
    for line in (0.7, 0.755, 0.925, 0.98):
        pile = mix(pile, rgb(dark), abs(far - line) < 0.007)
        pile = mix(pile, rgb(ivory), (abs(far - line) < 0.0028) & (near * 70 % 1 < 0.6))
    # Every batch of dye takes differently, which bands a real carpet from side to side.
    knots = noise(size, 0.15)
    pile *= (1 + 0.04 * noise(size, 1.2, 1, 0.03) + 0.05 * knots + 0.025 * noise(size, 1.2, 2))[..., None]
    pile = mix(pile, rgb(ivory), 0.05 + 0.035 * noise(size, 1.4, 3))
    return np.dstack([pile, 0.5 + 0.15 * knots])
