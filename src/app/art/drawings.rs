//! The artwork that is kept as SVG in `assets`: the animals and the map.

use std::sync::{LazyLock, OnceLock};

use resvg::usvg::{Options, Tree};
use tiny_skia::{Pixmap, Transform};

use crate::engine::Level;

/// Each has a row of cells: the moods in their order, and then the portrait.
const ANIMALS: [&str; Level::ALL.len()] = [
    include_str!("../../../assets/animals/chick.svg"),
    include_str!("../../../assets/animals/rabbit.svg"),
    include_str!("../../../assets/animals/fox.svg"),
    include_str!("../../../assets/animals/owl.svg"),
    include_str!("../../../assets/animals/wolf.svg"),
    include_str!("../../../assets/animals/eagle.svg"),
    include_str!("../../../assets/animals/lion.svg"),
    include_str!("../../../assets/animals/simurgh.svg"),
];
pub const ANIMAL_SIZE: [f32; 2] = [240.0, 180.0];
const PORTRAIT_CORNER: [f32; 2] = [1472.0, 2.0];
const PORTRAIT_SIDE: f32 = 176.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Mood {
    #[default]
    Rest,
    Greeting,
    Thinking,
    Startled,
    Glad,
    GoodLoser,
}

fn parse(svg: &str) -> Tree {
    Tree::from_str(svg, &Options::default()).expect("the built-in drawings are sound")
}

fn sheet(level: Level) -> &'static Tree {
    static SHEETS: [OnceLock<Tree>; ANIMALS.len()] = [const { OnceLock::new() }; ANIMALS.len()];
    let index = usize::from(level.number()) - 1;
    SHEETS[index].get_or_init(|| parse(ANIMALS[index]))
}

/// Draws the part of that `size` whose top left is at `corner`.
fn render(tree: &Tree, [left, top]: [f32; 2], size: [f32; 2], width: u32) -> Pixmap {
    let scale = width.max(1) as f32 / size[0];
    let [width, height] = size.map(|side| ((side * scale).round() as u32).max(1));
    let mut pixmap = Pixmap::new(width, height).expect("the size is within bounds");
    let place = Transform::from_scale(scale, scale).pre_translate(-left, -top);
    resvg::render(tree, place, &mut pixmap.as_mut());
    pixmap
}

pub fn animal(level: Level, mood: Mood, width: u32) -> Pixmap {
    let left = ANIMAL_SIZE[0] * f32::from(mood as u8);
    render(sheet(level), [left, 0.0], ANIMAL_SIZE, width)
}

pub(super) fn head(level: Level, pixels: u32) -> Pixmap {
    render(sheet(level), PORTRAIT_CORNER, [PORTRAIT_SIDE; 2], pixels)
}

static MAP: LazyLock<Tree> = LazyLock::new(|| parse(include_str!("../../../assets/map.svg")));

pub fn map_size() -> [f32; 2] {
    [MAP.size().width(), MAP.size().height()]
}

pub fn map(width: u32) -> Pixmap {
    render(&MAP, [0.0; 2], map_size(), width)
}

/// The middle and the radius of the paving stone for the path's stage of that index.
pub fn map_stop(index: usize) -> ([f32; 2], f32) {
    let stop = MAP.node_by_id(&format!("stop-{}", index + 1));
    let bounds = stop
        .expect("the map has a stop for each stage")
        .abs_bounding_box();
    let radius = bounds.width() / 2.0;
    ([bounds.left() + radius, bounds.top() + radius], radius)
}
