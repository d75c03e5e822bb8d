//! Where there is no portal, rfd runs zenity, whose file dialog cannot be told whose it is. Under X11
//! the game tells the window manager instead, which then keeps the dialog above the game.

use std::{error::Error, fs, process, thread};

use bevy::winit::WINIT_WINDOWS;
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use x11rb::{
    connection::Connection,
    protocol::xproto::{AtomEnum, ConnectionExt, PropMode, Window},
    wrapper::ConnectionExt as _,
};

/// Call on the window's thread.
pub fn adopt_child_windows() {
    let handle = WINIT_WINDOWS
        .with_borrow(|all| Some(all.windows.values().next()?.window_handle().ok()?.as_raw()));
    if let Some(RawWindowHandle::Xlib(handle)) = handle {
        let owner = handle.window as Window;
        // If it fails, the dialog still works.
        thread::spawn(move || _ = adopt(owner));
    }
}

fn adopt(owner: Window) -> Result<(), Box<dyn Error>> {
    let (server, screen) = x11rb::connect(None)?;
    let property = |window, name: &str| -> Result<Vec<u32>, Box<dyn Error>> {
        let atom = server.intern_atom(false, name.as_bytes())?.reply()?.atom;
        let reply = server
            .get_property(false, window, atom, AtomEnum::ANY, 0, u32::MAX)?
            .reply()?;
        Ok(reply.value32().into_iter().flatten().collect())
    };
    for window in property(server.setup().roots[screen].root, "_NET_CLIENT_LIST")? {
        if property(window, "_NET_WM_PID")?
            .into_iter()
            .any(is_our_dialog)
        {
            let (name, kind) = (AtomEnum::WM_TRANSIENT_FOR, AtomEnum::WINDOW);
            server
                .change_property32(PropMode::REPLACE, window, name, kind, &[owner])?
                .check()?;
        }
    }
    Ok(())
}

fn is_our_dialog(process: u32) -> bool {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap_or_default();
    let has = |line: &str| status.lines().any(|other| other == line);
    has("Name:\tzenity") && has(&format!("PPid:\t{}", process::id()))
}
