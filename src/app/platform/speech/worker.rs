//! The thread that talks to the system's voice.

use std::{
    collections::HashSet,
    sync::mpsc::{self, Receiver, Sender},
    thread,
    time::Duration,
};

use bevy::platform::cell::SyncCell;

use super::{MissingVoices, SystemVoice};
use crate::{app::base::Waker, text::Language};

/// Quitting waits no longer than this for the voice to fall silent.
const PATIENCE: Duration = Duration::from_millis(200);

pub enum Order {
    LookFor(Language),
    Say {
        language: Language,
        waits: bool,
        /// From 0 to 1.
        volume: f32,
        sentences: Vec<String>,
    },
    Stop,
}

pub struct Worker {
    orders: Option<Sender<Order>>,
    /// It is disconnected when the thread ends.
    ended: SyncCell<Receiver<()>>,
}

impl Worker {
    pub fn start(missing: MissingVoices, waker: Waker) -> Self {
        let ((orders, inbox), (running, ended)) = (mpsc::channel(), mpsc::channel());
        thread::spawn(move || {
            let _running = running;
            obey(&inbox, &missing, &waker);
        });
        Self {
            orders: Some(orders),
            ended: SyncCell::new(ended),
        }
    }

    pub fn send(&self, order: Order) {
        if let Some(orders) = &self.orders {
            orders.send(order).ok();
        }
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.orders = None;
        self.ended.get().recv_timeout(PATIENCE).ok();
    }
}

fn obey(inbox: &Receiver<Order>, missing: &MissingVoices, waker: &Waker) {
    let (mut voice, mut found) = (SystemVoice::default(), HashSet::new());
    let mut look_for = |voice: &mut SystemVoice, language| {
        if !found.contains(&language) && voice.speaks(language) {
            found.insert(language);
        }
        let has_changed = if found.contains(&language) {
            missing.languages().remove(&language)
        } else {
            missing.languages().insert(language)
        };
        if has_changed {
            waker.wake();
        }
        found.contains(&language)
    };
    while let Ok(first) = inbox.recv() {
        // Orders that come while the voice starts up make the earlier ones stale.
        let mut fresh = Vec::new();
        for order in [first].into_iter().chain(inbox.try_iter()) {
            match order {
                Order::LookFor(language) => _ = look_for(&mut voice, language),
                Order::Say { language, .. } if !look_for(&mut voice, language) => fresh.clear(),
                Order::Say { waits: true, .. } => fresh.push(order),
                Order::Say { .. } => fresh = vec![Order::Stop, order],
                Order::Stop => fresh = vec![order],
            }
        }
        for order in fresh {
            match order {
                Order::Say {
                    language,
                    volume,
                    sentences,
                    ..
                } => voice.say(language, volume, &sentences),
                _ => voice.stop(),
            }
        }
    }
    voice.stop();
}
