//! Lets a Windows program that has no console of its own print to the one it was started from.

/// Call before anything is printed. It does nothing on other systems, or when the game was started
/// by a click.
pub fn attach() {
    #[cfg(windows)]
    {
        const ATTACH_PARENT_PROCESS: u32 = u32::MAX;

        // SAFETY: this is the documented signature, and no argument can make the call unsound.
        #[link(name = "kernel32")]
        unsafe extern "system" {
            safe fn AttachConsole(process_id: u32) -> i32;
        }

        // It fails where the parent has no console, and then nobody is there to read.
        AttachConsole(ATTACH_PARENT_PROCESS);
    }
}
