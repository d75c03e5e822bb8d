//! Colours that follow another, so that a theme which changes only its board or its panels still
//! looks right.

use super::{Rgb, Theme};

/// Up to this contrast with the base's colour, a new colour still suits whatever the base put on
/// it.
const SAME_TONE: f32 = 1.25;
/// WCAG AA for text, and for marks that are not text.
const TEXT_CONTRAST: f32 = 4.5;
const MARK_CONTRAST: f32 = 3.0;
const EFFECT_CONTRAST: f32 = 1.6;

/// Adapts the colours that `theme` inherited from `base` to those that its file `set`.
pub fn adapt(theme: &mut Theme, base: &Theme, set: &[String]) {
    let unless_set = |path: &str, colour: &mut Rgb, derived: Rgb| {
        if !set.iter().any(|field| field == path) {
            *colour = derived;
        }
    };
    if changes_tone(base.board, theme.board) {
        follow_board(theme, &unless_set);
    }
    if theme.details.frame != base.details.frame {
        follow_frame(theme, &unless_set);
    }
    if changes_tone(base.menu.panel, theme.menu.panel) {
        follow_panel(theme, &unless_set);
    }
    if theme.menu != base.menu {
        keep_menu_legible(theme, &unless_set);
    }
    let is_set = |path: &str| set.iter().any(|field| field == path);
    // A file that colours the backdrop and chooses no place wants that colour seen.
    theme.menu_in_place = is_set("style.place")
        || is_set("images.panorama") && theme.images.panorama.is_some()
        || base.menu_in_place && theme.menu.backdrop == base.menu.backdrop;
}

type Assign<'a> = &'a dyn Fn(&str, &mut Rgb, Rgb);

fn changes_tone(old: Rgb, new: Rgb) -> bool {
    old.contrast(new) > SAME_TONE
}

fn follow_board(theme: &mut Theme, assign: Assign) {
    let Theme {
        board,
        details,
        marks,
        effects,
        walls,
        ..
    } = theme;
    let board = *board;
    let is_nearly_black = board.contrast(Rgb::BLACK) < 1.2;
    assign(
        "details.grooves",
        &mut details.grooves,
        if is_nearly_black {
            board.lighter(0.2)
        } else {
            board.darker(0.72)
        },
    );
    assign(
        "details.frame",
        &mut details.frame,
        board.darker(if board.is_dark() { 0.3 } else { 0.58 }),
    );
    assign(
        "details.figures",
        &mut details.figures,
        board.offset(0.68).legible_on(board, TEXT_CONTRAST),
    );
    let [small, large] = &mut details.circuits;
    for (path, colour) in [
        ("details.circuits", small),
        ("details.circuits", large),
        ("marks.legal", &mut marks.legal),
        ("marks.last_move", &mut marks.last_move),
        ("marks.refusal", &mut marks.refusal),
        ("marks.hint", &mut marks.hint),
    ] {
        assign(path, colour, colour.legible_on(board, MARK_CONTRAST));
    }
    for (path, colour) in [
        ("effects.dust", &mut effects.dust),
        ("effects.smoke", &mut effects.smoke),
        ("effects.sparks", &mut effects.sparks),
    ] {
        assign(path, colour, colour.legible_on(board, EFFECT_CONTRAST));
    }
    assign(
        "walls",
        walls,
        walls.legible_on(details.grooves, MARK_CONTRAST),
    );
}

fn follow_frame(theme: &mut Theme, assign: Assign) {
    let Theme { details, marks, .. } = theme;
    let (ornament, coordinates) = (&mut details.ornament, &mut marks.coordinates);
    assign(
        "details.ornament",
        ornament,
        ornament.legible_on(details.frame, MARK_CONTRAST),
    );
    assign(
        "marks.coordinates",
        coordinates,
        coordinates.legible_on(details.frame, TEXT_CONTRAST),
    );
}

fn follow_panel(theme: &mut Theme, assign: Assign) {
    let menu = &mut theme.menu;
    let panel = menu.panel;
    // Away from the text's tone, so that text which is legible on the panel is legible on these
    // too.
    let recessed = |share| {
        if panel.is_dark() {
            panel.darker(share)
        } else {
            panel.lighter(share)
        }
    };
    let raised = if panel.contrast(panel.offset(1.0)) > 8.0 {
        panel.offset(0.08)
    } else {
        recessed(0.15)
    };
    assign(
        "menu.backdrop",
        &mut menu.backdrop,
        if panel.is_dark() {
            recessed(0.3)
        } else {
            raised
        },
    );
    assign("menu.button", &mut menu.button, raised);
    assign("menu.border", &mut menu.border, panel.offset(0.3));
    assign("menu.text", &mut menu.text, panel.offset(0.9));
    assign("menu.muted_text", &mut menu.muted_text, panel.offset(0.65));
}

fn keep_menu_legible(theme: &mut Theme, assign: Assign) {
    let menu = &mut theme.menu;
    // The panel comes last: where no colour suits all three grounds, it carries the most text.
    let grounds = [menu.backdrop, menu.button, menu.panel];
    for (path, colour) in [
        ("menu.text", &mut menu.text),
        ("menu.muted_text", &mut menu.muted_text),
        ("menu.warning", &mut menu.warning),
        ("menu.accent", &mut menu.accent),
    ] {
        assign(
            path,
            colour,
            grounds
                .into_iter()
                .fold(*colour, |ink, ground| ink.legible_on(ground, TEXT_CONTRAST)),
        );
    }
    let on_accent = &mut menu.on_accent;
    assign(
        "menu.on_accent",
        on_accent,
        on_accent.legible_on(menu.accent, TEXT_CONTRAST),
    );
}
