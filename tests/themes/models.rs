//! Users' glTF models.

use std::sync::Arc;

use eyvan::theme::{Model, ModelPart};
use glam::Vec3;

use crate::made::{SQUARE, data_uri, glb, gltf, png, square, textured};
use crate::{Home, assert_says};

const WITH_MODEL: &str = "Theme(\nmodels: (castle: \"m/file\"))";
const PLAIN: &str = r#""materials": [{}]"#;

fn read(home: &Home, file: impl AsRef<[u8]>) -> Arc<Model> {
    home.write("m/file", file);
    home.read(WITH_MODEL).unwrap().models.castle.unwrap()
}

fn binary(primitives: &str, more: &str) -> Vec<u8> {
    glb(&gltf(None, primitives, more), &square())
}

fn with_nodes(nodes: &str) -> Vec<u8> {
    let scene = format!(r#"{PLAIN}, "scenes": [{{"nodes": [0]}}], "nodes": [{nodes}]"#);
    binary(SQUARE, &scene)
}

/// Which way each triangle faces, by the order of its corners.
fn facings(part: &ModelPart) -> Vec<Vec3> {
    let facing = |corners: &[u32]| {
        let [a, b, c] = [0, 1, 2].map(|at| Vec3::from(part.positions[corners[at] as usize]));
        (b - a).cross(c - a).normalize()
    };
    part.indices.chunks(3).map(facing).collect()
}

#[test]
fn data_may_be_binary_embedded_or_in_neighbouring_files() {
    let home = Home::new();
    let embedded = textured(&data_uri(&png(3)));
    let model = read(&home, binary(SQUARE, &embedded));
    let [part] = &model.parts[..] else {
        panic!("{model:?}");
    };
    assert_eq!(part.indices, [0, 1, 2, 2, 1, 3]);
    assert_eq!(
        (part.positions[3], part.uvs[3]),
        ([1.0, 1.0, 0.0], [1.0; 2])
    );
    assert_eq!(part.picture.as_ref().unwrap().width, 3);

    home.write("m/taş 1.bin", square());
    home.write("m/skin.png", png(3));
    home.write("textures/coat.png", png(3));
    for text in [
        gltf(Some(&data_uri(&square())), SQUARE, &embedded),
        "\u{feff}".to_owned() + &gltf(Some("taş 1.bin"), SQUARE, &embedded),
        gltf(
            Some("ta%C5%9F%201.bin"),
            SQUARE,
            &textured("../textures/coat.png"),
        ),
        gltf(
            Some("./taş 1.bin"),
            SQUARE,
            &textured(r"..\\textures\\coat.png"),
        ),
        gltf(
            Some("taş 1.bin"),
            SQUARE,
            &textured(r"C:\\Users\\Ece\\skin.png"),
        ),
    ] {
        assert_eq!(read(&home, &text), model, "{text}");
    }
}

#[test]
fn a_missing_texture_costs_only_itself_and_a_missing_buffer_the_model() {
    let home = Home::new();
    home.write("m/file", binary(SQUARE, &textured("gone.png")));
    let theme = home.read(WITH_MODEL).unwrap();
    assert_eq!(theme.models.castle.unwrap().parts[0].picture, None);
    assert_says(&theme.missing[0], &["`gone.png` is missing"]);

    home.write("m/file", gltf(Some("gone.bin"), SQUARE, PLAIN));
    let theme = home.read(WITH_MODEL).unwrap();
    assert_eq!((theme.models.castle, theme.missing.len()), (None, 1));
    assert_says(&theme.missing[0], &["`gone.bin` is missing"]);
}

#[test]
fn nodes_move_stretch_and_mirror_their_children() {
    let nodes = r#"{"children": [1], "scale": [-2, 1, 1]}, {"mesh": 0, "translation": [1, 0, 5]}"#;
    let model = read(&Home::new(), with_nodes(nodes));
    let part = &model.parts[0];
    assert!(part.positions.contains(&[-4.0, 1.0, 5.0]));
    assert_eq!(facings(part), [Vec3::Z; 2]);
    let normal = Vec3::new(-0.3, 0.0, 0.8).normalize();
    assert!(normal.abs_diff_eq(part.normals[0].into(), 1e-5));
}

#[test]
fn strips_and_fans_become_triangles_with_normals_and_lines_are_left_out() {
    let home = Home::new();
    let of_mode = |mode| format!(r#"{{"attributes": {{"POSITION": 0}}, "mode": {mode}}}"#);
    let model = read(&home, binary(&[5, 1, 6].map(of_mode).join(","), PLAIN));
    let part = &model.parts[0];
    assert_eq!(facings(part), [Vec3::Z, Vec3::Z, Vec3::Z, -Vec3::Z]);
    assert!(part.normals[0][2] > 0.99 && part.normals[11][2] < -0.99);
    assert_eq!(part.material.metallic, 0.0);
}

#[test]
fn the_players_material_takes_the_colour_or_else_all_do() {
    let home = Home::new();
    let second = SQUARE.replace(r#""material": 0"#, r#""material": 1, "mode": 4"#);
    let tinted = second.replace(r#""NORMAL""#, r#""COLOR_0""#);
    for (name, expected) in [("player", false), ("Player.001", false), ("wood", true)] {
        let materials = format!(
            r#""materials": [{{"name": "{name}"}}, {{"pbrMetallicRoughness":
            {{"baseColorFactor": [0.5, 1, 1, 1], "roughnessFactor": 0.25}}}}]"#
        );
        let primitives = [SQUARE, &tinted, SQUARE].join(",");
        let model = read(&home, binary(&primitives, &materials));
        let [own, gold] = &model.parts[..] else {
            panic!("{model:?}");
        };
        assert_eq!(
            [own.takes_player_colour, gold.takes_player_colour],
            [true, expected]
        );
        assert_eq!((own.indices.len(), own.indices[11]), (12, 7));
        assert_eq!(gold.colours[0], [0.3, 0.0, 0.8, 1.0]);
        assert_eq!(
            [gold.material.roughness, gold.material.metallic],
            [0.25, 1.0]
        );
    }
}

#[test]
fn a_textures_transform_is_applied() {
    let moved = r#""index": 0, "extensions":
        {"KHR_texture_transform": {"scale": [2, 3], "offset": [0.5, 0]}}"#;
    let more = textured(&data_uri(&png(1))).replace(r#""index": 0"#, moved);
    let model = read(&Home::new(), binary(SQUARE, &more));
    assert_eq!(model.parts[0].uvs[3], [2.5, 3.0]);
}

#[test]
fn what_cannot_be_shown_is_refused_with_its_cause() {
    let home = Home::new();
    let sound = gltf(None, SQUARE, PLAIN);
    let altered = |from, to| glb(&sound.replace(from, to), &square());
    let draco = r#""extensionsRequired": ["KHR_draco_mesh_compression"]"#;
    for (file, cause) in [
        (b"solid castle".to_vec(), "not a glTF"),
        (binary(SQUARE, PLAIN)[..700].to_vec(), "corrupt"),
        (glb(&sound, &square()[..100]), "corrupt"),
        (glb(&sound, &[0xff; 140]), "corrupt"),
        (altered(r#""count": 4"#, r#""count": 3"#), "corrupt"),
        (altered(r#""material": 0"#, r#""material": 7"#), "corrupt"),
        (binary(SQUARE, &textured("file")), "not a PNG"),
        (binary(SQUARE, draco), "KHR_draco_mesh_compression"),
        (
            with_nodes(r#"{"mesh": 0, "scale": [0, 0, 0]}"#),
            "no triangles",
        ),
        (with_nodes("{}"), "no triangles"),
        (
            altered(r#""count": 6"#, r#""count": 300003"#),
            "too many triangles",
        ),
        (
            altered(r#""count": 4"#, r#""count": 4000000000"#),
            "too many parts",
        ),
        (with_nodes(r#"{"children": [0]}"#), "too many parts"),
    ] {
        home.write("m/file", file);
        home.assert_refused(WITH_MODEL, 2, &["models.castle", "`m/file`", cause]);
    }
}
