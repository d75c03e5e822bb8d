//! Makes one thread's calls to the disk fail, by standing in for the C library's functions. The game
//! has no part in this, so it meets the errors just as the system reports them.

use std::{
    cell::RefCell,
    ffi::{CStr, OsStr, c_char, c_int, c_long, c_void},
    fs,
    os::unix::ffi::OsStrExt,
    path::{Path, PathBuf},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    Full,
    ReadOnly,
    /// The home is really moved away.
    Vanished,
    /// Another program holds the one file that is met first.
    InUse,
    /// The disk cannot sync, but is otherwise sound.
    NoSync,
}

#[derive(Clone, Copy, PartialEq)]
enum Call {
    Read,
    Create,
    Write,
    Sync,
    Rename,
    Remove,
}

struct Plan {
    home: PathBuf,
    fault: Fault,
    /// So many calls that the fault could hit still work.
    spared: usize,
    /// Otherwise only one call fails.
    lasts: bool,
    first_hit: Option<PathBuf>,
}

thread_local! {
    static PLAN: RefCell<Option<Plan>> = const { RefCell::new(None) };
}

pub fn begin(home: &Path, fault: Fault, spared: usize, lasts: bool) {
    PLAN.set(Some(Plan {
        home: home.into(),
        fault,
        spared,
        lasts,
        first_hit: None,
    }));
}

/// Where a home that has vanished is.
pub fn away(home: &Path) -> PathBuf {
    home.with_extension("away")
}

pub fn suspended<T>(work: impl FnOnce() -> T) -> T {
    let plan = PLAN.take();
    let result = work();
    PLAN.set(plan);
    result
}

pub fn has_struck() -> bool {
    PLAN.with_borrow(|plan| plan.as_ref().is_some_and(|plan| plan.first_hit.is_some()))
}

pub fn end() {
    if let Some(Plan { home, .. }) = PLAN.take()
        && away(&home).exists()
    {
        assert!(!home.exists(), "a second home has been made");
        fs::rename(away(&home), home).unwrap();
    }
}

impl Plan {
    fn error(&mut self, call: Call, path: PathBuf) -> Option<c_int> {
        let error = match (self.fault, call) {
            (Fault::Full, Call::Create | Call::Write | Call::Sync | Call::Rename) => libc::ENOSPC,
            (Fault::ReadOnly, Call::Create | Call::Write | Call::Rename | Call::Remove) => {
                libc::EROFS
            }
            (Fault::InUse, Call::Read | Call::Rename | Call::Remove) => libc::EBUSY,
            (Fault::NoSync, Call::Sync) => libc::ENOTSUP,
            (Fault::Vanished, _) => 0,
            _ => return None,
        };
        if !path.starts_with(&self.home) {
            return None;
        }
        if let Some(first) = &self.first_hit {
            return (error != 0 && self.lasts && (self.fault != Fault::InUse || *first == path))
                .then_some(error);
        }
        if let Some(fewer) = self.spared.checked_sub(1) {
            self.spared = fewer;
            return None;
        }
        self.first_hit = Some(path);
        if self.fault == Fault::Vanished {
            fs::rename(&self.home, away(&self.home)).unwrap();
        }
        (error != 0).then_some(error)
    }
}

fn unless_failing(
    call: Call,
    path: impl FnOnce() -> PathBuf,
    real: impl FnOnce() -> c_long,
) -> c_long {
    // The plan is borrowed already for the calls that it makes itself.
    let planned = PLAN.try_with(|plan| plan.try_borrow_mut().ok()?.as_mut()?.error(call, path()));
    let Ok(Some(error)) = planned else {
        return real();
    };
    // SAFETY: each thread has its own `errno`.
    unsafe { *libc::__errno_location() = error };
    -1
}

fn named(path: *const c_char) -> impl FnOnce() -> PathBuf {
    // SAFETY: the callers of these functions pass C strings.
    move || OsStr::from_bytes(unsafe { CStr::from_ptr(path) }.to_bytes()).into()
}

fn opened(file: c_int) -> impl FnOnce() -> PathBuf {
    move || fs::read_link(format!("/proc/self/fd/{file}")).unwrap_or_default()
}

// SAFETY: each of these passes its arguments on to the system call that the C library would make.

#[unsafe(no_mangle)]
unsafe extern "C" fn open64(path: *const c_char, flags: c_int, mode: c_int) -> c_int {
    let call = if flags & libc::O_CREAT == 0 {
        Call::Read
    } else {
        Call::Create
    };
    unless_failing(call, named(path), || unsafe {
        libc::syscall(libc::SYS_openat, libc::AT_FDCWD, path, flags, mode)
    }) as c_int
}

#[unsafe(no_mangle)]
unsafe extern "C" fn mkdir(path: *const c_char, mode: c_int) -> c_int {
    unless_failing(Call::Create, named(path), || unsafe {
        libc::syscall(libc::SYS_mkdirat, libc::AT_FDCWD, path, mode)
    }) as c_int
}

#[unsafe(no_mangle)]
unsafe extern "C" fn write(file: c_int, bytes: *const c_void, length: usize) -> isize {
    unless_failing(Call::Write, opened(file), || unsafe {
        libc::syscall(libc::SYS_write, file, bytes, length)
    }) as isize
}

#[unsafe(no_mangle)]
unsafe extern "C" fn fsync(file: c_int) -> c_int {
    unless_failing(Call::Sync, opened(file), || unsafe {
        libc::syscall(libc::SYS_fsync, file)
    }) as c_int
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rename(from: *const c_char, to: *const c_char) -> c_int {
    unless_failing(Call::Rename, named(to), || unsafe {
        libc::syscall(
            libc::SYS_renameat2,
            libc::AT_FDCWD,
            from,
            libc::AT_FDCWD,
            to,
            0,
        )
    }) as c_int
}

#[unsafe(no_mangle)]
unsafe extern "C" fn unlink(path: *const c_char) -> c_int {
    unless_failing(Call::Remove, named(path), || unsafe {
        libc::syscall(libc::SYS_unlinkat, libc::AT_FDCWD, path, 0)
    }) as c_int
}
