//! Reads and writes the players' files, and knows who is playing. A file is read when it is first
//! needed, and one that cannot be read is never written.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::thread;

use serde::{Deserialize, Serialize};

use super::{Change, Deletion, Event, Log, Name, NameFault, Picture, Profile, format_1};
use crate::record::ProfileId;
use crate::storage::disk::Lock;
use crate::storage::versioned::{Format, Versioned};
use crate::storage::{
    BinEntry, Cause, Fault, FileError, Folders, disk, last_good, ron_text, text_file, versioned,
};
use crate::text::{Texts, search_key};

/// `players.ron`.
#[derive(Default, Serialize, Deserialize)]
#[serde(rename = "Players", default, deny_unknown_fields)]
struct LastChoice {
    format: Format<Self>,
    present: Option<ProfileId>,
}

impl Versioned for LastChoice {
    const FORMAT: u32 = 1;
}

/// A file in the players folder is not named by an id.
#[derive(Debug)]
pub struct NotAPlayersName;

impl Fault for NotAPlayersName {
    fn describe(&self, texts: &Texts) -> String {
        texts.get("file-not-a-players-name")
    }
}

pub struct Roster {
    folders: Folders,
    /// It always holds the guest and the present player.
    profiles: BTreeMap<ProfileId, Profile>,
    present: ProfileId,
    is_present_unsaved: bool,
    /// Once it has been seen, a missing folder is one that is away, and not players who were deleted.
    has_seen_folder: bool,
    /// These have been applied to `profiles` already.
    unsaved: BTreeMap<ProfileId, Vec<Change>>,
    /// New players, who have no file yet.
    unwritten: BTreeSet<ProfileId>,
    /// They have been deleted, though their files may not have gone yet.
    leaving: BTreeSet<ProfileId>,
}

impl Roster {
    /// Reads nobody until they are asked for.
    pub fn unread(folders: &Folders) -> Self {
        let guest = Profile {
            home: Some((folders.clone(), ProfileId::GUEST)),
            ..Profile::default()
        };
        Self {
            folders: folders.clone(),
            profiles: [(ProfileId::GUEST, guest)].into(),
            present: ProfileId::GUEST,
            is_present_unsaved: false,
            has_seen_folder: false,
            unsaved: BTreeMap::new(),
            unwritten: BTreeSet::new(),
            leaving: BTreeSet::new(),
        }
    }

    /// Reads the guest, and whoever played last.
    pub fn load(folders: &Folders) -> (Self, Option<FileError>) {
        let (last, fault) = versioned::load::<LastChoice>(&folders.players_file());
        let mut roster = Self::unread(folders);
        let guest_fault = roster.reload(ProfileId::GUEST).err();
        let present = last.present.unwrap_or(ProfileId::GUEST);
        let own_fault = roster.reload(present).err();
        if roster.get(present).is_some() {
            roster.present = present;
        }
        let log_fault = roster.present().log_fault();
        (roster, own_fault.or(guest_fault).or(log_fault).or(fault))
    }

    pub fn folders(&self) -> &Folders {
        &self.folders
    }

    /// Takes in what other windows have saved of one player.
    pub fn reload(&mut self, id: ProfileId) -> Result<(), FileError> {
        self.check_folder()?;
        self.take_in(id, self.read(id)?);
        Ok(())
    }

    fn check_folder(&mut self) -> Result<(), FileError> {
        self.folders.check()?;
        let folder = self.folders.players();
        let is_there = folder.is_dir();
        self.has_seen_folder |= is_there;
        if self.has_seen_folder && !is_there {
            return Err(FileError::new(Cause::Away).in_file(&folder));
        }
        Ok(())
    }

    fn take_in(&mut self, id: ProfileId, stored: Option<Profile>) {
        match stored {
            Some(mut profile) => {
                for change in self.unsaved.get(&id).into_iter().flatten() {
                    profile.apply(change);
                }
                if let Some(mut log) = self.profiles.get_mut(&id).and_then(|old| old.log.take()) {
                    profile.catch_up(&mut log);
                    profile.log = log.into();
                }
                self.profiles.insert(id, profile);
            }
            None if self.unwritten.contains(&id) => {}
            None => self.forget(id),
        }
    }

    /// Reads again those who have been read. Whoever needs one of them tells of any fault.
    pub fn reload_known(&mut self) {
        for id in Vec::from_iter(self.profiles.keys().copied()) {
            self.reload(id).ok();
        }
    }

    /// Reads every player. Returns what is wrong with the files that cannot be read.
    pub fn reload_all(&mut self) -> Vec<FileError> {
        if let Err(fault) = self.check_folder() {
            return vec![fault];
        }
        let (mut ids, mut faults) = (Vec::from_iter(self.profiles.keys().copied()), Vec::new());
        for path in self.files() {
            match id_of(&path) {
                Some(id) => ids.push(id),
                None => faults.push(FileError::new(NotAPlayersName).in_file(&path)),
            }
        }
        ids.sort();
        ids.dedup();
        for (&id, stored) in ids.iter().zip(self.read_each(&ids)) {
            faults.extend(stored.map(|stored| self.take_in(id, stored)).err());
        }
        faults
    }

    /// On every core, since the window waits and a school has hundreds of players.
    fn read_each(&self, ids: &[ProfileId]) -> Vec<Result<Option<Profile>, FileError>> {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let read = |part: &[ProfileId]| Vec::from_iter(part.iter().map(|&id| self.read(id)));
        thread::scope(|scope| {
            let parts = ids.chunks(ids.len().div_ceil(cores).max(1));
            let readers = Vec::from_iter(parts.map(|part| scope.spawn(move || read(part))));
            let parts = readers.into_iter().map(|reader| reader.join());
            parts
                .flat_map(|part| part.expect("reading does not panic"))
                .collect()
        })
    }

    /// `None` for a player who has not been read.
    pub fn get(&self, id: ProfileId) -> Option<&Profile> {
        self.profiles.get(&id)
    }

    /// Reads the player first, if need be.
    pub fn fetch(&mut self, id: ProfileId) -> Option<&Profile> {
        if self.get(id).is_none() {
            self.reload(id).ok()?;
        }
        self.get(id)
    }

    /// Those that have been read, but for the guest, by name.
    pub fn sorted(&self) -> Vec<ProfileId> {
        let mut ids = Vec::from_iter(self.profiles.keys().filter_map(|id| id.named()));
        ids.sort_by_cached_key(|id| search_key(&self.profiles[id].name));
        ids
    }

    pub fn present_id(&self) -> ProfileId {
        self.present
    }

    pub fn present(&self) -> &Profile {
        &self.profiles[&self.present]
    }

    pub fn choose(&mut self, id: ProfileId) {
        if self.fetch(id).is_some() {
            self.present = id;
            self.is_present_unsaved = true;
        }
    }

    /// Among those that have been read. The present player settles a tie.
    pub fn find(&self, name: &Name) -> Result<Option<ProfileId>, NameFault> {
        let mut found = self.sorted();
        found.retain(|id| name.is_like(&self.profiles[id].name));
        let is_exact = |id: &ProfileId| self.profiles[id].name == name.as_str();
        if found.iter().any(is_exact) {
            found.retain(is_exact);
        }
        match found[..] {
            [] | [_] => Ok(found.pop()),
            _ if found.contains(&self.present) => Ok(Some(self.present)),
            _ => Err(NameFault::Shared),
        }
    }

    /// The first picture among those that fewest players have.
    pub fn spare_picture(&self) -> Picture {
        let owners = |&picture: &Picture| {
            let named = self.profiles.iter().filter(|(id, _)| id.named().is_some());
            named.filter(|(_, owner)| owner.picture == picture).count()
        };
        Picture::ALL
            .iter()
            .copied()
            .min_by_key(owners)
            .unwrap_or_default()
    }

    /// A file that cannot be written now waits for the next [`Self::save`].
    pub fn add(&mut self, name: Name, picture: Picture) -> ProfileId {
        let _turn = self.wait_for_turn();
        self.create(name, picture)
    }

    /// The next [`Self::save`] writes the file, so that a whole school is added at once.
    pub fn add_pupil(&mut self, name: Name) -> ProfileId {
        self.insert_new(name, self.spare_picture())
    }

    /// Chooses the player of that name, who is added if there is none. Returns any trouble with
    /// the players' files.
    pub fn choose_or_add(&mut self, name: Name) -> Result<Option<FileError>, NameFault> {
        let _turn = self.wait_for_turn();
        let unread = self.reload_all().pop();
        let id = self
            .find(&name)?
            .unwrap_or_else(|| self.create(name, self.spare_picture()));
        self.choose(id);
        Ok(unread)
    }

    /// Windows add players one at a time, or two could each add the same.
    pub(super) fn wait_for_turn(&mut self) -> Option<Lock> {
        // Taking the lock would make a new folder in place of one that is away.
        self.check_folder().ok()?;
        // What cannot be saved now is tried again later.
        self.save().ok();
        Lock::wait_for(&self.folders.players_file()).ok()
    }

    /// The caller has its turn.
    fn create(&mut self, name: Name, picture: Picture) -> ProfileId {
        let id = self.insert_new(name, picture);
        self.save_player(id).ok();
        id
    }

    fn insert_new(&mut self, name: Name, picture: Picture) -> ProfileId {
        let mut profile = Profile {
            name: name.into(),
            picture,
            ..Profile::default()
        };
        profile.helpers.coach = true;
        let id = ProfileId::random();
        self.adopt(id, profile);
        id
    }

    /// Takes players off the roster at once. Their files go to the bin when the returned work is run.
    pub fn delete(&mut self, ids: impl IntoIterator<Item = ProfileId>) -> Deletion {
        let ids = BTreeSet::from_iter(ids);
        self.leaving.extend(&ids);
        ids.iter().for_each(|&id| self.forget(id));
        Deletion {
            folders: self.folders.clone(),
            bin: BinEntry::beside(&self.folders.players(), &self.folders),
            ids,
            games: None,
        }
    }

    /// Lets those who were deleted be read again, once their files have gone. They may come back from
    /// the bin or a backup.
    pub fn finish_deleting(&mut self) {
        self.leaving.clear();
    }

    /// Adds a player under the id that they have on another computer.
    pub(super) fn adopt(&mut self, id: ProfileId, mut profile: Profile) {
        profile.home = Some((self.folders.clone(), id));
        self.profiles.insert(id, profile);
        self.unwritten.insert(id);
    }

    /// It holds at once, and is written by the next [`Self::save`].
    pub fn change(&mut self, id: ProfileId, change: Change) {
        if self.fetch(id).is_some()
            && let Some(profile) = self.profiles.get_mut(&id)
        {
            profile.apply(&change);
            self.unsaved.entry(id).or_default().push(change);
        }
    }

    pub fn change_present(&mut self, change: Change) {
        self.change(self.present, change);
    }

    /// It holds at once, and is written by the next [`Self::save`].
    pub fn add_fact(&mut self, id: ProfileId, event: Event) {
        if let Some(log) = self.log_mut(id) {
            log.add(event);
        }
    }

    pub(super) fn log_mut(&mut self, id: ProfileId) -> Option<&mut Log> {
        self.fetch(id)?;
        self.profiles.get_mut(&id).map(Profile::log_mut)
    }

    pub fn has_unsaved_changes(&self) -> bool {
        self.is_present_unsaved || self.unsaved_players().next().is_some()
    }

    fn unsaved_players(&self) -> impl Iterator<Item = ProfileId> {
        let unsaved = self.profiles.iter().filter(|(id, profile)| {
            self.unsaved.contains_key(id)
                || self.unwritten.contains(id)
                || profile.log.get().is_some_and(Log::has_unsaved_changes)
        });
        unsaved.map(|(&id, _)| id)
    }

    /// One player's failure holds no other back, and can be tried again.
    pub fn save(&mut self) -> Result<(), FileError> {
        self.save_some(usize::MAX)
    }

    /// Stops after so many players have been written.
    pub fn save_some(&mut self, mut most: usize) -> Result<(), FileError> {
        let mut result = Ok(());
        for id in Vec::from_iter(self.unsaved_players()) {
            match self.save_player(id) {
                Ok(()) => most -= 1,
                Err(fault) => result = Err(fault),
            }
            if most == 0 {
                return result;
            }
        }
        if self.is_present_unsaved {
            self.check_folder()?;
            versioned::update(&self.folders.players_file(), |_| LastChoice {
                present: self.present.named(),
                ..LastChoice::default()
            })?;
            self.is_present_unsaved = false;
        }
        result
    }

    pub(super) fn save_player(&mut self, id: ProfileId) -> Result<(), FileError> {
        self.check_folder()?;
        let file = self.folders.player_file(id);
        let _lock = Lock::wait_for(&file).ok();
        if self.unwritten.contains(&id)
            && let Some(profile) = self.profiles.get_mut(&id)
        {
            if let Some(log) = profile
                .log
                .get_mut()
                .filter(|log| log.facts().next().is_some())
            {
                log.save(&self.folders.player_log(id))?;
            }
            write_profile(profile, &file)?;
            self.unwritten.remove(&id);
            self.unsaved.remove(&id);
            return Ok(());
        }
        let reloaded = self.reload(id);
        // A player whom another window has deleted stays deleted.
        let Some(profile) = self.profiles.get_mut(&id) else {
            return reloaded;
        };
        // The log comes first, since it takes over the progress that a file of format 1 holds.
        profile.log_mut().save(&self.folders.player_log(id))?;
        reloaded?;
        if profile.opening.is_some() || self.unsaved.contains_key(&id) {
            write_profile(profile, &file)?;
        }
        profile.opening = None;
        self.unsaved.remove(&id);
        Ok(())
    }

    fn forget(&mut self, id: ProfileId) {
        self.profiles.remove(&id);
        self.unsaved.remove(&id);
        self.unwritten.remove(&id);
        if self.present == id {
            self.choose(ProfileId::GUEST);
        }
    }

    fn files(&self) -> Vec<PathBuf> {
        disk::files_in(&self.folders.players(), &["ron"])
    }

    /// Returns `None` if there is no such player. There is always a guest.
    fn read(&self, id: ProfileId) -> Result<Option<Profile>, FileError> {
        if self.leaving.contains(&id) {
            return Ok(None);
        }
        let path = self.folders.player_file(id);
        let stored = match text_file::read(&path).and_then(|text| parse_profile(&text)) {
            Err(fault) if fault.cause == Cause::NotFound => None,
            read => Some(read.or_else(|fault| last_good::restore(&path, fault, parse_profile))?),
        };
        let is_old = stored
            .as_ref()
            .is_none_or(|profile| profile.opening.is_some());
        let profile = if id == ProfileId::GUEST && is_old {
            Some(format_1::read_guest(stored, &self.folders)?.keep_full_table())
        } else {
            stored
        };
        Ok(profile.map(|profile| Profile {
            home: Some((self.folders.clone(), id)),
            ..profile
        }))
    }
}

fn id_of(path: &Path) -> Option<ProfileId> {
    ProfileId::read(path.file_name()?.to_str()?.strip_suffix(".ron")?)
}

pub(super) fn parse_profile(text: &str) -> Result<Profile, FileError> {
    match ron_text::word_in_field(text, "format").as_deref() {
        None | Some("1") => format_1::parse_profile(text).map(Profile::keep_full_table),
        Some("2" | "3") => versioned::parse(text).map(Profile::keep_full_table),
        Some(_) => versioned::parse(text),
    }
}

fn write_profile(profile: &Profile, path: &Path) -> Result<(), FileError> {
    last_good::write(path, &ron_text::write(profile))
}
