"""The four places. Colours are sRGB, lengths are metres, and directions are in Blender's axes."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Place:
    wall: str
    trim: tuple[str, str]  # The stones of an arch take these in turn.
    ribs: tuple[str, ...]
    floor: str
    wood: str
    dome: str
    glazes: tuple[str, ...]  # The ground, the stems, then three colours for flowers.
    wool: tuple[str, ...]  # The field, the border, the outlines, then three colours for flowers.
    cloth: tuple[str, ...]
    blooms: tuple[str, ...]
    sky: tuple[str, str, str]  # The horizon, the zenith and the clouds.
    sky_strength: float
    sun: tuple[float, float, float]  # This points towards the sun.
    sun_colour: str
    sun_strength: float
    fill_colour: str
    fill_watts: float
    weathering: float = 1.0
    tiled_walls: bool = False
    plastered: bool = False
    night: bool = False
    festive: bool = False


PLACES = {
    "stone": Place(
        wall="#cdad84",
        trim=("#dcc39d", "#b58a66"),
        ribs=("#d6ba92",),
        floor="#ad9678",
        wood="#4f2f1b",
        dome="#3f979c",
        glazes=("#16305f", "#c9b88e", "#237c86", "#e0d3b0", "#a9722f"),
        wool=("#70241f", "#1e2840", "#2c1816", "#96744a", "#ab9878", "#3c5660"),
        cloth=("#782a24", "#9c7440", "#2a5058"),
        blooms=("#c2234f", "#e05a78", "#f3e2c8"),
        sky=("#ffd596", "#4f8cd6", "#ffdcb4"),
        sky_strength=1.2,
        sun=(-0.8, 0.4, 0.47),
        sun_colour="#ffd39a",
        sun_strength=12.5,
        fill_colour="#fff6ea",
        fill_watts=120,
    ),
    "tiled": Place(
        wall="#e2ded4",
        trim=("#ebe8e0", "#b0705e"),
        ribs=("#ebe8e0", "#9aa3ad"),
        floor="#b8b3a8",
        wood="#5a3820",
        dome="#8496a6",
        glazes=("#eceee6", "#1b3f96", "#1a3c94", "#1ba3a6", "#c8402a"),
        wool=("#184a58", "#1a2a52", "#131f38", "#6f9490", "#aaa28a", "#96432f"),
        cloth=("#1c3b80", "#b5402e", "#1c8088"),
        blooms=("#d8281f", "#f6f0e6", "#e8607a"),
        sky=("#c6dcf2", "#2f6ccc", "#ffffff"),
        sky_strength=1.3,
        sun=(0.72, 0.33, 0.6),
        sun_colour="#fff3e0",
        sun_strength=5.2,
        fill_colour="#fff6ec",
        fill_watts=125,
        weathering=0.55,
        tiled_walls=True,
    ),
    "lamplit": Place(
        wall="#b5a48c",
        trim=("#c6b79e", "#77706f"),
        ribs=("#c6b79e",),
        floor="#938d88",
        wood="#3d2517",
        dome="#3b94ad",
        glazes=("#14244f", "#c9b178", "#35649f", "#d5d6d8", "#bd8a35"),
        wool=("#2e4068", "#5c2f3a", "#171b33", "#9c8458", "#a5a39a", "#4f7b95"),
        cloth=("#263670", "#a87a30", "#6c2438"),
        blooms=("#f0ecf0", "#c48aa6", "#f4e6c0"),
        sky=("#35528f", "#0c1740", "#34477a"),
        sky_strength=0.9,
        sun=(-0.55, -0.2, 0.75),
        sun_colour="#9ab8ff",
        sun_strength=1.1,
        fill_colour="#a4bcff",
        fill_watts=55,
        night=True,
    ),
    "garden": Place(
        wall="#f1ece0",
        trim=("#f4ecd8", "#2f9ad6"),
        ribs=("#ee6f96", "#f5c23c", "#62b862", "#f5c23c"),
        floor="#c79f80",
        wood="#2389b8",
        dome="#f2b632",
        glazes=("#f8f1da", "#2f8a47", "#1f9ccc", "#f2b425", "#e8406f"),
        wool=("#1f6070", "#86344c", "#1a3850", "#b08f4c", "#b8ad96", "#588a58"),
        cloth=("#e8507f", "#f5bb2c", "#2f8fe0", "#55b552", "#f07f1f"),
        blooms=("#f0377a", "#ffd22e", "#ff7a1c", "#fbf6ee", "#9a55dc", "#e32626"),
        sky=("#b0daf6", "#2478e0", "#ffffff"),
        sky_strength=1.4,
        sun=(-0.48, -0.06, 0.88),
        sun_colour="#fff8ea",
        sun_strength=5.2,
        fill_colour="#fff6e8",
        fill_watts=125,
        weathering=0.4,
        plastered=True,
        festive=True,
    ),
}
