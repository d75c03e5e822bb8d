//! A choice among the built-in rules and the user's own.

use bevy_egui::egui::Ui;

use crate::{
    app::{base::Notices, widgets::Gui},
    rules::{GameKind, Ruleset},
    rules_file,
    storage::Folders,
};

#[derive(Default)]
pub struct RulesChoice {
    /// Each with its id, or the name of its file.
    pub offered: Vec<(String, Ruleset)>,
    pub chosen: usize,
}

impl RulesChoice {
    /// Reads the rules folder, for one game or for all.
    pub fn list(
        kind: Option<GameKind>,
        chosen: &Ruleset,
        folders: &Folders,
        notices: &mut Notices,
    ) -> Self {
        let built_in = rules_file::BUILT_IN
            .into_iter()
            .filter_map(|id| Some((id.to_owned(), rules_file::built_in(id)?)));
        let (own, faults) = rules_file::list(folders);
        for fault in faults {
            notices.warn("notice-file", fault);
        }
        let own = own.into_iter().map(|(path, rules)| {
            let name = path.file_name().unwrap_or_default();
            (name.to_string_lossy().into(), rules)
        });
        let mut offered = Vec::from_iter(built_in.chain(own));
        offered.retain(|(_, rules)| kind.is_none_or(|kind| rules.kind() == kind));
        offered.sort_by_key(|(_, rules)| rules.kind() as u8);
        let chosen = offered.iter().position(|(_, rules)| rules == chosen);
        Self {
            offered,
            chosen: chosen.unwrap_or_default(),
        }
    }

    pub fn id(&self) -> &str {
        &self.offered[self.chosen].0
    }

    pub fn rules(&self) -> &Ruleset {
        &self.offered[self.chosen].1
    }

    pub fn show(&mut self, ui: &mut Ui, gui: &Gui) {
        ui.horizontal_wrapped(|ui| {
            for (index, (id, rules)) in self.offered.iter().enumerate() {
                let earlier = self.offered[..index].iter();
                let mut text = gui.texts.rules_name(rules.name());
                let namesakes = earlier
                    .filter(|other| other.1.name() == rules.name())
                    .count();
                if namesakes > 0 {
                    text += &format!(" ({})", namesakes + 1);
                }
                let button = gui.named_button(&format!("rules-{}", id.replace(' ', "-")), text);
                if button.lit(index == self.chosen).show(ui) {
                    self.chosen = index;
                }
            }
        });
    }
}
