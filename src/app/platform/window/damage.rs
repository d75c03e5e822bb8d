//! Without a GPU, filling the window is most of a frame. So only what differs from the last frame
//! is drawn again.

use bevy::{prelude::*, window::WindowEvent};
use bevy_egui::{
    EguiFullOutput, EguiPostUpdateSet,
    egui::{Pos2, Rect, TextureId, epaint::ClippedShape, pos2},
};

use crate::app::{base::Preferences, platform::graphics::LastFrame, widgets::Gui};

/// In points: how far a smoothed edge reaches, and how near two areas must be to be drawn as one.
const FRINGE: f32 = 2.0;
const NEAR: f32 = 16.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, stop_culling);
    app.add_systems(
        PostUpdate,
        clip_to_changes
            .after(EguiPostUpdateSet::EndPass)
            .before(EguiPostUpdateSet::ProcessOutput),
    );
}

/// egui leaves out a shape that ends just outside its clip, though its smoothed edge reaches in.
fn stop_culling(gui: Res<Gui>) {
    gui.ctx
        .tessellation_options_mut(|options| options.coarse_tessellation_culling = false);
}

fn clip_to_changes(
    menus: Single<(&Camera, &mut EguiFullOutput)>,
    mut on_screen: Local<Option<Vec<ClippedShape>>>,
    mut events: MessageReader<WindowEvent>,
    preferences: Res<Preferences>,
    last: Res<LastFrame>,
) {
    let (camera, mut output) = menus.into_inner();
    let Some(output) = &mut output.0 else { return };
    let is_input = |event: &&WindowEvent| {
        matches!(
            event,
            WindowEvent::CursorMoved(_) | WindowEvent::MouseMotion(_) | WindowEvent::TouchInput(_)
        )
    };
    // After anything else that happens to the window, its last picture may be gone.
    let is_disturbed = events.read().filter(|event| !is_input(event)).count() > 0;
    let is_kept =
        preferences.graphics.is_software && matches!(camera.clear_color, ClearColorConfig::None);
    let before = std::mem::replace(&mut *on_screen, is_kept.then(|| output.shapes.clone()));
    // Any other picture gets a new id when it changes, and so shows up among the shapes.
    let has_new_font = output
        .textures_delta
        .set
        .iter()
        .any(|(id, delta)| *id == TextureId::default() && delta.is_whole());
    let Some(before) = before else { return };
    if !is_kept || *last != LastFrame::Complete || is_disturbed || has_new_font {
        return;
    }

    let scale = output.pixels_per_point;
    let on_pixels = |area: Rect| {
        Rect::from_min_max((area.min * scale).floor(), (area.max * scale).ceil()) / scale
    };
    let changed = changed_areas(&before, &output.shapes)
        .into_iter()
        .map(|area| on_pixels(area.expand(FRINGE)));
    let clipped = |area: Rect| {
        let touching = output
            .shapes
            .iter()
            .filter(move |shape| bounds(shape).expand(FRINGE).intersects(area));
        touching.map(move |shape| ClippedShape {
            clip_rect: shape.clip_rect.intersect(area),
            shape: shape.shape.clone(),
        })
    };
    output.shapes = changed.flat_map(clipped).collect();
}

fn bounds(shape: &ClippedShape) -> Rect {
    // A shape just outside its clip still shows its smoothed edge.
    shape
        .shape
        .visual_bounding_rect()
        .intersect(shape.clip_rect.expand(FRINGE))
}

/// Never none, since bevy_egui takes a frame with nothing to draw as a reason to sleep.
fn changed_areas(mut old: &[ClippedShape], new: &[ClippedShape]) -> Vec<Rect> {
    let mut differing = Vec::new();
    for shape in new {
        match old.iter().position(|other| other == shape) {
            Some(skipped) => {
                differing.extend(&old[..skipped]);
                old = &old[skipped + 1..];
            }
            None => differing.push(shape),
        }
    }
    let mut areas: Vec<Rect> = Vec::new();
    for mut area in differing
        .into_iter()
        .chain(old)
        .map(bounds)
        .filter(Rect::is_positive)
    {
        while let Some(index) = areas
            .iter()
            .position(|other| other.expand(NEAR).intersects(area))
        {
            area = area.union(areas.swap_remove(index));
        }
        areas.push(area);
    }
    if areas.is_empty() {
        vec![Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0))]
    } else {
        areas
    }
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::{Color32, Shape};

    use super::*;

    #[test]
    fn the_areas_cover_where_a_shape_was_and_where_it_is() {
        let square = |x: f32| Rect::from_min_max(pos2(x, 10.0), pos2(x + 5.0, 15.0));
        let shape = |x| ClippedShape {
            clip_rect: Rect::EVERYTHING,
            shape: Shape::rect_filled(square(x), 0, Color32::RED),
        };
        let changed = |new: &[f32]| {
            changed_areas(
                &[0.0, 100.0, 200.0].map(shape),
                &new.iter().copied().map(shape).collect::<Vec<_>>(),
            )
        };
        assert_eq!(
            changed(&[0.0, 110.0, 200.0]),
            [square(100.0).union(square(110.0))]
        );
        assert_eq!(changed(&[100.0]), [square(0.0), square(200.0)]);
        assert_eq!(changed(&[0.0, 100.0, 200.0, 200.0]), [square(200.0)]);
        assert_eq!(
            changed(&[0.0, 200.0, 100.0]),
            [square(100.0)],
            "one that comes to the front"
        );
    }
}
