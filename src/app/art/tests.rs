//! What the views rely on: sizes, places, symmetry, seamless tiles and well-formed meshes.

use std::{collections::HashSet, sync::Arc};

use tiny_skia::Pixmap;

use super::{
    solids::{self, Detail, Solid},
    *,
};
use crate::{
    engine::Level,
    rules::{ByPlayer, Direction, Eyvan, History, Surakarta},
    storage::Folders,
    theme::{self, BUILT_IN, Picture, Table},
};

const SIDES: ByPlayer<Side> = ByPlayer([Side::First, Side::Second]);

fn themes() -> [Theme; 5] {
    BUILT_IN.map(|id| theme::load(id, &Folders::at("unused".into())).unwrap())
}

fn eyvan(fields: &str) -> Ruleset {
    Ruleset::new(crate::storage::ron_text::parse(&format!("Eyvan({fields})")).unwrap()).unwrap()
}

fn both_games() -> [Ruleset; 2] {
    [
        Ruleset::Eyvan(Eyvan::default()),
        Ruleset::Surakarta(Surakarta::default()),
    ]
}

fn strides() -> impl Iterator<Item = Stride> {
    [Stride::Standing].into_iter().chain(Stride::GALLOP)
}

fn props_of(side: Side) -> impl Iterator<Item = Prop> {
    let horses = strides().map(move |stride| Prop::Horse(side, stride));
    horses.chain([Prop::Cannon(side), Prop::Gate(side), Prop::Flag(side)])
}

fn all_props() -> impl Iterator<Item = Prop> {
    SIDES.0.into_iter().flat_map(props_of)
}

/// The colour at a point of board space.
fn colour_at(pixmap: &Pixmap, pixels_per_unit: f32, [x, y]: [f32; 2]) -> Rgb {
    let (x, y) = (
        pixmap.width() as f32 / 2.0 + x * pixels_per_unit,
        pixmap.height() as f32 / 2.0 - y * pixels_per_unit,
    );
    let pixel = pixmap.pixel(x as u32, y as u32).unwrap();
    Rgb([pixel.red(), pixel.green(), pixel.blue()])
}

fn difference(a: Rgb, b: Rgb) -> u8 {
    (0..3)
        .map(|channel| a.0[channel].abs_diff(b.0[channel]))
        .max()
        .unwrap()
}

#[test]
fn goals_take_their_owners_colour_from_either_seat() {
    let rules = eyvan(
        r#"columns: 3, rows: 11, starts: ("b1", "b11"), goals: (["a11"], ["c2"]), cannons: [], horses: []"#,
    );
    let (theme, swapped) = (&themes()[4], ByPlayer([Side::Second, Side::First]));
    for (flipped, sign) in [(false, 1.0), (true, -1.0)] {
        let picture = board(&rules, theme, swapped, flipped, 50.0);
        assert_eq!((picture.width(), picture.height()), (210, 610));
        let above_gate = |[x, y]: [f32; 2]| colour_at(&picture, 50.0, [sign * x, sign * y + 0.3]);
        assert_eq!(above_gate([-1.0, 5.0]), theme.players[1]);
        assert_eq!(above_gate([1.0, -4.0]), theme.players[0]);
        assert_eq!(above_gate([1.0, 5.0]), theme.board);
    }
}

#[test]
fn coordinates_are_legible_on_the_frame_as_it_is_drawn() {
    for (theme, rules) in themes()
        .iter()
        .flat_map(|theme| both_games().map(|rules| (theme, rules)))
    {
        let (picture, [half, _]) = (board(&rules, theme, SIDES, false, 40.0), half_size(&rules));
        for along in (-45..=45).map(|tenth| tenth as f32 / 10.0) {
            for across in [-0.1, 0.0, 0.1].map(|offset| COORDINATE_INSET + offset - half) {
                for ground in
                    [[along, across], [across, along]].map(|point| colour_at(&picture, 40.0, point))
                {
                    assert!(
                        theme.marks.coordinates.contrast(ground) >= 4.5,
                        "{} on {ground}",
                        theme.name
                    );
                }
            }
        }
    }
}

#[test]
fn a_diagram_shows_the_position() {
    let (theme, mut game) = (&themes()[4], History::new(eyvan("")));
    game.play_text("a1h").unwrap();
    let picture = diagram(game.game(), game.position(), theme, SIDES, 510);
    assert_eq!(colour_at(&picture, 50.0, [-3.5, -3.53]), theme.walls);
    assert_eq!(
        colour_at(&picture, 50.0, [3.5, -3.53]),
        theme.details.grooves
    );
    assert_eq!(colour_at(&picture, 50.0, [0.22, -0.76]), theme.players[0]);
}

#[test]
fn crowded_squares_and_tiny_sizes_draw() {
    let crowded = r#"columns: 3, rows: 3, starts: ("a1", "c3"), goals: (["c3", "b2"], ["b2", "a1"]), cannons: ["a1"], horses: ["b2"]"#;
    for theme in themes() {
        for (rules, pixels) in both_games()
            .into_iter()
            .chain([eyvan(crowded)])
            .flat_map(|rules| [(rules.clone(), 1), (rules, 96)])
        {
            let picture = diagram(
                &rules,
                History::new(rules.clone()).position(),
                &theme,
                SIDES,
                pixels,
            );
            assert_eq!(picture.width(), pixels);
            assert!(picture.pixel(pixels / 2, pixels / 2).unwrap().alpha() > 0);
        }
        assert_eq!(tray(&theme, Side::First, [0.1, 0.1], 0.0).pixmap.width(), 1);
    }
}

#[test]
fn sides_differ_even_in_the_same_colour() {
    for mut theme in themes() {
        theme.players[1] = theme.players[0];
        for piece in [castle, stone] {
            let [first, second] = SIDES.0.map(|side| piece(&theme, side, 40.0).pixmap);
            let unlike = first
                .pixels()
                .iter()
                .zip(second.pixels())
                .filter(|(a, b)| a.alpha().abs_diff(b.alpha()) > 60);
            assert!(unlike.count() >= 12, "{}", theme.name);
        }
    }
}

#[test]
fn no_sprite_is_cut_off() {
    for theme in themes() {
        let pieces = SIDES
            .0
            .into_iter()
            .flat_map(|side| [castle(&theme, side, 60.0), stone(&theme, side, 60.0)]);
        let walls = Direction::BOTH.map(|direction| wall(&theme, WallSize::Long, direction, 60.0));
        let figures = [Emblem::Goal, Emblem::Cannon, Emblem::Horse, Emblem::Arrow]
            .map(|each| figure(&theme, each, 60.0));
        let props = all_props().map(|each| prop(&theme, each, 60.0));
        for Sprite { pixmap, size } in pieces.chain(walls).chain(figures).chain(props) {
            let (right, bottom) = (pixmap.width() - 1, pixmap.height() - 1);
            let rim = (0..=right)
                .flat_map(|x| [(x, 0), (x, bottom)])
                .chain((0..=bottom).flat_map(|y| [(0, y), (right, y)]));
            assert!(
                rim.map(|(x, y)| pixmap.pixel(x, y).unwrap().alpha())
                    .all(|alpha| alpha < 8),
                "{size:?}"
            );
        }
    }
}

#[test]
fn tables_are_seamless_and_average_to_the_background() {
    let mut theme = theme::standard();
    for style in [
        Table::Cloth,
        Table::Wood,
        Table::Lattice,
        Table::Sky,
        Table::Dots,
        Table::Plain,
    ] {
        theme.style.table = style;
        let tile = table(&theme, 256);
        let green = |x, y| f32::from(tile.pixel(x, y).unwrap().green());
        let mean = tile
            .pixels()
            .iter()
            .map(|pixel| f32::from(pixel.green()))
            .sum::<f32>()
            / 65536.0;
        assert!(
            (mean - f32::from(theme.background.0[1])).abs() < 6.0,
            "{style:?} averages {mean}"
        );
        let seams = (0..256).map(|at| {
            (green(0, at) - green(255, at)).abs() + (green(at, 0) - green(at, 255)).abs()
        });
        assert!(seams.sum::<f32>() / 512.0 < 3.0, "{style:?} has a seam");
    }
}

#[test]
fn the_users_pictures_are_used() {
    let (mut theme, red) = (theme::standard(), Rgb([200, 0, 0]));
    let picture = Some(Arc::new(Picture {
        width: 1,
        height: 1,
        rgba: vec![200, 0, 0, 255],
    }));
    theme.images = theme::Images {
        board: picture.clone(),
        background: picture.clone(),
        backdrop: picture,
        ..Default::default()
    };
    let boards = both_games().map(|rules| board(&rules, &theme, SIDES, false, 30.0));
    for pixmap in boards
        .into_iter()
        .chain([table(&theme, 8), backdrop(&theme, 8)])
    {
        assert!(difference(colour_at(&pixmap, 30.0, [0.0; 2]), red) <= 1);
    }
}

#[test]
fn every_icon_is_white_and_unlike_the_others() {
    let pictures: HashSet<Vec<u8>> = Icon::ALL
        .iter()
        .map(|&each| icon(each, 24).take())
        .collect();
    assert_eq!(pictures.len(), Icon::ALL.len());
    for picture in pictures {
        assert!(picture.contains(&255) && picture.chunks(4).all(|pixel| pixel[0] == pixel[3]));
    }
    assert_eq!(app_icon(32).pixel(16, 16).unwrap().alpha(), 255);
}

/// The share of the pixels that clearly differ between two pictures of one size.
fn unlikeness(a: &Pixmap, b: &Pixmap) -> f32 {
    let pairs = a.data().chunks(4).zip(b.data().chunks(4));
    let unlike = pairs.filter(|(a, b)| a.iter().zip(*b).any(|(a, b)| a.abs_diff(*b) > 60));
    unlike.count() as f32 / a.pixels().len() as f32
}

fn assert_all_unlike(pictures: &[Pixmap], least: f32) {
    for (index, picture) in pictures.iter().enumerate() {
        for (earlier, other) in pictures[..index].iter().enumerate() {
            let share = unlikeness(picture, other);
            assert!(share > least, "{earlier} and {index} differ by {share}");
        }
    }
}

#[test]
fn portraits_differ_even_when_small() {
    assert_all_unlike(&Level::ALL.map(|level| portrait(level, 36)), 0.35);
}

#[test]
fn the_players_pictures_differ_even_when_small() {
    let pictures = Vec::from_iter(
        crate::players::Picture::ALL
            .iter()
            .map(|&picture| player_picture(picture, 36)),
    );
    assert_all_unlike(&pictures, 0.35);
}

#[test]
fn a_portrait_is_an_opaque_disc_that_fills_its_square() {
    for level in Level::ALL {
        let picture = portrait(level, 110);
        assert_eq!((picture.width(), picture.height()), (110, 110));
        for (index, pixel) in picture.pixels().iter().enumerate() {
            let [x, y] = [index % 110, index / 110].map(|along| along as f32 - 54.5);
            match x.hypot(y) {
                ..54.0 => assert_eq!(pixel.alpha(), 255, "{x} {y}"),
                56.0.. => assert_eq!(pixel.alpha(), 0, "{x} {y}"),
                _ => {}
            }
        }
        assert_eq!(portrait(level, 0).width(), 1);
    }
}

#[test]
fn strides_differ() {
    let theme = theme::standard();
    let horses = strides().map(|stride| prop(&theme, Prop::Horse(Side::First, stride), 40.0));
    assert_all_unlike(&horses.map(|horse| horse.pixmap).collect::<Vec<_>>(), 0.05);
}

#[test]
fn props_show_their_side_even_in_the_same_colour() {
    for mut theme in themes() {
        theme.players[1] = theme.players[0];
        for (first, second) in props_of(Side::First).zip(props_of(Side::Second)) {
            assert_all_unlike(
                &[first, second].map(|each| prop(&theme, each, 60.0).pixmap),
                0.002,
            );
            assert_ne!(
                solids::prop(&theme, first, Detail::Coarse).positions,
                solids::prop(&theme, second, Detail::Coarse).positions
            );
            assert_eq!(prop(&theme, first, 0.0).pixmap.width(), 1);
        }
    }
}

/// Each triangle's corners, as indices, and its normal by the right-hand rule, as long as its area.
fn triangles(solid: &Solid) -> impl Iterator<Item = ([usize; 3], [f32; 3])> {
    solid
        .indices
        .as_chunks()
        .0
        .iter()
        .map(|triangle: &[u32; 3]| {
            let corners = triangle.map(|index| index as usize);
            let [a, b, c] = corners.map(|corner| solid.positions[corner]);
            let term = |i: usize, j: usize| {
                ((b[i] - a[i]) * (c[j] - a[j]) - (b[j] - a[j]) * (c[i] - a[i])) / 2.0
            };
            (corners, [term(1, 2), term(2, 0), term(0, 1)])
        })
}

fn dot(a: [f32; 3], b: [f32; 3]) -> f32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

fn assert_sound(solid: &Solid, most_triangles: usize, least_volume: f32) {
    assert!(solid.indices.len() / 3 <= most_triangles);
    assert!(
        solid
            .normals
            .iter()
            .all(|&normal| (dot(normal, normal) - 1.0).abs() < 1e-4)
    );

    // By the divergence theorem this is the volume within, and negative if the faces look
    // inwards.
    let mut volume = 0.0;
    for (corners, normal) in triangles(solid) {
        assert!(
            corners
                .iter()
                .all(|&corner| dot(solid.normals[corner], normal) > 0.0)
        );
        volume += solid.positions[corners[0]][0] * normal[0];
    }
    assert!(volume > least_volume);
}

/// Each detail, with how many times the triangles of a coarse mesh it may have.
const DETAILS: [(Detail, usize); 2] = [(Detail::Coarse, 1), (Detail::Fine, 12)];

#[test]
fn meshes_face_outwards_and_are_small() {
    for (detail, allowance) in DETAILS {
        let pieces = themes().into_iter().flat_map(|theme| {
            let of_sides = SIDES.0.map(|side| {
                [
                    solids::castle(&theme, side, detail),
                    solids::stone(&theme, side, detail),
                ]
            });
            of_sides
                .into_iter()
                .flatten()
                .chain(WallSize::BOTH.map(|size| solids::wall(&theme, size, detail)))
        });
        let furniture = both_games()
            .map(|rules| solids::board(&rules, detail))
            .into_iter()
            .chain([solids::tray([1.0, 5.0], detail)])
            .inspect(|solid| {
                assert!(
                    solid
                        .uvs
                        .as_flattened()
                        .iter()
                        .all(|along| (0.0..=1.0).contains(along))
                );
            });
        for (solid, most_triangles) in pieces
            .map(|solid| (solid, 700))
            .chain(furniture.map(|solid| (solid, 1700)))
        {
            assert_sound(&solid, allowance * most_triangles, 0.01);
        }
    }
}

#[test]
fn the_squares_tops_face_up_at_level_zero() {
    let solid = solids::board(&eyvan(""), Detail::Coarse);
    let on_squares = |corner: usize| matches!(solid.positions[corner], [x, 0.0, z] if x.abs().max(z.abs()) < 4.45);
    let tops =
        triangles(&solid).filter(|(corners, _)| corners.iter().all(|&corner| on_squares(corner)));
    let area: f32 = tops.map(|(_, normal)| normal[1]).sum();
    assert!((0.45..0.64).contains(&(area / 81.0)), "{area}");
}

/// The least and the greatest coordinate along an axis.
fn extent(solid: &Solid, axis: usize) -> [f32; 2] {
    let along = || solid.positions.iter().map(|position| position[axis]);
    [
        along().fold(f32::MAX, f32::min),
        along().fold(f32::MIN, f32::max),
    ]
}

#[test]
fn solid_props_are_sound_and_stand_on_the_board() {
    let theme = theme::standard();
    for (each, (detail, allowance)) in
        all_props().flat_map(|each| DETAILS.map(|detail| (each, detail)))
    {
        let solid = solids::prop(&theme, each, detail);
        assert_sound(&solid, allowance * 2400, 0.004);
        let [foot, top] = extent(&solid, 1);
        let is_leaping = matches!(each, Prop::Horse(_, Stride::Gathered | Stride::Stretched));
        let feet = if is_leaping {
            0.03..0.15
        } else {
            -0.005..0.005
        };
        assert!(
            feet.contains(&foot) && top < 1.3,
            "{each:?}: {foot} to {top}"
        );
    }
}

#[test]
fn the_solid_gate_leaves_room_for_a_castle() {
    let gate = solids::prop(&theme::standard(), Prop::Gate(Side::First), Detail::Coarse);
    let in_the_way = |&[x, y, _]: &[f32; 3]| x.abs() < 0.28 && y < 0.85;
    assert!(!gate.positions.iter().any(in_the_way));
    let [back, front] = extent(&gate, 2);
    assert!((back + 0.27).abs() < 1e-3 && (front - 0.03).abs() < 1e-3);
}

#[test]
fn a_solid_wall_is_outlined_from_above() {
    for (theme, size) in themes()
        .iter()
        .flat_map(|theme| WallSize::BOTH.map(|size| (theme, size)))
    {
        let wall = solids::wall(theme, size, Detail::Coarse);
        let [length, height, width] = [0, 1, 2].map(|axis| extent(&wall, axis)[1]);
        assert_eq!(
            [2.0 * length, height],
            [wall_length(size), solids::WALL_HEIGHT]
        );
        let brightness_at = |axis: usize, at: f32| {
            let index = wall
                .positions
                .iter()
                .rposition(|position| position[axis] == at);
            wall.colours[index.unwrap()][..3].iter().sum::<f32>()
        };
        assert!(
            brightness_at(1, height) > 5.0 * brightness_at(2, width),
            "{}",
            theme.name
        );
    }
}

fn picture_of(size: [u32; 2], pixel: impl Fn(u32, u32) -> [u8; 4]) -> Option<Arc<Picture>> {
    let [width, height] = size;
    let image = image::RgbaImage::from_fn(width, height, |x, y| pixel(x, y).into());
    Some(Arc::new(Picture {
        width,
        height,
        rgba: image.into_raw(),
    }))
}

const LIME: Rgb = Rgb([90, 255, 0]);

fn lime_picture() -> Option<Arc<Picture>> {
    picture_of([30, 20], |_, _| [90, 255, 0, 255])
}

fn count(pixmap: &Pixmap, Rgb([r, g, b]): Rgb) -> usize {
    let pixels = pixmap.data().chunks(4);
    pixels.filter(|pixel| *pixel == [r, g, b, 255]).count()
}

#[test]
fn sides_that_share_a_picture_keep_their_colours_and_shapes() {
    let cut_out = picture_of([20, 20], |x, y| {
        [90, 255, 0, if x + y > 0 { 255 } else { 0 }]
    });
    for picture in [lime_picture(), cut_out] {
        let mut theme = theme::standard();
        theme.images.castles = [picture.clone(), picture];
        theme.images.stones = theme.images.castles.clone();
        for kind in [GameKind::Eyvan, GameKind::Surakarta] {
            let pieces = SIDES.0.map(|side| token(kind, &theme, side, 100.0).pixmap);
            for (piece, colour) in pieces.iter().zip(theme.players) {
                assert_eq!(colour_at(piece, 100.0, [0.0; 2]), LIME);
                assert!(count(piece, colour) > 400, "{kind:?}");
            }
            let [round, square] = pieces.map(|piece| outline_of(&piece));
            assert_ne!(round, square);
        }
    }
}

fn outline_of(pixmap: &Pixmap) -> Vec<bool> {
    Vec::from_iter(pixmap.pixels().iter().map(|pixel| pixel.alpha() == 255))
}

#[test]
fn a_figures_picture_is_on_its_squares_and_its_medallion_alone() {
    let emblems = [Emblem::Cannon, Emblem::Horse, Emblem::Goal];
    for emblem in emblems {
        let mut theme = theme::standard();
        *match emblem {
            Emblem::Cannon => &mut theme.images.cannon,
            Emblem::Horse => &mut theme.images.horse,
            _ => &mut theme.images.goal,
        } = lime_picture();
        assert!(count(&board(&both_games()[0], &theme, SIDES, false, 40.0), LIME) > 400);
        for other in emblems {
            let shown = count(&figure(&theme, other, 40.0).pixmap, LIME) > 0;
            assert_eq!(shown, other == emblem);
        }
    }
}

#[test]
fn a_symbols_picture_is_on_everything_of_its_side_alone() {
    for mut theme in themes() {
        theme.images.symbols[1] = lime_picture();
        for side in SIDES.0 {
            let pieces = [castle(&theme, side, 100.0), stone(&theme, side, 100.0)];
            let props = props_of(side).map(|each| prop(&theme, each, 100.0));
            for sprite in props.chain(pieces) {
                assert_eq!(count(&sprite.pixmap, LIME) > 0, side == Side::Second);
            }
        }
    }
}

#[test]
fn text_can_be_read_anywhere_on_a_veiled_picture_and_a_quiet_one_is_kept() {
    let harsh = picture_of([64, 8], |x, _| {
        let [r, g, b] = [8, 16, 32].map(|bit| if x & bit == 0 { 0 } else { 255 });
        [r, g, b, 255]
    });
    for theme in themes() {
        let (menu, harsh) = (
            &theme.menu,
            pixels::on_ground(harsh.as_ref().unwrap(), LIME),
        );
        for ground in [veiled(harsh.clone(), menu), frosted(harsh, menu)] {
            let colours = ground
                .data()
                .chunks(4)
                .map(|rgba| Rgb([rgba[0], rgba[1], rgba[2]]));
            let colours: HashSet<_> = colours.collect();
            assert!(colours.len() >= 8, "the picture still shows");
            for ink in [menu.text, menu.muted_text, menu.warning] {
                assert!(colours.iter().all(|colour| colour.contrast(ink) >= 4.5));
            }
        }
        let quiet = backdrop(&theme, 64);
        assert_eq!(veiled(quiet.clone(), menu), quiet);
    }
}

#[test]
fn the_menu_takes_a_photo_then_a_tile_then_a_panorama_then_the_place() {
    let [mut theme, .., contrast] = themes();
    assert!(Scenery::of(&contrast).is_none() && panorama(&contrast).is_none());
    assert!(matches!(Scenery::of(&theme), Some(Scenery::Still(_))));
    theme.menu_in_place = false;
    assert!(Scenery::of(&theme).is_none());

    let is_ahead = |x| (8..24).contains(&x);
    theme.images.panorama = picture_of([32, 16], |x, y| {
        [
            if is_ahead(x) { 0 } else { 255 },
            if y < 8 { 255 } else { 0 },
            0,
            255,
        ]
    });
    let view = Scenery::of(&theme).unwrap().paint(&theme);
    assert_eq!(colour_at(&view, 1.0, [-400.0, 200.0]), Rgb([0, 255, 0]));
    assert_eq!(colour_at(&view, 1.0, [400.0, -200.0]), Rgb::BLACK);
    theme.images.backdrop = lime_picture();
    assert!(Scenery::of(&theme).is_none());
    theme.images.backdrop_photo = picture_of([3, 2], |_, _| [0; 4]);
    let photo = Scenery::of(&theme).unwrap().paint(&theme);
    assert_eq!(count(&photo, theme.menu.backdrop), 6);
}

#[test]
fn every_place_has_a_still_and_a_whole_panorama() {
    for theme in &themes()[..4] {
        let (all_round, still) = (panorama(theme).unwrap(), Scenery::of(theme).unwrap());
        assert_eq!(all_round.width(), 2 * all_round.height());
        assert!(still.paint(theme).width() >= 1280);
    }
}
