//! What stands still in the 3D view: table, board and trays.

use bevy::prelude::*;
use image::RgbaImage;
use tiny_skia::Pixmap;

use super::{
    material::{Role, TableMaterial},
    models::{COLOURS, ModelAssets, NUMBERS},
    scene::to_world,
};
use crate::{
    app::{
        art::{
            self, pixels,
            solids::{self, Inlay, Solid},
        },
        base::TrayKind,
    },
    settings::Quality,
    theme::Rgb,
};

/// Of the board's resolution. The table has no fine lines.
const TABLE_RESOLUTION: f32 = 0.64;

pub(super) fn build(mut commands: Commands, mut assets: ModelAssets) {
    let scene = assets.scene.clone();
    let (rules, theme, layout, detail) =
        (&scene.rules, &*scene.theme, scene.layout(), scene.detail());
    let resolution = match scene.quality {
        Quality::Low => 80.0,
        Quality::Medium => 110.0,
        Quality::High => 170.0,
    };
    let mut spawn = |solid: Solid, picture, relief: Option<RgbaImage>, at: Vec2| {
        let material = TableMaterial {
            picture: Some(assets.texture(picture, COLOURS)),
            relief: relief.map(|relief| assets.texture(relief, NUMBERS)),
            ..assets.material(Role::Furniture, &theme.materials.board)
        };
        let (mesh, at) = (assets.mesh(solid), to_world(at.extend(0.0)));
        assets.model(mesh, material).spawn(
            &mut commands,
            Transform::from_rotation(scene.facing()).with_translation(at),
        );
    };
    let opaque = |pixmap| opaque(&pixmap, theme.details.frame);

    let inlay = Inlay::of(rules, theme, scene.flipped, resolution);
    let mut picture = opaque(art::board(
        rules,
        theme,
        scene.sides,
        scene.flipped,
        resolution,
    ));
    inlay.lay_into(&mut picture, theme.details.ornament);
    let relief = (scene.quality != Quality::Low).then(|| inlay.relief());
    spawn(solids::board(rules, detail), picture, relief, Vec2::ZERO);

    let mut things = vec![[[0.0; 2], layout.half.into()]];
    for tray in layout.trays() {
        let paint = match tray.kind {
            TrayKind::Plate => solids::lined_plate,
            TrayKind::Rack(_) | TrayKind::Dish => solids::lined_tray,
        };
        let (size, centre) = (tray.area.size().into(), tray.area.center());
        let picture = opaque(paint(theme, scene.sides[tray.owner], size, resolution));
        spawn(solids::tray(size, detail), picture, None, centre);
        things.push([[centre.x, -centre.y], tray.area.half_size().into()]);
    }

    let half = scene.room().table;
    let picture = opaque(solids::tabletop(
        theme,
        half,
        &things,
        resolution * TABLE_RESOLUTION,
    ));
    spawn(
        scene.room().table(layout.half.into(), detail),
        picture,
        None,
        Vec2::ZERO,
    );
}

/// A mesh's rounded corner may sample just outside of the picture's, so those are filled.
fn opaque(pixmap: &Pixmap, Rgb([red, green, blue]): Rgb) -> RgbaImage {
    let mut picture = pixels::straight(pixmap);
    for pixel in picture.pixels_mut().filter(|pixel| pixel[3] < u8::MAX) {
        pixel.0 = [red, green, blue, u8::MAX];
    }
    picture
}
