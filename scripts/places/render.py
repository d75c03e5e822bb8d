"""Renders the places that the table stands in: for each, a panorama for play and a still for the menus.

    pip install bpy pillow
    python scripts/places/render.py                  # Every place, into assets/places.
    python scripts/places/render.py stone --scale 0.4 --view menu --out /tmp/preview

It is written for bpy 5.0, which needs Python 3.11.
"""

import argparse
import io
import math
import random
import tempfile
import time
from pathlib import Path

import bpy
import numpy as np
from mathutils import Vector
from PIL import Image, ImageChops, ImageFilter

import courtyard
import hall
import plants
from materials import Materials, image, node
from places import PLACES, Place
from shapes import add, at, lamp
from textures import sky

# Each view's width, height and most bytes. The bytes keep the game's download small.
VIEWS = {"menu": (1600, 900, 185_000), "panorama": (3072, 1536, 485_000)}


def build(place: Place) -> Materials:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    random.seed(1)
    plants.rng.bit_generator.state = np.random.PCG64(5).state
    m = Materials(place)
    hall.build(m, place)
    courtyard.build(m, place)
    sun = lamp("SUN", place.sun_colour, place.sun_strength, angle=0.015)
    sun.rotation_euler = Vector(place.sun).to_track_quat("Z", "Y").to_euler()
    world = bpy.context.scene.world = bpy.data.worlds.new("")
    # A smooth sky is found well enough by bounced rays, which leaves the light samples to the sun and the lamps.
    world.cycles.sampling_method = "NONE"
    tree = world.node_tree
    colour = node(tree, "TexEnvironment", {}, image=image(sky(place)))[0]
    tree.links.new(
        node(tree, "Background", {0: colour, 1: place.sky_strength})[0], tree.nodes["World Output"].inputs[0]
    )
    return m


def aim(m: Materials, view: str) -> None:
    camera = bpy.data.cameras.new("")
    if view == "panorama":
        hall.table(m)
        camera.type, camera.panorama_type = "PANO", "EQUIRECTANGULAR"
    else:
        # Shifting the lens instead of tilting it keeps the piers upright.
        camera.lens, camera.shift_y = 18.5, 0.055
    with at(0, 0 if view == "panorama" else -2.6, 1.3, tilt=90):
        bpy.context.scene.camera = add(camera)


def render(width: int, height: int, samples: int) -> Image.Image:
    scene = bpy.context.scene
    scene.render.engine = "CYCLES"
    scene.render.resolution_x, scene.render.resolution_y = width, height
    cycles = scene.cycles
    cycles.samples, cycles.use_adaptive_sampling, cycles.filter_width = samples, False, 1.2
    cycles.max_bounces, cycles.diffuse_bounces, cycles.glossy_bounces = 3, 2, 2
    cycles.caustics_reflective = cycles.caustics_refractive = False
    cycles.sample_clamp_indirect, cycles.denoising_prefilter = 4, "FAST"
    scene.view_settings.view_transform, scene.view_settings.look = "Filmic", "Medium High Contrast"
    with tempfile.TemporaryDirectory() as folder:
        scene.render.filepath = f"{folder}/render.png"
        bpy.ops.render.render(write_still=True)
        return Image.open(scene.render.filepath).convert("RGB")


def bloom(picture: Image.Image) -> Image.Image:
    """Lets the brightest parts spill a little, as they do in a lens."""
    bright = picture.point(lambda level: max(0, level - 170) * 0.8)
    for radius in (5, 24):
        picture = ImageChops.screen(picture, bright.filter(ImageFilter.GaussianBlur(radius * picture.height / 1000)))
    return picture


def jpeg(picture: Image.Image, most_bytes: int) -> bytes:
    """Encodes at the best quality that fits."""
    for quality in range(92, 0, -1):
        encoded = io.BytesIO()
        picture.save(encoded, "JPEG", quality=quality, optimize=True)
        if encoded.tell() <= most_bytes:
            break
    return encoded.getvalue()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("places", nargs="*", default=list(PLACES), help=", ".join(PLACES))
    parser.add_argument("--view", choices=VIEWS)
    parser.add_argument("--scale", type=float, default=1)
    parser.add_argument("--samples", type=int, default=8)
    parser.add_argument("--out", type=Path, default=Path(__file__).resolve().parents[2] / "assets" / "places")
    options = parser.parse_args()
    if unknown := set(options.places) - set(PLACES):
        parser.error(f"there is no place called {min(unknown)}")
    options.out.mkdir(parents=True, exist_ok=True)
    for name in options.places:
        m = build(PLACES[name])
        # The menu comes first, since the panorama adds the table.
        for view in [options.view] if options.view else VIEWS:
            width, height, most_bytes = VIEWS[view]
            started = time.monotonic()
            aim(m, view)
            picture = render(math.ceil(width * options.scale), math.ceil(height * options.scale), options.samples)
            path = options.out / (f"{name}.jpg" if view == "panorama" else f"{name}-{view}.jpg")
            path.write_bytes(jpeg(bloom(picture), most_bytes))
            print(f"{path}: {time.monotonic() - started:.0f} s", flush=True)


if __name__ == "__main__":
    main()
