//! Merges a backup into a home. All is worked out before anything is written.

use std::collections::BTreeSet;

use super::placing::{Placed, place};
use super::{Backup, BackupFault, Files, Summary};
use crate::players::{Erased, Roster};
use crate::record::ProfileId;
use crate::school::classes::Classes;
use crate::school::erasure::Names;
use crate::storage::{FileError, Folders, ron_text, text_file, versioned};

/// What becomes of those in a backup who have been erased here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErasedPupils {
    StayOut,
    ComeBack,
}

struct Plan {
    summary: Summary,
    /// It holds the merged players, unsaved.
    roster: Roster,
    files: Vec<Placed>,
    has_class_news: bool,
    /// The erased players, before and after.
    erased: [BTreeSet<ProfileId>; 2],
}

impl Backup {
    /// Says what [`Self::merge_into`] would do.
    pub fn preview(&self, folders: &Folders, erased: ErasedPupils) -> Result<Summary, FileError> {
        Ok(self.plan(folders, erased)?.summary)
    }

    /// Twice is the same as once, so after a failure another run takes up what is left.
    pub fn merge_into(
        &self,
        folders: &Folders,
        erased: ErasedPupils,
    ) -> Result<Summary, FileError> {
        let mut plan = self.plan(folders, erased)?;
        // Writing the guest's log would mark an older home as converted.
        if !folders.player_log(ProfileId::GUEST).exists() {
            Roster::unread(folders).upgrade();
            plan = self.plan(folders, erased)?;
        }
        let [before, after] = &plan.erased;
        if before != after {
            Erased::update(folders, |stored| {
                stored.retain(|id| after.contains(id) || !before.contains(id));
                stored.extend(after);
            })?;
        }
        plan.roster.save()?;
        if plan.has_class_news {
            versioned::update(&folders.classes_file(), |stored: Option<Classes>| {
                let mut classes = stored.unwrap_or_default();
                classes.merge(&self.classes);
                classes
            })?;
        }
        plan.files.iter().try_for_each(Placed::write)?;
        Ok(plan.summary)
    }

    fn plan(&self, folders: &Folders, choice: ErasedPupils) -> Result<Plan, FileError> {
        folders.check()?;
        let ((classes, classes_fault), (erased, erased_fault)) =
            (Classes::load(folders), Erased::load(folders));
        classes_fault.or(erased_fault).map_or(Ok(()), Err)?;
        let (mut roster, mut summary) = (Roster::unread(folders), Summary::default());
        roster.reload_all();
        let name_of = |id| Some(roster.get(id)?.name.clone());
        let names_here = Vec::from_iter(roster.sorted().into_iter().filter_map(name_of));

        // A backup erases nobody: it only keeps those out who are not here.
        summary.erased_there = self
            .erased
            .iter()
            .filter_map(|id| name_of(id.named()?))
            .collect();
        let mut out = erased.players.clone();
        out.extend(self.erased.iter().filter(|&&id| roster.get(id).is_none()));
        summary.erased_here = self.players.keys().filter(|id| out.contains(id)).count();
        if choice == ErasedPupils::ComeBack {
            out.retain(|id| !self.players.contains_key(id));
        }
        summary.stay_out = choice == ErasedPupils::StayOut;

        let mut names = Names::new(out.clone());
        for (&id, player) in &self.players {
            if out.contains(&id) {
                names.add([player.name().into()]);
                continue;
            }
            names.staying.push(player.name().into());
            let gain = roster.merge(id, player)?;
            let is_namesake = gain.is_new && names_here.iter().any(|name| name == player.name());
            summary.add_player(player.name(), &gain, is_namesake);
        }
        names.staying.extend(names_here);

        let mut merged = classes.clone();
        merged.merge(&self.classes);
        if ron_text::write(&merged).len() > text_file::MAX_BYTES
            || out.len() > text_file::MAX_BYTES / 32
        {
            return Err(FileError::new(BackupFault::TooLarge));
        }
        let changed = merged
            .classes
            .iter()
            .filter(|class| !classes.classes.contains(class));
        summary.classes = changed.map(|class| class.name.clone().into()).collect();

        let files = place(
            if out.is_empty() {
                self.files.clone()
            } else {
                self.files_without(names)
            },
            folders,
        )?;
        files.iter().for_each(|file| summary.add_file(file));
        Ok(Plan {
            summary,
            roster,
            files,
            has_class_news: merged != classes,
            erased: [erased.players, out],
        })
    }

    fn files_without(&self, mut names: Names) -> Files {
        self.texts()
            .filter_map(|(_, text)| text)
            .for_each(|text| names.learn_from(&text));
        let cleaned = self.files.iter().map(|(name, bytes)| {
            let text = text_file::decode(bytes).ok();
            let clean =
                text.and_then(|text| Some(names.clean(&text)).filter(|clean| *clean != text));
            (
                names.clean(name),
                clean.map_or_else(|| bytes.clone(), Vec::from),
            )
        });
        cleaned.collect()
    }
}
