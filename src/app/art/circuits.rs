//! Surakarta's lines: the two inlaid circuits with their loops, and the points.

use tiny_skia::Path;

use super::{
    border::rosette,
    canvas::{Canvas, placement, solid, tint},
    shapes::{circle, path, repeated, turns},
    spot, squares,
};
use crate::{
    paper::outlines::CIRCUIT_QUARTERS,
    rules::Ruleset,
    theme::{Rgb, Surface, Theme},
};

const TRACK_WIDTH: f32 = 0.1;

pub fn paint(canvas: &mut Canvas, rules: &Ruleset, theme: &Theme) {
    let details = &theme.details;
    inlay(
        canvas,
        theme,
        &path("M-2.5 -2.5H2.5V2.5H-2.5Z"),
        0.03,
        details.figures,
    );
    for (quarter, colour) in CIRCUIT_QUARTERS.into_iter().zip(details.circuits) {
        inlay(
            canvas,
            theme,
            &repeated(&path(quarter), turns(4)),
            TRACK_WIDTH,
            colour,
        );
    }
    let petals = if details.ornament.contrast(theme.board) >= 3.0 {
        details.ornament
    } else {
        details.figures
    };
    for turn in turns(4) {
        let place = turn.pre_concat(placement([0.0, -4.1], 0.4));
        canvas.transformed(place, |canvas| rosette(canvas, theme, petals, theme.board));
    }
    let studs = |offset: f32, radius| {
        repeated(
            &circle([offset; 2], radius),
            squares(rules).map(|point| placement(spot(rules, point), 1.0)),
        )
    };
    canvas.fill(&studs(0.0, 0.135), solid(details.figures));
    if theme.style.surface != Surface::Plain {
        canvas.fill(&studs(0.0, 0.11), solid(details.ornament.darker(0.18)));
        canvas.fill(&studs(-0.013, 0.088), solid(details.ornament));
        canvas.fill(&studs(-0.035, 0.028), tint(Rgb::WHITE, 0.7));
    }
}

/// A strip set into the board, just below its surface.
fn inlay(canvas: &mut Canvas, theme: &Theme, line: &Path, width: f32, colour: Rgb) {
    let pixel = canvas.pixels_per_unit().recip();
    if theme.style.surface == Surface::Plain || pixel > 0.05 {
        return canvas.stroke(line, width.max(pixel), solid(colour));
    }
    canvas.at([0.01, 0.014], 1.0, |canvas| {
        canvas.stroke(line, width, tint(theme.board.lighter(0.5), 0.7))
    });
    canvas.stroke(line, width, solid(colour.darker(0.4)));
    canvas.at([0.005, 0.007], 1.0, |canvas| {
        canvas.stroke(line, width * 0.7, solid(colour))
    });
}
