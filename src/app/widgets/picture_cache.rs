//! Keeps each texture for as long as it is shown.

use std::collections::HashMap;

use bevy_egui::egui::{Id, TextureHandle};

const FRAMES_KEPT: u64 = 90;

/// A slot holds one version at a time, so that resizing the window does not pile up boards.
#[derive(Default)]
pub struct PictureCache(HashMap<Id, Picture>);

struct Picture {
    version: Id,
    texture: TextureHandle,
    last_shown: u64,
}

impl PictureCache {
    pub fn get_or_load(
        &mut self,
        slot: Id,
        version: Id,
        frame: u64,
        load: impl FnOnce() -> TextureHandle,
    ) -> TextureHandle {
        let texture = match self.0.remove(&slot) {
            Some(picture) if picture.version == version => picture.texture,
            _ => load(),
        };
        self.0.insert(
            slot,
            Picture {
                version,
                texture: texture.clone(),
                last_shown: frame,
            },
        );
        texture
    }

    pub fn forget_unused(&mut self, frame: u64) {
        self.0
            .retain(|_, picture| picture.last_shown + FRAMES_KEPT > frame);
    }
}
