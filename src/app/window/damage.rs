//! Without a GPU, filling the window is most of a frame. So only what differs from the last frame is drawn again.

use bevy::{prelude::*, window::WindowEvent};
use bevy_egui::{
    EguiFullOutput, EguiPostUpdateSet,
    egui::{Pos2, Rect, epaint::ClippedShape, pos2},
};

use crate::app::{preferences::Preferences, trace::Loading};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        clip_to_changes.after(EguiPostUpdateSet::EndPass).before(EguiPostUpdateSet::ProcessOutput),
    );
}

fn clip_to_changes(
    menus: Single<(&Camera, &mut EguiFullOutput)>,
    mut on_screen: Local<Option<Vec<ClippedShape>>>,
    mut events: MessageReader<WindowEvent>,
    (preferences, loading): (Res<Preferences>, Res<Loading>),
) {
    let (camera, mut output) = menus.into_inner();
    let Some(output) = &mut output.0 else { return };
    let is_input = |event: &&WindowEvent| {
        matches!(event, WindowEvent::CursorMoved(_) | WindowEvent::MouseMotion(_) | WindowEvent::TouchInput(_))
    };
    // After anything else that happens to the window, its last picture may be gone.
    let is_disturbed = events.read().filter(|event| !is_input(event)).count() > 0;
    let is_kept = preferences.software_renderer && matches!(camera.clear_color, ClearColorConfig::None);
    let before =
        std::mem::replace(&mut *on_screen, (is_kept && !loading.is_under_way()).then(|| output.shapes.clone()));
    let Some(before) = before.filter(|_| on_screen.is_some() && !is_disturbed && output.textures_delta.set.is_empty())
    else {
        return;
    };
    let scale = output.pixels_per_point;
    let changed = changed_area(&before, &output.shapes).expand(2.0) * scale;
    let changed = Rect::from_min_max(changed.min.floor(), changed.max.ceil()) / scale;
    output.shapes.iter_mut().for_each(|shape| shape.clip_rect = shape.clip_rect.intersect(changed));
}

/// Never empty, since bevy_egui takes a frame with nothing to draw as a reason to sleep.
fn changed_area(old: &[ClippedShape], new: &[ClippedShape]) -> Rect {
    let same_start = old.iter().zip(new).take_while(|(old, new)| old == new).count();
    let (old, new) = (&old[same_start..], &new[same_start..]);
    let same_end = old.iter().rev().zip(new.iter().rev()).take_while(|(old, new)| old == new).count();
    let differing = old[..old.len() - same_end].iter().chain(&new[..new.len() - same_end]);
    let areas = differing.map(|shape| shape.shape.visual_bounding_rect().intersect(shape.clip_rect));
    areas.filter(Rect::is_positive).reduce(Rect::union).unwrap_or(Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)))
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::{Color32, Shape};

    use super::*;

    #[test]
    fn the_area_covers_where_a_shape_was_and_where_it_is() {
        let square = |x: f32| Rect::from_min_max(pos2(x, 10.0), pos2(x + 5.0, 15.0));
        let shape =
            |x| ClippedShape { clip_rect: Rect::EVERYTHING, shape: Shape::rect_filled(square(x), 0, Color32::RED) };
        let old = [0.0, 20.0, 90.0].map(shape);
        assert_eq!(changed_area(&old, &[0.0, 30.0, 90.0].map(shape)), square(20.0).union(square(30.0)));
        assert_eq!(changed_area(&old, &[0.0, 90.0].map(shape)), square(20.0));
        assert_eq!(changed_area(&old, &[0.0, 20.0, 90.0, 90.0].map(shape)), square(90.0));
    }
}
