//! A user's model, as lists of triangles.

use std::collections::{BTreeMap, HashMap};
use std::fmt;
use std::sync::Arc;

use glam::{Affine2, Mat3, Mat4, Vec2, Vec3, Vec4};
use gltf::mesh::Mode;
use gltf::{Document, Mesh, Primitive, texture};

use super::contain::contain;
use super::gltf_file::{self, Contents, MOST_OBJECTS};
use super::media::{Media, Named};
use super::{Material, MediaFault, Picture};

pub const MOST_TRIANGLES: usize = 100_000;
/// Counted for each object that uses them, since each reads them again.
pub const MOST_VERTICES: usize = 2_000_000;
pub const MOST_MATERIALS: usize = 64;

/// Sums and products of coordinates up to this stay finite.
const FARTHEST: f32 = 1e9;
/// For a mesh that names no material. The format's default would be rough metal.
const PLAIN: Material = Material {
    roughness: 0.5,
    metallic: 0.0,
};

/// Y is up, and the size is the file's own. Some triangle has an area, but the whole may be flat.
#[derive(PartialEq)]
pub struct Model {
    pub parts: Vec<ModelPart>,
}

/// All the triangles of one material. The four lists of vertices are equally long.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ModelPart {
    pub positions: Vec<[f32; 3]>,
    pub normals: Vec<[f32; 3]>,
    pub uvs: Vec<[f32; 2]>,
    /// Linear: the material's base colour times the vertex's own.
    pub colours: Vec<[f32; 4]>,
    /// Three for each triangle, anticlockwise.
    pub indices: Vec<u32>,
    /// The base colour's texture.
    pub picture: Option<Arc<Picture>>,
    pub material: Material,
    pub takes_player_colour: bool,
}

impl Media for Model {
    const EXAMPLE_NAME: &str = "model.glb";

    fn load(named: &mut Named) -> Result<Self, MediaFault> {
        contain(|| read(named)).unwrap_or(Err(MediaFault::NotAModel))
    }
}

fn read(named: &mut Named) -> Result<Model, MediaFault> {
    let (document, mut contents) = gltf_file::open(named)?;
    let mut parts = BTreeMap::new();
    for (primitive, place) in placed_primitives(&document)? {
        let material = primitive.material();
        let paint = Paint::of(&material);
        if !parts.contains_key(&material.index()) {
            if parts.len() == MOST_MATERIALS {
                return Err(MediaFault::TooManyParts);
            }
            parts.insert(material.index(), paint.empty_part(&mut contents)?);
        }
        let part = parts.entry(material.index()).or_default();
        part.add(&primitive, place, &paint, &contents)
            .ok_or(MediaFault::NotAModel)?;
    }
    let mut parts: Vec<ModelPart> = parts.into_values().collect();
    if !parts.iter().any(ModelPart::has_area) {
        return Err(MediaFault::NoTriangles);
    }
    let none_is_the_players = parts.iter().all(|part| !part.takes_player_colour);
    for part in &mut parts {
        part.takes_player_colour |= none_is_the_players;
    }
    Ok(Model { parts })
}

/// Each list of triangles with its place in the scene. They are counted before any is read.
fn placed_primitives(document: &Document) -> Result<Vec<(Primitive<'_>, Mat4)>, MediaFault> {
    let (mut placed, mut objects, mut triangles, mut vertices) = (Vec::new(), 0, 0, 0);
    for (mesh, place) in placed_meshes(document)? {
        for primitive in mesh.primitives() {
            let count = vertex_count(&primitive);
            let own_triangles = match primitive.mode() {
                _ if count == 0 => 0,
                Mode::Triangles => corner_count(&primitive) / 3,
                Mode::TriangleStrip | Mode::TriangleFan => {
                    corner_count(&primitive).saturating_sub(2)
                }
                _ => 0,
            };
            objects += 1;
            if own_triangles > 0 {
                triangles = own_triangles.saturating_add(triangles);
                vertices = count.saturating_add(vertices);
                placed.push((primitive, place));
            }
            if triangles > MOST_TRIANGLES {
                return Err(MediaFault::TooManyTriangles);
            }
            if objects > MOST_OBJECTS || vertices > MOST_VERTICES {
                return Err(MediaFault::TooManyParts);
            }
        }
    }
    Ok(placed)
}

fn placed_meshes(document: &Document) -> Result<Vec<(Mesh<'_>, Mat4)>, MediaFault> {
    let Some(scene) = document.default_scene().or(document.scenes().next()) else {
        return Ok(document.meshes().map(|it| (it, Mat4::IDENTITY)).collect());
    };
    let roots = scene.nodes().take(MOST_OBJECTS + 1);
    let mut nodes: Vec<_> = roots.map(|node| (node, Mat4::IDENTITY)).collect();
    let (mut meshes, mut next) = (Vec::new(), 0);
    while let Some((node, parent)) = nodes.get(next).cloned() {
        // This also ends a circle of nodes.
        if nodes.len() > MOST_OBJECTS {
            return Err(MediaFault::TooManyParts);
        }
        let place = parent * Mat4::from_cols_array_2d(&node.transform().matrix());
        meshes.extend(node.mesh().map(|mesh| (mesh, place)));
        let children = node.children().take(MOST_OBJECTS);
        nodes.extend(children.map(|child| (child, place)));
        next += 1;
    }
    Ok(meshes)
}

fn vertex_count(primitive: &Primitive) -> usize {
    let positions = primitive.get(&gltf::Semantic::Positions);
    positions.map_or(0, |positions| positions.count())
}

fn corner_count(primitive: &Primitive) -> usize {
    let indices = primitive.indices();
    indices.map_or(vertex_count(primitive), |indices| indices.count())
}

/// What a material says, in either of the two ways that exporters write one.
struct Paint<'a> {
    colour: Vec4,
    texture: Option<texture::Info<'a>>,
    finish: Material,
    is_players: bool,
}

impl<'a> Paint<'a> {
    fn of(material: &gltf::Material<'a>) -> Self {
        let usual = material.pbr_metallic_roughness();
        let (colour, texture, roughness, metallic) = match material.pbr_specular_glossiness() {
            Some(old) => {
                let roughness = 1.0 - old.glossiness_factor();
                (old.diffuse_factor(), old.diffuse_texture(), roughness, 0.0)
            }
            // Such a texture is not read, and its factors alone would make nearly all models metal.
            None if material.index().is_none() || usual.metallic_roughness_texture().is_some() => (
                usual.base_color_factor(),
                usual.base_color_texture(),
                PLAIN.roughness,
                PLAIN.metallic,
            ),
            None => (
                usual.base_color_factor(),
                usual.base_color_texture(),
                usual.roughness_factor(),
                usual.metallic_factor(),
            ),
        };
        // Blender calls a second material of one name `player.001`.
        let name = material.name().and_then(|name| name.split('.').next());
        Self {
            colour: colour.into(),
            texture,
            finish: Material {
                roughness: roughness.clamp(0.0, 1.0),
                metallic: metallic.clamp(0.0, 1.0),
            },
            is_players: name.is_some_and(|name| name.eq_ignore_ascii_case("player")),
        }
    }

    fn empty_part(&self, contents: &mut Contents) -> Result<ModelPart, MediaFault> {
        let picture = match &self.texture {
            Some(info) => contents.texture(&info.texture().source())?,
            None => None,
        };
        Ok(ModelPart {
            picture,
            material: self.finish.clone(),
            takes_player_colour: self.is_players,
            ..ModelPart::default()
        })
    }

    /// Which set of coordinates the texture uses, and how it moves them.
    fn mapping(&self) -> (u32, Affine2) {
        let set = self.texture.as_ref().map_or(0, texture::Info::tex_coord);
        let moved = self.texture.as_ref().and_then(|it| it.texture_transform());
        moved.map_or((set, Affine2::IDENTITY), |moved| {
            let (scale, offset) = (moved.scale().into(), moved.offset().into());
            let mapping = Affine2::from_scale_angle_translation(scale, -moved.rotation(), offset);
            (moved.tex_coord().unwrap_or(set), mapping)
        })
    }
}

impl ModelPart {
    /// Returns `None` if the data is corrupt.
    fn add(
        &mut self,
        primitive: &Primitive,
        place: Mat4,
        paint: &Paint,
        contents: &Contents,
    ) -> Option<()> {
        let reader = primitive.reader(|it| contents.buffers.get(it.index()).map(Vec::as_slice));
        let (count, (set, mapping)) = (vertex_count(primitive), paint.mapping());
        let positions = first(count, reader.read_positions());
        let normals = first(count, reader.read_normals());
        let uvs = first(count, reader.read_tex_coords(set).map(|it| it.into_f32()));
        let colours = first(count, reader.read_colors(0).map(|it| it.into_rgba_f32()));
        let corners = match primitive.indices() {
            Some(list) => first(list.count(), Some(reader.read_indices()?.into_u32())),
            None => (0..count as u32).collect(),
        };
        let turn = Mat3::from_mat4(place).inverse().transpose();
        let mut shared = HashMap::new();
        for mut triangle in triangles(&corners, primitive.mode()) {
            if place.determinant() < 0.0 {
                triangle.swap(1, 2);
            }
            let placed = |at: usize| Some(place.transform_point3((*positions.get(at)?).into()));
            let [a, b, c] = triangle.map(placed);
            let points = [a?, b?, c?];
            for (at, point) in triangle.into_iter().zip(points) {
                let own_normal = normals.get(at).map(|&normal| turn * Vec3::from(normal));
                let own_normal = own_normal.and_then(Vec3::try_normalize);
                let fresh = self.positions.len() as u32;
                // A vertex with no normal takes its triangle's, so it cannot be shared.
                let index = own_normal.map_or(fresh, |_| *shared.entry(at).or_insert(fresh));
                self.indices.push(index);
                if index == fresh {
                    let uv = uvs.get(at).map_or(Vec2::ZERO, |&uv| uv.into());
                    let uv = mapping.transform_point2(uv);
                    let colour = paint.colour * colours.get(at).map_or(Vec4::ONE, |&it| it.into());
                    let is_near = point.abs().cmple(Vec3::splat(FARTHEST)).all();
                    (is_near && uv.is_finite() && colour.is_finite()).then_some(())?;
                    let normal = own_normal.or(flat_normal(points)).unwrap_or(Vec3::Y);
                    self.positions.push(point.into());
                    self.normals.push(normal.into());
                    self.uvs.push(uv.into());
                    self.colours
                        .push(colour.clamp(Vec4::ZERO, Vec4::ONE).into());
                }
            }
        }
        (!self.indices.is_empty()).then_some(())
    }

    fn has_area(&self) -> bool {
        let point = |index: u32| self.positions[index as usize].into();
        let (triangles, _) = self.indices.as_chunks();
        triangles
            .iter()
            .any(|it| flat_normal(it.map(point)).is_some())
    }
}

/// A list may claim any length, so no more is read than was counted.
fn first<T>(count: usize, items: Option<impl Iterator<Item = T>>) -> Vec<T> {
    items.into_iter().flatten().take(count).collect()
}

fn triangles(corners: &[u32], mode: Mode) -> impl Iterator<Item = [usize; 3]> {
    let places = (0..).map(move |n: usize| match mode {
        Mode::TriangleStrip => [n, n + 1 + n % 2, n + 2 - n % 2],
        Mode::TriangleFan => [0, n + 1, n + 2],
        _ => [3 * n, 3 * n + 1, 3 * n + 2],
    });
    places
        .take_while(|places| places.iter().all(|&at| at < corners.len()))
        .map(|places| places.map(|at| corners[at] as usize))
}

fn flat_normal([a, b, c]: [Vec3; 3]) -> Option<Vec3> {
    (b - a)
        .normalize()
        .cross((c - a).normalize())
        .try_normalize()
}

impl fmt::Debug for Model {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "Model({} parts)", self.parts.len())
    }
}
