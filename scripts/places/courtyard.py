"""All that is seen through the arch."""

import random

import numpy as np

import plants
from arches import Arch, weathered
from materials import Materials
from places import Place
from shapes import WHITE, at, box, lamp, lathe, mesh, rounded, sheet, stack
from things import BRASS, CLAY, balloons, bunting, jar, kite, lantern

BAY = 2.8
FAR = 20.3
FINIAL = [(0.1, 0), (0.04, 0.2), (0.25, 0.4), (0.02, 0.6), (0.15, 0.75), (0.02, 0.9), (0, 1.5)]


def dome(m: Materials, radius: float, tint: str) -> None:
    with at(scale=radius):
        lathe(rounded([(1, 0), (1.05, 0.35), (0.8, 0.8), (0.25, 1.05), (0, 1.2)]), m.roof, tint, flutes=44)
        with at(z=1.15, scale=0.3):
            lathe(rounded(FINIAL), m.brass, BRASS)


def arcade(m: Materials, place: Place, bays: int) -> None:
    arch, half = Arch(1.15, 2.1, 1.2, sill=2.09), bays * BAY / 2
    for number, x in enumerate(np.arange(bays) * BAY - half + BAY / 2):
        lit = place.night and number % 2
        with at(x):
            with at(z=2.1):
                Arch(1.15, 0, 1.2).wall(BAY / 2, 2, m.wall)
            arch.stones((-0.03, 0.45), 0.24, m.stone, place.trim, 6)
            with at(BAY / 2, 0.2):
                shaft = [(0.26, 0), (0.26, 0.2), (0.17, 0.3), (0.15, 1.7), (0.19, 1.73), (0.16, 1.78), (0.3, 2.02)]
                lathe(shaft, m.stone, weathered(place.trim[0]))
                box((-0.3, 0.3), (-0.3, 0.3), (2, 2.11), m.stone, place.trim[0])
            with at(y=2.5):
                door = Arch(0.55, 1.8, 0.6, sill=0.9 * (number % 2))
                door.back(-0.02, *((m.window, WHITE) if lit else (m.clay, place.wood)))
                door.stones((-0.1, 0), 0.18, m.stone, place.trim[:1], 3)
            with at(0, 1.5, 4.05):
                dome(m, 0.9, "#8d9196")
            with at(0, 0.8, 2.1):
                lantern(m, 2, 45 if lit else 0)
            if number % 2 and abs(x) > 1:
                with at(BAY / 2 * np.sign(x), -0.15):
                    path = [
                        (0, 0, 0),
                        (0.1, 0, 1.6),
                        (-0.1, 0, 3),
                        (0.3, -0.1, 4),
                        (random.choice((-1.6, 1.6)), -0.1, 3.9),
                    ]
                    plants.climber(m, path, random.choice(place.blooms[:2]))
    box((-half - 3, half + 3), (2.5, 3), (0, 4.1), m.wall)
    box((-half, half), (-0.02, 0), (3.6, 3.9), m.stars, bevel=0)
    box((-half - 3, half + 3), (-0.15, 3), (4, 4.15), m.stone, place.trim[0], 0.04)


def skyline(m: Materials, place: Place) -> None:
    with at(0, FAR - 0.6):
        portal = Arch(1.35, 2.9, 1.5)
        portal.wall(2.2, 5.6, m.stars)
        portal.stones((-0.06, 0.55), 0.28, m.stone, place.trim, 7)
        for x in (-1, 1):
            box((2.1 * x, 2.45 * x), (-0.12, 1), (0, 5.6), m.wall)
        box((-2.55, 2.55), (-0.2, 1), (5.5, 5.8), m.stone, place.trim[0], 0.04)
    with at(0, FAR + 14):
        lathe([(4.1, 0), (4.1, 8.7), (4.3, 8.8), (4.3, 9), (0, 9)], m.wall, sides=16)
        for turn in np.arange(16) * 22.5 + 11.25:
            with at(turn=turn), at(y=-4.04):
                Arch(0.32, 7.9, 0.4, sill=6.8).back(
                    0, m.window if place.night else m.matte, WHITE if place.night else "#39414a"
                )
        with at(z=9):
            dome(m, 3.75, place.dome)
    for x in (-1, 1):
        with at(7.2 * x, FAR + 19):
            balcony = [(0.58, 10.4), (0.75, 10.6), (0.77, 10.8), (1, 11.1), (1, 11.7), (0.45, 11.7), (0.43, 14)]
            lathe([(0.66, 0), *balcony], m.wall)
            for z in (7.2, 9.6):
                lathe([(0.65, z), (0.63, z + 0.6)], m.stars)
            lathe([(0.55, 13.9), (0.03, 16), (0, 16.8)], m.roof, place.dome)
        with at(13 * x, FAR + 7):
            plants.tree(m, 5, 3.6, 0.36)
        if place.night:
            with at(4.5 * x, FAR + 6, 5.5):
                lamp("POINT", "#ffcf9a", 1000)


def pool(m: Materials, place: Place) -> None:
    with at(0, 9.6, turn=22.5):
        rim = [(2.2, 0), (2.2, 0.07), (2.08, 0.08), (2.08, 0.28), (2.16, 0.3), (2.16, 0.37), (1.85, 0.37), (1.85, 0)]
        lathe(rim, m.stone, place.trim[0], 8)
        lathe([(2.09, 0.08), (2.09, 0.28)], m.stars, sides=8)
        lathe([(1.9, 0.3), (0, 0.3)], m.water, "#14666b", 8)
        for z, scale in ((0.25, 1), (0.9, 0.55)):
            with at(z=z, scale=scale):
                bowl = [(0.3, 0), (0.1, 0.2), (0.2, 0.35), (0.08, 0.5), (0.55, 0.6), (0.7, 0.8), (0.6, 0.76), (0, 0.7)]
                lathe(rounded(bowl), m.stone, place.trim[0], flutes=16)
                for turn in range(0, 360, 20):
                    fall = plants.rng.random(70) ** 0.7
                    with at(turn=turn):
                        drops = plants.clumps(stack(0.69 + 0.22 * fall, 0, 0.78 - 0.8 * fall**2), 1, 0.012)
                        plants.leaves(m, drops, 0.035, "#e6f2f8", 2, 0.25)
        plants.leaves(m, plants.clumps(stack(0, 0, np.linspace(1.3, 1.8, 60)), 8, 0.035), 0.035, "#e6f2f8", 2, 0.25)
        if place.night:
            with at(-0.5, -1.3, 0.6):
                lamp("POINT", "#ffd9a8", 22, shadow_soft_size=0.1).visible_glossy = False


def bed(m: Materials, place: Place) -> None:
    box((-1.1, 1.1), (-4.2, 4.2), (0, 0.12), m.stone, place.trim[0], 0.02)
    box((-0.98, 0.98), (-4.08, 4.08), (0, 0.125), m.stone, "#3f5226")
    for y in np.linspace(-3.7, 3.7, 10):
        for x in (-0.6, 0.5):
            with at(x + random.gauss(0, 0.1), y, 0.12):
                plants.shrub(m, random.uniform(0.36, 0.58), random.choice(place.blooms))


def night_sky(m: Materials) -> None:
    stars = plants.directions(7000) * 400
    size = 0.13 + 0.36 * plants.rng.random((len(stars), 1, 1)) ** 5
    corners = stars[:, None] + size * np.array([(1, 0, 0), (0, 0, 1), (-1, 0, 0), (0, 0, -1)])
    mesh(corners.reshape(-1, 3), np.arange(len(stars) * 4).reshape(-1, 4), m.light, "#b8c6f0")
    turn = np.linspace(0, np.pi, 24)
    with at(-44, 330, 131):
        crescent = np.array([(1j * np.cos(turn) - width * np.sin(turn)) * 8 * np.exp(0.5j) for width in (1, 0.45)])
        sheet(stack(crescent.real, 0, crescent.imag), m.light, "#e8e0c8")


def build(m: Materials, place: Place) -> None:
    box((-60, 60), (-10, 60), (-1, 0), m.floor, bevel=0)
    with at(y=FAR):
        arcade(m, place, 7)
    for x in (-1, 1):
        with at(3.5 * BAY * x, FAR - 3 * BAY, turn=-90 * x):
            arcade(m, place, 6)
        box((3.6 * x, 13 * x), (3, 3.55), (0, 4.1), m.wall)
        with at(4.6 * x, 12):
            bed(m, place)
            with at(0.35 * x, 3.4):
                plants.cypress(m, 6.2 + 0.3 * x)
            with at(0.5 * x, -1.6):
                plants.tree(m, 1.4, 1.15, 0.12, "#f08c14")
        for across, y in ((2.35, 4.6), (2.5, 7), (2.3, 15)):
            with at(across * x, y):
                jar(2, 0.45, m.clay, CLAY)
                with at(z=0.42):
                    plants.shrub(m, 0.3, random.choice(place.blooms))
            if place.night:
                with at((across - 0.55) * x, y + 0.2, 0.03):
                    lantern(m, 0, 14)
        if place.festive:
            plants.meadow(m, (0.75 * x, 5 * x), (5, 18), place.blooms)
            bunting(m, (2.3 * x, FAR - 0.8, 5.5), (3 * x, 3.7, 3.7), place.cloth)
            bunting(m, (2.8 * x, 1.1, 3.4), (0, 2.9, 4.85), place.cloth)
            with at(2.5 * x, 7, 0.3):
                balloons(m, place.cloth[::x])
            with at(3.3 * x, 19, 9.3 + 0.4 * x, turn=20 * x, scale=1.2):
                kite(m, place.cloth[::x])
    pool(m, place)
    skyline(m, place)
    if place.night:
        night_sky(m)
