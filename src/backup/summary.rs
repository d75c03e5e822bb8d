//! What a merge adds, in words.

use std::collections::BTreeMap;

use super::placing::Placed;
use crate::players::Gain;
use crate::storage::Excerpt;
use crate::text::Texts;

/// Any more in a list are only counted.
const MOST_NAMES: usize = 8;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    pub new_players: Vec<String>,
    /// Those who are here, and have done more there.
    pub advanced: Vec<String>,
    /// New players who have the name of one who is here.
    pub namesakes: Vec<String>,
    pub results: usize,
    pub exercises: usize,
    pub has_work: bool,
    /// Those that are new or changed.
    pub classes: Vec<String>,
    /// By the names of their folders.
    pub files: BTreeMap<&'static str, usize>,
    pub twins: usize,
    /// So many of the backup's players have been erased here.
    pub erased_here: usize,
    pub(super) stay_out: bool,
    /// They are here, but have been erased where the backup was made.
    pub erased_there: Vec<String>,
}

impl Summary {
    pub(super) fn add_player(&mut self, name: &str, gain: &Gain, is_namesake: bool) {
        if gain.is_new {
            self.new_players.push(name.into());
        } else if gain.has_news || gain.is_renamed {
            self.advanced.push(name.into());
        }
        self.namesakes.extend(is_namesake.then(|| name.into()));
        self.results = self.results.saturating_add(gain.games);
        self.exercises += gain.exercises;
        self.has_work |= gain.has_work;
    }

    pub(super) fn add_file(&mut self, file: &Placed) {
        *self.files.entry(file.kind).or_default() += 1;
        self.twins += usize::from(file.is_twin);
    }

    pub fn adds_nothing(&self) -> bool {
        self.new_players.is_empty()
            && self.advanced.is_empty()
            && self.classes.is_empty()
            && self.files.is_empty()
    }

    pub fn lines(&self, texts: &Texts) -> Vec<String> {
        let named = |key: &str, names: &[String]| {
            let shown = names
                .iter()
                .take(MOST_NAMES)
                .map(|name| match name.as_str() {
                    "" => texts.get("guest"),
                    _ => Excerpt::from(name.as_str()).to_string().replace('`', ""),
                });
            let shown = Vec::from_iter(shown.chain((names.len() > MOST_NAMES).then(|| "…".into())));
            (!names.is_empty()).then(|| {
                texts.with(
                    key,
                    [
                        ("count", names.len().into()),
                        ("names", shown.join(", ").into()),
                    ],
                )
            })
        };
        let counted = |key: &str, count: usize| {
            (count > 0).then(|| texts.with(key, [("count", count.into())]))
        };
        let gains = [
            self.adds_nothing().then(|| texts.get("merge-nothing")),
            named("merge-classes", &self.classes),
            named("merge-new-players", &self.new_players),
            named("merge-advanced", &self.advanced),
            counted("merge-exercises", self.exercises),
            counted("merge-results", self.results),
            self.has_work.then(|| texts.get("merge-work")),
        ];
        let files = self
            .files
            .iter()
            .map(|(kind, &count)| counted(&format!("merge-{kind}"), count));
        let warnings = [
            counted("merge-twins", self.twins),
            named("merge-namesakes", &self.namesakes),
            counted("merge-erased-here", self.erased_here).filter(|_| self.stay_out),
            named("merge-erased-there", &self.erased_there),
        ];
        gains
            .into_iter()
            .chain(files)
            .chain(warnings)
            .flatten()
            .collect()
    }
}
