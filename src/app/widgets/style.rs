//! Fonts, sizes and colours for egui.

use std::sync::Arc;

use bevy_egui::egui::{
    Color32, Context, FontData, FontDefinitions, FontFamily, FontId, Stroke, TextStyle, Vec2,
    Visuals, lerp, style, vec2,
};

use crate::{app::art::pixels::colour, paper::fonts, settings::TEXT_SCALES, theme::Menu};

/// The least size of anything that a finger has to hit, in points.
pub const TOUCH_SIZE: f32 = 44.0;
/// In points. Less than this is a shaky click.
pub const DRAG_THRESHOLD: f32 = 10.0;
pub const GAP: f32 = 8.0;
pub const CORNER: f32 = 10.0;
/// The width that a scroll bar takes, with its margins.
pub const SCROLL_BAR: f32 = 18.0;

static FONTS: [(&str, &[u8]); 3] = [
    ("plain", fonts::PLAIN),
    ("strong", fonts::STRONG),
    ("title", fonts::TITLE),
];

/// Its one glyph is a box. egui sets a letter that no font has in the font that has that box. Were
/// that the sentence's own font, an Arabic letter would turn the whole sentence round.
const MISSING_LETTER: (&str, &[u8]) = (
    "missing",
    include_bytes!("../../../assets/fonts/MissingLetter.ttf"),
);

/// The menus are of their usual size in a window of this many pixels.
const USUAL_WINDOW: Vec2 = vec2(1100.0, 700.0);
const LEAST_USUAL_ZOOM: f32 = 0.9;
/// In points: the least room for a page, which scrolls, and for any other screen.
pub const SMALLEST_PAGE: Vec2 = vec2(560.0, 420.0);
pub const SMALLEST_SCREEN: Vec2 = vec2(640.0, 480.0);

pub fn plain(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn strong(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("strong".into()))
}

pub fn title(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("title".into()))
}

pub fn families() -> [FontFamily; 3] {
    [plain(1.0), strong(1.0), title(1.0)].map(|font| font.family)
}

pub fn install(ctx: &Context) {
    let mut fonts = FontDefinitions::empty();
    let (missing, bytes) = MISSING_LETTER;
    fonts
        .font_data
        .insert(missing.into(), Arc::new(FontData::from_static(bytes)));
    for (name, bytes) in FONTS {
        fonts
            .font_data
            .insert(name.into(), Arc::new(FontData::from_static(bytes)));
        fonts.families.insert(
            FontFamily::Name(name.into()),
            vec![name.into(), "plain".into(), missing.into()],
        );
    }
    for family in [FontFamily::Proportional, FontFamily::Monospace] {
        fonts
            .families
            .insert(family, vec!["plain".into(), missing.into()]);
    }
    ctx.set_fonts(fonts);
    ctx.options_mut(|options| options.zoom_with_keyboard = false);
    // A slow frame, or a child's long press, must still make a click.
    ctx.options_mut(|options| options.input_options.max_click_duration = f64::INFINITY);
    ctx.options_mut(|options| options.input_options.max_click_dist = DRAG_THRESHOLD);
}

/// Whatever egui would animate is made instant, so that the window can sleep.
pub fn apply(ctx: &Context, menu: &Menu) {
    let mut visuals = Visuals::dark();
    visuals.dark_mode = menu.panel.is_dark();
    visuals.override_text_color = Some(colour(menu.text));
    visuals.weak_text_color = Some(colour(menu.muted_text));
    visuals.extreme_bg_color =
        colour(
            menu.panel
                .lighter(if visuals.dark_mode { 0.05 } else { 0.7 }),
        );
    visuals.window_fill = colour(menu.panel);
    visuals.window_stroke = Stroke::new(1.0, colour(menu.border));
    visuals.popup_shadow.color = Color32::from_black_alpha(70);
    visuals.selection.bg_fill = colour(menu.panel.mix(menu.accent, 0.3));
    visuals.selection.stroke = Stroke::new(2.0, colour(menu.text));
    visuals.text_cursor = style::TextCursorStyle {
        stroke: Stroke::new(2.0, colour(menu.accent)),
        blink: false,
        ..visuals.text_cursor
    };
    visuals.clip_rect_margin = 3.0;
    let widgets = &mut visuals.widgets;
    for widget in [
        &mut widgets.noninteractive,
        &mut widgets.inactive,
        &mut widgets.hovered,
        &mut widgets.active,
    ] {
        (widget.bg_fill, widget.bg_stroke) =
            (colour(menu.border), Stroke::new(1.0, colour(menu.border)));
        (widget.corner_radius, widget.expansion) = (CORNER.into(), 0.0);
    }
    ctx.all_styles_mut(|style| {
        style.visuals = visuals.clone();
        style.text_styles.extend([
            (TextStyle::Body, plain(16.0)),
            (TextStyle::Button, strong(16.0)),
        ]);
        style.spacing.item_spacing = Vec2::splat(GAP);
        style.spacing.scroll = style::ScrollStyle {
            bar_width: 10.0,
            ..style::ScrollStyle::solid()
        };
        (style.animation_time, style.scroll_animation) = (0.0, style::ScrollAnimation::none());
        style.interaction.selectable_labels = false;
        (
            style.interaction.tooltip_delay,
            style.interaction.show_tooltips_only_when_still,
        ) = (0.0, false);
    });
}

/// The menus grow with the window and with the text size. Where the largest text would leave less
/// than `smallest` points, the steps up to it are shorter, so that each one still shows.
pub fn zoom(window: Vec2, text_scale: f32, smallest: Vec2) -> f32 {
    let most = (window / smallest).min_elem();
    let usual = (window / USUAL_WINDOW)
        .min_elem()
        .max(LEAST_USUAL_ZOOM)
        .min((window / SMALLEST_SCREEN).min_elem());
    let largest_scale = *TEXT_SCALES.end();
    let zoom = if text_scale > 1.0 {
        lerp(
            usual..=most.min(usual * largest_scale),
            (text_scale - 1.0) / (largest_scale - 1.0),
        )
    } else {
        usual * text_scale
    };
    ((zoom * 100.0).round() / 100.0).clamp(0.4, 8.0)
}
