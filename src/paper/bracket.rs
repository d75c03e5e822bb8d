//! A knockout's bracket, with empty lines for the names that are still to come.

use kurbo::Line;

use super::document::{AREA, Document, Grey};
use super::style::{Align, Style};
use crate::players::short_name;
use crate::school::pairing::Bracket;

/// That is 32 lines. A larger bracket takes several pages, and its last stages come on their own.
const STAGES_ON_A_PAGE: usize = 5;
const WIDEST_SPACING: f64 = 24.0;
const LINE: f64 = 0.3;

impl Document {
    /// `labels` go by entrant.
    pub(super) fn bracket(&mut self, subtitle: &str, bracket: &Bracket, labels: &[String]) {
        for first in (0..bracket.stages.len()).step_by(STAGES_ON_A_PAGE) {
            let last = bracket.stages.len().min(first + STAGES_ON_A_PAGE) - 1;
            for part in 0..bracket.stages[last].len() {
                let top = self.headed_page(&self.title.clone(), subtitle);
                self.bracket_part(top, bracket, [first, last], part, labels);
            }
        }
    }

    /// A name that would have to be set very small loses its surname instead.
    fn fitting(&mut self, label: &str, style: Style) -> String {
        if self.width(label, style) > 1.4 * style.width {
            short_name(label)
        } else {
            label.into()
        }
    }

    /// Draws all that leads from the `first` stage to the tie of this index in the `last`.
    fn bracket_part(
        &mut self,
        top: f64,
        bracket: &Bracket,
        [first, last]: [usize; 2],
        part: usize,
        labels: &[String],
    ) {
        let stages = last - first + 1;
        let (width, lines) = (AREA.width() / (stages + 1) as f64, f64::from(1 << stages));
        let spacing = ((AREA.y1 - top - 8.0) / lines).min(WIDEST_SPACING);
        let y = |column: usize, line: usize| {
            top + 10.0 + spacing * f64::from(1 << column) * (line as f64 + 0.5)
        };
        let (heading, name) = (
            Style::strong(9.0).within(width - 2.0),
            Style::plain(11.0).within(width - 8.0),
        );
        for (column, stage) in (first..=last).enumerate() {
            let (x, count) = (AREA.x0 + width * column as f64, 1 << (last - stage));
            self.text(
                (x + 1.0, top + 2.0),
                &self.texts.stage(stage, bracket),
                heading,
            );
            for (index, tie) in bracket.stages[stage][part * count..][..count]
                .iter()
                .enumerate()
            {
                let ends = [0, 1].map(|line| y(column, 2 * index + line));
                self.stroke(
                    &Line::new((x + width, ends[0]), (x + width, ends[1])),
                    Grey::BLACK,
                    LINE,
                );
                for (line, y) in ends.into_iter().enumerate() {
                    self.stroke(&Line::new((x, y), (x + width, y)), Grey::BLACK, LINE);
                    let (text, style) = match tie.players[line] {
                        Some(one) if tie.winner == Some(one) => {
                            (self.fitting(&labels[one.index()], name), name.made_strong())
                        }
                        Some(one) => (self.fitting(&labels[one.index()], name), name),
                        None if stage == 0 => (self.texts.get("turnout-bye"), name.scaled(0.75)),
                        None => continue,
                    };
                    self.text((x + 1.0, y - 2.6), &text, style);
                    if tie.games > 0 {
                        self.text(
                            (x + width - 1.0, y - 2.6),
                            &tie.points[line].with_fraction(),
                            style.aligned(Align::Right),
                        );
                    }
                }
            }
        }
        let (x, y) = (AREA.x1 - width, y(stages, 0));
        self.stroke(&Line::new((x, y), (AREA.x1, y)), Grey::BLACK, LINE);
        self.text(
            (x + 1.0, top + 2.0),
            &self.texts.get("stage-winner"),
            heading,
        );
        if let Some(winner) = bracket.stages[last][part].winner {
            self.text(
                (x + 1.0, y - 2.8),
                &labels[winner.index()],
                name.made_strong().within(width - 1.0),
            );
        }
    }
}
