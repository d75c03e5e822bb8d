"""The eyvan itself. The game projects the panorama on walls at x = ±3 and y = ±3, so those must stay."""

import random

import numpy as np

import plants
from arches import Arch
from materials import Materials
from places import Place
from shapes import WHITE, Point, at, box, lamp, mesh, sheet, stack, tube
from things import BRASS, CLAY, cushion, jar, lantern

VAULT = Arch(3, 2.9, 2.75, sill=2.9)
OPENING = Arch(2.4, 2.1, 2.3)
DADO = 1.2


def tiles(m: Materials, place: Place, xs: Point) -> None:
    box(xs, (-0.015, 0), (0.15, DADO), m.stars, bevel=0)
    box(xs, (-0.035, 0), (0, 0.16), m.stone, place.trim[0])
    box(xs, (-0.05, 0), (DADO, DADO + 0.06), m.stone, place.trim[0], 0.015)


def bay(m: Materials, place: Place, window: bool) -> None:
    """Builds two metres of wall round a lattice window or a niche with jars."""
    arch = Arch(0.42, 1.95, 0.45, sill=DADO + 0.06)
    arch.wall(1, VAULT.spring, m.flowers if place.tiled_walls else m.wall)
    arch.stones((-0.025, 0.3), 0.13, m.stone, place.trim[:1], 4)
    arch.back(0.2 if window else 0.29, m.window if window else m.wall)
    box((-0.6, 0.6), (-0.09, 0.3), (DADO - 0.01, arch.sill + 0.01), m.stone, place.trim[0])
    if not window:
        with at(-0.06, 0.08, arch.sill):
            jar(random.randrange(2), 0.6, *random.choice(((m.pottery, WHITE), (m.crackle, place.cloth[2]))))
        with at(0.26, 0.02, arch.sill):
            jar(2, 0.24, m.brass, BRASS)


def divan(m: Materials, place: Place, half: float) -> None:
    box((-half, half), (-0.62, 0), (0.17, 0.24), m.clay, place.wood)
    count = round(half / 0.32)
    for number, x in enumerate((np.arange(count) + 0.5) / count * 2 * half - half):
        with at(x, -0.6):
            Arch(half / count - 0.05, 0.03, 0.11).wall(half / count, 0.18, m.clay, tint=place.wood)
        with at(x, -0.2, 0.6, random.uniform(-7, 7), random.uniform(-24, -14)):
            cushion(0.58, random.uniform(0.44, 0.52), 0.22, m.cloth[(number + 1) % len(m.cloth)])
    with at(0, -0.33, 0.31, tilt=90):
        cushion(2 * half, 0.66, 0.17, m.cloth[0], 10)


def side(m: Materials, place: Place) -> None:
    for x in (-2, 0, 2):
        with at(x):
            bay(m, place, window=x == 0)
    tiles(m, place, (-3, 3))
    box((-3, 3), (-0.02, 0), (2.7, 3), m.stars, bevel=0)
    for z, depth in ((2.65, 0.04), (3, 0.09)):
        box((-3, 3), (-depth, 0.1), (z, z + 0.055), m.stone, place.trim[0], 0.015)
    divan(m, place, 1.9)


def front(m: Materials, place: Place) -> None:
    OPENING.wall(3.6, 6.2, m.wall)
    OPENING.wall(3.6, 6.2, m.wall, 0.55)
    OPENING.stones((-0.04, 0.6), 0.22, m.stone, place.trim, 11)
    OPENING.vault(0.13, 0.43, m.stars, out=-0.022, start=0)
    OPENING.band(-0.015, 0.22, 0.52, m.stars)
    tube(OPENING.line(-0.01, 0.55), 0.04, m.stone, place.trim[0])
    for x in (-1, 1):
        with at(2.5 * x, -0.52):
            jar(2, 0.55, m.pottery)
            with at(z=0.45):
                plants.tree(m, 0.62, 0.4, 0.085, "#f08c14")


def carpet(m: Materials) -> None:
    u, v = np.meshgrid(np.linspace(0, 1, 40), np.linspace(0, 1, 40))
    x, y = (u - 0.5) * 3.3 + 0.005 * np.sin(v * 13), (v - 0.5) * 3.4 + 0.1 + 0.005 * np.sin(u * 10)
    sheet(stack(x, y, 0.012), m.carpet, uv=stack(u, v))
    for edge, outwards in ((y[0], -1), (y[-1], 1)):
        across = np.linspace(-1.64, 1.64, 300)
        roots = stack(across, np.interp(across, x[0], edge), 0.011)
        tips = roots + (0, 0.08 * outwards, -0.006) + plants.rng.normal(0, 0.007, roots.shape) * (1, 1, 0)
        threads = np.stack([roots, roots + (0.008, 0, 0), tips + (0.005, 0, 0), tips], 1).reshape(-1, 3)
        mesh(threads, np.arange(len(threads)).reshape(-1, 4), m.leaf, "#e0d4b8")


def table(m: Materials) -> None:
    """Stands in for the game's table, of which only the shadow may show."""
    # The legs stop short of the carpet, or their black footprints would show beside the real ones.
    legs = [((x, x * 0.88), (y, y * 0.84), (0.07, 0.41)) for x in (-0.46, 0.46) for y in (-0.34, 0.34)]
    for xs, ys, zs in [((-0.5, 0.5), (-0.375, 0.375), (0.41, 0.45)), *legs]:
        part = box(xs, ys, zs, m.matte, "#8a6a48")
        part.visible_camera = part.visible_glossy = False


def build(m: Materials, place: Place) -> None:
    for turn in (90, 180, 270):
        with at(turn=turn), at(y=3):
            side(m, place)
    VAULT.vault(-3, 3, m.wall)
    VAULT.back(-3, m.wall)
    with at(y=-2.98):
        light = Arch(0.55, 4.1, 0.6, sill=3.45)
        light.back(0, m.window)
        light.stones((0, 0.08), 0.15, m.stone, place.trim, 4)
    for y in (-1, 1):
        Arch(2.88, 2.9, 2.62).stones((y - 0.15, y + 0.15), 0.2, m.stone, place.ribs, 12)
    with at(y=3):
        front(m, place)
    carpet(m)
    for x in (-1, 1):
        for along in (-1.7, 1.7):
            with at(1.85 * x, along, 2.45):
                lantern(m, 2.3, 27 if place.night else 0)
        with at(2.55 * x, -2.55):
            jar(0, 1.0, m.clay, CLAY)
    # One soft light stands in for the courtyard's glow, and one for the bounces that are not traced.
    with at(0, 3.1, 2.1, tilt=-100):
        lamp("AREA", place.fill_colour, place.fill_watts * 0.95, size=2.8).visible_glossy = False
    with at(0, -0.2, 3.6, tilt=14):
        lamp("AREA", place.fill_colour, place.fill_watts * 0.55, size=2).visible_glossy = False
