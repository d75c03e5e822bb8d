"""Turns a place's colours into Cycles materials. Each is multiplied by its object's colour, so one serves many."""

from typing import Any, TypeAlias

import bpy
import numpy as np

import ornament
from places import Place
from textures import STONE_METRES, Array, masonry, rgb

Material: TypeAlias = Any


def linear(colour: str) -> tuple[float, ...]:
    return (*rgb(colour) ** 2.2, 1.0)


def image(pixels: Array) -> Any:
    height, width, channels = pixels.shape
    result = bpy.data.images.new("", width, height, alpha=True)
    result.alpha_mode = "CHANNEL_PACKED"
    padded = np.pad(pixels, ((0, 0), (0, 0), (0, 4 - channels)), constant_values=1)
    result.pixels.foreach_set(padded.clip(0, 1).astype(np.float32).ravel())
    result.pack()
    return result


def node(tree: Any, kind: str, inputs: dict[str | int, Any], **settings: Any) -> Any:
    """Adds a node whose inputs are values or other nodes' outputs, and gives its outputs."""
    added = tree.nodes.new(f"ShaderNode{kind}")
    for name, value in settings.items():
        setattr(added, name, value)
    for key, value in inputs.items():
        if isinstance(value, bpy.types.NodeSocket):
            tree.links.new(value, added.inputs[key])
        else:
            added.inputs[key].default_value = value
    return added.outputs


def material(
    pixels: Array | None = None,
    metres: float = 1,
    rough: float = 0.8,
    relief: float = 0,
    metal: float = 0,
    gloss: float = 0.3,
    glow: float = 0,
    varied: bool = False,
    grimy: bool = False,
) -> Material:
    result = bpy.data.materials.new("")
    tree = result.node_tree
    inputs: dict[str | int, Any] = {"Roughness": rough, "Metallic": metal, "Specular IOR Level": gloss}

    def times(one: Any, other: Any) -> Any:
        return node(tree, "VectorMath", {0: one, 1: other}, operation="MULTIPLY")[0]

    colour = node(tree, "ObjectInfo", {})["Color"]
    if pixels is not None:
        where = times(node(tree, "UVMap", {})[0], (1 / metres,) * 3)
        texture = node(tree, "TexImage", {0: where}, image=image(pixels))
        colour = times(colour, texture["Color"])
        if relief:
            inputs["Normal"] = node(tree, "Bump", {"Height": texture["Alpha"], "Distance": relief})[0]
    if grimy:
        # Damp and passing feet darken the foot of every wall.
        height = node(tree, "SeparateXYZ", {0: node(tree, "NewGeometry", {})["Position"]})["Z"]
        colour = times(colour, node(tree, "MapRange", {0: height, "From Max": 0.6, "To Min": 0.6})[0])
    if varied:
        chance = node(tree, "NewGeometry", {})["Random Per Island"]
        colour = times(colour, node(tree, "MapRange", {0: chance, "To Min": 0.45, "To Max": 1.35})[0])
    if glow:
        # Sampling every glowing thing as a light would only add noise.
        result.cycles.emission_sampling = "NONE"
        inputs |= {"Emission Color": colour, "Emission Strength": glow, "Base Color": (0.09, 0.05, 0.02, 1)}
    else:
        inputs["Base Color"] = colour
    tree.links.new(node(tree, "BsdfPrincipled", inputs)[0], tree.nodes["Material Output"].inputs[0])
    return result


class Materials:
    def __init__(self, place: Place) -> None:
        wear, glazes = place.weathering, place.glazes
        self.wall = material(
            masonry(place.wall, wear, 1 if place.plastered else 19), STONE_METRES, relief=0.016, grimy=True
        )
        self.floor = material(masonry(place.floor, wear * 0.6 + 0.7, 11, 0.008), STONE_METRES, 0.42, 0.006)
        self.stone = material(masonry("#f4f4f4", wear * 1.4, 1), STONE_METRES / 1.5, 0.7, 0.01, grimy=True)
        self.stars = material(ornament.star_and_cross(glazes), 1.2, 0.16, 0.002, gloss=0.5)
        self.flowers = material(ornament.floral_tiles(glazes), 1.2, 0.16, 0.002, gloss=0.5)
        self.pottery = material(ornament.arabesque(glazes[0], glazes[1], glazes[2:]), 1 / 3, 0.15, gloss=0.5)
        self.carpet = material(ornament.carpet(place.wool), 1, 1, 0.002, gloss=0)
        self.cloth = [
            material(ornament.arabesque(colour, place.wool[3], (place.wool[4], colour, place.wool[1])), 0.5, gloss=0.05)
            for colour in place.cloth
        ]
        panes = ("#35508f", "#b08a45") if place.night else ("#fff4de", place.cloth[1])
        self.window = material(ornament.lattice(panes), 0.25, glow=0.8 if place.night else 1.8)
        self.lantern = material(ornament.lattice(("#ffb45c", "#ffe0a0")), 1 / 6, 0.35, glow=4 if place.night else 0.9)
        self.light = material(glow=6, gloss=0)
        self.matte = material()
        blotches = masonry("#e8e8e8", 2.2, 1)
        self.clay = material(blotches, 3, 0.65, 0.002)
        self.crackle = material(blotches, 2, 0.18, gloss=0.5)
        self.glazed = material(rough=0.22, gloss=0.5)
        self.brass = material(blotches, 2, 0.3, metal=1)
        self.roof = material(masonry("#e8e8e8", 2, 19), 3, 0.35, gloss=0.5)
        self.leaf = material(rough=0.5, varied=True, gloss=0.2)
        self.water = material(masonry("#ffffff", 1, 1), 30, 0.04, 0.012, gloss=1)
