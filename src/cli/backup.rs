//! `backup`, `restore` and `erase`: moves players between homes, and out of one.

use std::path::PathBuf;

use super::{CommandResult, language, say};
use crate::backup::{self, Backup, BackupFault, ErasedPupils, Scope};
use crate::players::{Name, Roster};
use crate::record::ProfileId;
use crate::school::class_list::class_name;
use crate::school::classes::{Class, Classes};
use crate::school::erasure;
use crate::storage::{FileError, Folders};
use crate::text::Language;

#[derive(clap::Args)]
pub struct Write {
    #[arg(value_name = "OUT.zip")]
    out: PathBuf,
    /// Only what belongs to this player
    #[arg(
        long,
        value_name = "NAME",
        conflicts_with = "class",
        allow_hyphen_values = true
    )]
    player: Option<String>,
    /// Only what belongs to this class
    #[arg(long, value_name = "NAME")]
    class: Option<String>,
    #[command(flatten)]
    messages: Messages,
}

#[derive(clap::Args)]
pub struct Restore {
    #[arg(value_name = "FILE.zip")]
    file: PathBuf,
    /// Only say what it would add
    #[arg(long)]
    dry_run: bool,
    /// Bring back those in it who have been erased here
    #[arg(long)]
    with_erased: bool,
    #[command(flatten)]
    messages: Messages,
}

#[derive(clap::Args)]
pub struct Erase {
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    player: String,
    #[command(flatten)]
    messages: Messages,
}

#[derive(clap::Args)]
struct Messages {
    /// The language of the messages
    #[arg(long, default_value = "en", ignore_case = true, value_parser = language::parser())]
    lang: Language,
}

/// Writes what can be read, and then fails with what is wrong with the rest.
pub fn write(arguments: &Write, folders: &Folders) -> CommandResult {
    let lang = arguments.messages.lang;
    let scope = match (&arguments.player, &arguments.class) {
        (Some(name), _) => find_player(name, folders).map(Scope::Player),
        (_, Some(name)) => find_class(name, folders).map(|class| Scope::Class(class.id)),
        _ => Ok(Scope::Everything),
    };
    let written = scope.and_then(|scope| backup::write(scope, folders, &arguments.out));
    match written.map_err(|fault| fault.describe(lang))?.first() {
        Some(fault) => Err(format!(
            "{} {}",
            lang.texts().get("notice-backup-partial"),
            fault.describe(lang)
        )
        .into()),
        None => Ok(()),
    }
}

pub fn restore(arguments: &Restore, folders: &Folders) -> CommandResult {
    let lang = arguments.messages.lang;
    let erased = if arguments.with_erased {
        ErasedPupils::ComeBack
    } else {
        ErasedPupils::StayOut
    };
    let act = if arguments.dry_run {
        Backup::preview
    } else {
        Backup::merge_into
    };
    let summary = Backup::open(&arguments.file).and_then(|backup| act(&backup, folders, erased));
    summary
        .map_err(|fault| fault.describe(lang))?
        .lines(lang.texts())
        .into_iter()
        .for_each(say);
    Ok(())
}

pub fn erase(arguments: &Erase, folders: &Folders) -> CommandResult {
    let erased = find_player(&arguments.player, folders)
        .and_then(|id| erasure::erase(&[id].into(), folders, |_| {}));
    erased.map_err(|fault| fault.describe(arguments.messages.lang))?;
    say(arguments.messages.lang.texts().get("erased"));
    Ok(())
}

fn find_player(name: &str, folders: &Folders) -> Result<ProfileId, FileError> {
    let mut roster = Roster::unread(folders);
    let unread = roster.reload_all().pop();
    let found = Name::new(name)
        .and_then(|name| roster.find(&name))
        .map_err(FileError::new)?;
    found.ok_or_else(|| unread.unwrap_or(FileError::new(BackupFault::NoSuchPlayer(name.into()))))
}

fn find_class(name: &str, folders: &Folders) -> Result<Class, FileError> {
    let (stored, fault) = Classes::load(folders);
    let mut found = stored.classes;
    found.retain(|class| class_name::is_same(class.name.as_str(), name));
    match found.len() {
        0 => Err(fault.unwrap_or(FileError::new(BackupFault::NoSuchClass(name.into())))),
        1 => Ok(found.remove(0)),
        _ => Err(FileError::new(BackupFault::SeveralClasses(name.into()))),
    }
}
